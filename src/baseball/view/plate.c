#include "plate.h"

#include "baseball/words/baseball.h"
#include "baseball/words/help.h"
#include "baseball/words/live.h"
#include "own.h"

#include "yagu/ui/screen/widgets/panel.h"

static int present_inning(const Baseball *game) {
    if (game->live.on) {
        return (int)game->batters[game->live.own].clue_count + !is_through(game);
    }
    bool waiting =
        game->shares_hunt ? !baseball_is_over(game) : baseball_to_move(game) == game->leader;
    return max_int(1, (int)game->batters[game->leader].clue_count + waiting);
}

bool plate_is_last_inning(const Baseball *game) {
    return present_inning(game) == game->innings && !baseball_is_over(game);
}

/* "3/9", or "3" with no limit. */
static Phrase inning_count(const Baseball *game) {
    return game->innings > 0 ? phrase("%d/%d", present_inning(game), game->innings)
                             : phrase("%d", present_inning(game));
}

/* A watcher types nothing, and nor does one who is through. */
static bool shows_latest(const ViewContext *context) {
    return context->is_replay || is_through(context->seen->state);
}

static void draw_latest(const ViewContext *context, Pane pane) {
    const Baseball *game = context->seen->state;
    Seat seat = context->is_replay ? pitching_seat(context) : own_seat(context);
    size_t count = baseball_batter(game, seat)->clue_count;
    if (count == 0) {
        guess_field_draw(&(GuessField){0}, game->shape, NULL, false, pane);
    } else {
        code_draw_boxed(baseball_clues(game, seat)[count - 1].guess,
                        baseball_has_solved(game, seat) ? STYLE_GOOD : STYLE_STRONG, pane);
    }
}

static void draw_field(const ViewContext *context, Pane pane) {
    const Baseball *game = context->seen->state;
    const BaseballOwn *own = context->own;
    if (shows_latest(context)) {
        draw_latest(context, pane);
    } else if (game->calls_are_moves && answering_guess(context, &own->answering).length > 0) {
        answering_draw(context, &own->answering, !own->in_notes, pane);
    } else if (game->mode.keeper == KEEPER_ELSEWHERE && own->field.code.length == 0) {
        code_draw_boxed(game->batters[SEAT_FIRST].pending, STYLE_ACCENT, pane);
    } else {
        NotesPad pad = own_pad(context);
        Tints tints = notes_tints(&pad);
        guess_field_draw(&own->field, game->shape, baseball_wants_secret(game) ? NULL : &tints,
                         !own->in_notes, pane);
    }
}

static Phrase field_title(const ViewContext *context) {
    const Seen *seen = context->seen;
    const Baseball *game = seen->state;
    bool secret = baseball_wants_secret(game);
    if (shows_latest(context)) {
        return phrase("%s", tr("Latest guess"));
    }
    if (game->calls_are_moves) {
        return answering_title(context, &((const BaseballOwn *)context->own)->answering);
    }
    if (seen_is_shared(seen)) {
        return phrase(secret ? tr("%s's secret") : tr("%s's guess"), seen_name(seen, seen->seat));
    }
    return phrase("%s", secret ? tr("Your secret") : tr("Your guess"));
}

/* For a row too narrow for that. A guess that waits for its call shows nowhere else there. */
static Phrase short_field_title(const ViewContext *context) {
    const Seen *seen = context->seen;
    const Baseball *game = seen->state;
    const Answering *answering = &((const BaseballOwn *)context->own)->answering;
    if (game->calls_are_moves && answering_guess(context, answering).length > 0) {
        return phrase("%s", code_text(answering_guess(context, answering)).text);
    }
    return phrase("%s", seen_is_shared(seen)          ? seen_name(seen, seen->seat)
                        : baseball_wants_secret(game) ? tr("Secret")
                                                      : tr("Guess"));
}

/* The winner if that is someone at the keyboard, else whoever has the keys. */
static Seat hero_of(const Seen *seen) {
    Seat winner = baseball_winner(seen->state);
    return seating_player(seen->seating, winner) == PLAYER_KEYBOARD ? winner : seen->seat;
}

Outcome plate_outcome(const Seen *seen) {
    return baseball_outcome(seen->state, hero_of(seen));
}

static Phrase ending_title(const Seen *seen) {
    const Baseball *game = seen->state;
    Seat hero = hero_of(seen);
    int guesses = (int)baseball_batter(game, hero)->clue_count;
    Phrase place = live_place_words(game);
    if (place.text[0] != '\0') {
        return phrase(plate_outcome(seen) == OUTCOME_WIN ? "★ %s ★" : "%s", place.text);
    }
    if (plate_outcome(seen) != OUTCOME_WIN) {
        bool has_raced = baseball_rules.result(game, hero).has_raced;
        return phrase("%s", has_raced ? tr("No place this round") : tr("Game over"));
    }
    if (seen_is_shared(seen) || !baseball_has_solved(game, hero)) {
        return phrase("★ %s ★", seen_winner_words(seen, hero).text);
    }
    if (game->mode.keeper == KEEPER_PLAYER) {
        return phrase("%s", tr("Your number"));
    }
    return phrase(tr_n("★ HOME RUN in %d guess ★", "★ HOME RUN in %d guesses ★", guesses), guesses);
}

