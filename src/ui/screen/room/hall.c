/* The page for a projector: the invitation and the clock, over the board and the standings. */
#include "extras.h"
#include "standings.h"

#include "yagu/frame/room/words.h"
#include "yagu/ui/screen/widgets/confetti.h"
#include "yagu/ui/screen/widgets/panel.h"
#include "yagu/ui/screen/widgets/picture.h"

#include <string.h>

enum { TALL = 36, SHORT = 14, SIDE_BY_SIDE_WIDTH = 72 };

static int digits_width(const char *digits, int scale) {
    return (int)strlen(digits) * (big_digit_size(scale).width + scale);
}

static void cut_digits(const char *digits, int scale, Style style, Pane *pane) {
    big_digits_draw(digits, scale, style, pane_cut_right(pane, digits_width(digits, scale)));
}

static void cut_clock(const Room *room, int scale, Pane *pane) {
    int seconds = room_clock(room);
    int left = room_time_left(room);
    Style style = left != NO_CLOCK && left <= URGENT_SECONDS ? STYLE_BAD : STYLE_ACCENT;
    cut_digits(phrase("%02d", seconds % 60).text, scale, style, pane);
    Pane colon = pane_cut_right(pane, 2 * scale);
    pane_text(colon, 0, scale - 1, style, scale > 1 ? "██" : " ");
    pane_text(colon, 0, 2 * scale - 1, style, scale > 1 ? "██" : ":");
    cut_digits(phrase("%d", seconds / 60).text, scale, style, pane);
}

/* Once the game is over, its secret has the clock's place. */
static void draw_header(const Room *room, int scale, Pane pane) {
    const Match *match = room->session->match;
    pane = pane_inset(pane, 1, 0);
    if (room_clock(room) != NO_CLOCK) {
        cut_clock(room, scale, &pane);
    } else if (match_is_over(match)) {
        cut_digits(match->game->rules->result(match->state, room->session->seen.seat).secret, scale,
                   STYLE_GOOD, &pane);
        const char *label = tr("Secret");
        pane_line(pane_cut_right(&pane, text_width(label) + 2), pane.height / 2, ALIGN_CENTRE,
                  STYLE_MUTED, label);
    }
    Phrase lines = !room_is_host(room) || room_is_over(room) ? (Phrase){""}
                   : room->stored.is_shut                    ? room_door_words(room)
                                          : room_invitation_lines(room, pane.width);
    int rows = paragraph_height(lines.text, pane.width);
    if (rows < pane.height) {
        pane_line(pane_cut_top(&pane, min_int(2, pane.height - rows)), 0, ALIGN_LEFT, STYLE_STRONG,
                  room_round_words(room).text);
    }
    pane_paragraph(pane, 0, ALIGN_LEFT, STYLE_ACCENT, lines.text);
}

static void draw_main(const RoomExtras *extras, const ViewContext *context, Pane pane) {
    enum { LESSON_WIDTH = 70 };
    if (extras->lesson.length > 0) {
        Pane inside = panel_draw(pane, tr("From this round"), true);
        int width = min_int(LESSON_WIDTH, inside.width);
        pane_paragraph(pane_centre(inside, width, paragraph_height(extras->lesson.data, width)), 0,
                       ALIGN_LEFT, STYLE_STRONG, extras->lesson.data);
    } else if (extras->shows_podium) {
        podium_draw(&extras->room->standings, panel_draw(pane, tr("Podium"), true));
    } else {
        context->view->project(context, extras->page, pane);
    }
}

void hall_draw(const RoomExtras *extras, const ViewContext *context, Pane body) {
    enum { NARROWEST_STANDINGS = 30 };
    const Room *room = extras->room;
    Pane page = body;
    if (page.height >= SHORT) {
        int scale = page.height >= TALL ? 2 : 1;
        pane_cut_top(&page, scale - 1);
        draw_header(room, scale, pane_cut_top(&page, big_digit_size(scale).height));
        pane_cut_top(&page, scale - 1);
    }
    bool has_standings = room->standings.count > 0;
    if (has_standings && page.width >= SIDE_BY_SIDE_WIDTH) {
        int width = clamp_int(standings_width(room), max_int(NARROWEST_STANDINGS, page.width / 3),
                              page.width / 2);
        standings_draw(room, extras->page, pane_cut_right(&page, width));
    } else if (has_standings && room_phase(room) != ROOM_PLAYING && extras->lesson.length == 0) {
        standings_draw(room, extras->page, page);
        return;
    }
    draw_main(extras, context, page);
    if (extras->shows_podium && ui_is_animating(context->ui)) {
        confetti_draw(body, ui_progress(context->ui));
    }
}

void countdown_draw(const Room *room, Pane body) {
    enum { WIDTH = 22 };
    int scale = body.height >= TALL ? 4 : 2;
    Pane inside = panel_draw_floating(body, WIDTH, big_digit_size(scale).height + 2,
                                      room_round_words(room).text);
    big_digits_draw(phrase("%d", room_countdown(room)).text, scale, STYLE_ACCENT, inside);
}
