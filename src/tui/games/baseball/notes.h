/* The pad on which a player marks digits in, out or maybe. */
#pragma once

#include "core/pane.h"

#include "yagu/rules/baseball.h"
#include "yagu/solver/deduce.h"

typedef struct {
    Shape shape;
    const Note *notes;
    int cursor;                 /* a digit, or -1 while the pad is not in use */
    const Deduction *certainty; /* the coach's own marks, or NULL */
} NotesPad;

/* How a digit with this note looks wherever it appears. */
Style note_style(Note note);
/* One row, or two or three if the pane has them. */
void notes_draw(const NotesPad *pad, Pane pane);
