/* The best guess in a position. */
#pragma once

#include "yagu/rules/code.h"
#include "yagu/solver/solver.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    Code guess;           /* the best of all valid guesses, not only of those that fit */
    size_t candidates;    /* secrets that fit the clues */
    double expected;      /* mean guesses still needed, this one included */
    bool exact;           /* `guess` and `expected` are proven, not estimated */
    size_t groups;        /* different hints the guess can get, a win included */
    size_t largest_group; /* the most secrets that any of them leaves */
    bool could_win;
} Advice;

/* Returns SOLVER_OK, _CONTRADICTION, _CANCELLED or _NO_MEMORY. Sets `*advice` only on the first. */
SolverStatus advice_find(Situation situation, Effort effort, const atomic_bool *cancel,
                         Advice *advice);

/* Whether an exact search of a position with so many candidates ends within about a minute. */
bool advice_is_feasible(Shape shape, size_t candidates);
/* Whether it ends within a few seconds. */
bool advice_is_prompt(Shape shape, size_t candidates);
