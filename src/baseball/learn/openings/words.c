#include "words.h"

#include "baseball/coach/words.h"
#include "baseball/words/notation.h"

#include "yagu/base/i18n.h"
#include "yagu/base/particles.h"

const char book_legend[] =
    TR_LATER("A page for each call that your first guess can get. The figure is how many guesses "
             "are still needed on average, this one included; ~ marks an estimate. Other digits "
             "serve as well, if you treat them the same way.");

static const char *how_many(int count) {
    static const char *const words[CODE_MAX_DIGITS] = {
        TR_LATER_IN("digits", "one"),   TR_LATER_IN("digits", "two"),
        TR_LATER_IN("digits", "three"), TR_LATER_IN("digits", "four"),
        TR_LATER_IN("digits", "five"),  TR_LATER_IN("digits", "six")};
    return count > 0 ? tr_in("digits", words[count - 1]) : "";
}

Phrase book_kind_words(Code first, Code second) {
    GuessKind kind = book_kind_of(first, second);
    if (kind.fresh == second.length) {
        return phrase("%s", tr("all new digits"));
    }
    const struct {
        int count;
        Phrase words;
    } parts[] = {
        {kind.kept, phrase(tr_n("keep %s digit in place", "keep %s digits in place", kind.kept),
                           how_many(kind.kept))},
        {kind.swapped, phrase(tr("swap %s digits"), how_many(kind.swapped))},
        {kind.moved,
         phrase(tr_n("move %s digit", "move %s digits", kind.moved), how_many(kind.moved))},
        {kind.fresh,
         phrase(tr_n("add %s new digit", "add %s new ones", kind.fresh), how_many(kind.fresh))},
        {kind.repeated,
         phrase(tr_n("make %s place a repeat", "make %s places repeats", kind.repeated),
                how_many(kind.repeated))},
    };
    Buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (parts[i].count > 0) {
            buffer_join(&text, ", ", particles_chosen(parts[i].words.text).text);
        }
    }
    return phrase_take(&text);
}

Phrase book_page_title(const Book *book, int index) {
    Clue clue = book->clues[index];
    return phrase("%s: %s", code_text(clue.guess).text, call_words(clue.call).text);
}

void book_add_page(Buffer *lines, const Book *book, int index, const BookPage *page) {
    if (page->count == 0) {
        buffer_linef(lines, "%s", tr("There is not enough memory for the search."));
        return;
    }
    buffer_linef(lines, "%s", coach_count_words(page->candidates).text);
    thumb_add_words(lines, thumb_behind(book_situation(book, index), page->entries[0].guess));
    buffer_add(lines, "\n");
    for (const BookEntry *entry = page->entries; entry < page->entries + page->count; entry++) {
        buffer_linef(lines, "  %s (%s%.2f)  %s", code_text(entry->guess).text,
                     entry->exact ? "" : "~", entry->expected,
                     book_kind_words(book->clues[index].guess, entry->guess).text);
    }
}

json_t *book_page_json(const Book *book, int index, const BookPage *page) {
    Clue clue = book->clues[index];
    json_t *guesses = json_array();
    for (const BookEntry *entry = page->entries; entry < page->entries + page->count; entry++) {
        json_array_append_new(
            guesses, json_pack("{ss so sb ss}", "guess", code_text(entry->guess).text, "expected",
                               json_of_figure(entry->expected), "exact", entry->exact, "kind",
                               book_kind_words(clue.guess, entry->guess).text));
    }
    return json_pack("{ss si si sI so}", "opening", code_text(clue.guess).text, "balls",
                     clue.call.balls, "strikes", clue.call.strikes, "candidates",
                     (json_int_t)page->candidates, "guesses", guesses);
}
