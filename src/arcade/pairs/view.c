#include "arcade/games.h"
#include "arcade/widgets/board.h"
#include "arcade/widgets/number_field.h"
#include "words.h"

enum { TURN_MS = 200, COMPUTER_PAUSE_MS = 450, SIDE_WIDTH = 20, FRAMED_PICTURE_HEIGHT = 5 };

typedef struct {
    GridCursor cursor;
    /* The game on either side of the latest move. Cards turn from the one to the other. */
    Pairs before;
    Pairs after;
    bool computer_unseen; /* the key in hand is the one that skipped the computer's turn */
} Own;

static void update(ViewContext *context) {
    Own *own = context->own;
    const Pairs *game = context->seen->state;
    if (game->flips != own->after.flips || !own->after.dealt) {
        own->before = own->after.dealt ? own->after : *game;
        own->after = *game;
    }
    own->computer_unseen = ui_is_skipping(context->ui) && context->last_by == PLAYER_COMPUTER;
}

static int show_time(const ViewContext *context) {
    return TURN_MS + (context->last_by == PLAYER_COMPUTER ? COMPUTER_PAUSE_MS : 0);
}

/* The score and the ruling wait for the card to come round. */
static const Pairs *shown_game(const ViewContext *context) {
    const Own *own = context->own;
    return context->progress < 1 ? &own->before : &own->after;
}

/* The cards */

/* These two are in the order of pairs_face_name. The styles are for where only the name fits. */
static const char faces[] =
    ".rr.rr. ...y... ..ooo.. ...g... ...dgg. ...r... ....... ...o... .#####. y..y..y\n"
    "rrrrrrr ..yyy.. .oo.... ..ggg.. .rrdrr. .rrrrr. .###..# ...oo.. #w##w## y..y..y\n"
    "rrrrrrr yyyyyyy ooo.... .ggggg. rrrrrrr rrrrrrr #w###.# ...ooo. ####### yy.y.yy\n"
    ".rrrrr. .yyyyy. ooo.... ggggggg rwrrrrr .ddddd. ####### ...o... .#####. yyyyyyy\n"
    "..rrr.. .yy.yy. .ooo..o ...d... rrrrrrr .d#d.d. .###..# ddddddd ..###.. yryryry\n"
    "...r... .y...y. ..oooo. ..ddd.. .rr.rr. .ddd.d. ....... #ddddd# ...#... yyyyyyy\n";
static const Style face_styles[PAIRS_FACES] = {
    STYLE_BAD,     STYLE_STRIKE, STYLE_STRONG, STYLE_GOOD,  STYLE_BAD,
    STYLE_WARNING, STYLE_FIRST,  STYLE_STRONG, STYLE_FIRST, STYLE_STRIKE};

/* As large as fits, or false if the pane is too small or cannot show pictures at its size. */
static bool draw_picture(int face, Pane pane) {
    Phrase picture = sheet_picture(faces, face, PAIRS_FACES);
    /* Without colour green is left out as a mere fill, but here it is the whole tree. */
    picture_swap(&picture, 'g', theme_has_colour() ? 'g' : '#');
    int scale = pane.height / picture_size(picture.text, 1).height;
    /* Half blocks have no ASCII form, and only an odd scale needs them. */
    bool can_draw = scale > 0 && !(scale % 2 == 1 && pane_is_ascii(pane));
    if (can_draw) {
        picture_draw(picture.text, scale, pane);
    }
    return can_draw;
}

static double turn_of(const ViewContext *context, int place) {
    const Own *own = context->own;
    double still_to_go = (1 - context->progress) * show_time(context) / TURN_MS;
    int from = pairs_is_face_up(&own->before, context->seen->seating, place);
    int to = pairs_is_face_up(&own->after, context->seen->seating, place);
    return still_to_go >= 1 ? from : to + (from - to) * still_to_go;
}

typedef struct {
    int number;
    int face;
    double turn;
    Seat holder; /* who turned it, while it is face up */
    bool is_taken;
    bool has_cursor;
    const char *mark; /* for a taken card, among named players; else NULL */
} PairsCard;

static void draw_card_in_a_line(const PairsCard *card, Pane line) {
    Phrase label = phrase("[ %2d ]", card->number);
    Style style = STYLE_MUTED;
    if (card_shows_face(card->turn)) {
        label = card->is_taken ? phrase("%s%s", card->mark != NULL ? card->mark : "",
                                        pairs_face_name(card->face))
                               : phrase("*%s*", pairs_face_name(card->face));
        style = card->is_taken ? seat_style(card->holder) : STYLE_STRIKE;
    }
    pane_line(line, 0, ALIGN_CENTRE, card->has_cursor ? STYLE_CURSOR : style, label.text);
}

