/* A duel too large to search, as a race between the paces that sets of such sizes typically keep.
 * The next call is worked out in full, so a guess that loses for certain always scores 0. */
#pragma once

#include "worker.h"

typedef struct {
    Position position;
    DuelStanding standing;
} Side;

/* The side that is to guess, and the other. */
typedef struct {
    Side own;
    Side rival;
    bool is_second;
} Sides;

/* Whether any of the secrets is a best guess, and every estimate of one is exact. */
bool sides_are_plain(Sides sides);
/* The score once the guess has been answered, and `sides.own` is where it led. */
double duel_estimate_after(Worker *worker, Sides sides);
double duel_estimate_of_guess(Worker *worker, Sides sides, Packed guess);
/* The best of a few good guesses, found with about so much work, and its score. */
Packed duel_estimate_best(Worker *worker, Sides sides, size_t work, double *score);
