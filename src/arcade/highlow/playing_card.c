#include "table.h"

enum { HIGHEST_PIP_RANK = 10, LAST_PIP_ROW = 6, PIPS_NEED_ROWS = 7, BIG_PIPS_NEED_ROWS = 14 };
enum { BIG_PIP_WIDTH = 5, BIG_PIP_HEIGHT = 3 };

/* Where the pips of each rank stand: the rows, from 0 to 6, that have one at either side, and
 * those that have one in the middle. */
static const struct {
    const char *sides;
    const char *middle;
} pip_rows[HIGHEST_PIP_RANK] = {
    {"", "3"},   {"", "06"},   {"", "036"},   {"06", ""},    {"06", "3"},
    {"036", ""}, {"036", "1"}, {"036", "15"}, {"0246", "3"}, {"0246", "15"},
};

static const char *const big_pips[BIG_PIP_HEIGHT][SUIT_COUNT] = {
    {" ▄█▄ ", "▄█▄█▄", "  ▄  ", " ███ "},
    {"█████", "▀███▀", "▄███▄", "██▀██"},
    {" ▄█▄ ", "  ▀  ", " ▀█▀ ", " ▄█▄ "},
};

static Style suit_style(Suit suit) {
    return card_suit_is_red(suit) ? STYLE_RED_SUIT : STYLE_BLACK_SUIT;
}

static void draw_pip(Suit suit, Pane pane) {
    if (pane.height < BIG_PIP_HEIGHT) {
        pane_text(pane, 0, 0, suit_style(suit), card_suit_symbol(suit));
        return;
    }
    for (int y = 0; y < BIG_PIP_HEIGHT; y++) {
        pane_text(pane, 0, y, suit_style(suit), big_pips[y][suit]);
    }
}

static void draw_pip_column(Suit suit, const char *rows, Size pip, Pane column) {
    for (; *rows != '\0'; rows++) {
        int y = ((*rows - '0') * (column.height - pip.height) + LAST_PIP_ROW / 2) / LAST_PIP_ROW;
        draw_pip(suit, pane_part(column, 0, y, pip.width, pip.height));
    }
}

static void draw_pips(Card card, Size pip, Pane field) {
    const char *sides = pip_rows[card.rank - 1].sides;
    draw_pip_column(card.suit, sides, pip, pane_cut_left(&field, pip.width));
    draw_pip_column(card.suit, sides, pip, pane_cut_right(&field, pip.width));
    draw_pip_column(card.suit, pip_rows[card.rank - 1].middle, pip,
                    pane_centre(field, pip.width, field.height));
}

/* A framed letter between two pips stands in for the portrait. */
static void draw_court(Card card, Size pip, Pane field) {
    field = pane_border(field, BORDER_DOUBLE, suit_style(card.suit));
    pane_line(field, (field.height - 1) / 2, ALIGN_CENTRE, suit_style(card.suit),
              card_rank_text(card.rank));
    draw_pip(card.suit, pane_part(field, 1, 0, pip.width, pip.height));
    draw_pip(card.suit, pane_part(field, field.width - pip.width - 1, field.height - pip.height,
                                  pip.width, pip.height));
}

static void draw_face(Card card, Pane outline) {
    Style style = suit_style(card.suit);
    pane_fill(outline, style, " ");
    Pane inside = pane_border(outline, BORDER_ROUND, style);
    Phrase index = card_text(card);
    if (inside.height < PIPS_NEED_ROWS) {
        pane_line(inside, (inside.height - 1) / 2, ALIGN_CENTRE, style, index.text);
        return;
    }
    bool is_big = inside.height >= BIG_PIPS_NEED_ROWS && !pane_is_ascii(inside);
    Size pip = is_big ? (Size){BIG_PIP_WIDTH, BIG_PIP_HEIGHT} : (Size){1, 1};
    pane_text(inside, 0, 0, style, index.text);
    pane_text(inside, inside.width - text_width(index.text), inside.height - 1, style, index.text);
    if (card.rank > HIGHEST_PIP_RANK) {
        draw_court(card, pip, pane_inset(inside, 1, 1));
    } else {
        draw_pips(card, pip, pane_inset(inside, 2, 1));
    }
}

void playing_card_draw(Card card, double turn, Pane place) {
    Pane outline = card_outline(place, turn);
    if (card_shows_face(turn)) {
        draw_face(card, outline);
    } else {
        card_draw_back(outline, BORDER_ROUND, STYLE_ACCENT);
    }
}
