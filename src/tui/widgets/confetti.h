#pragma once

#include "core/pane.h"

/* Confetti falling through the blank cells of the pane, for `progress` from 0 to 1. */
void confetti_draw(Pane pane, double progress);
