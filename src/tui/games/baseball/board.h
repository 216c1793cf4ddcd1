/* A derby's standings, with everyone's calls. */
#pragma once

#include "games/view.h"

void board_draw(const ViewContext *context, Pane pane);
