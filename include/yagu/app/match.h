/* One game in progress: its set-up, its log, and the state that they add up to. */
#pragma once

#include "yagu/app/registry.h"
#include "yagu/store/matches.h"

typedef struct {
    const Game *game;
    Setup setup;
    MatchLog log;
    void *state;
    size_t saved_moves;
    size_t automatic_moves;
    Microseconds played_at; /* of the last move made in this run */
    bool overtaken;         /* another copy has stored other moves, so ours never will be */
    bool begun;             /* has a move beyond the deal */
} Match;

Refusal match_check_setup(const Game *game, const Setup *setup);
/* NULL if the rules refuse the set-up. */
Match *match_new(const Game *game, const Setup *setup, uint64_t seed);
/* NULL if there is no such match or its log does not replay. */
Match *match_load(Store *store, const Game *game, MatchId id);
/* An unsaved practice match that has the first `move_count` moves of `match`. */
Match *match_branch(const Match *match, size_t move_count);
void match_free(Match *match);

Turn match_turn(const Match *match);
Refusal match_apply(Match *match, const char *move);
/* The generator for the next automatic move. It depends only on the seed and on how many such
 * moves came before, so a game that is continued goes exactly as it would have. */
Random match_random(const Match *match, DrawScript *script);
Result match_result(const Match *match);
Phrase match_rule_set(const Match *match);
SaveStatus match_save(Match *match, Store *store);
/* Makes an unfinished match practice if its deal is known from another. */
void match_check_repeat(Match *match, Store *store);

/* Shown each move of the log in turn, with the state after it. */
typedef void MoveVisitor(void *context, const Match *so_far, Turn by, const char *move);
void match_replay(const Match *match, MoveVisitor *visit, void *context);
