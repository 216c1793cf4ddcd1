/* A game's full-screen view. The play screen around it makes the moves of chance and of the
 * computer, saves, and shows the ending and the restart prompt. */
#pragma once

#include "yagu/ui/screen/onward.h"

/* The rows that the ending takes from the bottom of a roomy screen. */
enum { VERDICT_HEIGHT = 3 };
enum { POSTER_COLUMNS = 32, POSTER_ROWS = 7 };
enum { VIEW_PICK_LIMIT = 1000 };

/* Shows the game that the session is playing. */
typedef void GameOpener(Ui *ui, Session *session);

/* What a view is given. The session stays closed to it, so it cannot reach a secret. */
typedef struct {
    Ui *ui;
    Session *session;
    const Seen *seen;   /* its state moves with every move, so no pointer to that is kept */
    void *own;          /* the view's, zeroed for each game: cursors and half-typed text */
    PlayerKind last_by; /* who made the latest move; the dealer if none since the screen opened */
    double progress;    /* how much of that move has been shown, from 0 to 1 */
    const GameView *view;
    bool is_replay; /* so no key reaches the view */
    Phrase report;  /* GameHooks.banner, once the game has ended */
    Onward onward;  /* the view may set it then, in place of the restart prompt */
    /* The restart prompt's second answer, and whether it is the selected one. */
    const char *way_out;
    bool selects_way_out;
} ViewContext;

/* The first five are required. A view's REQUEST_PICK values go from 0 to below VIEW_PICK_LIMIT. */
struct GameView {
    void (*draw)(const ViewContext *context, Pane body);
    /* These two are used while the game goes on. A key skips the animation and lets the computer
     * finish first, so `handle` finds it the person's turn. */
    void (*bind)(const ViewContext *context, Bindings *bindings);
    void (*handle)(ViewContext *context, Input input);
    /* How the game ended, in one sentence. */
    Phrase (*verdict)(const Seen *seen);
    /* A small picture for the menus, in about POSTER_COLUMNS by POSTER_ROWS. */
    void (*draw_poster)(Pane pane);

    size_t own_size;
    /* Milliseconds for which to show the latest move. */
    int (*show_time)(const ViewContext *context);
    /* In a room, moves come several at a time. This counts those that take time to show. */
    size_t (*count_shown)(const ViewContext *context);
    /* May fill in `status` and `status_style`. */
    void (*caption)(const ViewContext *context, Captions *captions);

    /* For a view that has more to offer than a verdict when the game is over. */
    bool draws_ending;
    void (*bind_ending)(const ViewContext *context, Bindings *bindings);
    /* Opens a screen that grades a finished match, which it takes over. A retry closes that screen
     * and is shown by `open_retry`, which is NULL when the play screen lies beneath already. */
    void (*review)(Ui *ui, Match *match, GameOpener *open_retry);
    /* With a referee: every player's progress, to be read across a room. Pages go round. */
    void (*project)(const ViewContext *context, int page, Pane pane);
    /* Lets Esc close something of the view's own. False to leave the game, as usual. */
    bool (*step_back)(ViewContext *context);
    /* For a view with background work or more to explain; as in ScreenType. */
    void (*update)(ViewContext *context);
    void (*release)(ViewContext *context);
    void (*explain)(const ViewContext *context, Buffer *text);

    /* For a game with a title screen of its own in place of a lobby. Its first field is the mode,
     * and the sheet has a picture under each mode's name. */
    void (*open_title)(Ui *ui);
    const unsigned char *mode_pictures;
    /* Of the first game: a poster that shows what the settings do. */
    void (*draw_sample)(Pane pane);
    /* More than the records hold. */
    void (*open_progress)(Ui *ui);
};

/* Makes the person's move, or says why not. */
bool view_play(ViewContext *context, const char *move);
/* Whether view_play would take the move. */
Refusal view_check(const ViewContext *context, const char *move);
PlayerKind view_turn(const ViewContext *context);
/* Whether the seat's player is on another machine, and out of reach just now. */
bool view_is_away(const ViewContext *context, Seat seat);
/* Whether the game has ended in a room whose evening has standings. */
bool view_has_standings(const ViewContext *context);
void view_draw_standings(const ViewContext *context, Pane pane);
/* A copy of the whole match, which nothing is hidden in any more; NULL until it is over. */
Match *view_copy_finished(const ViewContext *context);
/* Says why, if it is a refusal at all. */
void view_refuse(const ViewContext *context, Refusal refusal);
/* Whether the game is over and its last move has been shown. */
bool view_has_ended(const ViewContext *context);
/* Whether the restart prompt is up. A view that draws its own ending gives it the result's place.
 */
bool view_asks_restart(const ViewContext *context);
void view_draw_restart(const ViewContext *context, Pane pane);
/* The body with the rows that the verdict has taken, so that the board does not move when the
 * game ends. Nothing drawn in those rows shows. */
Pane view_whole_body(const ViewContext *context, Pane body);
Style outcome_style(Outcome outcome);
/* Each seat at a table has a colour. */
Style seat_style(Seat seat);
const char *presence_mark(bool is_there);

/* For the screens around a view */

/* A fresh context for the session's match. Closing a zeroed one does nothing. */
ViewContext view_open(Ui *ui, Session *session);
void view_close(ViewContext *context);
/* Starts showing a move that has just been made. */
void view_show_move(ViewContext *context);
/* Between them, these two show the verdict in whichever place has room. */
void view_caption_ending(const ViewContext *context, Captions *captions);
void view_draw_with_verdict(const ViewContext *context, Pane body);
