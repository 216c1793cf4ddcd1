#include "book.h"

#include "advice.h"
#include "analyst.h"
#include "deduce.h"

#include <math.h>
#include <stdlib.h>

/* Equal figures must compare as equal, in whatever order they were added up. */
static const double figure_scale = 1e9;

GuessKind book_kind_of(Code first, Code second) {
    Call overlap = code_score(first, second);
    GuessKind kind = {.kept = overlap.strikes};
    bool is_paired[CODE_MAX_DIGITS] = {0};
    for (int i = 0; i < second.length; i++) {
        bool is_fresh = !code_has_digit(first, second.digit[i]);
        for (int j = 0; j < i; j++) {
            is_fresh = is_fresh && second.digit[j] != second.digit[i];
            if (!is_paired[i] && !is_paired[j] && first.digit[i] != first.digit[j] &&
                second.digit[i] == first.digit[j] && second.digit[j] == first.digit[i]) {
                is_paired[i] = is_paired[j] = true;
                kind.swapped += 2;
            }
        }
        kind.fresh += is_fresh;
    }
    kind.moved = overlap.balls - kind.swapped;
    kind.repeated = second.length - overlap.strikes - overlap.balls - kind.fresh;
    return kind;
}

bool book_open(Book *book, Shape shape, bool hard) {
    *book = (Book){.shape = shape, .hard = hard};
    Advice advice;
    if (advice_find((Situation){shape, .hard = hard}, EFFORT_QUICK, NULL, &advice) != SOLVER_OK) {
        return false;
    }
    Board board = board_of(shape);
    for (int i = 0; i < board.slot_count; i++) {
        Clue clue = {advice.guess, board_call(&board, board.slot[i])};
        if (deduce_list(shape, &clue, 1, NULL, 0) > 0) {
            book->clues[book->page_count++] = clue;
        }
    }
    return true;
}

Situation book_situation(const Book *book, int page) {
    return (Situation){book->shape, &book->clues[page], .count = 1, .hard = book->hard};
}

/* A page being written. */
typedef struct {
    Analyst analyst;
    Clue clue;
    Position position;
    Appraisal best;
    int64_t work_for_proofs; /* what each entry may take */
    bool listed[CODE_MAX_DIGITS + 1][CODE_MAX_DIGITS + 1][CODE_MAX_DIGITS + 1][CODE_MAX_DIGITS + 1];
    BookPage page;
    size_t capacity;
} Draft;

/* Unless its kind has an entry already, or the guess would tell nothing. */
static void add_entry(Draft *draft, Code guess) {
    GuessKind kind = book_kind_of(draft->clue.guess, guess);
    bool *listed = &draft->listed[kind.kept][kind.swapped][kind.moved][kind.fresh];
    if (*listed) {
        return;
    }
    *listed = true;
    Analyst *analyst = &draft->analyst;
    BookPage *page = &draft->page;
    Sequels sequels =
        position_follow(&analyst->worker.board, draft->position, packed_from_code(guess));
    if (sequels.count == 0 || sequels.position[0].secrets.count < page->candidates) {
        analyst->work_for_proofs = draft->work_for_proofs;
        Appraisal appraisal = analyst_appraise(analyst, draft->position, &sequels);
        double later = 0;
        for (int i = 0; i < sequels.count; i++) {
            later += appraisal.sequel[i].guesses * (double)sequels.position[i].secrets.count;
        }
        /* An estimate cannot beat what is proven best. */
        double expected = fmax(1 + later / (double)page->candidates,
                               draft->best.exact ? draft->best.outlook.guesses : 0);
        page->entries =
            memory_grow(page->entries, &draft->capacity, page->count + 1, sizeof *page->entries);
        page->entries[page->count++] =
            (BookEntry){guess, round(expected * figure_scale) / figure_scale, appraisal.exact,
                        code_fits(guess, &draft->clue, 1)};
    }
    free(sequels.room);
}

/* Ties fall as they do in the solver. */
static int best_first(const void *left, const void *right) {
    const BookEntry *a = left;
    const BookEntry *b = right;
    return a->expected != b->expected ? (a->expected > b->expected) - (a->expected < b->expected)
           : a->fits != b->fits       ? b->fits - a->fits
                                : (int)packed_from_code(a->guess) - (int)packed_from_code(b->guess);
}

BookPage book_page(const Book *book, int page, const atomic_bool *cancel) {
    Draft draft = {.clue = book->clues[page]};
    Analyst *analyst = &draft.analyst;
    analyst_init(analyst, book_situation(book, page), EFFORT_QUICK, cancel);
    int64_t work = analyst->work_for_proofs;
    draft.position = analyst_position(analyst, book_situation(book, page));
    draft.page.candidates = draft.position.secrets.count;
    draft.best = analyst_appraise(analyst, draft.position, NULL);
    draft.work_for_proofs = draft.best.exact ? work : 0;
    if (analyst->worker.status == SOLVER_OK) {
        add_entry(&draft, packed_to_code(draft.best.best, book->shape));
        for (Code guess = {0};
             worker_spend(&analyst->worker, 0) && shape_next_code(book->shape, &guess);) {
            if (!book->hard || code_fits(guess, &draft.clue, 1)) {
                add_entry(&draft, guess);
            }
        }
        qsort(draft.page.entries, draft.page.count, sizeof(BookEntry), best_first);
    }
    draft.page.count = analyst_free(analyst) == SOLVER_OK ? draft.page.count : 0;
    return draft.page;
}
