/* Why one guess is better than another: how each divides the numbers that still fit. */
#pragma once

#include "baseball/solver/thumb.h"
#include "words.h"

#include "yagu/base/json.h"

typedef struct {
    GuessSplit played;
    GuessSplit best;
    bool has_better; /* else the two are the same */
    Thumb rule;      /* that the best guess follows, unless a worse one that was played does too */
} Splits;

/* For the guess `index`. It takes a walk through every code, so keep the result between frames. */
Splits splits_of(Situation situation, size_t index, const ReviewStep *step);
/* The argument for the better guess, in a sentence. Empty when there is no better guess. */
Phrase splits_reason(const Splits *splits, Situation situation, const ReviewStep *step);
/* All that there is to say of the guess `index`, a sentence a line: the rule, then the figures. */
void splits_add_comment(Buffer *lines, const Splits *splits, Situation situation, size_t index,
                        const ReviewStep *step);
/* "789 played", "145 best" */
Phrase splits_heading(const Splits *splits, const GuessSplit *split);
/* The two side by side, 36 cells wide. */
void splits_add_table(Buffer *lines, const Splits *splits);
json_t *splits_json(const Splits *splits);
/* The bar for `count` among all the groups of both, at most `width` cells long. */
int splits_bar_length(const Splits *splits, int count, int width);
