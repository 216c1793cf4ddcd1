#pragma once

#include "yagu/rules/baseball.h"
#include "yagu/words/game_words.h"

extern const GameWords baseball_words;

/* "1 ball 1 strike" */
Phrase hint_words(Hint hint);
/* "1B1S", or "0" for nothing; the same in both languages. */
Phrase hint_letters(Hint hint);
/* "3 digits, 1-9" */
Phrase shape_words(Shape shape);

/* How a finished game ended, in one sentence. */
Phrase baseball_verdict(const Seen *seen);
/* The secrets that were not found, in one sentence; empty when there are none. */
Phrase baseball_reveal(const Seen *seen);
/* Two lines about a finished Daily, with the hints but no digit of any guess. */
void baseball_add_share(const Baseball *game, Buffer *lines);
