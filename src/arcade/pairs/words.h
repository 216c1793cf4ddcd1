#pragma once

#include "rules.h"

#include "yagu/frame/words/game_words.h"

extern const GameWords pairs_words;

/* At most five cells wide. */
const char *pairs_face_name(int face);
/* A miss, the computer's too, stays face up until someone at the keyboard begins another turn. So
 * there is always time to learn it, with no need of a clock. */
bool pairs_is_face_up(const Pairs *game, const Seating *seating, int place);
/* "You 3 : 2 Computer", "Ann has 3, Bo has 2", or alone the pairs and turns so far. */
Phrase pairs_score_words(const Seen *seen, const Pairs *game);
/* Whether the turn just finished found a pair; "" in the middle of one. */
const char *pairs_ruling(const Pairs *game);
Phrase pairs_verdict(const Seen *seen);
