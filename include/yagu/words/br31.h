#pragma once

#include "yagu/rules/br31.h"
#include "yagu/words/game_words.h"

extern const GameWords br31_words;

/* "4, 5, 6" */
Phrase call_words(Call call);
Phrase br31_verdict(const Seen *seen);
