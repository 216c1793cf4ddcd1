/* A game's full-screen view. The play screen around it makes the moves of chance and of the
 * computer, saves, and shows the ending and the restart prompt. */
#pragma once

#include "core/screen.h"

#include "yagu/app/session.h"

/* The rows that the ending takes from the bottom of a roomy screen. */
enum { VERDICT_HEIGHT = 3 };

typedef struct GameView GameView;

/* What a view is given. */
typedef struct {
    Ui *ui;
    Session *session;
    const void *state; /* the game's, after the latest move */
    void *own;         /* the view's, zeroed for each game: cursors and half-typed text */
    Turn last_by;      /* who made the latest move; TURN_DEAL if none since the screen opened */
    double progress;   /* how much of that move has been shown, from 0 to 1 */
    const GameView *view;
} Stage;

/* The first five are required. A view's REQUEST_PICK values must not be negative. */
struct GameView {
    void (*draw)(const Stage *stage, Pane body);
    /* These two are used while the game goes on. A key skips the animation and lets the computer
     * finish first, so `handle` finds it the person's turn. */
    void (*bind)(const Stage *stage, Bindings *bindings);
    void (*handle)(Stage *stage, Input input);
    /* How the game ended, in one sentence. */
    Phrase (*verdict)(const void *state);
    /* A small picture for the arcade and the lobby, in about 30 by 7 cells. */
    void (*draw_poster)(Pane pane);

    size_t own_size;
    /* Milliseconds for which to show the latest move. */
    int (*show_time)(const Stage *stage);
    /* May fill in `status` and `status_style`. */
    void (*caption)(const Stage *stage, Captions *captions);

    /* For a view that has more to offer than a verdict when the game is over. */
    bool draws_ending;
    void (*bind_ending)(const Stage *stage, Bindings *bindings);
    /* Lets Esc close something of the view's own. False to leave the game, as usual. */
    bool (*step_back)(Stage *stage);
    /* For a view with background work or more to explain; as in ScreenType. */
    void (*update)(Stage *stage);
    void (*release)(Stage *stage);
    void (*explain)(const Stage *stage, Buffer *text);
};

const GameView *view_of(const Game *game);

/* Makes the person's move, or says why not. */
bool stage_play(Stage *stage, const char *move);
/* Says why, if it is a refusal at all. */
void stage_refuse(const Stage *stage, Refusal refusal);
/* Whether the game is over and its last move has been shown. */
bool stage_has_ended(const Stage *stage);
/* The body with the rows that the verdict has taken, so that the board does not move when the
 * game ends. Nothing drawn in those rows shows. */
Pane stage_whole_body(const Stage *stage, Pane body);
Style outcome_style(Outcome outcome);
/* For the play screen: starts showing a move that has just been made. */
void stage_show_move(Stage *stage, Turn by);
