#pragma once

#include "core/pane.h"

#include "yagu/rules/highlow.h"

/* Fills the place with as much detail as it has room for. `turn` is as in widgets/card.h. */
void playing_card_draw(Card card, double turn, Pane place);
