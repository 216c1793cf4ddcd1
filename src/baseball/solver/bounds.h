/* Floors: costs that no strategy can get below, which let the search drop a guess untried.
 *
 * A guess wins for at most one secret and sends the rest to at most b groups. So at most 1
 * secret is found in one guess, 1 + b in two, 1 + b + b^2 in three, and so on, and each secret
 * beyond one of those capacities pays for another guess. That gives a floor from a set's size.
 *
 * Looking one guess ahead is tighter: a guess costs one for every secret, plus the floors of the
 * groups it really makes, and the set costs at least the least of that over all guesses.
 *
 * In a real set b is out of reach. A guess's *reach* is the number of groups it makes, plus 2 if it
 * could win, and is what it can save on three guesses for each secret. No guess reaches further in
 * a subset than in the whole, so the furthest reach in a set lowers the capacities of every set
 * below it. */
#pragma once

#include "worker.h"

enum { REACH_ANY = 31 };

/* Exact for one or two secrets. */
Bound bound_by_size(const Board *board, size_t count, int turns);
/* The floor from the size of a set in which no guess goes beyond `reach`. */
Cost bound_by_capacity(const Board *board, size_t count, int reach);

/* A floor for each guess of the lineup, in the worker's scratch, and the least of them. */
typedef struct {
    Lineup lineup;
    const uint16_t *floor;
    Cost least;
    int reach; /* the furthest */
} Floors;

static inline uint16_t least_floor(const uint16_t *floor, size_t count) {
    uint16_t least = UINT16_MAX;
    for (size_t i = 0; i < count; i++) {
        least = floor[i] < least ? floor[i] : least;
    }
    return least;
}

Floors bound_each_guess(Worker *worker, Secrets secrets, int reach);
/* Most sets this small are settled by their own guesses sooner than the memo could answer. */
bool bound_is_tiny(const Board *board, Secrets secrets);
/* Tries only the secrets themselves as guesses. */
Bound bound_by_own_guesses(Worker *worker, Secrets secrets, int turns);
/* The best that is known of a set without trying any guess in depth. It lowers `reach` to the
 * set's own. */
Bound bound_by_lookahead(Worker *worker, Secrets secrets, int turns, int *reach);

typedef struct {
    Packed guess;
    uint16_t floor;
    bool wins; /* known only once ordered for ties */
} Contender;

/* The guesses that the search must try for a set: those whose floor is below the cost to beat and
 * that no symmetry repeats. */
typedef struct {
    Contender *contender; /* to be freed */
    size_t count;
    Cost floor_of_others; /* the least floor among the guesses that are not below the limit */
} Shortlist;

/* The most promising guesses come first. Empty after a failure. */
Shortlist shortlist_make(Worker *worker, Secrets secrets, int reach, Cost limit);
