#include "duel.h"

enum { PICTURE_WIDTH = 26, PICTURE_HEIGHT = 10, SMALL_PICTURE_HEIGHT = 5, SCORE_WIDTH = 20 };
enum { RULING_HEIGHT = 1, PAST_HEIGHT = 3, NAME_WIDTH = 14, BOXES_NEED_ROWS = 15 };
enum { MOST_PAST_ROUNDS = 24 };

static int corners_height(int scale) {
    int caption = 1;
    return caption + (scale > 0 ? scale * PICTURE_HEIGHT + BORDERS : SMALL_PICTURE_HEIGHT + 1);
}

static int board_width(int scale) {
    int corner = scale * (PICTURE_WIDTH + 2) + BORDERS;
    return scale > 0 ? TWO_SEATS * corner + scale * SCORE_WIDTH : 60;
}

static int largest_scale(int width, int height) {
    int scale = 2;
    while (scale > 0 &&
           (board_width(scale) > width || corners_height(scale) + RULING_HEIGHT > height)) {
        scale--;
    }
    return scale;
}

static Pane draw_corner(const Seen *seen, const Duel *duel, Seat seat, bool boxed, Pane pane) {
    const Corner *corner = &duel->corners[seat];
    bool starred = duel->starred == seat;
    Phrase name = phrase(" %s%s ", starred ? "★ " : "", seen_name(seen, seat));
    if (boxed) {
        Pane inside = pane_border(pane, starred ? BORDER_HEAVY : BORDER_ROUND,
                                  starred ? seat_style(seat) : STYLE_FAINT);
        pane_line(pane_inset(pane, 1, 0), 0, ALIGN_CENTRE, seat_style(seat), name.text);
        pane = inside;
    } else {
        Phrase points = phrase(" %d ", corner->points);
        int width = text_width(points.text);
        Pane line = pane_centre(pane_cut_top(&pane, 1), text_width(name.text) + width, 1);
        pane_text(pane_cut_right(&line, width), 0, 0, STYLE_CURSOR, points.text);
        pane_line(line, 0, ALIGN_LEFT, seat_style(seat), name.text);
    }
    pane_line(pane_cut_bottom(&pane, 1), 0, ALIGN_CENTRE, STYLE_STRONG, corner->caption.text);
    return pane;
}

static void draw_points(int points, Seat seat, int scale, Pane pane) {
    Phrase digits = phrase("%d", points);
    if (points < 100) {
        big_digits_draw(digits.text, scale, seat_style(seat), pane);
    } else {
        pane_line(pane, pane.height / 2, ALIGN_CENTRE, seat_style(seat), digits.text);
    }
}

static void draw_score(const Duel *duel, int scale, Pane pane) {
    pane = pane_centre(pane_inset(pane, 1, 0), pane.width, big_digit_size(scale).height + 2);
    pane_line(pane_cut_top(&pane, 2), 0, ALIGN_CENTRE, STYLE_MUTED, duel->heading.text);
    int half = (pane.width - 1) / 2;
    draw_points(duel->corners[SEAT_FIRST].points, SEAT_FIRST, scale, pane_cut_left(&pane, half));
    draw_points(duel->corners[SEAT_SECOND].points, SEAT_SECOND, scale, pane_cut_right(&pane, half));
    pane_text(pane, 0, pane.height / 2, STYLE_STRONG, ":");
}

static void draw_past_round(PastRound round, int number, Pane column) {
    pane_text(column, 2, 0, STYLE_FAINT, phrase("%d", number).text);
    for (Seat seat = 0; seat < TWO_SEATS; seat++) {
        bool won = round.winner == seat;
        pane_text(column, 0, 1 + (int)seat, won ? seat_style(seat) : STYLE_MUTED,
                  phrase("%s %s", won ? "★" : " ", round.shown[seat].text).text);
    }
}

/* A column for each round, as innings stand on a scoreboard. The oldest make room. */
static void draw_past(const Seen *seen, const Duel *duel, Pane pane) {
    int count = duel->rounds_played - duel->rounds_hidden;
    int held = min_int(count, MOST_PAST_ROUNDS);
    int name_width = 0;
    int width = text_width(phrase("%d", count).text);
    for (Seat seat = 0; seat < TWO_SEATS; seat++) {
        name_width = clamp_int(text_width(seen_name(seen, seat)), name_width, NAME_WIDTH);
        for (int i = 0; i < held; i++) {
            width = max_int(
                width,
                text_width(duel->past(seen->state, i + duel->rounds_hidden).shown[seat].text));
        }
    }
    width += 4; /* the star and the gaps */
    Pane names = pane_inset(pane_cut_left(&pane, name_width + 4), 2, 0);
    for (Seat seat = 0; seat < TWO_SEATS && held > 0; seat++) {
        pane_line(names, 1 + (int)seat, ALIGN_LEFT, seat_style(seat), seen_name(seen, seat));
    }
    for (int i = min_int(held, pane.width / width) - 1; i >= 0; i--) {
        draw_past_round(duel->past(seen->state, i + duel->rounds_hidden), count - i,
                        pane_cut_left(&pane, width));
    }
}

DuelPictures duel_draw(const ViewContext *context, const Duel *duel, Pane body) {
    int buttons = view_has_ended(context) ? 0 : body.height >= BOXES_NEED_ROWS ? BUTTON_HEIGHT : 1;
    int scale = largest_scale(body.width, body.height - buttons);
    int needed = corners_height(scale) + RULING_HEIGHT + buttons;
    int past = body.height >= needed + PAST_HEIGHT ? PAST_HEIGHT : 0;
    int gap = body.height >= needed + past + 3 ? 1 : 0;
    Pane page = pane_centre(body, board_width(scale), needed + past + 3 * gap);

    if (buttons > 0) {
        button_row_draw(&duel->buttons, duel->cursor, pane_cut_bottom(&page, buttons));
    }
    Pane top = pane_cut_top(&page, corners_height(scale));
    pane_line(pane_cut_top(&page, RULING_HEIGHT + 2 * gap), gap, ALIGN_CENTRE,
              seat_style(duel->starred), duel->ruling.text);
    draw_past(context->seen, duel, pane_cut_top(&page, past));

    int width = (top.width - scale * SCORE_WIDTH) / TWO_SEATS;
    DuelPictures drawn = {.scale = scale};
    drawn.pictures[SEAT_FIRST] =
        draw_corner(context->seen, duel, SEAT_FIRST, scale > 0, pane_cut_left(&top, width));
    drawn.pictures[SEAT_SECOND] =
        draw_corner(context->seen, duel, SEAT_SECOND, scale > 0, pane_cut_right(&top, width));
    if (scale > 0) {
        draw_score(duel, scale, top);
    }
    return drawn;
}
