/* A round of drills: positions from the player's own games, each asking for a good guess. */
#pragma once

#include "baseball/coach/splits_words.h"
#include "baseball/coach/tip.h"
#include "baseball/learn/progress/progress.h"
#include "baseball/quiz/quiz.h"

enum { ROUND_LENGTH = 10 };

typedef struct {
    App *app;
    Drill drills[ROUND_LENGTH];
    size_t count;
    size_t taken; /* the one in hand is the last of these */
    int answered;
    int right;

    Match *match;
    Situation situation; /* as it stood */
    Code played;         /* in the game itself */
    size_t *left;        /* numbers that fit the first 0, 1, ... of the clues */
    Notes notes;
    bool had_hint;
    size_t tips_asked; /* since the notes last changed */
    Tip tip;           /* the latest hint; TIP_NONE for the first, which names the habit */
    bool is_answered;
    bool is_right;
    bool was_due;
    Splits splits; /* the answer beside a better guess, or else beside that of the game */
} DrillRound;

/* Any guess is right that the review would call good. */
extern const Quiz drill_quiz;

/* Those that are due or, for one kind of mistake, any of that kind with the due ones first. It has
 * the first in hand, if there is one. */
DrillRound drill_round_open(App *app, Mistake kind);
void drill_round_close(DrillRound *round);
/* Moves on to the next hint. A drill that had one does not add to its streak. */
void drill_round_hint(DrillRound *round);

void drill_add_hint(const DrillRound *round, Buffer *text);
/* "Drill 2 of 7 · Classic · 3 digits, 1-9" */
Phrase drill_title(const DrillRound *round);
Phrase drill_question(const DrillRound *round);
/* Right or not, and when it comes back. */
Phrase drill_verdict(const DrillRound *round);
/* What was played in the game itself. */
Phrase drill_recollection(const DrillRound *round);
/* The round's score, and what is still due. */
void drill_add_ending(const DrillRound *round, Buffer *lines);