/* On the last row of the pane. */
static void draw_accuracy(const ViewContext *context, Pane pane) {
    Phrase accuracy = final_accuracy_words(&((const BaseballOwn *)context->own)->final);
    if (accuracy.text[0] != '\0') {
        pane_line(pane, pane.height - 1, ALIGN_CENTRE, STYLE_STRONG,
                  phrase(" %s ", accuracy.text).text);
    }
}

/* What stands in place of the secret. Between machines, that is who won and whether it was fair. */
static Phrase ending_report(const ViewContext *context) {
    const Baseball *game = context->seen->state;
    Phrase reason = view_has_ended(context) ? baseball_draw_reason(game) : (Phrase){""};
    if (!view_has_ended(context) || !game->live.on) {
        return context->report.text[0] != '\0' ? context->report : reason;
    }
    Phrase check = live_check_words(context->seen);
    return phrase("%s%s%s%s%s", live_verdict(context->seen).text, reason.text[0] != '\0' ? " " : "",
                  reason.text, check.text[0] != '\0' ? "\n" : "", check.text);
}

static Style report_style(const Baseball *game, Style usual) {
    return game->live.on && live_cheater(game) != SEAT_NOBODY ? STYLE_BAD : usual;
}

int plate_least_height(const ViewContext *context, int width) {
    enum { MARGINS = 4, BORDERS = 2 };
    return paragraph_height(ending_report(context).text, width - MARGINS) + BORDERS;
}

static void draw_ending(const ViewContext *context, Pane pane) {
    const Baseball *game = context->seen->state;
    Phrase report = ending_report(context);
    Style style = baseball_rules.result(game, game->live.own).place > 1
                      ? STYLE_ACCENT
                      : outcome_style(plate_outcome(context->seen));
    Pane inside = pane_inset(pane_border(pane, BORDER_DOUBLE, style), 1, 0);
    pane_line(pane_inset(pane, 2, 0), 0, ALIGN_CENTRE, style,
              phrase(" %s ", ending_title(context->seen).text).text);
    draw_accuracy(context, pane_inset(pane, 1, 0));
    if (report.text[0] != '\0') {
        Pane text = pane_centre(inside, inside.width, paragraph_height(report.text, inside.width));
        pane_paragraph(text, 0, ALIGN_CENTRE, report_style(game, STYLE_PLAIN), report.text);
    } else {
        code_draw_boxed(baseball_batter(game, hero_of(context->seen))->target, style, inside);
    }
}

bool plate_is_home_run(const ViewContext *context) {
    const Baseball *game = context->seen->state;
    return view_has_ended(context) && plate_outcome(context->seen) == OUTCOME_WIN &&
           baseball_has_solved(game, hero_of(context->seen)) && game->mode.keeper != KEEPER_PLAYER;
}

void plate_draw(const ViewContext *context, Pane pane) {
    if (view_has_ended(context)) {
        (view_asks_restart(context) ? view_draw_restart : draw_ending)(context, pane);
        return;
    }
    bool focused = !((const BaseballOwn *)context->own)->in_notes && !context->is_replay &&
                   view_turn(context) != PLAYER_REMOTE;
    draw_field(context, panel_draw(pane, field_title(context).text, focused));
    if (plate_is_last_inning(context->seen->state)) {
        pane_line(pane_inset(pane, 2, 0), 0, ALIGN_RIGHT, STYLE_BAD,
                  phrase(" ▲ %s ", tr("LAST INNING")).text);
    } else if (!shows_latest(context)) {
        panel_draw_aside(pane,
                         phrase(tr("Inning %s"), inning_count(context->seen->state).text).text);
    }
}

void plate_draw_compact(const ViewContext *context, Pane *page) {
    enum { COUNT_WIDTH = 5, ANSWER_WIDTH = 11, ENDING_HEIGHT = 3 };
    const Baseball *game = context->seen->state;
    Phrase report = ending_report(context);
    /* A border too would leave no room. */
    if (view_has_ended(context) && !view_asks_restart(context) && report.text[0] != '\0') {
        Phrase place = live_place_words(game);
        pane_line(pane_cut_bottom(page, place.text[0] != '\0'), 0, ALIGN_CENTRE, STYLE_ACCENT,
                  place.text);
        draw_accuracy(context, pane_cut_bottom(page, !game->shares_hunt && !game->live.on));
        pane_paragraph(pane_cut_bottom(page, paragraph_height(report.text, page->width)), 0,
                       ALIGN_CENTRE, report_style(game, STYLE_STRONG), report.text);
        return;
    }
    if (view_has_ended(context)) {
        plate_draw(context, pane_cut_bottom(page, ENDING_HEIGHT));
        return;
    }
    Pane row = pane_inset(pane_cut_bottom(page, 1), 1, 0);
    int field_width = max_int(ANSWER_WIDTH, 4 * game->shape.digits + 1);
    pane_line(pane_cut_right(&row, COUNT_WIDTH), 0, ALIGN_RIGHT,
              plate_is_last_inning(game) ? STYLE_BAD : STYLE_MUTED,
              shows_latest(context) ? "" : inning_count(game).text);
    Phrase title = field_title(context);
    title = text_width(title.text) <= row.width - field_width ? title : short_field_title(context);
    pane_line(pane_cut_left(&row, min_int(text_width(title.text), row.width - field_width)), 0,
              ALIGN_LEFT,
              ((const BaseballOwn *)context->own)->in_notes ? STYLE_MUTED : STYLE_ACCENT,
              title.text);
    draw_field(context, pane_cut_left(&row, field_width));
}
