/* One game as a player meets it: the state machine, the match under it, and the saving. Front
 * ends read these members and change them only through the functions. */
#pragma once

#include "yagu/app/app.h"
#include "yagu/app/job.h"
#include "yagu/app/machine.h"
#include "yagu/app/match.h"

struct Session {
    App *app;
    const Game *game;
    Phase phase;
    Setup setup;  /* for the next game; the front end sets this, and gaps take initial values */
    Match *match; /* not NULL from guessing to the restart prompt */
    unsigned match_number; /* goes up whenever `match` is replaced */
    bool resumes_daily;    /* whether starting an unfinished Daily carries on with it */
    bool wants_new_game;   /* options were typed for one, so Continue is not the first choice */
    const char *notice;
    Job *thinking;
    Random thinking_random;
    Phrase thought;
};

Session *session_new(App *app, const Game *game);
void session_free(Session *session);
/* Back at the title after an exit, for a game entered again from the arcade. */
void session_enter(Session *session);

/* False when the event means nothing in this phase or could not be carried out. */
bool session_send(Session *session, Event event);
bool session_can_continue(Session *session);
/* The rules of the game that CONTINUE would bring back. */
Phrase session_waiting_rule_set(Session *session);
/* Makes `match` the one being played, whatever the phase. The session takes it over. */
void session_adopt(Session *session, Match *match);

/* At the title, for an item from unfinished_read: makes it the game that CONTINUE brings back, or
 * takes it off the list. Each leaves a notice when it fails. */
bool session_choose(Session *session, UnfinishedMatch item);
bool session_drop(Session *session, UnfinishedMatch item);

Turn session_turn(const Session *session);
/* The person's move, saved before this returns. */
Refusal session_play(Session *session, const char *move);
/* Makes one move of chance or of the computer, waiting for it if need be. */
void session_advance(Session *session);
/* Whether session_advance would be instant. If not, the thinking goes on in the background and
 * writes to `wake_fd` when it is done. */
bool session_is_ready(Session *session, int wake_fd);

/* Something the player should be told once, or NULL. */
const char *session_take_notice(Session *session);
