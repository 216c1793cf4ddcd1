/* A finished game, guess by guess, against perfect play. */
#include "screens/screens.h"
#include "widgets/chart.h"
#include "widgets/panel.h"
#include "widgets/table.h"

#include "yagu/app/baseball/coach.h"
#include "yagu/words/baseball.h"

enum {
    PAGE_WIDTH = 110,
    PAGE_HEIGHT = 34,
    WIDE = 76,
    LOWER_HEIGHT = 9,
    SMALL_LOWER_HEIGHT = 3,
};

typedef struct {
    Screen screen;
    Match *match;
    GameOpener *open_retry;
    Seat seat;
    Reviewer reviewer;
    List list;
} Review;

static const Baseball *game_of(const Review *self) {
    return self->match->state;
}

static bool is_wide(const Review *self) {
    return ui_bounds(self->screen.ui).width >= WIDE;
}

static int step_count(const Review *self) {
    return (int)self->reviewer.situation.count;
}

static void ask(Review *self) {
    Ui *ui = self->screen.ui;
    self->list = (List){0};
    if (!reviewer_ask(&self->reviewer, coach_situation(game_of(self), self->seat),
                      ui_wake_fd(ui))) {
        ui_say(ui, STYLE_BAD, tr("There is not enough memory for the search."));
        screen_close(&self->screen);
    }
}

static void update(Screen *screen) {
    reviewer_update(&((Review *)screen)->reviewer);
}

static void release(Screen *screen) {
    Review *self = (Review *)screen;
    reviewer_dismiss(&self->reviewer);
    match_free(self->match);
}

static void caption(const Screen *screen, Captions *captions) {
    const Review *self = (const Review *)screen;
    const Reviewer *reviewer = &self->reviewer;
    captions->title =
        phrase("%s · %s", tr("Review"), words_describe(&baseball_words, &self->match->setup).text);
    if (!coach_review_is_exact(reviewer->steps, reviewer->situation.count)) {
        captions->aside = phrase("%s", reviewer->search != NULL ? tr("~ estimate, searching…")
                                                                : tr("~ estimate"));
    }
    captions->status = coach_summary(reviewer->steps, reviewer->situation.count);
    captions->status_style = is_wide(self) ? STYLE_STRONG : STYLE_MUTED;
}

static bool has_other_side(const Review *self) {
    return game_of(self)->batters[SEAT_SECOND].clue_count > 0;
}

static bool can_retry(const Review *self) {
    return !game_of(self)->hints_are_moves &&
           seating_player(&self->match->seating, self->seat) == PLAYER_KEYBOARD;
}

static void bind(const Screen *screen, Bindings *bindings) {
    const Review *self = (const Review *)screen;
    if (can_retry(self)) {
        bind_group(bindings, KEYS_ENTER, tr("retry from here"));
    }
    bind_group(bindings, KEYS_VERTICAL, tr("move"));
    bind_group(bindings, KEYS_PAGES, NULL);
    if (has_other_side(self)) {
        bind_group(bindings, KEYS_TAB, tr("other side"));
    }
    bind_group(bindings, KEYS_BACK, tr("back"));
}

static void retry(Review *self) {
    Session *session = app_session(self->screen.app, self->match->game);
    session_adopt(session, coach_retry(self->match, self->seat, (size_t)self->list.selected));
    screen_close(&self->screen);
    if (self->open_retry != NULL) {
        self->open_retry(self->screen.ui, session);
    }
}

static void handle(Screen *screen, Input input) {
    Review *self = (Review *)screen;
    if (input.request == REQUEST_BACK) {
        screen_close(screen);
    } else if (input.request == REQUEST_CONFIRM) {
        retry(self);
    } else if (!list_select(&self->list, step_count(self), input)) {
        self->seat = seat_other(self->seat);
        ask(self);
    }
}

static const ReviewColumn narrow_columns[] = {REVIEW_GUESS, REVIEW_HINT, REVIEW_LEFT, REVIEW_SKILL,
                                              REVIEW_LUCK};

static ReviewColumn column_at(const Review *self, int position) {
    return is_wide(self) ? (ReviewColumn)position : narrow_columns[position];
}

static Style figure_style(double guesses) {
    return guesses > 0.1 ? STYLE_GOOD : guesses < -0.1 ? STYLE_BAD : STYLE_PLAIN;
}

static Style skill_style(const ReviewStep *step) {
    return coach_chance_lost(step) > 0 ? STYLE_BAD : figure_style(-step->skill);
}

