/* From the floors of all guesses to the few that are worth trying. */
#include "bounds.h"
#include "heuristic.h"

enum { RANKS = 128, LARGE_SET = 450, FEW_CONTENDERS = 3 };

/* Floors far above the least share the last rank; their order hardly matters. */
static size_t rank_of(const Floors *floors, Contender contender) {
    return min_int(contender.floor - floors->least, RANKS - 1);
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

/* The least floor that is not below the limit. Lower ones wrap round, and so drop out. */
static Cost least_from(const Floors *floors, Cost limit) {
    uint16_t least = UINT16_MAX;
    for (size_t i = 0; i < floors->lineup.count && limit <= UINT16_MAX; i++) {
        uint16_t excess = (uint16_t)(floors->floor[i] - limit);
        least = excess < least ? excess : least;
    }
    return limit + least <= UINT16_MAX ? limit + least : COST_NEVER;
}

/* Most blocks have no guess below the limit, and with only a few left it does not pay to look for
 * symmetries. */
static size_t gather(Worker *worker, Secrets secrets, const Floors *floors, Cost limit,
                     Contender *contender) {
    size_t count = 0;
    for (size_t first = 0; first < floors->lineup.count; first += LANES) {
        size_t end = min_size(first + LANES, floors->lineup.count);
        if (end == first + LANES && least_floor(floors->floor + first, LANES) >= limit) {
            continue;
        }
        for (size_t i = first; i < end; i++) {
            if (floors->floor[i] < limit) {
                Packed guess = lineup_guess(&floors->lineup, worker->board.shape.digits, i);
                contender[count++] = (Contender){guess, .floor = floors->floor[i]};
            }
        }
    }
    if (count <= FEW_CONTENDERS) {
        return count;
    }
    Symmetries symmetries;
    worker_symmetries(worker, secrets, &symmetries);
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        contender[kept] = contender[i];
        kept += !symmetry_has_lower(&symmetries, contender[i].guess);
    }
    return kept;
}

Shortlist shortlist_make(Worker *worker, Secrets secrets, int reach, Cost limit) {
    Floors floors = bound_each_guess(worker, secrets, reach);
    size_t guesses = floors.lineup.count;
    Shortlist list = {.floor_of_others = COST_NEVER};
    if (worker_spend(worker, WORK_PER_SET + guesses / 4)) {
        list.contender = worker_allocate(worker, 2 * guesses, sizeof *list.contender);
    }
    if (list.contender == NULL) {
        return list;
    }
    Contender *unsorted = list.contender + guesses;
    list.count = gather(worker, secrets, &floors, limit, unsorted);
    list.floor_of_others = least_from(&floors, limit);
    sort_by_floor(&floors, unsorted, list.count, list.contender);
    if (secrets.count >= LARGE_SET && list.count > 1) {
        lead_with_entropy(worker, secrets, &list);
    }
    return list;
}
