#include "screen.h"

#include "baseball/learn/screens.h"
#include "baseball/words/baseball.h"
#include "words.h"

#include "yagu/ui/screen/codes.h"
#include "yagu/ui/screen/widgets/confetti.h"
#include "yagu/ui/screen/widgets/dialog.h"

enum { PICK_STEP = NOTE_KINDS, PICK_COPY, PICK_ASK_TO_GIVE_UP, PICK_GIVE_UP };

static void caption(const Screen *screen, Captions *captions) {
    const PuzzleScreen *self = (const PuzzleScreen *)screen;
    const PuzzleSession *session = self->session;
    captions->title = puzzle_session_title(session);
    Phrase score = puzzle_session_score(session);
    captions->aside = session->order.series == PUZZLES_RUN
                          ? score
                          : phrase("%s%s%s", score.text, score.text[0] != '\0' ? " · " : "",
                                   puzzle_session_rating(session).text);
    if (self->shown.steps_awaited > 0) {
        captions->aside = phrase("%s", tr("Searching…"));
    }
    if (!puzzle_session_is_open(session)) {
        captions->status = puzzle_session_verdict(session);
        captions->status_style =
            session->result.outcome == PUZZLE_SOLVED ? STYLE_GOOD : STYLE_WARNING;
    } else if (self->quiz.in_notes) {
        captions->status = notes_tip(&self->quiz.cursor);
    } else if (session->wrong.length > 0 && self->quiz.field.refused) {
        captions->status = puzzle_clash_words(&session->puzzle, session->wrong, session->broken);
        captions->status_style = STYLE_BAD;
    } else {
        captions->status = phrase("%s %s", tr("These clues fit one number. Find it."),
                                  shape_sentence(session->puzzle.shape).text);
    }
}

static void bind_open(const PuzzleScreen *self, Bindings *bindings) {
    quiz_screen_bind_asking(&self->quiz, tr_in("key", "answer"), bindings);
    if (puzzle_session_offers_steps(self->session)) {
        bind_pick(bindings, 'h', PICK_STEP, tr("next step"));
    }
    bind_pick(bindings, 'g', PICK_ASK_TO_GIVE_UP, tr("give up"));
}

static void bind_over(const PuzzleScreen *self, Bindings *bindings) {
    const PuzzleSession *session = self->session;
    if (self->quiz.onward.open != NULL) {
        bind_group(bindings, KEYS_ENTER, tr_in("title", self->quiz.onward.label));
    }
    bind_group(bindings, KEYS_HORIZONTAL, tr("steps"));
    if (puzzle_session_has_next(session)) {
        bind_group(bindings, KEYS_ENTER,
                   puzzle_session_run_is_over(session) ? tr("new run") : tr("next puzzle"));
    }
    bind_group(bindings, KEYS_SPACE, NULL);
    bind_pick(bindings, 'h', PICK_STEP, NULL);
    bind_group(bindings, KEYS_VERTICAL, NULL);
}

static void bind(const Screen *screen, Bindings *bindings) {
    const PuzzleScreen *self = (const PuzzleScreen *)screen;
    if (puzzle_session_is_open(self->session)) {
        bind_open(self, bindings);
    } else {
        bind_over(self, bindings);
    }
    bind_pick(bindings, 'c', PICK_COPY, tr("copy"));
    bind_group(bindings, KEYS_PAGES, tr("scroll the clues"));
    bind_help_only(bindings);
}

static void show_question(Screen *screen) {
    PuzzleScreen *self = (PuzzleScreen *)screen;
    self->shown = (PuzzleShown){0};
    ui_say(screen->ui, STYLE_WARNING, puzzle_session_notice(self->session).text);
}

static void show_steps(PuzzleScreen *self, size_t count) {
    int wake_fd = ui_wake_fd(self->quiz.screen.ui);
    if (!puzzle_session_prepare_step(self->session, count - 1, wake_fd)) {
        self->shown.steps_awaited = count;
        return;
    }
    self->shown.steps_awaited = 0;
    const ReasonStep *step = puzzle_session_step(self->session, count - 1);
    if (step == NULL) {
        ui_say(self->quiz.screen.ui, STYLE_MUTED, tr("That was the last step."));
        return;
    }
    self->shown.steps = count;
    self->shown.step_text.top = 0;
    self->quiz.field.refused = false;
    self->shown.clues.top = step->clue_count > 0 ? (int)step->clues[0] : self->shown.clues.top;
}

