/* The coach's part of the guessing screen. Nothing is worked out until the player asks. */
#pragma once

#include "core/screen.h"

#include "yagu/app/baseball/coach.h"

typedef enum { HINT_NONE, HINT_DEDUCTIONS, HINT_BEST_GUESS } HintStep;

enum { LISTED_SECRETS = 200 };

typedef struct {
    bool shown;
    HintStep hint;
    Adviser adviser;
    /* All for the first `known_clues` clues, once `is_known`. */
    bool is_known;
    size_t known_clues;
    Clue *clues;
    Deduction deduction;
    Code secrets[LISTED_SECRETS];
    int *left; /* after each clue */
} Assists;

void assists_update(Assists *assists, Situation situation);
/* Goes one step further: the deductions, then the best guess. */
void assists_give_hint(Assists *assists, Situation situation, Ui *ui);
void assists_end_hint(Assists *assists);
void assists_free(Assists *assists);

/* The hint if one was asked for, else the assists if they are on, else how to get them. */
void assists_draw(const Assists *assists, Shape shape, Pane pane);
/* The hint in a window of its own, for layouts with no side panel. */
void assists_draw_floating(const Assists *assists, Shape shape, Pane body);
/* Every secret that still fits, on a screen of its own. */
void secrets_screen_open(Ui *ui, Situation situation);
