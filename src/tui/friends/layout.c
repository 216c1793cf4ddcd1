/* Where the panels of a live game go, from 40x12 up. */
#include "friends/room_view.h"
#include "games/baseball/history.h"
#include "games/baseball/marks.h"
#include "games/baseball/notes.h"
#include "games/view.h"
#include "widgets/panel.h"

#include "yagu/words/live.h"

#include <limits.h>

enum {
    PAGE_WIDTH = 128,
    PAGE_HEIGHT = 42,
    PANELS_NEED_HEIGHT = 15,
    WIDE_WIDTH = 72,
    NOTES_WIDTH = 34,
    OWN_DERBY_WIDTH = 46,
};

static const Baseball *game_of(const RoomView *view) {
    return view->seen->state;
}

/* Nobody's notes but one's own are ever here. */
static NotesPad pad_of(const RoomView *view, Seat seat) {
    return (NotesPad){.shape = game_of(view)->shape,
                      .notes = &game_of(view)->batters[seat].notes,
                      .cursor = view->in_notes ? &view->note_cursor : NULL};
}

static void draw_history(RoomView *view, Seat seat, bool shows_typing, Pane pane) {
    const Baseball *game = game_of(view);
    const Live *live = &game->live;
    bool is_own = seat == live->own;
    bool at_bat = live_duty(game, seat) == DUTY_GUESS;
    bool has_asked = live->question.length > 0 && live->asker == seat && !baseball_is_over(game);
    NotesPad pad = pad_of(view, seat);
    History history = {
        .shape = game->shape,
        .clues = baseball_clues(game, seat),
        .count = game->batters[seat].clue_count,
        .tints = notes_tints(&pad),
        .pending = has_asked                          ? &live->question
                   : shows_typing && at_bat && is_own ? &view->field.code
                                                      : NULL,
        .last_progress = 1,
    };
    const char *name = seen_name(view->seen, seat);
    Attendance attendance = attendance_in(view, name);
    Phrase title = is_own ? phrase("%s", name) : phrase("%s %s", attendance_mark(attendance), name);
    List list = {.top = view->scrolled_back ? view->history.top : INT_MAX / 2};
    history_draw(&history, &list, panel_draw(pane, title.text, at_bat));
    outs_draw(view->seen, seat, pane);
    if (is_own) {
        view->history = list;
        kept_secret_draw(view->seen, seat, pane);
    }
}

static void draw_others(RoomView *view, Pane pane) {
    const Baseball *game = game_of(view);
    if (game->mode == MODE_DERBY) {
        board_draw(view, pane);
    } else {
        draw_history(view, seat_other(game->live.own), false, pane);
    }
}

static void draw_notes(const RoomView *view, Pane pane) {
    NotesPad pad = pad_of(view, game_of(view)->live.own);
    notes_draw(&pad, pane);
}

static bool is_choosing(const RoomView *view) {
    return room_duty(view->room) == DUTY_SECRET;
}

static const char *field_title(const RoomView *view) {
    return is_choosing(view) ? tr("Your secret") : tr("Your guess");
}

/* One who has found a derby's secret sees it in place of the field. */
static void draw_field(const RoomView *view, Pane pane) {
    const Baseball *game = game_of(view);
    Seat own = game->live.own;
    if (baseball_has_solved(game, own)) {
        code_draw_boxed(baseball_clues(game, own)[game->batters[own].clue_count - 1].guess,
                        STYLE_GOOD, pane);
    } else {
        NotesPad pad = pad_of(view, own);
        Tints tints = notes_tints(&pad);
        guess_field_draw(&view->field, game->shape, is_choosing(view) ? NULL : &tints,
                         !view->in_notes && live_is_hunting(game, own), pane);
    }
}

static void draw_ending(const RoomView *view, bool has_border, Pane *page) {
    const Baseball *game = game_of(view);
    Style style = outcome_style(baseball_outcome(game, game->live.own));
    Phrase verdict = live_verdict(view->seen);
    Phrase check = live_check_words(view->seen);
    int width = page->width - 4 * has_border;
    int rows = paragraph_height(verdict.text, width) + paragraph_height(check.text, width);
    Pane pane = pane_cut_bottom(page, rows + 2 * has_border);
    pane = has_border ? pane_inset(pane_border(pane, BORDER_DOUBLE, style), 1, 0) : pane;
    pane_paragraph(pane, pane_paragraph(pane, 0, ALIGN_CENTRE, style, verdict.text), ALIGN_CENTRE,
                   live_cheater(game) != SEAT_NOBODY ? STYLE_BAD : STYLE_PLAIN, check.text);
}

static void draw_compact_plate(const RoomView *view, Pane *page) {
    draw_notes(view, pane_cut_bottom(page, 1));
    Pane row = pane_inset(pane_cut_bottom(page, 1), 1, 0);
    int field_width = 4 * game_of(view)->shape.digits + 1;
    int title_width = min_int(text_width(field_title(view)), row.width - field_width);
    pane_line(pane_cut_left(&row, title_width), 0, ALIGN_LEFT,
              view->in_notes ? STYLE_MUTED : STYLE_ACCENT, field_title(view));
    draw_field(view, pane_cut_left(&row, field_width));
}

static void draw_plate(const RoomView *view, Pane *page) {
    int height = page->height >= 30 ? 9 : page->height >= 20 && page->width >= WIDE_WIDTH ? 7 : 5;
    bool notes_beside = page->width >= WIDE_WIDTH;
    if (!notes_beside) {
        draw_notes(view,
                   page->height >= 20
                       ? panel_draw(pane_cut_bottom(page, notes_height(game_of(view)->shape) + 2),
                                    tr("Notes"), view->in_notes)
                       : pane_cut_bottom(page, 1));
    }
    Pane plate = pane_cut_bottom(page, height);
    if (notes_beside) {
        draw_notes(view,
                   panel_draw(pane_cut_right(&plate, NOTES_WIDTH), tr("Notes"), view->in_notes));
    }
    draw_field(view, panel_draw(plate, field_title(view),
                                !view->in_notes && room_duty(view->room) != DUTY_NONE));
}

void room_game_draw(RoomView *view, Pane body) {
    const Baseball *game = game_of(view);
    Pane page = pane_centre(body, PAGE_WIDTH, PAGE_HEIGHT);
    bool has_panels = page.height >= PANELS_NEED_HEIGHT;
    bool is_over = baseball_is_over(game);
    if (is_over) {
        draw_ending(view, has_panels, &page);
    }
    /* A board of thirty needs the whole height. */
    bool has_tall_board = game->mode == MODE_DERBY && page.width >= WIDE_WIDTH;
    if (has_tall_board) {
        draw_others(view,
                    pane_cut_right(&page, max_int(page.width / 2, page.width - OWN_DERBY_WIDTH)));
    }
    if (!is_over && view->room != NULL) {
        (has_panels ? draw_plate : draw_compact_plate)(view, &page);
    }
    if (!has_tall_board) {
        draw_others(view, pane_cut_right(&page, page.width / 2 + (game->mode == MODE_DERBY) * 2));
    }
    draw_history(view, game->live.own, has_panels && view->room != NULL, page);
}
