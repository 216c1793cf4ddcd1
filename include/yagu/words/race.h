#pragma once

#include "yagu/rules/race.h"
#include "yagu/words/game_words.h"

/* The winners, or the first few of them and how many more. */
Phrase race_verdict(const Seen *seen);
