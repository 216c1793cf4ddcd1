#include "tools/query.h"
#include "screens/screens.h"
#include "widgets/dialog.h"

#include <string.h>

static bool is_querying(const Query *self) {
    return self->runner.state == RUNNER_QUERYING;
}

static bool is_blank(const Query *self) {
    return self->editor.field.text[strspn(self->editor.field.text, " ")] == '\0';
}

/* A statement that failed comes back to be mended, unless the next is being typed already. */
static void update(Screen *screen) {
    Query *self = (Query *)screen;
    query_runner_update(&self->runner);
    if (!self->awaits_result || is_querying(self)) {
        return;
    }
    self->awaits_result = false;
    self->rows = (List){0};
    self->across = 0;
    if (self->runner.result.offset >= 0 && is_blank(self)) {
        text_field_set(&self->editor.field, self->last_sql);
        self->editor.mark = self->runner.result.offset;
        self->editor.field.cursor = (size_t)self->editor.mark;
        self->editor.recalled = self->editor.history_count - 1;
        text_field_set(&self->editor.draft, "");
        self->focus = FOCUS_EDITOR;
    }
}

static void caption(const Screen *screen, Captions *captions) {
    const Query *self = (const Query *)screen;
    captions->title = phrase("%s", tr("Query console"));
    if (self->runner.result.in_transaction) {
        captions->aside = phrase("%s", tr("In a transaction"));
    }
    if (is_querying(self)) {
        captions->status = phrase("%s", tr("Running. Esc stops it."));
        captions->status_style = STYLE_WARNING;
    } else if (is_blank(self) && !self->shows_examples) {
        captions->status = phrase("%s", tr("1-9 runs an example; Enter lists them."));
    }
}

static void bind(const Screen *screen, Bindings *bindings) {
    const Query *self = (const Query *)screen;
    if (self->focus == FOCUS_EDITOR) {
        bind_group(bindings, KEYS_ENTER, is_blank(self) ? tr("examples") : tr("run"));
        bind_group(bindings, KEYS_TAB, tr("result"));
        bind_group(bindings, KEYS_VERTICAL, tr("history"));
        text_field_bind(bindings);
    } else {
        bind_group(bindings, KEYS_TAB, self->focus == FOCUS_RESULT ? tr("tables") : "SQL");
        bind_group(bindings, KEYS_ARROWS, tr("scroll"));
        bind_group(bindings, KEYS_PAGES, tr("page"));
        bind_group(bindings, KEYS_ENTER, NULL);
        bind_group(bindings, KEYS_DIGITS, NULL);
    }
    bind_group(bindings, KEYS_BACK,
               is_querying(self)                                ? tr("stop")
               : self->focus == FOCUS_EDITOR && !is_blank(self) ? tr_in("editor", "clear")
                                                                : tr("back"));
}

static void run(Query *self) {
    if (is_querying(self)) {
        return;
    }
    const char *refusal = text_field_refusal(&self->editor.field);
    if (refusal != NULL) {
        ui_say(self->screen.ui, STYLE_BAD, refusal);
        return;
    }
    self->shows_examples = is_blank(self);
    if (self->shows_examples) {
        self->rows = (List){0};
        return;
    }
    self->last_sql = sql_editor_submit(&self->editor);
    self->awaits_result = true;
    query_runner_start(&self->runner, self->last_sql);
}

static void go_back(Query *self) {
    if (is_querying(self)) {
        query_runner_stop(&self->runner);
    } else if (self->focus != FOCUS_EDITOR) {
        self->focus = FOCUS_EDITOR;
    } else if (!is_blank(self)) {
        sql_editor_submit(&self->editor);
        ui_say(self->screen.ui, STYLE_MUTED, tr("Cleared. ↑ brings it back."));
    } else if (self->runner.result.in_transaction) {
        dialog_confirm(self->screen.ui, TR_LATER("Query console"),
                       TR_LATER("Leave, and roll back the open transaction?"), 0);
    } else {
        screen_close(&self->screen);
    }
}

static void take_other(Query *self, Input input) {
    Request request = input.request;
    bool is_page = request == REQUEST_PAGE_UP || request == REQUEST_PAGE_DOWN;
    /* No statement begins with a digit, so there one is free to mean an example. */
    if (request == REQUEST_TYPE && input.value >= '1' && input.value <= '0' + QUERY_EXAMPLE_COUNT &&
        is_blank(self) && !is_querying(self)) {
        text_field_set(&self->editor.field, query_examples[input.value - '1'].sql);
        run(self);
    } else if (self->focus == FOCUS_EDITOR && !is_page) {
        const char *complaint = sql_editor_handle(&self->editor, input);
        if (complaint != NULL) {
            ui_say(self->screen.ui, STYLE_BAD, complaint);
        }
    } else if (self->focus == FOCUS_TABLES) {
        list_scroll(&self->tables, input);
    } else if (!list_scroll(&self->rows, input)) {
        self->across += SIDEWAYS_STEP * input_rightward(input);
    }
}

static void handle(Screen *screen, Input input) {
    Query *self = (Query *)screen;
    if (input.request == REQUEST_BACK) {
        go_back(self);
    } else if (input.request == REQUEST_PICK) {
        screen_close(screen);
    } else if (input.request == REQUEST_NEXT || input.request == REQUEST_PREVIOUS) {
        int change = input.request == REQUEST_NEXT ? 1 : -1;
        self->focus = (QueryFocus)wrap_int((int)self->focus + change, FOCUS_COUNT);
    } else if (input.request != REQUEST_CONFIRM) {
        take_other(self, input);
    } else if (self->focus == FOCUS_EDITOR) {
        run(self);
    } else {
        self->focus = FOCUS_EDITOR;
    }
}

static void explain(const Screen *screen, Buffer *text) {
    (void)screen;
    buffer_add(text, tr("Type SQLite's SQL and press Enter. Tables that you create are kept in a "
                        "practice database. Your own data is in two views that can only be read: "
                        "games has a row for each finished game, and grades one for each student "
                        "and subject.\n\nA statement stops at 5 seconds or 256 MiB, and Esc stops "
                        "it sooner."));
}

static void release(Screen *screen) {
    query_runner_close(&((Query *)screen)->runner);
    sql_editor_free(&((Query *)screen)->editor);
}

void query_screen_open(Ui *ui) {
    static const ScreenType type = {
        caption,           bind, handle, query_draw, .update = update, .explain = explain,
        .release = release};
    Query *self = screen_open(ui, &type, sizeof *self);
    self->editor.mark = NO_MARK;
    self->shows_examples = true;
    query_runner_open(&self->runner, ui_app(ui)->store, ui_wake_fd(ui));
}
