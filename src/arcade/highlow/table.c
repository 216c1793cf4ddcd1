#include "table.h"

enum { CHIP_WIDTH = 5, STACK_HEIGHT = 8, FIRST_CHIP_WORTH = 40, RANK_WIDTH = 3 };

static void draw_hand(const HighlowTable *table, Size card, Pane pane) {
    int pitch = min_int(card.width + 2, pane.width / HIGHLOW_HAND);
    pane = pane_centre(pane, HIGHLOW_SHOWN * pitch + card.width + 2, card.height);
    for (int i = 0; i < HIGHLOW_HAND; i++) {
        int x = i < HIGHLOW_SHOWN ? i * pitch : pane.width - card.width;
        playing_card_draw(table->deal->cards[i], table->turns[i],
                          pane_part(pane, x, 0, card.width, card.height));
    }
}

/* What is left in the deck */

/* The deal with the sixth card counted as seen, once it is. */
static Deal counted_deal(const HighlowTable *table) {
    Deal deal = *table->deal;
    Card sixth = deal.cards[HIGHLOW_SHOWN];
    if (sixth.rank > 0) { /* a hidden card has no rank */
        deal.seen[sixth.suit][sixth.rank - 1] = card_shows_face(table->turns[HIGHLOW_SHOWN]);
    }
    return deal;
}

static Style call_style(HighlowCall call) {
    return call == CALL_LOW ? STYLE_FIRST : call == CALL_HIGH ? STYLE_SECOND : STYLE_STRIKE;
}

/* Under the rank, the suits still to come, or where there is no room just how many. */
static void draw_rank(const Deal *deal, int rank, Pane column) {
    Style style = call_style(highlow_winning_call(rank));
    pane_line(pane_cut_top(&column, 1), 0, ALIGN_RIGHT, style, card_rank_text(rank));
    if (column.height < SUIT_COUNT) {
        pane_line(column, 0, ALIGN_RIGHT, STYLE_PLAIN,
                  phrase("%d", highlow_rank_left(deal, rank)).text);
        return;
    }
    int pitch = column.height / SUIT_COUNT;
    for (Suit suit = 0; suit < SUIT_COUNT; suit++) {
        bool is_gone = deal->seen[suit][rank - 1];
        pane_line(column, ((int)suit + 1) * pitch - 1, ALIGN_RIGHT,
                  is_gone                  ? STYLE_FAINT
                  : card_suit_is_red(suit) ? STYLE_BAD
                                           : STYLE_PLAIN,
                  is_gone ? "·" : card_suit_symbol(suit));
    }
}

static void draw_ranks(const Deal *deal, Pane pane) {
    int width = max_int(RANK_WIDTH, pane.width / RANK_COUNT);
    pane = pane_centre(pane, (RANK_COUNT + 1) * width - 1, pane.height);
    for (int rank = 1; rank <= RANK_COUNT; rank++) {
        draw_rank(deal, rank, pane_cut_left(&pane, width));
    }
}

static void draw_deck(const Deal *deal, Pane panel) {
    Pane inside = panel_draw(panel, tr("Not yet seen"), false);
    panel_draw_aside(panel, phrase(tr("Hand %d of %d"), deal->number, HIGHLOW_HANDS_PER_DECK).text);
    Pane totals = pane_cut_bottom(&inside, 1);
    for (HighlowCall call = 0; call < CALL_COUNT; call++) {
        pane_line(pane_cut_left(&totals, totals.width / (CALL_COUNT - (int)call)), 0, ALIGN_CENTRE,
                  call_style(call),
                  phrase("%s %d", highlow_call_word(call), highlow_outs(deal, call)).text);
    }
    draw_ranks(deal, inside);
}

/* The chips */

/* The pile grows as the square root, so that a small bet shows and a fortune still fits. */
static int chips_to_draw(int amount, int room) {
    int count = 0;
    while (count < room && count * count * FIRST_CHIP_WORTH < amount) {
        count++;
    }
    return count;
}

