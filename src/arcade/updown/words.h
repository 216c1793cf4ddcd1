#pragma once

#include "rules.h"

#include "yagu/frame/words/game_words.h"

extern const GameWords updown_words;

const char *updown_call_word(UpdownCall call);
/* "26-49", or one number when that is all there is. */
Phrase updown_range_text(UpdownRange range);
Phrase updown_verdict(const Seen *seen);