static void draw_face(const PairsCard *card, Border border, Style style, Pane outline) {
    Pane inside = pane_border(outline, border, style);
    Phrase name = phrase(" %s ", pairs_face_name(card->face));
    if (draw_picture(card->face, inside)) {
        pane_line(pane_inset(outline, 1, 0), outline.height - 1, ALIGN_CENTRE, style, name.text);
    } else {
        pane_line(inside, (inside.height - 1) / 2, ALIGN_CENTRE, face_styles[card->face],
                  pairs_face_name(card->face));
    }
    if (card->is_taken) {
        pane_line(pane_inset(outline, 1, 0), 0, ALIGN_CENTRE, style,
                  phrase(" %s ", card->mark != NULL ? card->mark : "✓").text);
    }
}

static void draw_card(const PairsCard *card, Pane place) {
    Pane outline = card_outline(place, card->turn);
    pane_mark_selection(pane_centre(place, 1, 1), card->has_cursor);
    if (place.height <= BORDERS) {
        draw_card_in_a_line(card, pane_part(outline, 0, 0, outline.width, 1));
        return;
    }
    bool shows_face = card_shows_face(card->turn);
    Border border = card->has_cursor                ? BORDER_DOUBLE
                    : shows_face && !card->is_taken ? BORDER_HEAVY
                                                    : BORDER_ROUND;
    Style style = card->has_cursor ? STYLE_STRIKE
                  : shows_face     ? seat_style(card->holder)
                                   : STYLE_FAINT;
    if (shows_face) {
        draw_face(card, border, style, outline);
    } else {
        card_draw_back(outline, border, style);
        pane_line(pane_inset(outline, 1, 0), (outline.height - 1) / 2, ALIGN_CENTRE,
                  card->has_cursor ? STYLE_CURSOR : STYLE_PLAIN, phrase(" %d ", card->number).text);
    }
}

/* The verdict leaves no room for both frames and pictures, and by then only the pictures matter. */
static bool draw_unframed(const PairsCard *card, Pane place) {
    Pane name = pane_cut_bottom(&place, 1);
    bool fits = draw_picture(card->face, place);
    pane_line(name, 0, ALIGN_CENTRE, seat_style(card->holder),
              fits ? pairs_face_name(card->face) : "");
    return fits;
}

static void draw_table(const ViewContext *context, Size pitch, Pane pane) {
    const Own *own = context->own;
    const Pairs *game = &own->after;
    bool is_squeezed = view_has_ended(context) && pitch.height < FRAMED_PICTURE_HEIGHT;
    for (int place = 0; place < PAIRS_CARDS; place++) {
        PairsCard card = {place + 1,
                          game->faces[place],
                          turn_of(context, place),
                          game->turned_by[place],
                          shown_game(context)->taken[place],
                          place == own->cursor.cell && !pairs_is_over(game),
                          seen_has_names(context->seen) ? seat_mark(game->turned_by[place]) : NULL};
        Pane part = pane_part(pane, place % PAIRS_COLUMNS * pitch.width,
                              place / PAIRS_COLUMNS * pitch.height, pitch.width - 1, pitch.height);
        if (!is_squeezed || !draw_unframed(&card, part)) {
            draw_card(&card, part);
        }
    }
}

/* The score */

static void draw_count(const char *title, int count, Style style, bool focused, Pane pane) {
    pane = panel_draw(pane, title, focused);
    Phrase digits = phrase("%d", count);
    int scale = 4;
    while (scale > 1 &&
           (big_digit_size(scale).height > pane.height ||
            (big_digit_size(scale).width + scale) * max_int(2, text_width(digits.text)) >
                pane.width)) {
        scale /= 2;
    }
    big_digits_draw(digits.text, scale, style, pane);
}

static void draw_standings(const Seen *seen, const Pairs *game, Pane pane) {
    pane = panel_draw(pane, tr("Pairs found"), false);
    int pitch = clamp_int(pane.height / game->seat_count, 1, big_digit_size(2).height + 1);
    for (Seat seat = 0; seat < game->seat_count; seat++) {
        bool to_play = game->seat == seat && !pairs_is_over(game);
        Pane row = pane_cut_top(&pane, pitch);
        Phrase found = phrase("%d", game->found[seat]);
        int y = (pitch - 1) / 2;
        if (pitch >= big_digit_size(1).height && game->found[seat] < PAIRS_FACES) {
            big_digits_draw(found.text, 1, seat_style(seat),
                            pane_cut_right(&row, big_digit_size(1).width));
            pane_cut_right(&row, 1);
        } else {
            pane_line(pane_cut_right(&row, 2), y, ALIGN_RIGHT, seat_style(seat), found.text);
        }
        pane_line(row, y, ALIGN_LEFT, to_play ? STYLE_CURSOR : seat_style(seat),
                  phrase("%s %s", seat_mark(seat), seen_name(seen, seat)).text);
    }
}