static Phrase cell(const void *context, int row, int position, Style *style) {
    const Review *self = context;
    const ReviewStep *step = &self->reviewer.steps[row];
    ReviewColumn column = column_at(self, position);
    const Style styles[REVIEW_COLUMNS] = {[REVIEW_NUMBER] = STYLE_MUTED,
                                          [REVIEW_GUESS] = STYLE_STRONG,
                                          [REVIEW_SKILL] = skill_style(step),
                                          [REVIEW_LUCK] = figure_style(step->luck)};
    *style = styles[column];
    return column == REVIEW_LEFT && !is_wide(self)
               ? phrase("%zu", step->after)
               : review_cell(column, self->reviewer.clues, (size_t)row, step);
}

static void draw_table(Review *self, Pane pane) {
    Column columns[REVIEW_COLUMNS];
    int count = is_wide(self) ? REVIEW_COLUMNS : (int)COUNT_OF(narrow_columns);
    for (int i = 0; i < count; i++) {
        ReviewHeading heading = review_heading(column_at(self, i));
        bool stretches = !is_wide(self) && column_at(self, i) == REVIEW_LEFT;
        columns[i] = (Column){heading.title, stretches ? 0 : heading.width, heading.align};
    }
    Table table = {columns, count, step_count(self), cell, self, .selects = true};
    table_draw(&table, &self->list, pane);
}

static void draw_chart(const Review *self, Pane pane) {
    const ReviewStep *steps = self->reviewer.steps;
    int rows = min_int(pane.height, MAX_BARS);
    int first = max_int(0, self->list.selected + 2 - rows);
    Chart chart = {0};
    for (int i = first; i <= step_count(self) && chart.count < rows; i++) {
        chart_add(&chart, i > 0 ? phrase("%d", i).text : "",
                  (int)(i > 0 ? steps[i - 1].after : steps[0].before),
                  i == self->list.selected + 1 ? STYLE_STRIKE : STYLE_ACCENT);
    }
    chart_draw_rows(&chart, pane);
}

static void draw_comment(const Review *self, Pane pane) {
    size_t index = (size_t)self->list.selected;
    Buffer lines = {0};
    coach_add_step(&lines, self->reviewer.clues, index, &self->reviewer.steps[index]);
    pane_paragraph(pane, 0, ALIGN_LEFT, STYLE_PLAIN, phrase_take(&lines).text);
}

static void draw(Screen *screen, Pane body) {
    Review *self = (Review *)screen;
    Pane page = pane_centre(body, PAGE_WIDTH, PAGE_HEIGHT);
    if (!ui_is_roomy(screen->ui)) {
        page = pane_inset(page, 1, 0);
        draw_comment(self, pane_cut_bottom(&page, SMALL_LOWER_HEIGHT + 1));
        draw_table(self, page);
        return;
    }
    Pane lower = pane_cut_bottom(&page, max_int(LOWER_HEIGHT, page.height / 3));
    if (is_wide(self)) {
        draw_chart(self, panel_draw(pane_cut_right(&lower, lower.width * 2 / 5), tr("Numbers left"),
                                    false));
    }
    draw_comment(self,
                 panel_draw(lower, phrase(tr("Guess %d"), self->list.selected + 1).text, false));
    const Baseball *game = game_of(self);
    draw_table(self, panel_draw(page, coach_review_title(game, self->seat).text, true));
    if (game->mode == MODE_VERSUS) {
        panel_draw_aside(page, seen_name(&(Seen){.seating = &self->match->seating}, self->seat));
    }
}

static void explain(const Screen *screen, Buffer *text) {
    (void)screen;
    buffer_add(text, tr(coach_review_legend));
    buffer_addf(text, "\n\n%s",
                tr("A retry goes back to just before the chosen guess, as practice."));
}

void review_screen_open(Ui *ui, Match *match, GameOpener *open_retry) {
    static const ScreenType type = {
        caption, bind, handle, draw, .update = update, .explain = explain, .release = release};
    if (match == NULL || ((const Baseball *)match->state)->batters[SEAT_FIRST].clue_count == 0) {
        ui_say(ui, STYLE_WARNING,
               match == NULL ? tr("The saved game cannot be read. It is left as it is.")
                             : tr("That game has no guesses to review."));
        match_free(match);
        return;
    }
    Review *self = screen_open(ui, &type, sizeof *self);
    self->match = match;
    self->open_retry = open_retry;
    ask(self);
}
