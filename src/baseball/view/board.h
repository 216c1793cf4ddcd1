/* Everyone's calls in a derby, the best first. */
#pragma once

#include "yagu/ui/screen/view.h"

/* For a player, beside their own guesses. After the game the evening's standings come under it. */
void board_draw(const ViewContext *context, Pane pane);
/* GameView.project */
void board_project(const ViewContext *context, int page, Pane pane);
