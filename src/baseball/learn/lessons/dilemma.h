/* The question of the lessons on choosing: here is a position, so what do you guess? */
#pragma once

#include "baseball/solver/review.h"
#include "baseball/solver/thumb.h"

#include "yagu/base/buffer.h"

enum { DILEMMA_CLUES = 3 };

typedef struct {
    Shape shape;
    bool hard;
    Clue clues[DILEMMA_CLUES];
    size_t count;
    int rival; /* in a race, the numbers that the rival has left: 2, or from the third guess on 1 */
} Dilemma;

/* It borrows the dilemma's clues. */
Situation dilemma_situation(const Dilemma *dilemma);
/* A classic position in which the rule decides, after so many guesses or fewer. */
Dilemma dilemma_draw(Thumb rule, size_t most_clues, Random *random);

typedef struct {
    Code guess;
    ReviewStep step;
    bool is_right;
} Judgement;

/* False if the solver has no memory. */
bool dilemma_judge(const Dilemma *dilemma, Code guess, Judgement *judgement);
/* The same for the best guess. */
bool dilemma_solve(const Dilemma *dilemma, Judgement *judgement);

void dilemma_add_premises(Buffer *lines, const Dilemma *dilemma);
/* The rule, what the guess would do, and its figure. */
void dilemma_add_working(Buffer *lines, const Dilemma *dilemma, const Judgement *judgement);
