/* Pixel art, two pixels to a cell. A picture is rows of letters that name inks: '#' accent,
 * w white, o grey, r red, y yellow, g and G grass, d dirt, m the second seat's; anything else is
 * clear. It ends with its text, or at an empty line. */
#pragma once

#include "yagu/ui/screen/core/pane.h"

typedef struct {
    int width;
    int height;
} Size;

/* In a sheet, each picture follows a line "= NAME". Empty if there is none of that name. */
const char *picture_in(const unsigned char *sheet, const char *name);
/* The largest, up to 3, at which it fits in `rows` of the pane; 0 if none does, or in ASCII. */
int picture_fitting_scale(const char *picture, Pane pane, int rows);
/* In cells. A `scale` of 2 doubles the picture both ways. */
Size picture_size(const char *picture, int scale);
/* Centred in the pane. */
void picture_draw(const char *picture, int scale, Pane pane);

/* Digits three cells each way at scale 1, six by five at scale 2. */
Size big_digit_size(int scale);
/* Digits one after another, centred in the pane. */
void big_digits_draw(const char *digits, int scale, Style style, Pane pane);
