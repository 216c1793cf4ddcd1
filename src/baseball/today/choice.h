/* The day's choice: one position, one guess, and points for how near it is to the best. */
#pragma once

#include "baseball/coach/splits_words.h"
#include "baseball/quiz/quiz.h"
#include "day.h"

enum { CHOICE_CLUES = 2, CHOICE_MOST_FITTING = 12 };

typedef struct {
    App *app;
    Day day;
    Clue clues[CHOICE_CLUES];
    Code fitting[CHOICE_MOST_FITTING];
    size_t fitting_count;
    ItemResult result;
    Splits splits; /* of the answer */
} DayChoice;

extern const Quiz choice_quiz;

/* It is the same everywhere and in every release. One that was answered comes with that answer. */
void choice_open(DayChoice *choice, App *app, Day day);
/* The question or, once it is answered, the verdict. */
Phrase choice_words(const DayChoice *choice);
