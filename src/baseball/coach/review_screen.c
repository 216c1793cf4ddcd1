/* A finished game, guess by guess, against perfect play. */
#include "baseball/learn/progress/final_accuracy.h"
#include "baseball/screens.h"
#include "baseball/words/baseball.h"
#include "coach.h"
#include "panels.h"

#include "yagu/ui/screen/widgets/panel.h"
#include "yagu/ui/screen/widgets/table.h"

#include <math.h>

enum {
    PAGE_WIDTH = 110,
    PAGE_HEIGHT = 34,
    WIDE = 76,
    LOWER_HEIGHT = 10,
    SMALL_LOWER_HEIGHT = 4,
    TABLE_FRAME_ROWS = 3,
    SHORTEST_BARS = 7,
    LONGEST_BAR = 24,
};

enum { PICK_WHY };

typedef struct {
    Screen screen;
    Match *match;
    GameOpener *open_retry;
    Seat seat;
    Consultation coach;
    const ReviewStep *steps; /* the coach's; NULL until it has some */
    Accuracy accuracy;
    List list;
    Splits splits; /* of the chosen guess */
    int bar_width;
} Review;

static const Baseball *game_of(const Review *self) {
    return self->match->state;
}

static bool is_wide(const Review *self) {
    return ui_bounds(self->screen.ui).width >= WIDE;
}

static int step_count(const Review *self) {
    return (int)self->coach.situation.count;
}

static size_t chosen(const Review *self) {
    return (size_t)self->list.selected;
}

static void split_chosen(Review *self) {
    self->splits = splits_at(self->coach.situation, chosen(self), self->steps);
}

/* The accuracy goes by the quick review, as the stored one does. */
static void update(Screen *screen) {
    Review *self = (Review *)screen;
    if (!consultation_update(&self->coach)) {
        return;
    }
    if (self->coach.opinion == NULL) {
        ui_say(screen->ui, STYLE_BAD, tr("There is not enough memory for the search."));
        screen_close(screen);
        return;
    }
    if (self->steps == NULL) {
        self->accuracy = accuracy_from_review(self->match, self->seat, self->coach.opinion->steps);
    }
    self->steps = self->coach.opinion->steps;
    split_chosen(self);
}

static void ask(Review *self) {
    self->list = (List){0};
    self->steps = NULL;
    consultation_begin(&self->coach, ASK_REVIEW, coach_situation(game_of(self), self->seat),
                       ui_wake_fd(self->screen.ui));
    update(&self->screen);
}

static void release(Screen *screen) {
    Review *self = (Review *)screen;
    consultation_end(&self->coach);
    match_free(self->match);
}

static void caption(const Screen *screen, Captions *captions) {
    const Review *self = (const Review *)screen;
    captions->title =
        phrase("%s · %s", tr("Review"), words_describe(&baseball_words, &self->match->setup).text);
    if (self->steps == NULL) {
        captions->status = phrase("%s", tr("Searching…"));
        return;
    }
    if (!self->coach.opinion->exact) {
        captions->aside = phrase("%s", self->coach.search != NULL ? tr("~ estimate, searching…")
                                                                  : tr("~ estimate"));
    }
    captions->status = coach_summary(self->steps, self->coach.situation.count);
    captions->status_style = is_wide(self) ? STYLE_STRONG : STYLE_MUTED;
}

static bool has_other_side(const Review *self) {
    return game_of(self)->mode.hunters == HUNTERS_DUEL &&
           game_of(self)->batters[seat_other(self->seat)].clue_count > 0;
}

static bool can_retry(const Review *self) {
    return !game_of(self)->calls_are_moves && !match_is_live(self->match) &&
           seating_player(&self->match->seating, self->seat) == PLAYER_KEYBOARD;
}

static void bind(const Screen *screen, Bindings *bindings) {
    const Review *self = (const Review *)screen;
    if (self->steps == NULL) {
        return;
    }
    if (can_retry(self)) {
        bind_group(bindings, KEYS_ENTER, tr("retry from here"));
    }
    bind_pick(bindings, 'y', PICK_WHY, tr("why"));
    bind_group(bindings, KEYS_VERTICAL, tr("move"));
    bind_group(bindings, KEYS_PAGES, NULL);
    if (has_other_side(self)) {
        bind_group(bindings, KEYS_TAB, tr("other side"));
    }
}

