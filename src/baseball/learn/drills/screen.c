/* A round of drills: the position, a guess, and how it compares. */
#include "baseball/learn/progress/screen.h"
#include "baseball/coach/panels.h"
#include "baseball/learn/progress/analyser.h"
#include "baseball/quiz/board.h"
#include "round.h"

#include "yagu/ui/screen/widgets/document.h"
#include "yagu/ui/screen/widgets/panel.h"

enum { PAGE_WIDTH = 100, PAGE_HEIGHT = 28, BORDERS = 2, SMALL_ANSWER_HEIGHT = 5 };
enum { LOOK_THROUGH_MS = 300 };
enum { PICK_WHY = NOTE_KINDS, PICK_HINT };

typedef struct {
    QuizScreen quiz;
    Mistake kind;
    Analyser analyser;
    DrillRound round;
    List clues;
    List hint;
} Drills;

static bool has_position(const Drills *self) {
    return self->round.match != NULL;
}

static int clue_count(const Drills *self) {
    return (int)self->round.situation.count;
}

static void show_position(Screen *screen) {
    ((Drills *)screen)->clues = (List){0};
}

static void update(Screen *screen) {
    Drills *self = (Drills *)screen;
    if (analyser_take_news(&self->analyser)) {
        self->round = drill_round_open(screen->app, self->kind);
    }
}

static void release(Screen *screen) {
    analyser_dismiss(&((Drills *)screen)->analyser);
    drill_round_close(&((Drills *)screen)->round);
}

static void caption(const Screen *screen, Captions *captions) {
    const Drills *self = (const Drills *)screen;
    const DrillRound *round = &self->round;
    captions->title = has_position(self) ? drill_title(round) : phrase("%s", tr("Drills"));
    if (has_position(self)) {
        captions->status = round->is_answered    ? drill_verdict(round)
                           : self->quiz.in_notes ? notes_tip(&self->quiz.cursor)
                                                 : drill_question(round);
        captions->status_style = !round->is_answered ? STYLE_STRONG
                                 : round->is_right   ? STYLE_GOOD
                                                     : STYLE_BAD;
    }
}

static void bind(const Screen *screen, Bindings *bindings) {
    const Drills *self = (const Drills *)screen;
    if (has_position(self) && self->round.is_answered) {
        bind_group(bindings, KEYS_ENTER, tr("next"));
        bind_pick(bindings, 'y', PICK_WHY, tr("why"));
    } else if (has_position(self)) {
        quiz_screen_bind_asking(&self->quiz, tr("pitch"), bindings);
        bind_pick(bindings, 'h', PICK_HINT, tr("hint"));
    } else if (!analyser_is_at_work(&self->analyser)) {
        bind_group(bindings, KEYS_ENTER, NULL);
    }
    if (has_position(self) && clue_count(self) > self->clues.page) {
        bind_group(bindings, self->round.is_answered ? KEYS_VERTICAL : KEYS_PAGES,
                   tr("scroll the history"));
    }
}

static bool take_aside(Screen *screen, Input input) {
    Drills *self = (Drills *)screen;
    if (input.request == REQUEST_PICK && input.value == PICK_WHY) {
        why_screen_open(screen->ui, &self->round.splits);
        return true;
    }
    if (input.request == REQUEST_PICK && input.value == PICK_HINT) {
        drill_round_hint(&self->round);
        self->hint = (List){0};
        return true;
    }
    if (input_upward(input) == 0) {
        return list_scroll(&self->clues, input);
    }
    bool shows_hint = self->round.had_hint && !self->round.is_answered;
    return !self->quiz.in_notes && list_scroll(shows_hint ? &self->hint : &self->clues, input);
}

static void draw_hint(Screen *screen, Pane pane) {
    Drills *self = (Drills *)screen;
    Buffer text = {0};
    drill_add_hint(&self->round, &text);
    document_draw(buffer_text(&text), &self->hint, pane);
    buffer_free(&text);
}

static void draw_notice(const Drills *self, Pane page) {
    Buffer lines = {0};
    if (analyser_is_at_work(&self->analyser)) {
        buffer_add(&lines, tr("Looking through your games…"));
    } else {
        drill_add_ending(&self->round, &lines);
    }
    pane_paragraph(pane_inset(page, 1, 0), page.height / 2 - 1, ALIGN_CENTRE, STYLE_PLAIN,
                   phrase_take(&lines).text);
}

static void draw(Screen *screen, Pane body) {
    Drills *self = (Drills *)screen;
    const DrillRound *round = &self->round;
    bool is_roomy = ui_is_roomy(screen->ui);
    Pane page = pane_inset(pane_centre(body, PAGE_WIDTH, PAGE_HEIGHT), !is_roomy, 0);
    if (!has_position(self)) {
        draw_notice(self, page);
        return;
    }
    NotesPad pad = {round->situation.shape, .notes = &round->notes};
    History history = {pad.shape,         round->situation.clues, round->situation.count,
                       notes_tints(&pad), round->left + 1,        .last_progress = 1};
    const char *title = tr("From one of your games");
    if (!round->is_answered) {
        quiz_board_draw((QuizBoard){&self->quiz, pad, history, &self->clues, title,
                                    tr("Your guess"), .help_title = tr("Coach"),
                                    .draw_help = round->had_hint ? draw_hint : NULL},
                        body);
        return;
    }
    int answer_rows = max_int(page.height / 2 + 2, page.height - clue_count(self) - 1 - BORDERS);
    split_panel_draw(&round->splits, drill_recollection(round).text,
                     pane_cut_bottom(&page, is_roomy ? answer_rows : SMALL_ANSWER_HEIGHT));
    history_draw(&history, &self->clues, is_roomy ? panel_draw(page, title, false) : page);
}

void mistake_drills_screen_open(Ui *ui, Mistake kind) {
    static const ScreenType type = {caption,
                                    bind,
                                    quiz_screen_handle,
                                    draw,
                                    .update = update,
                                    .legend = progress_legend,
                                    .release = release};
    static const QuizView view = {&drill_quiz, take_aside, show_position, show_position};
    Drills *self = screen_open(ui, &type, sizeof *self);
    self->quiz.view = &view;
    self->quiz.state = &self->round;
    self->quiz.shape = &self->round.situation.shape;
    self->kind = kind;
    analyser_start(&self->analyser, self->quiz.screen.app, LOOK_THROUGH_MS, ui_wake_fd(ui));
    if (!analyser_is_at_work(&self->analyser)) {
        self->round = drill_round_open(ui_app(ui), kind);
    }
}

void drills_screen_open(Ui *ui) {
    mistake_drills_screen_open(ui, MISTAKE_NONE);
}
