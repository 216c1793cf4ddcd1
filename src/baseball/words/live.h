/* What is said of a game between machines. */
#pragma once

#include "baseball/rules/live.h"

#include "yagu/frame/words/live_words.h"

/* rooms.c */

extern const LiveWords live_words;

bool live_setup_is(const Setup *setup);
/* The mode of such a set-up, and the rules that only it has. */
void live_describe(const Setup *setup, Buffer *parts);
const LiveMode *live_mode_of(const Baseball *game);

/* live.c */

void live_narrate(const Seen *seen, Buffer *lines);
/* Of a finished game: who won; and what checking the secrets found, with the secrets. */
Phrase live_verdict(const Seen *seen);
Phrase live_check_words(const Seen *seen);
/* "2nd of 11"; empty for one who has no place. */
Phrase live_place_words(const Baseball *game);
/* A puzzle's clues; and what is wrong with the latest answer here, if anything. */
void live_add_posed(const Baseball *game, Buffer *lines);
Phrase live_miss_words(const Baseball *game);
/* Members of LiveWords. */
Phrase live_waiting_words(const Seen *seen);
void live_add_typed(const Seen *seen, Buffer *lines);
void live_add_board(const Seen *seen, Buffer *lines);
