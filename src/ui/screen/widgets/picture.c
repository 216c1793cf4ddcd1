#include "yagu/ui/screen/widgets/picture.h"

#include <string.h>

static const char *const half_blocks[2][2] = {{"", "▄"}, {"▀", "█"}}; /* [upper][lower] */

static Ink ink_of(char letter) {
    static const char letters[INK_COUNT + 1] = "?#worygGdm";
    const char *found = strchr(letters, letter);
    Ink ink = found != NULL && letter != '\0' ? (Ink)(found - letters) : INK_NONE;
    /* Without colour the fills are left out, and the outlines carry the picture. */
    bool is_fill = ink == INK_WHITE || ink == INK_GRASS || ink == INK_DARK_GRASS;
    return is_fill && !theme_has_colour() ? INK_NONE : ink;
}

static Size pixel_size(const char *picture) {
    int width = (int)strcspn(picture, "\n");
    const char *gap = strstr(picture, "\n\n");
    int length = gap != NULL ? (int)(gap - picture) : (int)strlen(picture);
    return (Size){width, width > 0 ? (length + 1) / (width + 1) : 0};
}

const char *picture_in(const unsigned char *sheet, const char *name) {
    Phrase heading = phrase("= %s\n", name);
    const char *found = strstr((const char *)sheet, heading.text);
    return found != NULL ? found + strlen(heading.text) : "";
}

int picture_fitting_scale(const char *picture, Pane pane, int rows) {
    int scale = pane_is_ascii(pane) ? 0 : 3;
    while (scale > 0 && (picture_size(picture, scale).width > pane.width ||
                         picture_size(picture, scale).height > rows)) {
        scale--;
    }
    return scale;
}

Size picture_size(const char *picture, int scale) {
    Size pixels = pixel_size(picture);
    return (Size){pixels.width * scale, (pixels.height * scale + 1) / 2};
}

static void draw_cell(Pane pane, int x, int y, Ink upper, Ink lower) {
    if (upper != INK_NONE && lower != INK_NONE && theme_has_colour()) {
        /* A background fills the whole cell, where a font's block may leave seams. */
        pane_text_look(pane, x, y, theme_inks(upper, lower), upper == lower ? " " : "▀");
    } else {
        pane_text_look(pane, x, y, theme_inks(upper != INK_NONE ? upper : lower, INK_NONE),
                       half_blocks[upper != INK_NONE][lower != INK_NONE]);
    }
}

void picture_draw(const char *picture, int scale, Pane pane) {
    Size pixels = pixel_size(picture);
    Size cells = picture_size(picture, scale);
    pane = pane_centre(pane, cells.width, cells.height);
    for (int y = 0; y < cells.height; y++) {
        const char *upper = picture + 2 * y / scale * (pixels.width + 1);
        int lower_row = (2 * y + 1) / scale;
        for (int x = 0; x < cells.width; x++) {
            Ink lower = lower_row < pixels.height
                            ? ink_of(picture[lower_row * (pixels.width + 1) + x / scale])
                            : INK_NONE;
            draw_cell(pane, x, y, ink_of(upper[x / scale]), lower);
        }
    }
}

enum { FONT_WIDTH = 3, FONT_HEIGHT = 5, FONT_STEP = FONT_WIDTH + 1 };

static const char *const font[FONT_HEIGHT] = {
    "### .#. ### ### #.# ### ### ### ### ###", //
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#", //
    "#.# .#. ### ### ### ### ### ..# ### ###", //
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#", //
    "### ### ### ### ..# ### ### ..# ### ###",
};

/* Half blocks have no ASCII form, so small digits there are drawn as on a calculator. */
static const char *const segments[] = {
    " _       _   _       _   _   _   _   _ ", //
    "| |  /|  _|  _| |_| |_  |_    | |_| |_|", //
    "|_|   | |_   _|   |  _| |_|   | |_|  _|",
};

Size big_digit_size(int scale) {
    return (Size){FONT_WIDTH * scale, (FONT_HEIGHT * scale + 1) / 2};
}

static bool is_lit(int digit, int x, int y) {
    return y < FONT_HEIGHT && font[y][digit * FONT_STEP + x] == '#';
}

static void draw_digit(int digit, int scale, Style style, Pane pane) {
    for (int y = 0; y < big_digit_size(scale).height; y++) {
        if (scale == 1 && pane_is_ascii(pane)) {
            pane_text(pane, 0, y, style, phrase("%.3s", segments[y] + digit * FONT_STEP).text);
            continue;
        }
        for (int x = 0; x < FONT_WIDTH * scale; x++) {
            bool upper = is_lit(digit, x / scale, 2 * y / scale);
            bool lower = is_lit(digit, x / scale, (2 * y + 1) / scale);
            pane_text(pane, x, y, style, half_blocks[upper][lower]);
        }
    }
}

void big_digits_draw(const char *digits, int scale, Style style, Pane pane) {
    int count = (int)strspn(digits, "0123456789");
    pane = pane_centre(pane, (count * FONT_STEP - 1) * scale, big_digit_size(scale).height);
    for (int i = 0; i < count; i++) {
        draw_digit(digits[i] - '0', scale, style, pane_cut_left(&pane, FONT_STEP * scale));
    }
}
