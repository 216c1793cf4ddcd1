/* Where the panels of the guessing screen go, from 40x12 up. */
#include "games/baseball/artwork.h"
#include "games/baseball/history.h"
#include "games/baseball/innings.h"
#include "games/baseball/marks.h"
#include "games/baseball/notes.h"
#include "games/baseball/own.h"
#include "widgets/panel.h"

#include "yagu/words/baseball.h"

enum {
    PAGE_WIDTH = 128,
    PAGE_HEIGHT = 42,
    SIDE_NEEDS_WIDTH = 72,
    PANELS_NEED_HEIGHT = 15,
    FRAME_ROWS = 3,
    SIDE_WIDTH = 32,
    WIDE_SIDE_WIDTH = 44,
    WIDE_SIDE_NEEDS_WIDTH = 110,
    BALLPARK_NEEDS_HEIGHT = 26,
};

bool baseball_layout_has_coach(const ViewContext *context) {
    Rect bounds = ui_bounds(context->ui);
    return bounds.width >= SIDE_NEEDS_WIDTH && bounds.height >= PANELS_NEED_HEIGHT + FRAME_ROWS &&
           ((const Baseball *)context->state)->mode != MODE_VERSUS;
}

static void draw_history(const ViewContext *context, Seat seat, bool shows_pending, Pane pane) {
    const Baseball *game = context->state;
    BaseballOwn *own = context->own;
    bool versus = game->mode == MODE_VERSUS;
    bool at_bat = !baseball_wants_secret(game) &&
                  baseball_hunter(game, baseball_to_move(game)) == seat && !baseball_is_over(game);
    bool is_own = seat == baseball_hunter(game, context->seen->seat);
    size_t corrected = answering_row(context, &own->answering);
    Code typed = !game->hints_are_moves       ? own->field.code
                 : game->mode == MODE_REVERSE ? game->batters[seat].pending
                                              : own->answering.chosen;
    History history = {
        .shape = game->shape,
        .batter = &game->batters[seat],
        .clues = baseball_clues(game, seat),
        .left = own->assists.shown && is_own ? own->assists.left : NULL,
        .pending = shows_pending && at_bat && is_own ? &typed : NULL,
        .party = game->mode == MODE_PARTY ? context->seen : NULL,
        .lit = &corrected,
        .lit_count = own->answering.steps_back > 0,
        .last_progress = seat == baseball_hunter(game, game->last_guesser) ? context->progress : 1,
    };
    List list = {.top =
                     own->scrolled_back ? own->history.top : (int)history.batter->clue_count + 1};
    list.top = own->answering.steps_back > 0 ? min_int(list.top, (int)corrected) : list.top;
    history_draw(&history, &list,
                 panel_draw(pane, versus ? seen_name(context->seen, seat) : tr("History"),
                            versus && at_bat));
    outs_draw(context->seen, seat, pane);
    if (is_own) {
        own->history = list;
    } else if (!seen_is_shared(context->seen) && history.batter->target.length > 0) {
        CodeText secret = code_text(history.batter->target);
        panel_draw_aside(pane, pane.width >= SIDE_WIDTH
                                   ? phrase(tr("your secret: %s"), secret.text).text
                                   : secret.text);
    }
}

static void draw_histories(const ViewContext *context, bool shows_pending, Pane pane) {
    if (((const Baseball *)context->state)->mode == MODE_VERSUS) {
        draw_history(context, SEAT_SECOND, shows_pending, pane_cut_right(&pane, pane.width / 2));
    }
    draw_history(context, SEAT_FIRST, shows_pending, pane);
}

static void draw_notes(const ViewContext *context, Pane pane) {
    const Baseball *game = context->state;
    const BaseballOwn *own = context->own;
    NotesPad pad = {
        .shape = game->shape,
        .notes = baseball_batter(game, context->seen->seat)->notes,
        .cursor = own->in_notes ? game->shape.low + own->note_cursor : -1,
        .certainty = own->assists.shown ? &own->assists.deduction : NULL,
    };
    notes_draw(&pad, pane.height > 3 ? pane_centre(pane, pane.width, 3) : pane);
}

