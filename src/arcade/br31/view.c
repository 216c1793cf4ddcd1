#include "arcade/games.h"
#include "arcade/widgets/board.h"
#include "arcade/widgets/button_row.h"
#include "words.h"

enum {
    PERSON_BEAT_MS = 120,
    COMPUTER_BEAT_MS = 260,
    PER_ROW = 10,
    TILE_ROWS = 4,
    CALLERS_OVER_TILES = 4
};

/* The game as far as it has been shown: the numbers of a turn come one beat apart. */
static Br31 shown_game(const ViewContext *context) {
    Br31 game = *(const Br31 *)context->seen->state;
    if (context->progress < 1) {
        Br31Call call = br31_latest_call(&game, context->seen->last_mover);
        game.count = call.first - 1 + (int)(context->progress * (call.last - call.first + 2));
        game.to_move = context->seen->last_mover;
    }
    return game;
}

static int show_time(const ViewContext *context) {
    const Br31 *game = context->seen->state;
    Br31Call call = br31_latest_call(game, context->seen->last_mover);
    int beats = call.last - call.first + 2; /* one is the breath before speaking */
    return beats * (context->last_by == PLAYER_KEYBOARD ? PERSON_BEAT_MS : COMPUTER_BEAT_MS);
}

static const char *count_name(int how_many) {
    return how_many == 1 ? tr("One") : how_many == 2 ? tr("Two") : tr("Three");
}

/* `labels` holds the text that the menu points to. */
static Menu buttons(int count, Phrase labels[BR31_MOST_AT_ONCE]) {
    Menu menu = {0};
    for (int how_many = 1; how_many <= br31_most(count); how_many++) {
        labels[how_many - 1] = phrase("%s → %d", count_name(how_many), count + how_many);
        menu_add(&menu, (char)('0' + how_many), how_many, labels[how_many - 1].text, NULL);
    }
    return menu;
}

/* The numbers */

typedef struct {
    Br31 game;
    int aim; /* the last number that Enter would say */
} Climb;

static void draw_tile(const Climb *climb, int number, Pane pane) {
    bool is_said = number <= climb->game.count;
    bool is_aimed = !is_said && number <= climb->aim;
    Seat seat = climb->game.said_by[number];
    Style style = is_said               ? seat_style(seat)
                  : number == BR31_LAST ? STYLE_BAD
                  : is_aimed            ? STYLE_STRONG
                                        : STYLE_FAINT;
    const char *mark = is_said ? seat_mark(seat) : is_aimed ? "▸" : " ";
    if (pane.height >= 3) {
        Border border = !is_said                ? BORDER_ROUND
                        : seat % TWO_SEATS == 0 ? BORDER_HEAVY
                                                : BORDER_DOUBLE;
        pane = pane_border(pane, border, style);
    }
    if (pane.height >= big_digit_size(1).height) {
        big_digits_draw(phrase("%d", number).text, 1, style, pane);
        pane_text(pane, 0, 1, style, mark);
        return;
    }
    style = is_aimed ? STYLE_CURSOR : style == STYLE_FAINT ? STYLE_MUTED : style;
    pane_line(pane, 0, ALIGN_CENTRE, style,
              phrase(pane.width > 4 ? "%s%2d " : "%s%2d", mark, number).text);
}

/* Rows of ten from the bottom up, and 31 alone on top. */
static void draw_tiles(const Climb *climb, Size tile, Pane pane) {
    for (int number = 1; number <= BR31_LAST; number++) {
        int x = number < BR31_LAST ? (number - 1) % PER_ROW * tile.width
                                   : (pane.width - tile.width) / 2;
        int y = (TILE_ROWS - 1 - (number - 1) / PER_ROW) * tile.height;
        draw_tile(climb, number, pane_part(pane, x, y, tile.width, tile.height));
    }
}

/* The callers */

static void draw_caller(const Seen *seen, const Br31 *game, Seat seat, Pane pane) {
    enum { ROOM_FOR_A_CALL = 10 };
    bool is_due = seen_has_names(seen) && game->count < BR31_LAST && seat == game->to_move;
    const char *gap = pane.width >= text_width(seen_name(seen, seat)) + 6 ? " " : "";
    Phrase name = phrase("%s%s%s%s%s", gap, seat_mark(seat), gap, seen_name(seen, seat), gap);
    Br31Call call = br31_latest_call(game, seat);
    Pane inside = pane_part(pane, 0, 1, pane.width, 1);
    if (pane.height >= 3) {
        inside = pane_border(pane, is_due ? BORDER_HEAVY : BORDER_ROUND, seat_style(seat));
    }
    Phrase said = inside.width < ROOM_FOR_A_CALL && call.last > call.first
                      ? phrase("%d-%d", call.first, call.last)
                      : br31_call_words(call);
    pane_line(pane, 0, ALIGN_CENTRE, is_due ? STYLE_CURSOR : seat_style(seat), name.text);
    pane_line(inside, inside.height / 2, ALIGN_CENTRE, STYLE_STRONG, said.text);
}

