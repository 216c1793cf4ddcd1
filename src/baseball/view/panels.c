#include "panels.h"

#include "artwork.h"
#include "ballpark.h"
#include "baseball/rules/live.h"
#include "history.h"
#include "marks.h"
#include "own.h"
#include "plate.h"

#include "yagu/ui/screen/widgets/chart.h"
#include "yagu/ui/screen/widgets/panel.h"

enum { SCOREBOARD_HEIGHT = 5, CHART_NEEDS_ROWS = 5 };

/* A guess that has gone to another machine, and waits for its call; NULL if there is none. */
static const Code *guess_in_flight(const Baseball *game, Seat seat) {
    const Live *live = &game->live;
    bool has_asked = live->question.length > 0 && live->asker == seat && !baseball_is_over(game);
    return has_asked ? &live->question : NULL;
}

static History history_of(const ViewContext *context, Seat seat, const NotesPad *pad) {
    const Baseball *game = context->seen->state;
    if (live_is_puzzle(game)) {
        return (History){game->shape, game->live.posed, game->live.posed_count, notes_tints(pad),
                         .last_progress = 1};
    }
    return (History){
        .shape = game->shape,
        .clues = baseball_clues(game, seat),
        .count = baseball_batter(game, seat)->clue_count,
        .tints = notes_tints(pad),
        .pending = guess_in_flight(game, seat),
        .party = game->mode.hunters == HUNTERS_IN_TURN ? context->seen : NULL,
        .last_progress = seat == pitching_seat(context) ? context->progress : 1,
    };
}

static Code guess_in_hand(const ViewContext *context) {
    const Baseball *game = context->seen->state;
    const BaseballOwn *own = context->own;
    return game->mode.keeper == KEEPER_PLAYER      ? game->batters[SEAT_FIRST].pending
           : game->mode.keeper == KEEPER_ELSEWHERE ? own->answering.chosen
                                                   : own->field.code;
}

/* It scrolls to the rows that are being corrected or reasoned about, or else to the newest. */
static void draw_own_history(const ViewContext *context, Seat seat, bool shows_pending, Pane pane) {
    BaseballOwn *own = context->own;
    NotesPad pad = own_pad(context);
    History history = history_of(context, seat, &pad);
    Code pending = guess_in_hand(context);
    const Baseball *game = context->seen->state;
    size_t broken = live_broken_clue(game, seat);
    size_t pointed_at = live_is_puzzle(game) ? broken : answering_row(context, &own->answering);
    const Tip *tip = &own->assists.tip;
    /* The assists count by the player's guesses, and a puzzle's rows are its clues. */
    history.left = own->assists.shown && !live_is_puzzle(game) ? own->assists.left + 1 : NULL;
    if (shows_pending && history.pending == NULL) {
        history.pending = &pending;
    }
    history.lit = tip->has_step ? tip->step.clues : &pointed_at;
    history.lit_count = tip->has_step
                            ? tip->step.clue_count
                            : own->answering.steps_back > 0 || broken < game->live.posed_count;
    List list = {.top = own->scrolled_back ? own->history.top : (int)history.count + 1};
    list.top = history.lit_count > 0 ? min_int(list.top, (int)history.lit[0]) : list.top;
    history_draw(&history, &list, pane);
    own->history = list;
}

static bool is_at_bat(const Baseball *game, Seat seat) {
    return game->live.on ? live_duty(game, seat) == DUTY_GUESS
                         : !baseball_wants_secret(game) && !baseball_is_over(game) &&
                               baseball_hunter(game, baseball_to_move(game)) == seat;
}

static Phrase history_title(const ViewContext *context, Seat seat) {
    const Baseball *game = context->seen->state;
    const char *name = seen_name(context->seen, seat);
    if (game->live.on && !context->is_replay && seat != own_seat(context)) {
        return phrase("%s %s", presence_mark(!view_is_away(context, seat)), name);
    }
    return phrase("%s", game->mode.hunters == HUNTERS_DUEL ? name
                        : live_is_puzzle(game)             ? tr("Clues")
                                                           : tr("History"));
}

void history_panel_draw(const ViewContext *context, Seat seat, bool shows_pending, Pane pane) {
    const Baseball *game = context->seen->state;
    bool at_bat = is_at_bat(game, seat);
    Pane inside = panel_draw(pane, history_title(context, seat).text,
                             game->mode.hunters == HUNTERS_DUEL && at_bat);
    outs_draw(context->seen, seat, pane);
    if (seat == baseball_hunter(game, context->seen->seat)) {
        kept_secret_draw(context->seen, seat, pane);
        draw_own_history(context, seat, shows_pending && at_bat && !context->is_replay, inside);
        return;
    }
    const BaseballOwn *own = context->own;
    if (own->assists.shown && own->threat.left > 0 && !baseball_is_over(game)) {
        panel_draw_aside(pane, phrase(tr("%d left"), (int)own->threat.left).text);
    }
    static const Notes none;
    History history = history_of(context, seat, &(NotesPad){.shape = game->shape, .notes = &none});
    history_draw(&history, &(List){.top = (int)history.count}, inside);
}

void notes_panel_draw(const ViewContext *context, Pane pane) {
    NotesPad pad = own_pad(context);
    notes_draw(&pad, panel_draw(pane, tr("Notes"), pad.cursor != NULL));
}

static Pitches pitches_of(const ViewContext *context) {
    const Baseball *game = context->seen->state;
    /* In Versus the loser may have had the last guess. */
    Seat seat = plate_is_home_run(context) ? baseball_winner(game) : pitching_seat(context);
    return (Pitches){baseball_clues(game, seat), baseball_batter(game, seat)->clue_count,
                     context->progress};
}

