#include "board.h"

#include <string.h>

enum { EDGE_ON_WIDTH = 2 };

size_t layout_index(const void *layouts, size_t count, size_t size, Pane body) {
    for (size_t i = 0; i < count; i++) {
        const Size *page = (const void *)((const char *)layouts + i * size);
        if (page->width <= body.width && page->height <= body.height) {
            return i;
        }
    }
    return count - 1;
}

const char *seat_mark(Seat seat) {
    static const char *const marks[TABLE_SEATS] = {"●", "■", "▲", "▼", "◇", "×"};
    return seat >= SEAT_FIRST && seat < TABLE_SEATS ? marks[seat] : " ";
}

Phrase sheet_picture(const char *sheet, int index, int count) {
    size_t row = strcspn(sheet, "\n") + 1;
    size_t pitch = row / (size_t)count;
    Buffer picture = {0};
    for (; *sheet != '\0'; sheet += row) {
        buffer_linef(&picture, "%.*s", (int)pitch - 1, sheet + (size_t)index * pitch);
    }
    return phrase_take(&picture);
}

void picture_swap(Phrase *picture, char from, char to) {
    for (char *at = picture->text; *at != '\0'; at++) {
        *at = *at == from ? to : *at;
    }
}

void outline_draw(const char *outline, Style style, Pane pane) {
    int width = (int)strcspn(outline, "\n");
    int height = (int)strlen(outline) / (width + 1);
    pane = pane_centre(pane, pane.width, height);
    for (int y = 0; y < height; y++) {
        pane_line(pane, y, ALIGN_CENTRE, style,
                  phrase("%.*s", width, outline + y * (width + 1)).text);
    }
}

Pane card_outline(Pane place, double turn) {
    double breadth = card_shows_face(turn) ? 2 * turn - 1 : 1 - 2 * turn;
    return pane_centre(place, max_int(EDGE_ON_WIDTH, (int)(breadth * place.width)), place.height);
}

bool card_shows_face(double turn) {
    return turn >= 0.5;
}

void card_draw_back(Pane outline, Border border, Style style) {
    pane_fill(pane_border(outline, border, style), style, "░");
}
