/* Versus as a whole: both sides see both histories, and play for the score that they can expect,
 * with a win 1 and a draw a half. A guess that tells nothing is never advised. Of the situation's
 * limits only the outs count, since the rival's clues say when the turns run out.
 *
 * Each search returns SOLVER_OK, _CONTRADICTION, _CANCELLED or _NO_MEMORY. */
#pragma once

#include "advice.h"
#include "review.h"

/* Where the situation's own clues leave its player, in a duel or not. */
DuelStanding duel_standing(Situation situation);
/* The rival's hunt as it stands at the player's next guess, with no rival of its own. */
Situation duel_other_side(Situation situation);
/* What the next guess is up against; nothing without a rival. It walks through every code. */
Threat duel_threat(Situation situation);

/* What advice_find does when there is a rival. */
SolverStatus duel_advise(Situation situation, Effort effort, const atomic_bool *cancel,
                         Advice *advice);
/* Grades again, by the score, the steps from `first` on of a review that went by the guesses. */
SolverStatus duel_regrade(size_t first, Situation situation, Effort effort,
                          const atomic_bool *cancel, ReviewStep *steps);
/* As opponent_guess, for an opponent that plays for the score. */
SolverStatus duel_champion_guess(Situation situation, Random *random, const atomic_bool *cancel,
                                 Code *guess);

typedef struct {
    double score;
    double draws; /* the chance of one, where ties between guesses go as usual; only if exact */
    bool exact;
} DuelValue;

/* For the first player, at the start of an inning. */
SolverStatus duel_solve(Situation situation, const atomic_bool *cancel, DuelValue *value);
