#include "screen.h"

#include "baseball/words/baseball.h"

static QuizStage stage_of(const QuizScreen *self) {
    return self->view->quiz->stage(self->state);
}

static Refusal answer(QuizScreen *self, const char *typed) {
    Refusal refusal = self->view->quiz->answer(self->state, typed);
    bool is_open = stage_of(self) == QUIZ_ASKING;
    self->field.refused = is_open && refusal.reason != REASON_TOO_SHORT;
    if (!is_open) {
        ui_guard_result(self->screen.ui);
    }
    if (!refused(refusal)) {
        self->view->show_reply(&self->screen);
    }
    return refusal;
}

static Refusal take_key(QuizScreen *self, Input input) {
    if (self->shape != NULL) {
        return input.request == REQUEST_CONFIRM
                   ? answer(self, code_text(self->field.code).text)
                   : guess_field_handle(&self->field, *self->shape, input);
    }
    return input.request == REQUEST_PASTE           ? refuse(REASON_TOO_MUCH_TEXT)
           : input.value < '0' || input.value > '9' ? refuse_value(REASON_NOT_A_DIGIT, input.value)
                                                    : answer(self, phrase("%c", input.value).text);
}

/* False for a key that is not for the notes. */
static bool take_note(QuizScreen *self, Input input) {
    const Quiz *quiz = self->view->quiz;
    if (quiz->notes == NULL || stage_of(self) != QUIZ_ASKING) {
        return false;
    }
    if (input_onward(input) != 0 || input.request == REQUEST_BACK) {
        self->in_notes = !self->in_notes;
        return true;
    }
    QuizNotes notes = quiz->notes(self->state);
    Refusal refusal = ACCEPTED;
    NoteEdit edit;
    if (self->in_notes &&
        notes_handle(&self->cursor, notes.shape, notes.marks, input, &edit, &refusal)) {
        quiz->note(self->state, edit);
    } else if (refused(refusal)) {
        ui_say(self->screen.ui, STYLE_BAD, words_refusal(&baseball_words, refusal).text);
    }
    return self->in_notes;
}

void quiz_screen_bind_asking(const QuizScreen *self, const char *enter, Bindings *bindings) {
    if (self->in_notes) {
        notes_bind(bindings);
        return;
    }
    bind_group(bindings, KEYS_DIGITS, tr("type"));
    bind_group(bindings, KEYS_ENTER, enter);
    bind_group(bindings, KEYS_TAB, self->view->quiz->notes != NULL ? tr("notes") : NULL);
    bind_group(bindings, KEYS_ERASE, NULL);
    bind_group(bindings, KEYS_ARROWS, NULL);
}

static void go_on(QuizScreen *self) {
    self->view->quiz->next(self->state);
    self->field = (GuessField){0};
    self->cursor = (NotesCursor){0};
    self->view->show_question(&self->screen);
    if (stage_of(self) == QUIZ_OVER) {
        ui_guard_result(self->screen.ui);
    }
}

void quiz_screen_handle(Screen *screen, Input input) {
    QuizScreen *self = (QuizScreen *)screen;
    if (self->view->take_aside(screen, input) || take_note(self, input)) {
        return;
    }
    bool confirms = input.request == REQUEST_CONFIRM;
    if (confirms && stage_of(self) == QUIZ_OVER) {
        screen_leave_for(screen, self->onward);
    } else if (stage_of(self) == QUIZ_ASKING) {
        Refusal refusal = take_key(self, input);
        if (refused(refusal)) {
            ui_say(screen->ui, STYLE_BAD, words_refusal(&baseball_words, refusal).text);
        }
    } else if (confirms && !ui_is_drumming(screen->ui)) {
        go_on(self);
    }
}
