#include "layout.h"

#include "baseball/season/front_ends.h"
#include "board.h"
#include "own.h"
#include "panels.h"
#include "plate.h"

#include "yagu/ui/screen/widgets/panel.h"

enum {
    PAGE_WIDTH = 160,
    PAGE_HEIGHT = 42,
    FRAME_ROWS = 3,
    BORDERS = 2,
    PANELS_NEED_HEIGHT = 15,
    SIDE_NEEDS_WIDTH = 72,
    SIDE_WIDTH = 34,
    WIDE_SIDE_WIDTH = 46,
    WIDE_SIDE_NEEDS_WIDTH = 100,
    BALLPARK_NEEDS_WIDTH = 120,
    BALLPARK_NEEDS_HEIGHT = 30,
    BESIDE_BOARD_WIDTH = 46,
    MIDDLE_WIDTH = 42,
    WIDE_MIDDLE_WIDTH = 62,
    WIDE_MIDDLE_NEEDS_WIDTH = 150,
};

static bool is_derby(const ViewContext *context) {
    return ((const Baseball *)context->seen->state)->mode.hunters == HUNTERS_AT_ONCE;
}

/* They take the room that the coach has in a game alone. */
static bool has_rivals(const ViewContext *context) {
    return ((const Baseball *)context->seen->state)->mode.hunters == HUNTERS_DUEL ||
           is_derby(context);
}

static bool window_holds(const ViewContext *context, int width, int height) {
    Rect bounds = ui_bounds(context->ui);
    return bounds.width >= width && bounds.height >= height + FRAME_ROWS;
}

bool baseball_layout_has_coach(const ViewContext *context) {
    return window_holds(context, SIDE_NEEDS_WIDTH, PANELS_NEED_HEIGHT) && !has_rivals(context);
}

bool baseball_layout_has_ballpark(const ViewContext *context) {
    return window_holds(context, BALLPARK_NEEDS_WIDTH, BALLPARK_NEEDS_HEIGHT);
}

static int notes_rows(const ViewContext *context) {
    return notes_height(((const Baseball *)context->seen->state)->shape);
}

static int plate_height(const ViewContext *context, int width, Pane page) {
    int tall_needs_height = has_rivals(context) ? 32 : 30; /* the notes then share its column */
    int usual = page.height >= tall_needs_height ? 9 : page.height >= 20 ? 7 : 5;
    return max_int(usual, plate_least_height(context, width));
}

static void draw_rivals(const ViewContext *context, bool shows_pending, Pane pane) {
    if (is_derby(context)) {
        board_draw(context, pane);
    } else {
        history_panel_draw(context, seat_other(own_seat(context)), shows_pending, pane);
    }
}

static void draw_histories(const ViewContext *context, bool with_rivals, bool shows_pending,
                           Pane pane) {
    if (with_rivals) {
        draw_rivals(context, shows_pending,
                    pane_cut_right(&pane, pane.width / 2 + 2 * is_derby(context)));
    }
    history_panel_draw(context, own_seat(context), shows_pending, pane);
}

/* These return whether a tip, if there is one, has been shown. */

/* Where rivals have the coach's room, it borrows the foot of `*area`. */
static bool draw_tip_among_rivals(const ViewContext *context, Pane *area) {
    enum { MARGINS = 4 };
    const Assists *assists = &((const BaseballOwn *)context->own)->assists;
    if (!has_rivals(context) || assists->tip.kind == TIP_NONE) {
        return false;
    }
    int height = assists_tip_height(assists, area->width - MARGINS) + BORDERS;
    assists_draw(assists, "", panel_draw(pane_cut_bottom(area, height), tr("Coach"), true));
    return true;
}

static bool draw_side(const ViewContext *context, Pane side) {
    bool is_large = baseball_layout_has_ballpark(context);
    int rows = is_large ? 2 * notes_rows(context) - 1 : notes_rows(context);
    notes_panel_draw(context, pane_cut_top(&side, rows + BORDERS));
    return coach_panel_draw(context, is_large, side);
}

/* A rival of the season sits under its own guesses. */
static void draw_rival_in_person(const ViewContext *context, Pane *column) {
    const Character *rival = character_find(((const Baseball *)context->seen->state)->rival);
    if (rival != NULL) {
        Outcome outcome = view_has_ended(context)
                              ? baseball_outcome(context->seen->state, SEAT_SECOND)
                              : OUTCOME_NONE;
        portrait_draw_speaking(
            rival, character_remark(rival, outcome).text, STYLE_PLAIN,
            panel_draw(pane_cut_bottom(column, PORTRAIT_HEIGHT + BORDERS), "", false));
    }
}

