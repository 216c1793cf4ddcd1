#pragma once

#include "rules.h"

#include "yagu/frame/words/game_words.h"

extern const GameWords bingo_words;

/* The two characters around a cell's label. */
const char *bingo_cell_ends(BingoCells marks, int cell);
/* A cell's label in four columns: " 12 " while open, "(12)" once marked, "*12*" on a line. */
Phrase bingo_cell_text(const char *label, BingoCells marks, int cell);
/* Who made the latest call in `game`, and what it was. */
Phrase bingo_call_words(const Seen *seen, const Bingo *game);
Phrase bingo_verdict(const Seen *seen);