/* Two seats have the count between them. More need all of the width. */
static void draw_callers(const Seen *seen, const Br31 *game, Pane pane) {
    if (game->seat_count > TWO_SEATS) {
        for (Seat seat = 0; seat < game->seat_count; seat++) {
            draw_caller(seen, game, seat,
                        pane_cut_left(&pane, pane.width / (game->seat_count - (int)seat)));
        }
        return;
    }
    int width = pane.width * 3 / 8;
    draw_caller(seen, game, SEAT_FIRST, pane_cut_left(&pane, width));
    draw_caller(seen, game, SEAT_SECOND, pane_cut_right(&pane, width));
    Style style = game->count > 0 ? seat_style(game->said_by[game->count]) : STYLE_FAINT;
    Phrase count = phrase("%d", game->count);
    if (pane.height >= big_digit_size(1).height) {
        big_digits_draw(count.text, pane.height >= big_digit_size(2).height ? 2 : 1, style, pane);
    } else {
        pane_line(pane, 1, ALIGN_CENTRE, style, count.text);
    }
}

typedef struct {
    Size page;
    Size tile;
    int callers_height;
    int buttons_height;
} Layout;

static const Layout layouts[] = {
    {{130, 30}, {13, 5}, 7, BUTTON_HEIGHT},
    {{70, 20}, {7, 3}, 5, BUTTON_HEIGHT},
    {{60, 16}, {6, 3}, 3, 1},
    {{40, 10}, {4, 1}, 3, BUTTON_HEIGHT},
    {{40, 7}, {4, 1}, 2, 1},
};

static void draw(const ViewContext *context, Pane body) {
    const List *cursor = context->own;
    Climb climb = {shown_game(context), 0};
    body = view_whole_body(context, body);
    Layout layout = LAYOUT_FOR(layouts, body);
    int spare = body.height - layout.page.height;
    int gap = spare >= 2;
    pane_cut_top(&body, spare == 1); /* a single spare row keeps the count off the heading */
    Pane band = pane_centre(body, body.width, layout.page.height + 2 * gap);
    Pane page = pane_centre(band, layout.page.width, band.height);

    Pane button_row = pane_cut_bottom(&page, layout.buttons_height);
    if (context->progress >= 1 && view_turn(context) == PLAYER_KEYBOARD) {
        Phrase labels[BR31_MOST_AT_ONCE];
        Menu menu = buttons(climb.game.count, labels);
        button_row_draw(&menu, cursor, button_row);
        climb.aim = climb.game.count + cursor->selected + 1;
    }
    Pane callers = pane_cut_top(&page, layout.callers_height);
    if (climb.game.seat_count > CALLERS_OVER_TILES) { /* the names need the margins too */
        callers = pane_cut_top(&band, callers.height);
    }
    draw_callers(context->seen, &climb.game, callers);
    draw_tiles(&climb, layout.tile, pane_inset(page, 0, gap));
}

static void caption(const ViewContext *context, Captions *captions) {
    Seat seat = shown_game(context).to_move;
    captions->status = phrase("%s", tr("Whoever says 31 loses."));
    if (seen_has_names(context->seen)) {
        captions->status =
            phrase("%s %s", seat_mark(seat), seen_turn_words(context->seen, seat).text);
        captions->status_style = seat_style(seat);
    }
}

/* All three keys stay bound to the end, so that a call past 31 is told why it cannot be. */
static void bind(const ViewContext *context, Bindings *bindings) {
    (void)context;
    bind_group(bindings, KEYS_ENTER, tr("say"));
    bind_group(bindings, KEYS_HORIZONTAL, tr("move"));
    for (int how_many = 1; how_many <= BR31_MOST_AT_ONCE; how_many++) {
        bind_pick(bindings, (char)('0' + how_many), how_many, count_name(how_many));
        bind_help_only(bindings);
    }
}

static void handle(ViewContext *context, Input input) {
    List *cursor = context->own;
    Phrase labels[BR31_MOST_AT_ONCE];
    Menu menu = buttons(((const Br31 *)context->seen->state)->count, labels);
    int how_many = input.value;
    bool chosen =
        input.request == REQUEST_PICK || button_row_handle(&menu, cursor, input, &how_many);
    if (chosen && view_play(context, phrase("%d", how_many).text)) {
        cursor->selected = 0;
    }
}

static void draw_poster(Pane pane) {
    static const char cone[] = "...rrrrr...\n"
                               "..rrwrrrr..\n"
                               ".rrrrrrrrr.\n"
                               ".#rr##rr##.\n"
                               "###########\n"
                               "##w########\n"
                               "###########\n"
                               ".ddddddddd.\n"
                               "..dyddydd..\n"
                               "..ddyddyd..\n"
                               "...ddydd...\n"
                               "....ddy....\n"
                               "....ddd....\n"
                               ".....d.....\n";
    pane = pane_centre(pane, 28, pane.height);
    picture_draw(cone, 1, pane_cut_left(&pane, 12));
    big_digits_draw("31", 2, STYLE_SECOND, pane);
}

static const GameView view = {
    .draw = draw,
    .bind = bind,
    .handle = handle,
    .verdict = br31_verdict,
    .own_size = sizeof(List),
    .show_time = show_time,
    .caption = caption,
    .draw_poster = draw_poster,
};

const Game br31_game = {'3', &br31_rules, &br31_words, &no_hooks, &view};
