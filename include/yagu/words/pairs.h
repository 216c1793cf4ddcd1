#pragma once

#include "yagu/rules/pairs.h"

/* At most five cells wide. */
const char *pairs_face_name(int face);
/* "You 3 : 2 Computer", or when playing alone the pairs and turns so far. */
Phrase pairs_score_words(const Pairs *game);
/* Whether the turn just finished found a pair; "" in the middle of one. */
const char *pairs_ruling(const Pairs *game);
Phrase pairs_verdict(const void *state);
