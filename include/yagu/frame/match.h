/* One game in progress: its set-up, its log, and the state that they add up to. */
#pragma once

#include "yagu/frame/registry.h"
#include "yagu/frame/store/backlog.h"
#include "yagu/frame/store/matches.h"

struct Match {
    const Game *game;
    Setup setup;
    Seating seating;
    MatchLog log;
    void *state;
    size_t state_room;
    Seat last_mover;
    size_t dealt_moves;
    size_t saved_moves;
    size_t automatic_moves;
    Microseconds played_at; /* of the last move made in this run */
    bool overtaken;         /* another copy has stored other moves, so ours never will be */
    bool is_dropped; /* from the list of unfinished games, while it was waiting to be saved */
    bool begun;      /* has a move beyond the deal */
};

Refusal match_check_setup(const Game *game, const Setup *setup);
/* NULL if the rules refuse the set-up. */
Match *match_new(const Game *game, const Setup *setup, uint64_t seed);
/* NULL if there is no such match or its log does not replay. */
Match *match_load(Store *store, const Game *game, MatchId id);
/* An unsaved practice match that has the first `move_count` moves of `match`. */
Match *match_branch(const Match *match, size_t move_count);
void match_free(Match *match);

Seat match_to_move(const Match *match);
bool match_is_over(const Match *match);
/* Whether any seat is at another machine. */
bool match_is_live(const Match *match);
/* The seat that the keys belong to: the one to move if it is at the keyboard, else the first. */
Seat match_keyboard_seat(const Match *match);
/* What one seat may see, and what the keyboard may: when that is shared, only what all may see.
 * Free them with seen_free, before the match. */
Seen match_seen_by(const Match *match, Seat seat);
Seen match_seen(const Match *match);

Refusal match_play(Match *match, Seat seat, const char *move);
/* What match_play would say, without making the move. */
Refusal match_check(const Match *match, Seat seat, const char *move);
/* Takes a move as it is logged: by the seat to move, unless it begins "@SEAT ". */
Refusal match_apply(Match *match, const char *logged);

typedef struct {
    Seat seat; /* SEAT_ANYONE if it was whichever seat was to move */
    const char *move;
} LoggedMove;

LoggedMove match_logged_move(const Match *match, size_t index);

/* The generator for the next automatic move. It depends only on the seed and on how many such
 * moves came before, so a game that is continued goes exactly as it would have. */
Random match_random(const Match *match, DrawScript *script);
/* The best of the seats at the keyboard, since one's loss there is another's win to celebrate. */
Outcome match_outcome(const Match *match);
Phrase match_rule_set(const Match *match);
/* The game and its rules, in words. */
Phrase match_title(const Match *match);

/* These are in match_save.c. */
extern const Saver match_saver;
SaveStatus match_save(Match *match, Store *store);
/* As GameHooks.series names it; empty for a match that is in none. */
Phrase match_series(const Match *match);
/* Whether it is a daily game that can no longer count. */
bool match_is_late(const Match *match, Microseconds now);
/* Whether this round has been played to an end, other than a win, that was never saved. */
bool match_is_forfeit(const Match *match, const Store *store);
/* Makes an unfinished match practice if its deal is known from another. */
void match_check_repeat(Match *match, Store *store);

/* Shown the match as it began, and after each move of its log in turn. */
typedef void MoveVisitor(void *context, const Match *so_far);
void match_replay(const Match *match, MoveVisitor *visit, void *context);
