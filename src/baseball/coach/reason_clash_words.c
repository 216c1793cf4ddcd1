#include "reason_clash_words.h"

#include "baseball/words/facts.h"
#include "baseball/words/notation.h"

#include "yagu/base/i18n.h"

Phrase count_words(int count) {
    const char *const words[] = {
        tr_in("count", "none"),  tr_in("count", "one"),  tr_in("count", "two"),
        tr_in("count", "three"), tr_in("count", "four"), tr_in("count", "five"),
        tr_in("count", "six"),
    };
    return count < (int)COUNT_OF(words) ? phrase("%s", words[count])
                                        : phrase(tr_in("count", "%d"), count);
}

/* Digits and parts of guesses that go to make up the secret. */
typedef struct {
    Phrase items[DIGIT_COUNT + 2];
    size_t count;
    int digits;
} Tally;

static void tally_digits(Tally *tally, DigitSet digits) {
    for (int digit = 0; digit < DIGIT_COUNT; digit++) {
        if (digits_have(digits, digit)) {
            tally->items[tally->count++] = phrase("%d", digit);
            tally->digits++;
        }
    }
}

/* By name, if the guess has no other digits left than those that it holds. */
static void tally_clue(Tally *tally, Clue clue, const Facts *known) {
    int held = clue_holds(clue);
    DigitSet left = digits_of(clue.guess) & ~known->out;
    if (digits_count(left) == held && digits_count(digits_of(clue.guess)) == clue.guess.length) {
        for (int place = 0; place < clue.guess.length; place++) {
            tally_digits(tally, left & digit_set(clue.guess.digit[place]));
        }
    } else if (held > 0) {
        tally->items[tally->count++] = phrase(tr_n("%s digit of %s", "%s digits of %s", held),
                                              count_words(held).text, code_text(clue.guess).text);
        tally->digits += held;
    }
}

/* Too many digits, or too few: those that the guesses hold, and `others` outside them. */
static Phrase count_clash(const Argument *argument, const Facts *known, DigitSet others) {
    Buffer text = {0};
    Tally tally = {0};
    for (size_t i = 0; i < argument->link->clue_count; i++) {
        Clue clue = argument->clues[i];
        buffer_addf(&text, tr("%s got %s."), code_text(clue.guess).text,
                    call_words(clue.call).text);
        buffer_add(&text, " ");
        tally_clue(&tally, clue, known);
        others &= (DigitSet)~digits_of(clue.guess);
    }
    tally_digits(&tally, others);
    Phrase list = list_words(tally.items, tally.count);
    if (tally.digits > argument->shape.digits) {
        buffer_addf(&text, tr("Then %s would all be in, and that is %s digits."), list.text,
                    count_words(tally.digits).text);
    } else {
        buffer_addf(&text, tr("Then only %s could be in, and the secret has %s digits."), list.text,
                    count_words(argument->shape.digits).text);
    }
    return phrase_take(&text);
}

/* What is known of the digits or the places in which two guesses differ. */
static Phrase comparison_clash(const Argument *argument, const Facts *known) {
    Code first = argument->clues[0].guess;
    Code second = argument->clues[1].guess;
    Facts about = {0};
    if (argument->link->technique == TECHNIQUE_SWAPPED_DIGITS) {
        about.in = digits_of(second) & ~digits_of(first);
        about.out = digits_of(first) & (argument->shape.repeats ? ALL_DIGITS : ~digits_of(second));
    }
    for (int place = 0;
         place < first.length && argument->link->technique == TECHNIQUE_SWAPPED_PLACES; place++) {
        if (first.digit[place] != second.digit[place]) {
            about.not_at[place] = digit_set(first.digit[place]);
            about.at[place] = digit_set(second.digit[place]);
        }
    }
    about = facts_shared(about, *known);
    return phrase(tr("That cannot be, since %s."), facts_words(argument->shape, &about).text);
}

