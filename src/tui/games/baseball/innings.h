#pragma once

#include "core/pane.h"

#include "yagu/rules/baseball.h"

enum { INNINGS_BOARD_ROWS = 3 };

/* A ballpark's line score: a column for each inning, with its balls and strikes beneath. */
void innings_draw(const Baseball *game, Pane pane);
/* "3/9", or "3" with no limit. */
Phrase innings_count(const Baseball *game);
