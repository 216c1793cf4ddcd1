/* The card table of high, low, seven: the hand, what is left in the deck, and the chips. */
#pragma once

#include "arcade/widgets/board.h"
#include "arcade/widgets/button_row.h"
#include "words.h"

typedef struct {
    const Deal *deal;
    double turns[HIGHLOW_HAND]; /* of each card, as in card_outline */
    int chips;
    int stake;
    Phrase ruling;
    Style ruling_style;
    Menu buttons;
    const List *cursor;
} HighlowTable;

void highlow_table_draw(const HighlowTable *table, Pane body);
/* Fills the place with as much detail as it has room for. */
void playing_card_draw(Card card, double turn, Pane place);
