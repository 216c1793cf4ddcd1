#pragma once

#include "yagu/line/console.h"

/* Plays any game from its words alone, until the player leaves or the console stops. */
void line_play(Console *console, const Game *game, bool resume);
