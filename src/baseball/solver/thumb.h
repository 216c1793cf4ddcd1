/* Rules of thumb: ways to choose a guess that a person can follow without a search. They were
 * found by comparing simple habits with perfect play in the classic game; docs/learning.md lists
 * them. Under other rules they hold less often, so the coach names one only when its own guess
 * follows it. */
#pragma once

#include "solver.h"

/* The first that applies is the one to follow. */
typedef enum {
    THUMB_NONE, /* for the opening, and when one number is left */
    THUMB_LAST_CHANCE,
    THUMB_PROBE,
    THUMB_WIN,
    THUMB_HOLD,
    THUMB_MOVE,
    THUMB_FRESH,
    THUMB_COUNT,
} Thumb;

enum { THUMB_FEW = 6 }; /* numbers that a person will list and compare */

/* The rule for a position, with what it takes to check a guess. It borrows the clues. */
typedef struct {
    Thumb rule;
    Situation situation;
    size_t count;           /* numbers that fit... */
    Code left[DIGIT_COUNT]; /* ...and the lowest of them: all, for THUMB_PROBE and THUMB_WIN */
    int place;              /* for THUMB_PROBE, the one in which they differ */
    int most;               /* the different calls or untried digits of the best number that fits */
} Guidance;

/* It takes a walk through every code. */
Guidance thumb_guidance(Situation situation);
bool thumb_allows(const Guidance *guidance, Code guess);
/* The rule that applies, if `guess` follows it. */
Thumb thumb_behind(Situation situation, Code guess);
