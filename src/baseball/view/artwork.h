/* The title's pictures, from assets/art, in the present language and character set. */
#pragma once

#include "yagu/ui/screen/widgets/picture.h"

/* The sheet of the menus' pictures. A mode's goes by the mode's name. */
extern const unsigned char asset_menus[];

enum { SMALL_LOGO_HEIGHT = 3 };

Size logo_size(Pane pane, int scale);
void logo_draw(Pane pane, int scale);
const char *ballpark_picture(void);
Size ballpark_size(Pane pane, int scale);
void ballpark_draw(Pane pane, int scale);
/* For a window with room for only a row or three. */
void small_logo_draw(Pane pane);
