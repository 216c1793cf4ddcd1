#include "facts.h"

#include "notation.h"

#include "yagu/base/i18n.h"
#include "yagu/frame/words/game_words.h"

#include <string.h>

/* Korean ends a clause differently when another follows it. */
typedef enum { CLAUSE_JOINED, CLAUSE_LAST } ClauseForm;

/* Digits of which the same is known. */
typedef struct {
    DigitSet digits;
    bool present;
    unsigned places; /* a bit for each; none for anywhere */
} Clause;

Phrase list_words(const Phrase *items, size_t count) {
    Buffer list = {0};
    for (size_t i = 0; i + 1 < count; i++) {
        buffer_join(&list, ", ", items[i].text);
    }
    if (count > 1) {
        return phrase(tr_in("list", "%s and %s"), phrase_take(&list).text, items[count - 1].text);
    }
    return count > 0 ? items[0] : (Phrase){""};
}

Phrase digits_words(DigitSet digits) {
    Phrase items[DIGIT_COUNT];
    size_t count = 0;
    for (int digit = 0; digit < DIGIT_COUNT; digit++) {
        if (digits_have(digits, digit)) {
            items[count++] = phrase("%d", digit);
        }
    }
    return list_words(items, count);
}

const char *place_word(int place) {
    const char *const words[CODE_MAX_DIGITS] = {
        tr_in("place", "first"),  tr_in("place", "second"), tr_in("place", "third"),
        tr_in("place", "fourth"), tr_in("place", "fifth"),  tr_in("place", "sixth"),
    };
    return words[place];
}

static Phrase places_words(unsigned places) {
    Buffer list = {0};
    for (int place = 0; place < CODE_MAX_DIGITS; place++) {
        if ((places >> place & 1U) != 0) {
            bool is_last = places >> place == 1;
            buffer_join(&list, is_last ? tr_in("places", " or ") : tr_in("places", ", "),
                        place_word(place));
        }
    }
    return phrase_take(&list);
}

static Phrase presence_words(bool present, DigitSet digits, ClauseForm form) {
    Phrase list = digits_words(digits);
    bool one = digits_count(digits) == 1;
    if (form == CLAUSE_JOINED) {
        return phrase(present ? (one ? tr_in("and", "%s is in") : tr_in("and", "%s are in"))
                              : (one ? tr_in("and", "%s is out") : tr_in("and", "%s are out")),
                      list.text);
    }
    return phrase(present ? (one ? tr("%s is in") : tr("%s are in"))
                          : (one ? tr("%s is out") : tr("%s are out")),
                  list.text);
}

static Phrase clause_words(Clause clause, int place_count, ClauseForm form) {
    if (clause.places == 0) {
        return presence_words(clause.present, clause.digits, form);
    }
    Phrase digits = digits_words(clause.digits);
    if (!clause.present && clause.places + 1 == 1U << place_count) {
        return phrase(form == CLAUSE_JOINED ? tr_in("and", "%s can be in no place")
                                            : tr("%s can be in no place"),
                      digits.text);
    }
    Phrase places = places_words(clause.places);
    bool one = digits_count(clause.digits) == 1;
    if (form == CLAUSE_JOINED) {
        return phrase(clause.present ? tr_in("and", "%s is %s")
                      : one          ? tr_in("and", "%s is not %s")
                                     : tr_in("and", "%s are not %s"),
                      digits.text, places.text);
    }
    return phrase(clause.present ? tr("%s is %s")
                  : one          ? tr("%s is not %s")
                                 : tr("%s are not %s"),
                  digits.text, places.text);
}

static void add_to_clauses(Clause added, Clause *clauses, size_t *count) {
    size_t i = 0;
    while (i < *count &&
           (clauses[i].present != added.present || clauses[i].places != added.places)) {
        i++;
    }
    added.digits |= i < *count ? clauses[i].digits : 0;
    clauses[i] = added;
    *count += i == *count && added.digits != 0;
}

