/* What the baseball view keeps between keys. view.c changes it, and the other files read it. */
#pragma once

#include "games/baseball/answering.h"
#include "games/baseball/assists.h"
#include "games/baseball/guess_field.h"
#include "games/view.h"
#include "widgets/list.h"

#include "yagu/app/progress/grader.h"

typedef struct {
    GuessField field;
    Answering answering;
    bool in_notes;
    NotesCursor notes_cursor;
    List history;
    bool scrolled_back;
    Assists assists;
    Grader grader;
} BaseballOwn;

/* The keyboard's notes, with what the coach adds to them. */
static inline NotesPad own_pad(const ViewContext *context) {
    const Baseball *game = context->state;
    const BaseballOwn *own = context->own;
    const Tip *tip = &own->assists.tip;
    return (NotesPad){game->shape, &baseball_batter(game, context->seen->seat)->notes,
                      own->in_notes ? &own->notes_cursor : NULL, assists_facts(&own->assists),
                      tip->has_step ? tip->step.facts : (Facts){0}};
}
