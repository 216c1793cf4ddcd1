/* What the baseball view keeps between keys. view.c and coaching.c change it, and the other
 * files read it. */
#pragma once

#include "answering.h"
#include "assists.h"
#include "baseball/learn/progress/final_accuracy.h"
#include "baseball/rules/live.h"
#include "guess_field.h"

#include "yagu/ui/screen/view.h"
#include "yagu/ui/screen/widgets/chart.h"
#include "yagu/ui/screen/widgets/list.h"

typedef struct {
    GuessField field;
    bool is_armed; /* Enter came before a friend had moved: the guess goes as soon as it may */
    Answering answering;
    bool in_notes;
    NotesCursor notes_cursor;
    List history;
    bool scrolled_back;
    List board;
    bool has_scrolled_board;
    Assists assists;
    Threat threat;    /* to whoever is at the keyboard... */
    size_t threat_at; /* ...as of this state of the duel: see coaching.c */
    FinalAccuracy final;
    Chart guesses; /* of all Dailies, at the end of a day's */
} BaseballOwn;

/* The seat whose history comes first: the one at this keyboard, or the first of those at it. */
static inline Seat own_seat(const ViewContext *context) {
    return baseball_hunter(context->seen->state, seating_home(context->seen->seating));
}

/* Whether the player here has no more to guess in a live game, which may go on without them. */
static inline bool is_through(const Baseball *game) {
    return game->live.on && !live_is_hunting(game, game->live.own);
}

/* Whose latest pitch the lamps and the ballpark show. A derby has too many to show them all. */
static inline Seat pitching_seat(const ViewContext *context) {
    const Baseball *game = context->seen->state;
    return game->mode.hunters == HUNTERS_AT_ONCE ? own_seat(context)
                                                 : baseball_hunter(game, game->last_guesser);
}

/* The keyboard's notes, with what the coach adds to them. */
static inline NotesPad own_pad(const ViewContext *context) {
    const Baseball *game = context->seen->state;
    const BaseballOwn *own = context->own;
    const Tip *tip = &own->assists.tip;
    return (NotesPad){game->shape, &baseball_batter(game, context->seen->seat)->notes,
                      own->in_notes ? &own->notes_cursor : NULL, assists_facts(&own->assists),
                      tip->has_step ? tip->step.facts : (Facts){0}};
}
