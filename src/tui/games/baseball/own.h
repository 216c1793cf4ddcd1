/* What the baseball view keeps between keys. view.c changes it and layout.c draws it. */
#pragma once

#include "games/baseball/answering.h"
#include "games/baseball/assists.h"
#include "games/baseball/guess_field.h"
#include "games/view.h"
#include "widgets/list.h"

typedef struct {
    GuessField field;
    Answering answering;
    bool in_notes;
    int note_cursor; /* counted from the lowest digit */
    List history;
    bool scrolled_back;
    Assists assists;
} BaseballOwn;

/* Without one, a hint floats over the game, and the next key puts it away. */
bool baseball_layout_has_coach(const ViewContext *context);
/* The best that anyone at the keyboard did. */
Outcome baseball_layout_outcome(const Seen *seen);
void baseball_layout_draw(const ViewContext *context, Pane body);