/* That a digit is in goes without saying beside its place. */
static size_t list_clauses(const Facts *facts, Clause clauses[MAX_FACTS]) {
    size_t count = 0;
    DigitSet in = facts->in;
    for (int place = 0; place < CODE_MAX_DIGITS; place++) {
        add_to_clauses((Clause){facts->at[place], true, 1U << place}, clauses, &count);
        in &= (DigitSet)~facts->at[place];
    }
    add_to_clauses((Clause){in, true, 0}, clauses, &count);
    add_to_clauses((Clause){facts->out, false, 0}, clauses, &count);
    for (int digit = 0; digit < DIGIT_COUNT; digit++) {
        unsigned places = 0;
        for (int place = 0; place < CODE_MAX_DIGITS; place++) {
            places |= (unsigned)digits_have(facts->not_at[place], digit) << place;
        }
        add_to_clauses((Clause){places != 0 ? digit_set(digit) : 0, false, places}, clauses,
                       &count);
    }
    return count;
}

Phrase facts_words(Shape shape, const Facts *facts) {
    Clause clauses[MAX_FACTS];
    size_t count = list_clauses(facts, clauses);
    /* "5 is second, 1, 2 and 3 are out" would not show where a clause ends. */
    bool has_lists = false;
    for (size_t i = 0; i < count && count > 2; i++) {
        has_lists |= digits_count(clauses[i].digits) > 2;
    }
    const char *between = has_lists ? tr_in("clauses", "; ") : ", ";
    const char *before_last = has_lists ? tr_in("clauses", "; and ") : tr_in("clauses", ", and ");
    Buffer text = {0};
    for (size_t i = 0; i < count; i++) {
        bool is_last = i + 1 == count;
        buffer_join(
            &text, is_last ? before_last : between,
            clause_words(clauses[i], shape.digits, is_last ? CLAUSE_LAST : CLAUSE_JOINED).text);
    }
    return phrase_take(&text);
}

Phrase supposition_words(Fact fact) {
    if (fact.place == ANYWHERE) {
        return phrase(fact.present ? tr("Suppose %d is in.") : tr("Suppose %d is out."),
                      fact.digit);
    }
    return phrase(fact.present ? tr("Suppose %d is %s.") : tr("Suppose %d is not %s."), fact.digit,
                  place_word(fact.place));
}

void clues_add_lines(Buffer *lines, const Clue *clues, size_t count) {
    for (const Clue *clue = clues; clue < clues + count; clue++) {
        buffer_linef(lines, "  %s  %s", code_text(clue->guess).text, call_words(clue->call).text);
    }
}

void notes_add_line(const Notes *notes, Buffer *lines) {
    static const char *const marks[NOTE_KINDS] = {
        [NOTE_IN] = TR_LATER("in"), [NOTE_OUT] = TR_LATER("out"), [NOTE_MAYBE] = TR_LATER("maybe")};
    Buffer list = {0};
    for (int place = ANYWHERE; place < CODE_MAX_DIGITS; place++) {
        for (int digit = 0; digit < DIGIT_COUNT; digit++) {
            Note note = notes_get(notes, digit, place);
            if (note != NOTE_BLANK) {
                buffer_join(&list, ", ", phrase("%d %s", digit, tr(marks[note])).text);
                buffer_add(&list, place != ANYWHERE ? phrase(" (%s)", place_word(place)).text : "");
            }
        }
    }
    buffer_linef(lines, "%s : %s", tr("Notes"), list.length > 0 ? list.data : tr("none yet"));
    buffer_free(&list);
}

Phrase note_typed_move(const char *typed) {
    static const Alias words[] = {
        {"note", "note"}, {"메모", "note"}, {"o", "in"},       {"있음", "in"},    {"x", "out"},
        {"없음", "out"},  {"?", "maybe"},   {"보류", "maybe"}, {"지움", "blank"},
    };
    Phrase text = text_fold(typed);
    Buffer move = {0};
    char *rest = NULL;
    for (const char *word = strtok_r(text.text, " ", &rest); word != NULL;
         word = strtok_r(NULL, " ", &rest)) {
        for (size_t i = 0; i < COUNT_OF(words); i++) {
            word = strcmp(word, words[i].typed) == 0 ? words[i].move : word;
        }
        buffer_join(&move, " ", word);
    }
    Phrase read = phrase_take(&move);
    return note_is_move(read.text) ? read : (Phrase){""};
}
