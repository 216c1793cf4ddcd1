/* The computer's guess in Versus. */
#pragma once

#include "baseball/rules/code.h"
#include "solver.h"

#include "yagu/base/random.h"

#include <stddef.h>

typedef enum {
    OPPONENT_EASY,     /* heeds the last call but forgets older ones; never repeats a guess */
    OPPONENT_NORMAL,   /* any secret that still fits */
    OPPONENT_PERFECT,  /* optimal where advice_is_prompt holds, by a rule of thumb elsewhere */
    OPPONENT_CHAMPION, /* for the score of the duel: see duel.h */
    OPPONENT_LOWEST,   /* the lowest secret that still fits */
    OPPONENT_HIGHEST,
} OpponentLevel;

/* The guess depends only on the clues and `random`, never on time or the machine. Returns
 * SOLVER_OK, _CONTRADICTION, _CANCELLED or _NO_MEMORY; only the first changes `*random` or sets
 * `*guess`. */
SolverStatus opponent_guess(Situation situation, OpponentLevel level, Random *random,
                            const atomic_bool *cancel, Code *guess);
