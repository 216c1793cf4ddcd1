/* The best guess in a position. */
#pragma once

#include "solver.h"

typedef struct {
    Code guess;           /* the best of all valid guesses, not only of those that fit */
    size_t candidates;    /* secrets that fit the clues */
    double expected;      /* mean guesses still to be played, this one included */
    double chance;        /* of winning within the limits; 1 without any */
    bool exact;           /* the guess and its figures are proven, not estimated */
    size_t largest_group; /* the most secrets that any call leaves */
    bool could_win;
    bool dodged;   /* the call will be that of the largest group, and `expected` is no average */
    Threat threat; /* with one, `chance` is the score to expect, and `expected` is 0 */
} Advice;

/* Returns SOLVER_OK, _CONTRADICTION, _CANCELLED or _NO_MEMORY. Sets `*advice` only on the first. */
SolverStatus advice_find(Situation situation, Effort effort, const atomic_bool *cancel,
                         Advice *advice);

/* Whether an exact search of a position with so many candidates ends within about a minute. */
bool advice_is_feasible(Shape shape, bool hard, size_t candidates);
/* Whether it ends within a few seconds, even without the hard rule. */
bool advice_is_prompt(Shape shape, size_t candidates);
