#include "shortlist.h"

#include "bounds.h"
#include "heuristic.h"

#include <stdlib.h>

enum { RANKS = 128, LARGE_SET = 450 };

/* Floors far above the least share the last rank; their order hardly matters. */
static size_t rank_of(const Floors *floors, Contender contender) {
    return min_cost(contender.floor - floors->least, RANKS - 1);
}

/* A counting sort, as qsort would take a tenth of the whole search. */
static void sort_by_floor(const Floors *floors, const Contender *from, size_t count,
                          Contender *to) {
    uint32_t next[RANKS + 1] = {0};
    for (size_t i = 0; i < count; i++) {
        next[rank_of(floors, from[i]) + 1]++;
    }
    for (size_t rank = 1; rank < RANKS; rank++) {
        next[rank] += next[rank - 1];
    }
    for (size_t i = 0; i < count; i++) {
        to[next[rank_of(floors, from[i])]++] = from[i];
    }
}

/* The floors of a large set are too loose to tell which guess is likely best; entropy is not. */
static void lead_with_entropy(Worker *worker, Secrets secrets, Shortlist *list) {
    Packed favourite = heuristic_guess(worker, secrets, STRATEGY_ENTROPY);
    for (size_t i = 1; i < list->count; i++) {
        Contender contender = list->contender[i];
        if (contender.guess == favourite) {
            list->contender[i] = list->contender[0];
            list->contender[0] = contender;
        }
    }
}

Shortlist shortlist_make(Worker *worker, Secrets secrets, Cost limit) {
    Floors floors = bound_each_guess(worker, secrets);
    size_t guesses = floors.lineup.count;
    Shortlist list = {.floor_of_others = COST_NEVER};
    if (!worker_spend(worker, guesses)) {
        return list;
    }
    list.contender = worker_allocate(worker, 2 * guesses, sizeof *list.contender);
    if (list.contender == NULL) {
        return list;
    }
    Contender *unsorted = list.contender + guesses;
    Symmetries symmetries;
    worker_symmetries(worker, secrets, &symmetries);
    for (size_t i = 0; i < guesses; i++) {
        if (floors.floor[i] >= limit) {
            list.floor_of_others = min_cost(list.floor_of_others, floors.floor[i]);
            continue;
        }
        Packed guess = lineup_guess(&floors.lineup, worker->board.shape.digits, i);
        if (!symmetry_has_lower(&symmetries, guess)) {
            unsorted[list.count++] = (Contender){guess, .floor = floors.floor[i]};
        }
    }
    sort_by_floor(&floors, unsorted, list.count, list.contender);
    if (secrets.count >= LARGE_SET && list.count > 1) {
        lead_with_entropy(worker, secrets, &list);
    }
    return list;
}

static int compare_packed(const void *a, const void *b) {
    Packed x = *(const Packed *)a;
    Packed y = *(const Packed *)b;
    return (x > y) - (x < y);
}

static int compare_for_ties(const void *a, const void *b) {
    const Contender *x = a;
    const Contender *y = b;
    return x->wins != y->wins ? y->wins - x->wins : compare_packed(&x->guess, &y->guess);
}

void shortlist_order_for_ties(Shortlist *list, Secrets secrets) {
    for (size_t i = 0; i < list->count; i++) {
        Contender *contender = &list->contender[i];
        contender->wins = bsearch(&contender->guess, secrets.code, secrets.count, sizeof(Packed),
                                  compare_packed) != NULL;
    }
    if (list->count > 1) {
        qsort(list->contender, list->count, sizeof *list->contender, compare_for_ties);
    }
}
