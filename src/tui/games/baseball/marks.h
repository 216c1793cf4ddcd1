/* The lamps of a scoreboard: balls, strikes and outs. */
#pragma once

#include "core/pane.h"

#include "yagu/words/baseball.h"

Style lamp_style(Mark mark);
/* The outs of those who hunt with `seat`, on the bottom border of `panel`. Draws nothing in a game
 * without a limit on them. */
void outs_draw(const Seen *seen, Seat seat, Pane panel);
