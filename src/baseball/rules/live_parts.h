/* What the rest of baseball hands over to when a game is live. */
#pragma once

#include "live.h"

Refusal live_start(Baseball *game, const Setup *setup);
Refusal live_apply(Baseball *game, Seat seat, const char *move);
void live_observe(Baseball *game, Seat seat);
bool live_is_over(const Baseball *game);
Seat live_winner(const Baseball *game);
Outcome live_outcome(const Baseball *game, Seat seat);
/* Whether the seat played in a derby that counts. */
bool live_has_raced(const Baseball *game, Seat seat);

bool live_hosts_derby(const Baseball *game);
bool live_keeps_secret(const Baseball *game, Seat seat);
/* In Versus, whose guess is next, whether or not the guessing has stopped. */
Seat live_next_guesser(const Baseball *game);
/* Whether the calls alone have ended a game of Versus. */
bool live_is_played_out(const Baseball *game);
/* This machine's secret. */
Code live_kept_secret(const Baseball *game);
/* The seat is sealed in with the secret, so that a seal cannot be sent back as one's own. */
Seal live_seal(Seat seat, Code secret, const Token *salt);

/* Members of LiveRules, from live_result.c and live_telling.c. */
bool live_may_claim(const void *state);
bool live_is_settled(const void *state, bool is_up_to_date);
bool live_is_told(const void *state, Seat seat, const char *move);
Phrase live_as_told(const void *state, Seat seat, const char *move, Seat listener);
bool live_recover(const void *state, Seat seat, const char *told, Stamp stamp, Phrase *move);
bool live_comes_from(const void *state, Seat seat, const char *move, Seat teller);
Phrase live_as_heard(const char *move);

Phrase live_reveal_move(const Baseball *game);
const char *live_word(LiveMove kind);
Call live_score(const Baseball *game, Code secret, Code guess);
/* "STRIKES BALLS", against this machine's secret. */
Phrase live_call_on(const Baseball *game, Code guess);

/* The words of a move after the first. Those that it lacks are empty. */
typedef struct {
    const char *move; /* the whole of it */
    int count;
    char items[4][MOST_POSED * (CODE_MAX_DIGITS + 2) + 1]; /* which is longer than a seal */
} Operands;

/* False if there are too many, or one is too long. */
bool live_read_operands(const char *move, Operands *operands);