static void update(Screen *screen) {
    PuzzleScreen *self = (PuzzleScreen *)screen;
    if (self->shown.steps_awaited > 0) {
        show_steps(self, self->shown.steps_awaited);
    }
}

static void begin_solution(PuzzleScreen *self) {
    ui_guard_result(self->quiz.screen.ui);
    self->quiz.in_notes = false;
    show_steps(self, 1);
    if (self->session->result.outcome == PUZZLE_SOLVED) {
        ui_animate(self->quiz.screen.ui, CONFETTI_MS);
    }
}

static void show_reply(Screen *screen) {
    PuzzleScreen *self = (PuzzleScreen *)screen;
    const PuzzleSession *session = self->session;
    if (puzzle_session_is_open(session)) {
        self->shown.clues.top = (int)session->broken;
        return;
    }
    begin_solution(self);
    if (session->wrong.length > 0) {
        Phrase clash = puzzle_clash_words(&session->puzzle, session->wrong, session->broken);
        ui_say(screen->ui, STYLE_BAD,
               phrase("%s %s", puzzle_session_verdict(session).text, clash.text).text);
    }
}

static void pick(PuzzleScreen *self, int value) {
    Ui *ui = self->quiz.screen.ui;
    if (value == PICK_STEP) {
        show_steps(self, self->shown.steps + 1);
    } else if (value == PICK_COPY) {
        copy_screen_share(ui, TR_LATER("Send this puzzle"),
                          puzzle_session_invitation(self->session).text);
    } else if (value == PICK_ASK_TO_GIVE_UP) {
        dialog_confirm(ui, TR_LATER("Give up?"),
                       self->session->order.series == PUZZLES_RUN
                           ? TR_LATER("See the solution? It counts as a miss.")
                           : TR_LATER("See the solution? The puzzle will count as unsolved."),
                       PICK_GIVE_UP);
    } else {
        puzzle_session_give_up(self->session);
        begin_solution(self);
    }
}

/* Up and Down belong to the notes, else to the step on show, else to the clues. */
static bool scroll(PuzzleShown *shown, bool in_notes, Input input) {
    if (input_upward(input) == 0) {
        return list_scroll(&shown->clues, input);
    }
    return !in_notes && list_scroll(shown->steps > 0 ? &shown->step_text : &shown->clues, input);
}

static bool take_aside(Screen *screen, Input input) {
    PuzzleScreen *self = (PuzzleScreen *)screen;
    PuzzleShown *shown = &self->shown;
    bool is_open = puzzle_session_is_open(self->session);
    if (input.request == REQUEST_PICK && input.value >= PICK_STEP) {
        pick(self, input.value);
    } else if (scroll(shown, self->quiz.in_notes, input)) {
        return true;
    } else if (!is_open && (input.request == REQUEST_RIGHT || input.request == REQUEST_TOGGLE)) {
        show_steps(self, shown->steps + 1);
    } else if (!is_open && input.request == REQUEST_LEFT && shown->steps > 1) {
        show_steps(self, shown->steps - 1);
    } else {
        return false;
    }
    return true;
}

static void explain(const Screen *screen, Buffer *text) {
    const PuzzleSession *session = ((const PuzzleScreen *)screen)->session;
    buffer_linef(text, "%s %s\n", tr("These clues fit one number. Find it."),
                 shape_sentence(session->puzzle.shape).text);
    buffer_linef(text, "%s: %s\n", puzzle_level_name(session->puzzle.level),
                 tr(puzzle_levels[session->puzzle.level].note));
    buffer_addf(text, "%s\n%s", tr("Send it to a friend:"),
                puzzle_session_invitation(session).text);
}

static void release(Screen *screen) {
    puzzle_session_free(((PuzzleScreen *)screen)->session);
}

void puzzle_screen_open_step(Ui *ui, const PuzzleOrder *order, Onward onward) {
    static const ScreenType type = {caption,
                                    bind,
                                    quiz_screen_handle,
                                    puzzle_screen_draw,
                                    .update = update,
                                    .explain = explain,
                                    .release = release};
    static const QuizView view = {&puzzle_quiz, take_aside, show_reply, show_question};
    PuzzleScreen *self = screen_open(ui, &type, sizeof *self);
    self->session = puzzle_session_open(ui_app(ui), order);
    self->quiz.view = &view;
    self->quiz.onward = onward;
    self->quiz.state = self->session;
    self->quiz.shape = &self->session->puzzle.shape;
    show_question(&self->quiz.screen);
}

void puzzle_screen_open(Ui *ui, const PuzzleOrder *order) {
    puzzle_screen_open_step(ui, order, (Onward){0});
}