/* Seen from the side, each chip is a row of pixels with white marks on its edge. */
static void draw_stack(int count, char ink, int scale, Pane pane) {
    Buffer picture = {0};
    for (int level = STACK_HEIGHT - 1; level >= 0; level--) {
        for (int x = 0; x < CHIP_WIDTH; x++) {
            bool is_mark = level % 2 == 0 ? x == 2 : x % 4 == 0;
            buffer_addf(&picture, "%c", level >= count ? '.' : is_mark ? 'o' : ink);
        }
        buffer_add(&picture, "\n");
    }
    picture_draw(phrase_take(&picture).text, scale, pane);
}

/* One stack for each letter of `inks`. */
static void draw_pile(const char *title, int amount, const char *inks, Pane pane) {
    pane_line(pane_cut_top(&pane, 1), 0, ALIGN_CENTRE, STYLE_MUTED, title);
    pane_line(pane_cut_bottom(&pane, 1), 0, ALIGN_CENTRE, STYLE_STRONG,
              highlow_chips_text(amount).text);
    int scale = max_int(1, pane.height / (STACK_HEIGHT / 2));
    int stacks = text_width(inks);
    int count = chips_to_draw(amount, stacks * STACK_HEIGHT);
    int pitch = (CHIP_WIDTH + 1) * scale;
    pane =
        pane_centre(pane, (count + STACK_HEIGHT - 1) / STACK_HEIGHT * pitch - scale, pane.height);
    for (; count > 0; count -= STACK_HEIGHT) {
        draw_stack(count, *inks++, scale, pane_cut_left(&pane, pitch));
    }
}

static void draw_chips(const HighlowTable *table, Pane panel) {
    Pane inside = panel_draw(panel, "", false);
    draw_pile(tr("Chips"), table->chips, "r#y", pane_cut_left(&inside, inside.width * 3 / 5));
    draw_pile(tr("Bet"), table->stake, "r#", inside);
}

static void draw_chips_in_a_line(const HighlowTable *table, Pane line) {
    pane_line(line, 0, ALIGN_LEFT, STYLE_STRONG,
              phrase("%s %s", tr("Chips"), highlow_chips_text(table->chips).text).text);
    pane_line(line, 0, ALIGN_RIGHT, STYLE_STRONG,
              phrase("%s %s", tr("Bet"), highlow_chips_text(table->stake).text).text);
}

typedef struct {
    Size page; /* the rows that are left over are for the deck and the chips */
    Size card;
    int ruling_height;
    int buttons_height;
} Layout;

static const Layout layouts[] = {
    {{152, 37}, {23, 19}, 3, BUTTON_HEIGHT},
    {{80, 21}, {11, 9}, 1, BUTTON_HEIGHT},
    {{56, 14}, {8, 5}, 3, BUTTON_HEIGHT},
    {{40, 8}, {6, 3}, 1, 1},
};

void highlow_table_draw(const HighlowTable *table, Pane body) {
    enum { BARE_COUNTS_HEIGHT = 3 };
    Layout layout = LAYOUT_FOR(layouts, body);
    Deal deal = counted_deal(table);
    Pane page = pane_centre(body, layout.page.width, layout.page.height);
    button_row_draw(&table->buttons, table->cursor, pane_cut_bottom(&page, layout.buttons_height));
    draw_hand(table, layout.card, pane_cut_top(&page, layout.card.height));
    pane_line(pane_cut_top(&page, layout.ruling_height), layout.ruling_height / 2, ALIGN_CENTRE,
              table->ruling_style, table->ruling.text);
    if (page.height > BARE_COUNTS_HEIGHT) {
        draw_deck(&deal, pane_cut_left(&page, page.width * 9 / 16));
        draw_chips(table, page);
    } else {
        draw_chips_in_a_line(table, pane_inset(pane_cut_bottom(&page, 1), 1, 0));
        draw_ranks(&deal, page);
    }
}
