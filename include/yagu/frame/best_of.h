/* A series of up to N games between two. N is the set-up's "best-of", and the seat that moves first
 * is its "leader". A drawn game is one of the N, so a series can end level. */
#pragma once

#include "yagu/frame/competition.h"

/* The members of its field: `{BEST_OF_FIELD, .only_when = ...}`. */
#define BEST_OF_FIELD                                                                              \
    "best-of", FIELD_NUMBER, TR_LATER("Best of"),                                                  \
        TR_LATER("A series of up to this many games. The first guess alternates."), "",            \
        .low = 1, .high = 99, .when_absent = TR_LATER("One game"), .makes_series = true

extern const Format best_of_format;

/* "Best of 3: You 1 - 0 Computer", or who has won. `match` is any of its games, for the names. */
Phrase best_of_words(const Competition *series, const Match *match);

/* Series at this keyboard */

/* Makes it the first game of a new one, if it asks for that. No two may have the same `id`. */
void best_of_begin(const Game *game, Setup *setup, uint64_t id);
/* The game after `last`. False if that is in no series, or the series is over or further on. */
bool best_of_follow(Store *store, const Match *last, Setup *next);
/* The game that was finished last, if it has one to follow; else NO_MATCH. */
MatchId best_of_waiting(Store *store, const Game *game);
/* best_of_words from the stored games; empty for a match that is in no series. */
Phrase best_of_standing(Store *store, const Match *match);