/* The latest call in big lamps, and under them in words. */
static void draw_scoreboard(Shape shape, const Pitches *pitches, Pane pane) {
    enum { LAMP_STEP = 3 };
    Call call = pitches->count > 0 ? pitches->clues[pitches->count - 1].call : (Call){0};
    int lit[MARK_COUNT];
    lamps_lit(call, pitches->progress, lit);
    int width = (shape.digits + 1) * LAMP_STEP;
    Pane board = pane_border(pane_centre(pane_cut_top(&pane, 3), MARK_COUNT * (width + 1) + 2, 3),
                             BORDER_DOUBLE, STYLE_FAINT);
    for (int position = 0; position < MARK_COUNT; position++) {
        Mark mark = mark_at(position);
        Pane part = pane_cut_left(&board, width + 1);
        pane_text(pane_cut_left(&part, LAMP_STEP + 1), 1, 0, lamp_style(mark), mark_letter(mark));
        lamps_draw(part, LAMP_STEP, lit[position], mark);
    }
    if (pitches->count > 0 && pitches->progress >= 1) {
        pane_line(pane, 0, ALIGN_CENTRE, STYLE_STRONG, call_words(call).text);
    }
}

void ballpark_panel_draw(const ViewContext *context, Pane pane) {
    Pitches pitches = pitches_of(context);
    pane = panel_draw(pane, "", false);
    Size large = ballpark_size(pane, 2);
    int scale =
        large.width <= pane.width && large.height + SCOREBOARD_HEIGHT <= pane.height ? 2 : 1;
    int park_height = ballpark_size(pane, scale).height;
    pane = pane_centre(pane, pane.width, park_height + SCOREBOARD_HEIGHT);
    bool has_scoreboard = pane.height >= park_height + SCOREBOARD_HEIGHT - 1;
    Pane top = pane_cut_top(&pane, has_scoreboard ? pane.height - park_height : 0);
    if (!plate_is_home_run(context) || !home_run_draw(top)) {
        draw_scoreboard(((const Baseball *)context->seen->state)->shape, &pitches, top);
    }
    ballpark_draw_pitches(&pitches, scale, pane);
}

static const char *offer_of(const ViewContext *context) {
    if (context->is_replay ||
        ((const Baseball *)context->seen->state)->mode.keeper == KEEPER_PLAYER ||
        refused(view_check(context, "assist"))) {
        return "";
    }
    return ((const BaseballOwn *)context->own)->assists.shown
               ? tr("Press 'h' for the reasons, or 'l' for the list.")
               : tr("Stuck? Press 'h' for a hint, or 'a' for assists.");
}

/* The latest guesses, if there is no room for all. */
static void draw_narrowing(const Assists *assists, Pane pane) {
    Situation played = assists->situation;
    int count = (int)played.count;
    if (assists->left == NULL || count == 0) {
        return;
    }
    pane_line(pane_cut_top(&pane, 2), 0, ALIGN_LEFT, STYLE_MUTED,
              tr("Numbers left after each guess"));
    Chart chart = {0};
    for (int i = max_int(0, count + 1 - min_int(pane.height, MAX_BARS)); i <= count; i++) {
        chart_add(&chart, i > 0 ? code_text(played.clues[i - 1].guess).text : "",
                  (int)assists->left[i], i > 0 ? STYLE_ACCENT : STYLE_FAINT);
    }
    chart_draw_rows(&chart, pane);
}

/* Where the ballpark has no panel of its own, it gets the coach's when the game is over. */
static void draw_coach_at_end(const ViewContext *context, bool has_ballpark, Pane pane) {
    Pitches pitches = pitches_of(context);
    Phrase source = final_accuracy_source(&((const BaseballOwn *)context->own)->final);
    const char *offer = source.text[0] != '\0' ? source.text
                        : pitches.count > 0
                            ? tr("Press r to see how each guess compares with perfect play.")
                            : "";
    Size park = ballpark_size(pane, 1);
    const Chart *guesses = &((const BaseballOwn *)context->own)->guesses;
    if (guesses->count > 0) {
        pane_line(pane_cut_top(&pane, 1), 0, ALIGN_LEFT, STYLE_MUTED,
                  tr("Your Dailies by guesses"));
        chart_draw_rows(guesses, pane_cut_top(&pane, guesses->count + 1));
    } else if (!has_ballpark && park.width <= pane.width &&
               park.height + paragraph_height(offer, pane.width) <= pane.height) {
        ballpark_draw_pitches(&pitches, 1, pane_cut_top(&pane, park.height));
    }
    pane_cut_top(&pane, pane_paragraph(pane, 0, ALIGN_LEFT, STYLE_PLAIN, offer) + 1);
    if (pane.height >= CHART_NEEDS_ROWS) {
        draw_narrowing(&((const BaseballOwn *)context->own)->assists, pane);
    }
}

bool coach_panel_draw(const ViewContext *context, bool has_ballpark, Pane pane) {
    const Assists *assists = &((const BaseballOwn *)context->own)->assists;
    bool has_tip = assists->tip.kind != TIP_NONE;
    pane = panel_draw(pane, tr("Coach"), has_tip);
    if (view_has_ended(context)) {
        draw_coach_at_end(context, has_ballpark, pane);
    } else if (!has_tip || assists_tip_fits(assists, pane)) {
        assists_draw(assists, offer_of(context), pane);
    } else {
        return false;
    }
    return true;
}
