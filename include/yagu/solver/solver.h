/* What every part of the solver shares. docs/solver.md explains the search.
 *
 * The solver sees clues, never the secret. A shape must pass shape_check and each guess must be
 * a code of that shape; hints may be anything. Every call keeps its own state and frees it, so
 * calls may run side by side on any threads. A `cancel` flag may be NULL; once it is set, from
 * another thread or a signal handler, the call returns SOLVER_CANCELLED within milliseconds.
 *
 * Whenever guesses are equally good, the solver takes one that could be the secret before one
 * that could not, and then the lowest. Seeded games rely on that, so it may never change. */
#pragma once

#include "yagu/rules/code.h"

#include <stdatomic.h>

/* One player's clues, and the rules they are played under. */
typedef struct {
    Shape shape;
    const Clue *clues;
    size_t count;
    bool hard; /* every guess must fit all the clues before it */
} Situation;

typedef enum {
    SOLVER_OK,
    SOLVER_CONTRADICTION, /* no secret fits the clues; deduce_clash says why */
    SOLVER_CANCELLED,
    SOLVER_NO_MEMORY,
    SOLVER_IMPOSSIBLE, /* proven: no strategy at all keeps within the guesses allowed */
    SOLVER_OVER_CAP,   /* this rule's strategy takes more guesses than allowed */
    SOLVER_TOO_BIG,    /* the search would not end in useful time, so it was not begun */
} SolverStatus;

typedef enum {
    /* Takes tens of milliseconds at most, and gives the same answer every time. Exact with 2 or
     * 3 different digits and in small positions; an estimate otherwise. */
    EFFORT_QUICK,
    /* Exact wherever advice_is_feasible holds, which can take a minute; an estimate elsewhere. */
    EFFORT_EXACT,
} Effort;