static void draw_field(const ViewContext *context, Pane pane) {
    const Baseball *game = context->state;
    const BaseballOwn *own = context->own;
    if (game->hints_are_moves && answering_guess(context, &own->answering).length > 0) {
        answering_draw(context, &own->answering, !own->in_notes, pane);
    } else if (game->mode == MODE_PAPER && own->field.code.length == 0) {
        code_draw_boxed(game->batters[SEAT_FIRST].pending, STYLE_ACCENT, pane);
    } else {
        guess_field_draw(&own->field, game->shape, baseball_wants_secret(game), !own->in_notes,
                         pane);
    }
}

static Phrase field_title(const ViewContext *context) {
    const Seen *seen = context->seen;
    const Baseball *game = seen->state;
    bool secret = baseball_wants_secret(game);
    if (game->hints_are_moves) {
        return answering_title(context, &((const BaseballOwn *)context->own)->answering);
    }
    if (seen_is_named(seen, seen->seat)) {
        return phrase(secret ? tr("%s's secret") : tr("%s's guess"), seen_name(seen, seen->seat));
    }
    return phrase("%s", secret ? tr("Your secret") : tr("Your guess"));
}

/* The winner if that is someone at the keyboard, else whoever has the keys. */
static Seat hero_of(const Seen *seen) {
    Seat winner = baseball_winner(seen->state);
    return seating_player(seen->seating, winner) == PLAYER_KEYBOARD ? winner : seen->seat;
}

Outcome baseball_layout_outcome(const Seen *seen) {
    return baseball_outcome(seen->state, hero_of(seen));
}

static Phrase ending_title(const Seen *seen) {
    const Baseball *game = seen->state;
    Seat hero = hero_of(seen);
    int guesses = (int)baseball_batter(game, hero)->clue_count;
    if (baseball_layout_outcome(seen) != OUTCOME_WIN) {
        return phrase("%s", tr("Game over"));
    }
    if (seen_is_named(seen, hero) || !baseball_has_solved(game, hero)) {
        return phrase("★ %s ★", seen_winner_words(seen, hero).text);
    }
    if (game->mode == MODE_REVERSE) {
        return phrase("%s", tr("Your number"));
    }
    return phrase(tr_n("★ HOME RUN in %d guess ★", "★ HOME RUN in %d guesses ★", guesses), guesses);
}

static void draw_ending(const ViewContext *context, Pane pane) {
    const Baseball *game = context->state;
    const char *report = context->report.text;
    Style style = outcome_style(baseball_layout_outcome(context->seen));
    Pane inside = pane_inset(pane_border(pane, BORDER_DOUBLE, style), 1, 0);
    pane_line(pane_inset(pane, 2, 0), 0, ALIGN_CENTRE, style,
              phrase(" %s ", ending_title(context->seen).text).text);
    if (report[0] != '\0') {
        Pane text = pane_centre(inside, inside.width, paragraph_height(report, inside.width));
        pane_paragraph(text, 0, ALIGN_CENTRE, STYLE_PLAIN, report);
    } else {
        code_draw_boxed(baseball_batter(game, hero_of(context->seen))->target, style, inside);
    }
}

static void draw_plate(const ViewContext *context, Pane pane) {
    if (view_has_ended(context)) {
        draw_ending(context, pane);
    } else {
        bool focused = !((const BaseballOwn *)context->own)->in_notes;
        draw_field(context, panel_draw(pane, field_title(context).text, focused));
    }
}