/* The history, then the plate over the ballpark, then the coach or the rivals. */
static bool draw_three_columns(const ViewContext *context, Pane page) {
    int middle = page.width >= WIDE_MIDDLE_NEEDS_WIDTH ? WIDE_MIDDLE_WIDTH : MIDDLE_WIDTH;
    int left = (page.width - middle + 1) / 2;
    history_panel_draw(context, own_seat(context), true, pane_cut_left(&page, left));
    Pane centre = pane_cut_left(&page, middle);
    plate_draw(context, pane_cut_top(&centre, plate_height(context, middle, centre)));
    bool has_shown_tip = draw_tip_among_rivals(context, &page);
    if (has_rivals(context)) {
        notes_panel_draw(context, pane_cut_top(&centre, notes_rows(context) + BORDERS));
        draw_rival_in_person(context, &page);
        draw_rivals(context, true, page);
    }
    ballpark_panel_draw(context, centre);
    return has_rivals(context) ? has_shown_tip : draw_side(context, page);
}

/* The notes take one row, and more only while they are in use. */
static void draw_narrow_notes(const ViewContext *context, Pane *page) {
    enum { KEPT_FOR_THE_REST = 5 };
    int rows = ((const BaseballOwn *)context->own)->in_notes
                   ? min_int(notes_rows(context), page->height - KEPT_FOR_THE_REST)
                   : 1;
    NotesPad pad = own_pad(context);
    notes_draw(&pad, pane_cut_bottom(page, view_has_ended(context) ? 0 : max_int(1, rows)));
}

static bool draw_panels(const ViewContext *context, Pane page) {
    bool has_tall_board = is_derby(context) && page.width >= SIDE_NEEDS_WIDTH;
    if (has_tall_board) { /* thirty need the whole height */
        board_draw(context,
                   pane_cut_right(&page, max_int(page.width / 2, page.width - BESIDE_BOARD_WIDTH)));
    }
    int side_width = page.width >= WIDE_SIDE_NEEDS_WIDTH ? WIDE_SIDE_WIDTH : SIDE_WIDTH;
    bool has_side = baseball_layout_has_coach(context);
    bool notes_beside_plate = !has_side && page.width >= SIDE_NEEDS_WIDTH;
    bool has_shown_tip = has_side && draw_side(context, pane_cut_right(&page, side_width));
    if (!has_side && !notes_beside_plate) {
        draw_narrow_notes(context, &page);
    }
    int plate_width = page.width - (notes_beside_plate ? side_width : 0);
    Pane plate = pane_cut_bottom(&page, plate_height(context, plate_width, page));
    if (notes_beside_plate) {
        notes_panel_draw(context, pane_cut_right(&plate, side_width));
    }
    plate_draw(context, plate);
    has_shown_tip = has_shown_tip || draw_tip_among_rivals(context, &page);
    draw_histories(context, has_rivals(context) && !has_tall_board, true, page);
    return has_shown_tip;
}

/* A tip gets the room of the notes and the plate, so that the row it speaks of stays in view. */
static bool draw_compact(const ViewContext *context, Pane page) {
    const BaseballOwn *own = context->own;
    if (own->assists.tip.kind != TIP_NONE) {
        pane_cut_bottom(&page, min_int(assists_floating_height(&own->assists, page),
                                       page.height - BORDERS - 1));
    } else {
        draw_narrow_notes(context, &page);
        if (!own->in_notes) {
            plate_draw_compact(context, &page);
        }
    }
    draw_histories(context, has_rivals(context), false, page);
    return false;
}

void baseball_layout_draw(const ViewContext *context, Pane body) {
    const Assists *assists = &((const BaseballOwn *)context->own)->assists;
    Pane page = pane_centre(body, PAGE_WIDTH, PAGE_HEIGHT);
    bool has_shown_tip = baseball_layout_has_ballpark(context) ? draw_three_columns(context, page)
                         : window_holds(context, 0, PANELS_NEED_HEIGHT)
                             ? draw_panels(context, page)
                             : draw_compact(context, page);
    if (assists->tip.kind != TIP_NONE && !has_shown_tip) {
        assists_draw_floating(assists, page);
    }
}
