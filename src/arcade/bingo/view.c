#include "arcade/games.h"
#include "arcade/widgets/board.h"
#include "arcade/widgets/number_field.h"
#include "words.h"

enum { PERSON_CALL_MS = 300, COMPUTER_CALL_MS = 600, CALL_WIDTH = 3 };

/* The game as far as it has been shown: the computer draws breath before it calls. */
static Bingo shown_game(const ViewContext *context) {
    Bingo game = *(const Bingo *)context->seen->state;
    game.call_count -= context->last_by == PLAYER_COMPUTER && context->progress < 0.5;
    return game;
}

/* The cards */

typedef struct {
    Seat seat;
    const char *name;
    const int *numbers; /* NULL while they are hidden */
    BingoCells marks;
    int cursor;      /* -1 for none */
    bool is_cramped; /* a number has room for one mark, not two */
} BingoCard;

static Style tile_style(const BingoCard *card, int cell) {
    if (!bingo_has(card->marks, cell)) {
        return card->numbers != NULL ? STYLE_PLAIN : STYLE_FAINT;
    }
    return bingo_has(bingo_lit(card->marks), cell) ? STYLE_STRIKE : seat_style(card->seat);
}

static Phrase tile_label(const BingoCard *card, int cell) {
    return card->numbers != NULL ? phrase("%d", card->numbers[cell])
                                 : phrase("%s", bingo_has(card->marks, cell) ? "■■" : "··");
}

static Pane draw_tile_border(const BingoCard *card, int cell, Pane pane) {
    if (pane_is_ascii(pane) && cell != card->cursor) { /* so many would drown the numbers */
        return pane_inset(pane, 1, 1);
    }
    if (cell == card->cursor) {
        return pane_border(pane, BORDER_DOUBLE, STYLE_STRONG);
    }
    return bingo_has(card->marks, cell) ? pane_border(pane, BORDER_HEAVY, tile_style(card, cell))
                                        : pane_border(pane, BORDER_ROUND, STYLE_FAINT);
}

static void draw_large_tile(const BingoCard *card, int cell, Style style, Pane pane) {
    const char *ends = bingo_cell_ends(card->marks, cell);
    pane_fill(pane, style, " ");
    pane_text(pane, 0, pane.height / 2, style, phrase("%c", ends[0]).text);
    pane_text(pane, pane.width - 1, pane.height / 2, style, ends + 1);
    if (card->numbers != NULL) {
        big_digits_draw(tile_label(card, cell).text, 1, style, pane);
    } else {
        pane_fill(pane_inset(pane, 2, 1), style, bingo_has(card->marks, cell) ? "█" : "░");
    }
}

static void draw_tile(const BingoCard *card, int cell, Pane pane) {
    Style style = cell == card->cursor ? STYLE_CURSOR : tile_style(card, cell);
    if (pane.height > BORDERS) {
        pane = draw_tile_border(card, cell, pane);
    }
    pane_mark_selection(pane, cell == card->cursor);
    if (pane.height >= big_digit_size(1).height) {
        draw_large_tile(card, cell, style, pane);
    } else if (card->is_cramped) {
        const char *mark = bingo_has(bingo_lit(card->marks), cell) ? "*"
                           : bingo_has(card->marks, cell)          ? "+"
                                                                   : " ";
        pane_line(pane_cut_left(&pane, 3), 0, ALIGN_RIGHT, style,
                  phrase("%s%s", mark, tile_label(card, cell).text).text);
    } else {
        pane_line(pane, 0, ALIGN_CENTRE, style,
                  bingo_cell_text(tile_label(card, cell).text, card->marks, cell).text);
    }
}

/* A letter lights up, as a capital, for each line. */
static void draw_lamps(int lines, Pane pane) {
    for (int i = 0; i < BINGO_GOAL; i++) {
        pane_text(pane, 2 * i, 0, i < lines ? STYLE_STRIKE : STYLE_FAINT,
                  phrase("%c", (i < lines ? "BINGO" : "bingo")[i]).text);
    }
}

static void draw_card(const BingoCard *card, Size tile, Pane pane) {
    bool is_framed = tile.height > 1;
    Pane heading = pane_inset(pane_cut_top(&pane, 1), 1, 0);
    draw_lamps(bingo_line_count(card->marks), pane_cut_right(&heading, 2 * BINGO_GOAL - 1));
    pane_cut_right(&heading, 1);
    pane_line(heading, 0, ALIGN_LEFT, seat_style(card->seat), card->name);
    if (is_framed) {
        pane = pane_border(pane, BORDER_ROUND, seat_style(card->seat));
    }
    for (int cell = 0; cell < BINGO_CELLS; cell++) {
        draw_tile(card, cell,
                  pane_part(pane, cell % BINGO_SIDE * tile.width, cell / BINGO_SIDE * tile.height,
                            tile.width, tile.height));
    }
}

static BingoCard card_of(const ViewContext *context, const Bingo *game, Seat seat,
                         bool is_cramped) {
    const GridCursor *cursor = context->own;
    bool is_known = bingo_card_is_known(game, seat);
    bool is_own = is_known && seat == context->seen->seat;
    bool is_over = bingo_is_over(game);
    return (BingoCard){seat,
                       seen_name(context->seen, seat),
                       is_known && (is_own || is_over) ? game->cards[seat] : NULL,
                       bingo_marks(game, seat, game->call_count),
                       is_own && !is_over ? cursor->cell : -1,
                       is_cramped};
}

/* The score and the calls */

