/* What the games' boards are made of. */
#pragma once

#include "yagu/ui/screen/view.h"
#include "yagu/ui/screen/widgets/panel.h"
#include "yagu/ui/screen/widgets/picture.h"

enum { BORDERS = 2 };

/* Of an array of layouts that goes from the largest down, the first that fits, or else the last.
 * Each begins with the Size of its page. */
#define LAYOUT_FOR(layouts, body)                                                                  \
    (layouts)[layout_index((layouts), COUNT_OF(layouts), sizeof *(layouts), (body))]
size_t layout_index(const void *layouts, size_t count, size_t size, Pane body);

/* For where there is no colour to tell the seats by. */
const char *seat_mark(Seat seat);

/* One of `count` pictures that stand side by side, a column apart. */
Phrase sheet_picture(const char *sheet, int index, int count);
void picture_swap(Phrase *picture, char from, char to);
/* For a picture made of characters, which ASCII needs as it has no half blocks. */
void outline_draw(const char *outline, Style style, Pane pane);

/* A card's `turn` runs from 0, face down, to 1, face up. Half-way it covers least of its place. */
Pane card_outline(Pane place, double turn);
bool card_shows_face(double turn);
void card_draw_back(Pane outline, Border border, Style style);
