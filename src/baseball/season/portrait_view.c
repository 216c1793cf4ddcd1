#include "front_ends.h"

#include "yagu/ui/screen/widgets/picture.h"

extern const unsigned char asset_rivals[];

static bool portraits_show(Pane pane) {
    return theme_has_colour() && !pane_is_ascii(pane);
}

void portrait_draw(const Character *character, int scale, Pane pane) {
    enum { BYTES = (PORTRAIT_WIDTH + 1) * 2 * PORTRAIT_HEIGHT };
    const char *pixels = (const char *)asset_rivals + (character - characters) * BYTES;
    if (portraits_show(pane)) {
        picture_draw(phrase("%.*s", BYTES, pixels).text, scale, pane);
    }
}

void portrait_draw_speaking(const Character *character, const char *words, Style style, Pane pane) {
    portrait_draw(character, 1, pane_cut_left(&pane, portraits_show(pane) ? PORTRAIT_WIDTH : 0));
    pane_cut_left(&pane, portraits_show(pane) ? 2 : 0);
    pane_paragraph(pane_centre(pane, pane.width, paragraph_height(words, pane.width)), 0,
                   ALIGN_LEFT, style, words);
}