static void retry(Review *self) {
    Session *session = app_session(self->screen.app, self->match->game);
    session_adopt(session, coach_retry(self->match, self->seat, chosen(self)));
    screen_close(&self->screen);
    if (self->open_retry != NULL) {
        self->open_retry(self->screen.ui, session);
    }
}

static void handle(Screen *screen, Input input) {
    Review *self = (Review *)screen;
    if (input.request == REQUEST_CONFIRM) {
        retry(self);
    } else if (input.request == REQUEST_PICK) {
        why_screen_open(screen->ui, &self->splits);
    } else if (list_select(&self->list, step_count(self), input)) {
        split_chosen(self);
    } else {
        self->seat = seat_other(self->seat);
        ask(self);
    }
}

/* The screen has one column more than the command line: the bars. */
static const ReviewColumn bars = REVIEW_COLUMNS;
static const ReviewColumn narrow_columns[] = {REVIEW_GUESS, REVIEW_HINT, REVIEW_LEFT, REVIEW_LOSS,
                                              REVIEW_LUCK};

static ReviewColumn column_at(const Review *self, int position) {
    if (!is_wide(self)) {
        return narrow_columns[position];
    }
    bool follows_left = self->bar_width > 0 && position > REVIEW_LEFT;
    return follows_left && position == REVIEW_LEFT + 1 ? bars
                                                       : (ReviewColumn)(position - follows_left);
}

static Style luck_style(double guesses) {
    return guesses > 0.1 ? STYLE_GOOD : guesses < -0.1 ? STYLE_BAD : STYLE_MUTED;
}

/* A logarithmic scale, since each guess divides the count. A straight one draws 18 and 1 alike. */
static Phrase bar_of(const Review *self, const ReviewStep *step) {
    double share = log((double)step->after) / log((double)self->steps[0].before);
    Buffer bar = {0};
    buffer_repeat(&bar, "▇", 1 + (int)lround(share * (self->bar_width - 1)));
    return phrase_take(&bar);
}

static Phrase cell(const void *context, int row, int position, Style *style) {
    static const Style of_grade[] = {[GUESS_BEST] = STYLE_GOOD,
                                     [GUESS_GOOD] = STYLE_PLAIN,
                                     [GUESS_LOOSE] = STYLE_WARNING,
                                     [GUESS_WASTEFUL] = STYLE_BAD};
    const Review *self = context;
    const ReviewStep *step = &self->steps[row];
    ReviewColumn column = column_at(self, position);
    const Style styles[] = {[REVIEW_NUMBER] = STYLE_MUTED,
                            [REVIEW_GUESS] = STYLE_STRONG,
                            [REVIEW_LOSS] = of_grade[coach_grade(step)],
                            [REVIEW_LUCK] = luck_style(coach_luck(step)),
                            [REVIEW_GRADE] = of_grade[coach_grade(step)],
                            [REVIEW_COLUMNS] = STYLE_ACCENT};
    *style = styles[column];
    return column == bars ? bar_of(self, step)
           : column == REVIEW_LEFT && !is_wide(self)
               ? phrase("%zu", step->after)
               : review_cell(column, self->coach.situation, (size_t)row, step);
}

/* What the other columns and a scroll bar leave, or 0 if that is too little to tell bars apart. */
static int room_for_bars(const Review *self, int width) {
    for (ReviewColumn column = 0; column < REVIEW_COLUMNS; column++) {
        width -= review_heading(column, game_of(self)->shape).width + 2;
    }
    return is_wide(self) && width - 2 >= SHORTEST_BARS ? min_int(width - 2, LONGEST_BAR) : 0;
}

static void draw_table(Review *self, Pane pane) {
    Column columns[REVIEW_COLUMNS + 1];
    self->bar_width = room_for_bars(self, pane.width);
    int count =
        is_wide(self) ? REVIEW_COLUMNS + (self->bar_width > 0) : (int)COUNT_OF(narrow_columns);
    for (int i = 0; i < count; i++) {
        ReviewColumn column = column_at(self, i);
        ReviewHeading heading = column == bars ? (ReviewHeading){"", self->bar_width, ALIGN_LEFT}
                                               : review_heading(column, game_of(self)->shape);
        bool stretches = !is_wide(self) && column == REVIEW_LEFT;
        columns[i] = (Column){heading.title, stretches ? 0 : heading.width, heading.align};
    }
    Table table = {columns, count, step_count(self), cell, self, .selects = true};
    table_draw(&table, &self->list, pane);
}