/* The digits of a guess, by what they would get. */
typedef struct {
    DigitSet strikes;
    DigitSet maybe_strikes;
    DigitSet balls;
    int strike_count;
} Marks;

static Marks marks_of(const Argument *argument, const Facts *known) {
    Code guess = argument->clues[0].guess;
    Marks marks = {0};
    for (int place = 0; place < guess.length; place++) {
        DigitSet digit = digit_set(guess.digit[place]);
        marks.strikes |= digit & known->at[place];
        marks.strike_count += (digit & known->at[place]) != 0;
        marks.maybe_strikes |= digit & ~known->not_at[place];
        marks.balls |= argument->shape.repeats
                           ? argument->link->facts.not_at[place] & known->at[place]
                           : digit & known->in & known->not_at[place];
    }
    return marks;
}

/* What the guess would have got. */
static Phrase call_clash(const Argument *argument, const Facts *known) {
    const char *guess = argument->guesses.text;
    DigitSet digits = digits_of(argument->clues[0].guess);
    Marks marks = marks_of(argument, known);
    switch (argument->link->technique) {
    case TECHNIQUE_NOTHING:
    case TECHNIQUE_HOLDS_NO_MORE:
        return phrase(tr("Then %s would score with %s."), guess,
                      digits_words(digits & known->in).text);
    case TECHNIQUE_HOLDS_THE_REST:
        digits &= (DigitSet)~known->out;
        return digits == 0 ? phrase(tr("Then every digit of %s would be out."), guess)
                           : phrase(tr("Then %s could score only with %s."), guess,
                                    digits_words(digits).text);
    case TECHNIQUE_STRIKES_LEFT:
        return marks.maybe_strikes == 0
                   ? phrase(tr("Then no digit of %s could be in its place."), guess)
                   : phrase(tr("Then in %s only %s could be in place."), guess,
                            digits_words(marks.maybe_strikes).text);
    case TECHNIQUE_ALL_BALLS:
    case TECHNIQUE_STRIKES_FOUND:
        return phrase(tr("Then %s would get %s, for %s."), guess,
                      mark_count_words(MARK_STRIKE, marks.strike_count).text,
                      digits_words(marks.strikes).text);
    default:
        return phrase(tr("Then %s would get %s, for %s."), guess,
                      mark_count_words(MARK_BALL, digits_count(marks.balls)).text,
                      digits_words(marks.balls).text);
    }
}

static Phrase place_clash(const Argument *argument, const Facts *known) {
    DigitSet placeless = known->in;
    int empty = 0;
    for (int place = 0; place < argument->shape.digits; place++) {
        placeless &= known->not_at[place];
        empty = known->not_at[place] == ALL_DIGITS ? place : empty;
    }
    return argument->link->technique == TECHNIQUE_ONE_PLACE_LEFT
               ? phrase(tr("Then %s would be in, with no place to stand."),
                        digits_words(placeless).text)
               : phrase(tr("Then no digit would be left for the %s place."), place_word(empty));
}

Phrase clash_words(const Argument *argument, const Facts *known) {
    switch (argument->link->technique) {
    case TECHNIQUE_ALL_FOUND:
    case TECHNIQUE_NONE_OUTSIDE:
        return count_clash(argument, known, known->in);
    case TECHNIQUE_FEW_LEFT:
    case TECHNIQUE_ALL_OUTSIDE:
        return count_clash(argument, known, ALL_DIGITS & ~known->out);
    case TECHNIQUE_SWAPPED_DIGITS:
    case TECHNIQUE_SWAPPED_PLACES:
        return comparison_clash(argument, known);
    case TECHNIQUE_ONE_PLACE_LEFT:
    case TECHNIQUE_ONE_DIGIT_LEFT:
        return place_clash(argument, known);
    default:
        return phrase("%s %s", call_clash(argument, known).text,
                      phrase(tr("But it got %s."), call_words(argument->clues[0].call).text).text);
    }
}