static void draw_side(const Seen *seen, const Pairs *game, Pane pane) {
    if (game->seat_count > TWO_SEATS) {
        draw_standings(seen, game, pane);
        return;
    }
    Pane top = pane_cut_top(&pane, pane.height / 2);
    if (game->seat_count == 1) {
        draw_count(tr("Pairs found"), game->found[SEAT_FIRST], STYLE_FIRST, false, top);
        draw_count(tr("Turns"), game->turns[SEAT_FIRST], STYLE_STRONG, false, pane);
        return;
    }
    for (Seat seat = 0; seat < TWO_SEATS; seat++) {
        bool to_play = game->seat == seat && !pairs_is_over(game);
        draw_count(phrase("%s%s", to_play ? "▸ " : "", seen_name(seen, seat)).text,
                   game->found[seat], seat_style(seat), to_play, seat == SEAT_FIRST ? top : pane);
    }
}

static void draw(const ViewContext *context, Pane body) {
    static const Size tables[] = {{115, 40}, {60, 20}, {60, 16}, {40, 12}, {40, 8}};
    Size table = LAYOUT_FOR(tables, body);
    Size pitch = {table.width / PAIRS_COLUMNS, table.height / PAIRS_ROWS}; /* with the gap */
    int side = body.width < table.width + SIDE_WIDTH ? 0 : max_int(SIDE_WIDTH, table.width / 3);
    Pane page = pane_centre(body, table.width + side, table.height);
    draw_table(context, pitch, pane_cut_left(&page, table.width));
    if (side > 0) {
        draw_side(context->seen, shown_game(context), page);
    }
}

/* Short enough for a narrow screen, which has no room for the standings. */
static Phrase turn_and_marks(const Seen *seen, const Pairs *game) {
    Buffer text = {0};
    buffer_addf(&text, "%s %s ", seat_mark(game->seat), seen_turn_words(seen, game->seat).text);
    for (Seat seat = 0; seat < game->seat_count; seat++) {
        buffer_addf(&text, " %s%d", seat_mark(seat), game->found[seat]);
    }
    return phrase_take(&text);
}

static void caption(const ViewContext *context, Captions *captions) {
    const NumberField *typed = &((const Own *)context->own)->cursor.typed;
    const Pairs *game = shown_game(context);
    Buffer status = {0};
    buffer_add(&status, typed->text[0] != '\0' ? phrase(tr("Number: %s"), typed->text).text
                                               : pairs_ruling(game));
    buffer_join(
        &status, "  ",
        (seen_has_names(context->seen) ? turn_and_marks : pairs_score_words)(context->seen, game)
            .text);
    captions->status = phrase_take(&status);
    captions->status_style = STYLE_PLAIN;
}

static void bind(const ViewContext *context, Bindings *bindings) {
    (void)context;
    number_grid_bind(tr("turn over"), bindings);
}

/* An Enter that hurries the computer turns no card, or it would hide the computer's miss unseen. */
static void handle(ViewContext *context, Input input) {
    Own *own = context->own;
    if (input.request != REQUEST_CONFIRM || !own->computer_unseen) {
        number_grid_handle(context, (NumberGrid){PAIRS_COLUMNS, PAIRS_ROWS, NULL}, &own->cursor,
                           input);
    }
}

static void draw_poster(Pane pane) {
    static const PairsCard cards[] = {{.turn = 1}, {.number = 2}, {.turn = 1}};
    pane = pane_centre(pane, 30, 7);
    for (int i = 0; i < (int)COUNT_OF(cards); i++) {
        draw_card(&cards[i], pane_part(pane, i * 10, i, 9, 5));
    }
}

static const GameView view = {
    .draw = draw,
    .bind = bind,
    .handle = handle,
    .verdict = pairs_verdict,
    .own_size = sizeof(Own),
    .show_time = show_time,
    .caption = caption,
    .draw_poster = draw_poster,
    .update = update,
};

const Game pairs_game = {'7', &pairs_rules, &pairs_words, &no_hooks, &view};
