/* A seat's review of a finished game, as it is printed. */
#pragma once

#include "baseball/learn/progress/accuracy.h"

typedef struct {
    const Match *match;
    Seat seat;
    Situation situation;
    ReviewStep *steps;
    Accuracy accuracy;
    bool is_chosen; /* the seat, by name */
} GameReview;

json_t *review_json(const GameReview *graded);
/* The caller frees it. */
Buffer review_text(const GameReview *graded);
