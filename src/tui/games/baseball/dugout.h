/* What the baseball view keeps between keys. view.c changes it and layout.c draws it. */
#pragma once

#include "games/baseball/assists.h"
#include "games/baseball/guess_field.h"
#include "games/view.h"
#include "widgets/list.h"

typedef struct {
    GuessField field;
    bool in_notes;
    int note_cursor; /* counted from the lowest digit */
    List history;
    bool scrolled_back;
    bool is_quiet; /* the move being made is not a guess */
    Phrase daily_report;
    bool hint_floats; /* it then covers the game, so the next key puts it away */
    Assists assists;
} Dugout;

/* Whose notes and history the keys work on: never the computer's. */
Seat dugout_seat(const Baseball *game);
void baseball_layout_draw(const Stage *stage, Pane body);
