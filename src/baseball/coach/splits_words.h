/* Why one guess is better than another: how each divides the numbers that still fit. */
#pragma once

#include "words.h"

/* A graded guess, with all that it takes to explain the grade. It borrows the clues. */
typedef struct {
    Situation situation; /* before it */
    Code guess;
    ReviewStep step;
    GuessSplit played;
    GuessSplit best;
    bool has_better; /* else the two are the same */
    Thumb rule;      /* that the best guess follows, unless a worse one that was played does too */
} Splits;

/* These walk through every code, so keep the result between frames. The second is for the guess
 * `index` of a reviewed game. */
Splits splits_of(Situation before, Code guess, const ReviewStep *step);
Splits splits_at(Situation game, size_t index, const ReviewStep *steps);
/* All that there is to say, a sentence a line: the rule, and then the weightiest first. */
void splits_add_comment(Buffer *lines, const Splits *splits);
/* That, and where there is something to compare the two side by side, 36 cells wide. */
void splits_add_text(Buffer *lines, const Splits *splits);
/* "789 played", "145 best" */
Phrase splits_heading(const Splits *splits, const GuessSplit *split);
json_t *splits_json(const Splits *splits);
/* The bar for `count` among all the groups of both, at most `width` cells long. */
int splits_bar_length(const Splits *splits, int count, int width);
