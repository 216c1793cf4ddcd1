/* Watching a finished match. Its log is one more Player, which a session of its own polls for
 * every seat, so the games' words and views need know nothing of it. Nothing is saved. */
#pragma once

#include "yagu/frame/session.h"

typedef struct {
    Match *whole;
    Session *session; /* session_step makes the next move */
} Replay;

/* The finished match with this ID, of any game, or with NO_MATCH the one that ended last. NULL if
 * there is none, or its log does not replay. */
Match *replay_load(Store *store, MatchId id);

/* Starts before the first move, from a copy of `finished`. */
Replay replay_open(App *app, const Match *finished);
void replay_close(Replay *replay);
size_t replay_position(const Replay *replay);
void replay_seek(Replay *replay, size_t move_count);

/* When it was played, and how. */
Phrase replay_origin(const Match *finished);
/* The move just made as a person would have typed it, safe to show; empty for a mere aside. */
Phrase replay_typed_move(const Match *match);