static void draw_line_counts(const Seen *seen, const Bingo *game, int scale, Pane pane) {
    int height = big_digit_size(scale).height + 3;
    pane = pane_centre(pane_inset(pane, 1, 0), pane.width, TWO_SEATS * height);
    for (Seat seat = 0; seat < TWO_SEATS; seat++) {
        Pane part = pane_cut_top(&pane, height);
        pane_cut_top(&part, 1);
        pane_line(pane_cut_top(&part, 1), 0, ALIGN_CENTRE, seat_style(seat), seen_name(seen, seat));
        pane_line(pane_cut_bottom(&part, 1), 0, ALIGN_CENTRE, STYLE_MUTED,
                  phrase(tr("of %d lines"), BINGO_GOAL).text);
        big_digits_draw(phrase("%d", bingo_lines(game, seat)).text, scale, seat_style(seat), part);
    }
}

/* Every call in order. The oldest make room. */
static void draw_calls(const Bingo *game, Pane line) {
    for (int call = max_int(0, game->call_count - line.width / CALL_WIDTH); call < game->call_count;
         call++) {
        pane_line(pane_cut_left(&line, CALL_WIDTH), 0, ALIGN_LEFT, seat_style(bingo_caller(call)),
                  phrase("%2d", game->calls[call]).text);
    }
}

typedef struct {
    Size page; /* two cards, and in any rows below them the calls */
    Size tile;
    int digit_scale; /* of the line counts; 0 leaves them out */
} Layout;

static const Layout layouts[] = {
    {{156, 41}, {13, 7}, 2}, {{80, 21}, {6, 3}, 2}, {{46, 9}, {4, 1}, 0},
    {{40, 9}, {4, 1}, 0},    {{40, 6}, {4, 1}, 0},
};

static Size card_size(Size tile) {
    int frame = tile.height > 1 ? BORDERS : 0;
    return (Size){BINGO_SIDE * tile.width + frame, BINGO_SIDE * tile.height + frame + 1};
}

static void draw(const ViewContext *context, Pane body) {
    Bingo game = shown_game(context);
    body = view_whole_body(context, body);
    Layout layout = LAYOUT_FOR(layouts, body);
    Size card = card_size(layout.tile);
    bool is_cramped = layout.page.width == TWO_SEATS * card.width;
    BingoCard cards[] = {card_of(context, &game, SEAT_FIRST, is_cramped),
                         card_of(context, &game, SEAT_SECOND, is_cramped)};
    Pane page = pane_centre(body, layout.page.width, layout.page.height);
    Pane calls = pane_cut_bottom(&page, layout.page.height - card.height);
    if (calls.height > 0 && !(view_has_ended(context) && ui_is_roomy(context->ui))) {
        draw_calls(&game, panel_draw(calls, tr("Numbers called"), false));
    }
    Pane first = pane_cut_left(&page, card.width);
    draw_card(&cards[SEAT_FIRST], layout.tile, first);
    draw_card(&cards[SEAT_SECOND], layout.tile, pane_cut_right(&page, card.width));
    if (layout.digit_scale > 0) {
        draw_line_counts(context->seen, &game, layout.digit_scale, page);
    } else if (is_cramped) {
        pane_fill(pane_part(first, first.width - 1, 0, 1, first.height), STYLE_FAINT, "│");
    }
}

static int show_time(const ViewContext *context) {
    return context->last_by == PLAYER_KEYBOARD   ? PERSON_CALL_MS
           : context->last_by == PLAYER_COMPUTER ? COMPUTER_CALL_MS
                                                 : 0;
}

static void caption(const ViewContext *context, Captions *captions) {
    const GridCursor *cursor = context->own;
    Bingo game = shown_game(context);
    if (cursor->typed.text[0] != '\0') {
        captions->status = phrase(tr("Number: %s"), cursor->typed.text);
        captions->status_style = STYLE_STRONG;
    } else if (game.call_count == 0) {
        captions->status = seen_has_names(context->seen)
                               ? seen_turn_words(context->seen, SEAT_FIRST)
                               : phrase("%s", tr("Five lines win. You call first."));
    } else if (bingo_caller(game.call_count) == context->seen->seat) {
        captions->status = bingo_call_words(context->seen, &game);
        captions->status_style = seat_style(bingo_caller(game.call_count - 1));
    }
}

static void bind(const ViewContext *context, Bindings *bindings) {
    (void)context;
    number_grid_bind(tr("call"), bindings);
}

static void handle(ViewContext *context, Input input) {
    const int *numbers = ((const Bingo *)context->seen->state)->cards[context->seen->seat];
    number_grid_handle(context, (NumberGrid){BINGO_SIDE, BINGO_SIDE, numbers}, context->own, input);
}

static void draw_poster(Pane pane) {
    static const int numbers[BINGO_CELLS] = {7, 19, 2,  24, 11, 15, 3,  22, 9, 18, 1,  25, 13,
                                             6, 20, 23, 10, 17, 4,  14, 12, 5, 21, 16, 8};
    /* The marks are the middle row, one diagonal and a few more. */
    BingoCard card = {SEAT_FIRST, tr("You"), numbers, 0x1247D49, .cursor = -1};
    Size tile = {5, 1};
    draw_card(&card, tile, pane_centre(pane, card_size(tile).width, card_size(tile).height));
}

static const GameView view = {
    .draw = draw,
    .bind = bind,
    .handle = handle,
    .verdict = bingo_verdict,
    .own_size = sizeof(GridCursor),
    .show_time = show_time,
    .caption = caption,
    .draw_poster = draw_poster,
};

const Game bingo_game = {'8', &bingo_rules, &bingo_words, &no_hooks, &view};
