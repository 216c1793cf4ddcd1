/* What the review and the drills draw. */
#pragma once

#include "duel_words.h"
#include "splits_words.h"

#include "yagu/ui/screen/core/screen.h"

/* The comment on a guess, and as much of it beside the better one as there is room for. */
void split_panel_draw(const Splits *splits, const char *title, Pane pane);
/* All of both, on a screen that scrolls. They belong to the screen beneath. */
void why_screen_open(Ui *ui, const Splits *splits);

/* Both sides' chances after each move, with the moves of one inning picked out. A pane too low for
 * a border gets the bars alone. */
void duel_panel_draw(const DuelStory *story, size_t inning, Pane pane);