static void draw_side(const ViewContext *context, Pane side) {
    const Baseball *game = context->state;
    const BaseballOwn *own = context->own;
    Pane board = pane_cut_top(&side, INNINGS_BOARD_ROWS + 2);
    innings_draw(game, panel_draw(board, tr("Innings"), false));
    panel_draw_aside(board, innings_count(game).text);
    draw_notes(context,
               panel_draw(pane_cut_top(&side, 4 + own->assists.shown), tr("Notes"), own->in_notes));
    if (side.height >= BALLPARK_NEEDS_HEIGHT) {
        Pane park = pane_cut_bottom(&side, ballpark_size(side, 1).height + 2);
        ballpark_draw(panel_draw(park, "", false), 1);
    }
    Pane coach = panel_draw(side, tr("Coach"), own->assists.hint != HINT_NONE);
    if (view_has_ended(context)) {
        pane_paragraph(coach, 0, ALIGN_LEFT, STYLE_PLAIN,
                       game->batters[SEAT_FIRST].clue_count > 0
                           ? tr("Press r to see how each guess compares with perfect play.")
                           : "");
    } else {
        assists_draw(&own->assists, game->shape, coach);
    }
}

/* One row each for the field and the notes. */
static void draw_compact(const ViewContext *context, Pane page) {
    const BaseballOwn *own = context->own;
    if (view_has_ended(context)) {
        int report = paragraph_height(context->report.text, page.width);
        if (report > 0) { /* a border too would leave no room for the history */
            pane_paragraph(pane_cut_bottom(&page, report), 0, ALIGN_CENTRE, STYLE_STRONG,
                           context->report.text);
        } else {
            draw_ending(context, pane_cut_bottom(&page, 3));
        }
    } else {
        draw_notes(context, pane_cut_bottom(&page, 1));
        Pane row = pane_inset(pane_cut_bottom(&page, 1), 1, 0);
        int field_width = max_int(11, 4 * ((const Baseball *)context->state)->shape.digits + 1);
        pane_line(pane_cut_right(&row, 5), 0, ALIGN_RIGHT, STYLE_MUTED,
                  innings_count(context->state).text);
        Phrase title = field_title(context);
        pane_line(pane_cut_left(&row, min_int(text_width(title.text), row.width - field_width)), 0,
                  ALIGN_LEFT, own->in_notes ? STYLE_MUTED : STYLE_ACCENT, title.text);
        draw_field(context, pane_cut_left(&row, field_width));
    }
    draw_histories(context, false, page);
}

static int plate_height(Pane page) {
    return page.height >= 30 ? 9 : page.height >= 20 ? 7 : 5;
}

static void draw_panels(const ViewContext *context, Pane page) {
    const BaseballOwn *own = context->own;
    bool wide = page.width >= SIDE_NEEDS_WIDTH;
    bool has_side = baseball_layout_has_coach(context);
    int side_width = page.width >= WIDE_SIDE_NEEDS_WIDTH ? WIDE_SIDE_WIDTH : SIDE_WIDTH;
    if (has_side) {
        draw_side(context, pane_cut_right(&page, side_width));
    } else if (!wide) {
        draw_notes(context, pane_cut_bottom(&page, 1));
    }
    Pane plate = pane_cut_bottom(&page, plate_height(page));
    if (wide && !has_side) {
        draw_notes(context,
                   panel_draw(pane_cut_right(&plate, side_width), tr("Notes"), own->in_notes));
    }
    draw_plate(context, plate);
    if (!has_side && !view_has_ended(context)) {
        panel_draw_aside(plate, innings_count(context->state).text);
    }
    draw_histories(context, true, page);
}

void baseball_layout_draw(const ViewContext *context, Pane body) {
    const Assists *assists = &((const BaseballOwn *)context->own)->assists;
    Pane page = pane_centre(body, PAGE_WIDTH, PAGE_HEIGHT);
    bool coach_has_panel = baseball_layout_has_coach(context);
    if (page.height < PANELS_NEED_HEIGHT && !coach_has_panel) {
        draw_compact(context, page);
    } else {
        draw_panels(context, page);
    }
    if (assists->hint != HINT_NONE && !coach_has_panel) {
        assists_draw_floating(assists, ((const Baseball *)context->state)->shape, body);
    }
}