/* In a duel the chart has the place of the splits, unless there is room for both. */
static void draw_chart(const Review *self, Pane *pane) {
    enum { CHART_HEIGHT = 12 };
    DuelStory story = {&self->match->seating, self->seat, self->coach.situation, self->steps};
    duel_panel_draw(&story, chosen(self),
                    pane->height >= CHART_HEIGHT + LOWER_HEIGHT ? pane_cut_top(pane, CHART_HEIGHT)
                    : is_wide(self) && pane->height >= LOWER_HEIGHT
                        ? pane_cut_right(pane, pane->width / 2 + 2)
                        : pane_cut_top(pane, pane->height > LOWER_HEIGHT ? 4 : 1));
}

static void draw_comment(const Review *self, Pane pane) {
    if (self->coach.situation.rival.exists) {
        draw_chart(self, &pane);
    }
    split_panel_draw(&self->splits, phrase(tr("Guess %d"), self->list.selected + 1).text, pane);
}

static void draw_border_notes(const Review *self, Pane panel) {
    Buffer aside = {0};
    if (game_of(self)->mode.hunters == HUNTERS_DUEL || match_is_live(self->match)) {
        buffer_add(&aside, seating_name(&self->match->seating, self->seat));
    }
    if (self->accuracy.figure != NO_ACCURACY) {
        buffer_join(&aside, " · ", accuracy_words(self->accuracy).text);
    }
    if (aside.length > 0) {
        panel_draw_aside(panel, phrase_take(&aside).text);
    }
    for (int i = 0; i < step_count(self); i++) {
        if (self->steps[i].contradicts) {
            panel_draw_aside(pane_cut_bottom(&panel, 1), tr("× ruled out by an earlier call"));
            return;
        }
    }
}

static void draw(Screen *screen, Pane body) {
    Review *self = (Review *)screen;
    Pane page = pane_centre(body, PAGE_WIDTH, PAGE_HEIGHT);
    if (self->steps == NULL) {
        return;
    }
    if (!ui_is_roomy(screen->ui)) {
        page = pane_inset(page, 1, 0);
        draw_comment(self, pane_cut_bottom(&page, SMALL_LOWER_HEIGHT));
        draw_table(self, page);
        return;
    }
    Pane upper = pane_cut_top(&page, min_int(step_count(self) + TABLE_FRAME_ROWS,
                                             page.height - max_int(LOWER_HEIGHT, page.height / 2)));
    draw_table(self, panel_draw(upper, coach_review_title(game_of(self), self->seat).text, true));
    draw_border_notes(self, upper);
    if (self->accuracy.figure != NO_ACCURACY) {
        Phrase source = accuracy_source_words(self->accuracy);
        Pane rows = pane_cut_top(&page, paragraph_height(source.text, page.width - 2));
        pane_paragraph(pane_inset(rows, 1, 0), 0, ALIGN_LEFT, STYLE_MUTED, source.text);
    }
    draw_comment(self, page);
}

static void explain(const Screen *screen, Buffer *text) {
    buffer_add(text, tr(coach_review_legend));
    if (((const Review *)screen)->coach.situation.rival.exists) {
        buffer_addf(text, "\n\n%s",
                    tr("In Versus, Lost and Luck are changes in the score that you could expect, "
                       "with a draw as half a win. The chart shows it after each side's guesses."));
    }
    buffer_addf(text, "\n\n%s",
                tr("Retry from here goes back to just before the chosen guess, as practice."));
}

void review_screen_open(Ui *ui, Match *match, GameOpener *open_retry) {
    static const ScreenType type = {
        caption, bind, handle, draw, .update = update, .explain = explain, .release = release};
    if (match == NULL || coach_situation(match->state, seating_home(&match->seating)).count == 0) {
        ui_say(ui, STYLE_WARNING,
               match == NULL ? tr("The saved game cannot be read. It is left as it is.")
                             : tr("That game has no guesses to review."));
        match_free(match);
        return;
    }
    Review *self = screen_open(ui, &type, sizeof *self);
    self->match = match;
    self->seat = seating_home(&match->seating);
    self->open_retry = open_retry;
    ask(self);
}
