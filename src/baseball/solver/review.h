/* A game's guesses, graded against perfect play. */
#pragma once

#include "solver.h"

/* The score that one side of a duel could expect around a guess of its own. */
typedef struct {
    double best;
    double played; /* the fall to this is by choice... */
    double after;  /* ...and the change from it, once the call is known, is luck */
    bool exact;
} Swing;

/* In an exact review of a won game, the first step's expected_best, plus every skill, minus
 * every luck, is the number of guesses played, unless a guess gave up some chance to win. */
typedef struct {
    size_t before; /* secrets that fitted the earlier clues */
    size_t after;  /* those that fit this one too: 1 after a win */
    Code best;
    double expected_best;   /* mean guesses still needed with the best guess, itself included */
    double expected_played; /* the same with the guess played, and best play after it */
    double skill;           /* expected_played - expected_best: guesses lost, 0 at best */
    double luck;            /* guesses saved by this call against the average one; may be < 0 */
    double chance_best;     /* of winning within the limits, with the best guess; 1 without any */
    double chance_played;   /* where this is lower, it counts for more than `skill` */
    bool contradicts;       /* the guess could not have been the secret... */
    size_t contradicted;    /* ...and this is the index of the first clue that said so */
    bool dodged;            /* the calls were dodging, so the figures are no averages */
    bool exact;
    /* With a threat, the two chances are scores, and they alone decide `best` and the grade. */
    Threat threat;
    Swing swing[2]; /* of this guess, and of the rival's in the same inning if it made one */
} ReviewStep;

/* Fills one step per clue. Returns SOLVER_OK, _CONTRADICTION, _CANCELLED or _NO_MEMORY; the
 * steps mean something only after the first. EFFORT_QUICK's time is for the whole game. */
SolverStatus review_game(Situation situation, Effort effort, const atomic_bool *cancel,
                         ReviewStep *steps);
/* The quick review of `guess`, were it played next. A grade does not depend on the call, so there
 * is none, and no luck. False if the solver has no memory. */
bool review_guess(Situation situation, Code guess, ReviewStep *step);
