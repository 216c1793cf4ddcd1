/* Where the panels of the guessing screen go, from 40x12 up. */
#include "games/baseball/artwork.h"
#include "games/baseball/dugout.h"
#include "games/baseball/history.h"
#include "games/baseball/innings.h"
#include "games/baseball/notes.h"
#include "widgets/panel.h"

#include "yagu/words/baseball.h"

enum {
    PAGE_WIDTH = 128,
    PAGE_HEIGHT = 42,
    SIDE_NEEDS_WIDTH = 72,
    PANELS_NEED_HEIGHT = 15,
    SIDE_WIDTH = 32,
    WIDE_SIDE_WIDTH = 44,
    WIDE_SIDE_NEEDS_WIDTH = 110,
    BALLPARK_NEEDS_HEIGHT = 26,
};

Seat dugout_seat(const Baseball *game) {
    return baseball_has_two_people(game) ? baseball_seat(game) : SEAT_FIRST;
}

static void draw_history(const Stage *stage, Seat seat, bool shows_pending, Pane pane) {
    const Baseball *game = stage->state;
    Dugout *dugout = stage->own;
    bool versus = game->mode == MODE_VERSUS;
    bool at_bat =
        !baseball_is_over(game) && !baseball_wants_secret(game) && baseball_seat(game) == seat;
    bool is_own = seat == dugout_seat(game);
    History history = {
        .shape = game->shape,
        .batter = &game->batters[seat],
        .left = dugout->assists.shown && is_own ? dugout->assists.left : NULL,
        .pending = shows_pending && at_bat && is_own ? &dugout->field.code : NULL,
        .last_progress = seat == baseball_last_seat(game) ? stage->progress : 1,
    };
    List list = {.top = dugout->scrolled_back ? dugout->history.top : CODE_MAX_COUNT};
    history_draw(
        &history, &list,
        panel_draw(pane, versus ? batter_name(game, seat) : tr("History"), versus && at_bat));
    if (is_own) {
        dugout->history = list;
    } else if (!baseball_has_two_people(game) && history.batter->target.length > 0) {
        CodeText secret = code_text(history.batter->target);
        panel_draw_aside(pane, pane.width >= SIDE_WIDTH
                                   ? phrase(tr("your secret: %s"), secret.text).text
                                   : secret.text);
    }
}

static void draw_histories(const Stage *stage, bool shows_pending, Pane pane) {
    if (((const Baseball *)stage->state)->mode == MODE_VERSUS) {
        draw_history(stage, SEAT_SECOND, shows_pending, pane_cut_right(&pane, pane.width / 2));
    }
    draw_history(stage, SEAT_FIRST, shows_pending, pane);
}

static void draw_notes(const Stage *stage, Pane pane) {
    const Baseball *game = stage->state;
    const Dugout *dugout = stage->own;
    NotesPad pad = {
        .shape = game->shape,
        .notes = game->batters[dugout_seat(game)].notes,
        .cursor = dugout->in_notes ? game->shape.low + dugout->note_cursor : -1,
        .certainty = dugout->assists.shown ? &dugout->assists.deduction : NULL,
    };
    notes_draw(&pad, pane.height > 3 ? pane_centre(pane, pane.width, 3) : pane);
}

static void draw_field(const Stage *stage, Pane pane) {
    const Baseball *game = stage->state;
    const Dugout *dugout = stage->own;
    guess_field_draw(&dugout->field, game->shape, baseball_wants_secret(game), !dugout->in_notes,
                     pane);
}

static Phrase field_title(const Baseball *game) {
    bool secret = baseball_wants_secret(game);
    if (baseball_has_two_people(game)) {
        return phrase(secret ? tr("%s's secret") : tr("%s's guess"),
                      batter_name(game, baseball_seat(game)));
    }
    return phrase("%s", secret ? tr("Your secret") : tr("Your guess"));
}

static Phrase ending_title(const Baseball *game) {
    const Batter *batter = &game->batters[SEAT_FIRST];
    int guesses = (int)batter->clue_count;
    if (baseball_outcome(game) != OUTCOME_WIN || !batter_has_solved(batter)) {
        return phrase("%s", tr("Game over"));
    }
    return phrase(tr_n("★ HOME RUN in %d guess ★", "★ HOME RUN in %d guesses ★", guesses), guesses);
}

static void draw_ending(const Stage *stage, Pane pane) {
    const Baseball *game = stage->state;
    const char *report = ((const Dugout *)stage->own)->daily_report.text;
    Style style = outcome_style(baseball_outcome(game));
    Pane inside = pane_inset(pane_border(pane, BORDER_DOUBLE, style), 1, 0);
    pane_line(pane_inset(pane, 2, 0), 0, ALIGN_CENTRE, style,
              phrase(" %s ", ending_title(game).text).text);
    if (report[0] != '\0') {
        Pane text = pane_centre(inside, inside.width, paragraph_height(report, inside.width));
        pane_paragraph(text, 0, ALIGN_CENTRE, STYLE_PLAIN, report);
    } else {
        Seat hunter =
            batter_has_solved(&game->batters[SEAT_SECOND]) && baseball_has_two_people(game)
                ? SEAT_SECOND
                : SEAT_FIRST;
        code_draw_boxed(game->batters[hunter].target, style, inside);
    }
}

