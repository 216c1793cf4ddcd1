#pragma once

#include "rules.h"

#include "yagu/frame/words/game_words.h"

extern const GameWords highlow_words;

/* "A", "2" to "10", "J", "Q", "K" */
const char *card_rank_text(int rank);
const char *card_suit_symbol(Suit suit);
/* "10♠" */
Phrase card_text(Card card);

/* "12,500" */
Phrase highlow_chips_text(int chips);
const char *highlow_call_word(HighlowCall call);
/* The sixth card and what it won or lost. */
Phrase highlow_wager_words(const Wager *wager);
Phrase highlow_verdict(const Seen *seen);
