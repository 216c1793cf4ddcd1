/* The coach's part of the guessing screen. Nothing is worked out until the player asks. */
#pragma once

#include "baseball/coach/coach.h"
#include "baseball/coach/tip.h"

#include "yagu/ui/screen/core/screen.h"

typedef struct {
    bool shown;
    Tip tip;
    size_t asked; /* about these clues and `notes` */
    Notes notes;
    Job *seeking; /* the next tip, which it puts in `sought` */
    Tip sought;
    Ui *ui;
    Consultation adviser;
    /* All for a copy of the clues, once `left` is not NULL. */
    Situation situation;
    Clue *clues;
    Facts certain;
    size_t *left; /* before each clue, and after the last */
} Assists;

void assists_update(Assists *assists, Situation situation);
/* Fills in `left` even while the assists are not shown. */
void assists_learn(Assists *assists, Situation now);
size_t assists_count(const Assists *assists);
/* What the assists mark in the notes. Never the places of the last number left. */
Facts assists_facts(const Assists *assists);

/* Goes one tip further, or straight to the last. */
void assists_give_tip(Assists *assists, Situation situation, const Notes *notes, Ui *ui);
void assists_give_best_guess(Assists *assists, Situation situation, Ui *ui);
void assists_end_tip(Assists *assists);
void assists_free(Assists *assists);

/* The tip if one was asked for, else the assists if they are on, else the legend and `offer`. */
void assists_draw(const Assists *assists, const char *offer, Pane pane);
/* The tip in a window of its own, for layouts with no room for it. */
void assists_draw_floating(const Assists *assists, Pane body);
int assists_floating_height(const Assists *assists, Pane body);
int assists_tip_height(const Assists *assists, int width);
bool assists_tip_fits(const Assists *assists, Pane pane);
/* Every secret that still fits, on a screen of its own. */
void secrets_screen_open(Ui *ui, Situation situation);
