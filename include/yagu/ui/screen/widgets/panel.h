#pragma once

#include "yagu/ui/screen/core/pane.h"

/* A titled window. Returns the inside, with a margin of one column. `title` may be "". */
Pane panel_draw(Pane pane, const char *title, bool focused);
/* Text on the right of a panel's top border. Pass the same pane as to panel_draw. */
void panel_draw_aside(Pane pane, const char *text);
/* A window over the middle of `pane`, whose inside is `width` by `height` if there is room. */
Pane panel_draw_floating(Pane pane, int width, int height, const char *title);
/* For `count` rows that are shown `height` at a time: names the page on the panel's border, if
 * there are several, and returns its first row. Page numbers go round. */
int panel_turn_page(Pane pane, int count, int height, int page);