static void draw_plate(const Stage *stage, Pane pane) {
    if (stage_has_ended(stage)) {
        draw_ending(stage, pane);
    } else {
        bool focused = !((const Dugout *)stage->own)->in_notes;
        draw_field(stage, panel_draw(pane, field_title(stage->state).text, focused));
    }
}

static void draw_side(const Stage *stage, Pane side) {
    const Baseball *game = stage->state;
    const Dugout *dugout = stage->own;
    Pane board = pane_cut_top(&side, INNINGS_BOARD_ROWS + 2);
    innings_draw(game, panel_draw(board, tr("Innings"), false));
    panel_draw_aside(board, innings_count(game).text);
    draw_notes(stage, panel_draw(pane_cut_top(&side, 4 + dugout->assists.shown), tr("Notes"),
                                 dugout->in_notes));
    if (side.height >= BALLPARK_NEEDS_HEIGHT) {
        Pane park = pane_cut_bottom(&side, ballpark_size(side, 1).height + 2);
        ballpark_draw(panel_draw(park, "", false), 1);
    }
    Pane coach = panel_draw(side, tr("Coach"), dugout->assists.hint != HINT_NONE);
    if (stage_has_ended(stage)) {
        pane_paragraph(coach, 0, ALIGN_LEFT, STYLE_PLAIN,
                       game->batters[SEAT_FIRST].clue_count > 0
                           ? tr("Press r to see how each guess compares with perfect play.")
                           : "");
    } else {
        assists_draw(&dugout->assists, game->shape, coach);
    }
}

/* One row each for the field and the notes. */
static void draw_compact(const Stage *stage, Pane page) {
    const Dugout *dugout = stage->own;
    if (stage_has_ended(stage)) {
        int report = paragraph_height(dugout->daily_report.text, page.width);
        if (report > 0) { /* a border too would leave no room for the history */
            pane_paragraph(pane_cut_bottom(&page, report), 0, ALIGN_CENTRE, STYLE_STRONG,
                           dugout->daily_report.text);
        } else {
            draw_ending(stage, pane_cut_bottom(&page, 3));
        }
    } else {
        draw_notes(stage, pane_cut_bottom(&page, 1));
        Pane row = pane_inset(pane_cut_bottom(&page, 1), 1, 0);
        int field_width = 4 * ((const Baseball *)stage->state)->shape.digits + 1;
        pane_line(pane_cut_right(&row, 5), 0, ALIGN_RIGHT, STYLE_MUTED,
                  innings_count(stage->state).text);
        Phrase title = field_title(stage->state);
        pane_line(pane_cut_left(&row, min_int(text_width(title.text), row.width - field_width)), 0,
                  ALIGN_LEFT, dugout->in_notes ? STYLE_MUTED : STYLE_ACCENT, title.text);
        draw_field(stage, pane_cut_left(&row, field_width));
    }
    draw_histories(stage, false, page);
}

static int plate_height(Pane page) {
    return page.height >= 30 ? 9 : page.height >= 20 ? 7 : 5;
}

/* Returns whether the coach had a panel. */
static bool draw_panels(const Stage *stage, Pane page) {
    const Dugout *dugout = stage->own;
    bool wide = page.width >= SIDE_NEEDS_WIDTH;
    bool has_side = wide && ((const Baseball *)stage->state)->mode != MODE_VERSUS;
    int side_width = page.width >= WIDE_SIDE_NEEDS_WIDTH ? WIDE_SIDE_WIDTH : SIDE_WIDTH;
    if (has_side) {
        draw_side(stage, pane_cut_right(&page, side_width));
    } else if (!wide) {
        draw_notes(stage, pane_cut_bottom(&page, 1));
    }
    Pane plate = pane_cut_bottom(&page, plate_height(page));
    if (wide && !has_side) {
        draw_notes(stage,
                   panel_draw(pane_cut_right(&plate, side_width), tr("Notes"), dugout->in_notes));
    }
    draw_plate(stage, plate);
    if (!has_side && !stage_has_ended(stage)) {
        panel_draw_aside(plate, innings_count(stage->state).text);
    }
    draw_histories(stage, true, page);
    return has_side;
}

void baseball_layout_draw(const Stage *stage, Pane body) {
    const Assists *assists = &((const Dugout *)stage->own)->assists;
    Pane page = pane_centre(body, PAGE_WIDTH, PAGE_HEIGHT);
    bool coach_has_panel = false;
    if (page.height < PANELS_NEED_HEIGHT) {
        draw_compact(stage, page);
    } else {
        coach_has_panel = draw_panels(stage, page);
    }
    if (assists->hint != HINT_NONE && !coach_has_panel) {
        assists_draw_floating(assists, ((const Baseball *)stage->state)->shape, body);
    }
    ((Dugout *)stage->own)->hint_floats = !coach_has_panel;
}
