#include "screen.h"

#include "tools/feature.h"

#include "yagu/ui/screen/widgets/dialog.h"
#include "yagu/ui/screen/widgets/text_field.h"

#include <string.h>

enum { PASTE_GAP_MS = 150 }; /* nobody reads an error and types on so soon */

static bool is_querying(const Query *self) {
    return self->runner.state == RUNNER_QUERYING;
}

static bool is_blank(const Query *self) {
    return sql_editor_is_blank(&self->editor);
}

/* What failed comes back to be mended, with all that was still to run but nothing that has run. */
static void bring_back_failure(Query *self) {
    const QueryEvent *failure = &self->runner.result.last;
    SqlEditor *editor = &self->editor;
    sql_editor_set(editor, self->last_sql.data + failure->statement_offset);
    editor->mark = failure->offset - failure->statement_offset;
    editor->cursor = (size_t)editor->mark;
    editor->recalled += failure->statement_offset == 0; /* it is the latest in the history */
    self->focus = FOCUS_EDITOR;
}

static void update(Screen *screen) {
    Query *self = (Query *)screen;
    query_runner_update(&self->runner);
    if (!self->awaits_result || is_querying(self)) {
        return;
    }
    const QueryResult *result = &self->runner.result;
    self->awaits_result = false;
    self->rows = (List){0};
    self->across = 0;
    self->has_just_failed = result->has_mark;
    if (strcmp(self->last_sql.data, query_league_sql) == 0 && result->failure.text[0] == '\0') {
        self->examples = league_examples;
        self->shows_examples = true;
        ui_say(screen->ui, STYLE_GOOD, query_league_words());
    } else if (self->has_just_failed && is_blank(self)) { /* or the next is being typed already */
        bring_back_failure(self);
    }
}

static void caption(const Screen *screen, Captions *captions) {
    const Query *self = (const Query *)screen;
    captions->title = phrase("%s", tr("Query console"));
    if (self->runner.result.last.in_transaction) {
        captions->aside = phrase("%s", tr("In a transaction"));
    }
    if (is_querying(self)) {
        captions->status = phrase("%s", tr("Running. Esc stops it."));
        captions->status_style = STYLE_WARNING;
    } else if (!is_blank(self)) {
        captions->status = phrase(
            "%s", tr("End with ; and Enter to run. Shift-Tab goes to the tables and the result."));
    } else if (!self->shows_examples) {
        captions->status =
            phrase("%s", self->examples == query_examples
                             ? tr("1-9 runs an example; Enter lists them. 0 loads sample tables.")
                             : tr("1-9 runs an example; Enter lists them."));
    }
}

static void bind(const Screen *screen, Bindings *bindings) {
    const Query *self = (const Query *)screen;
    if (self->focus != FOCUS_EDITOR) {
        bind_group(bindings, KEYS_TAB, self->focus == FOCUS_RESULT ? tr("tables") : "SQL");
        bind_group(bindings, KEYS_ARROWS, tr("scroll"));
        bind_group(bindings, KEYS_PAGES, tr("page"));
        bind_group(bindings, KEYS_ENTER, NULL);
        bind_group(bindings, KEYS_DIGITS, NULL);
    } else {
        bool is_empty = is_blank(self);
        bind_group(bindings, KEYS_RUN, tr("run"));
        bind_group(bindings, KEYS_ENTER, is_empty ? tr("examples") : tr("new line"));
        bind_group(bindings, KEYS_TAB, is_empty ? tr("result") : tr("complete"));
        bind_group(bindings, KEYS_VERTICAL, tr("history"));
        text_field_bind(bindings);
    }
    bind_group(bindings, KEYS_BACK, is_querying(self) ? tr("stop") : screen_way_out(screen));
}

static void start(Query *self, const char *sql) {
    buffer_clear(&self->last_sql);
    buffer_add(&self->last_sql, sql);
    self->shows_examples = false;
    self->awaits_result = true;
    query_runner_start(&self->runner, sql);
}

static void run(Query *self) {
    if (self->editor.is_cut) {
        ui_say(self->screen.ui, STYLE_BAD,
               tr("Some of the text did not fit. Edit it, or clear it with Ctrl-U."));
    } else if (is_blank(self)) {
        self->shows_examples = true;
        self->rows = (List){0};
    } else if (!is_querying(self)) {
        start(self, self->editor.text.data);
        sql_editor_clear(&self->editor);
    }
}

static void choose_example(Query *self, int number) {
    if (number > 0) {
        sql_editor_set(&self->editor, self->examples[number - 1].sql);
        run(self);
    } else if (self->examples == query_examples) {
        start(self, query_league_sql);
    } else {
        self->examples = query_examples;
        self->shows_examples = true;
    }
}

static void go_back(Query *self) {
    if (is_querying(self)) {
        sandbox_stop(self->runner.sandbox);
    } else if (self->focus != FOCUS_EDITOR) {
        self->focus = FOCUS_EDITOR;
    } else if (self->runner.result.last.in_transaction) {
        dialog_confirm(self->screen.ui, TR_LATER("Query console"),
                       TR_LATER("Leave, and roll back the open transaction?"), 0);
    } else if (!is_blank(self)) {
        dialog_confirm(self->screen.ui, TR_LATER("Query console"),
                       TR_LATER("Leave? Next time, ↑ brings back what you typed."), 0);
    } else {
        screen_close(&self->screen);
    }
}

/* A terminal that does not mark pastes types them. Once a statement of such a script has failed,
 * the rest only gathers under it, as it would not have run had it come in one piece. */
static void follow_paste(Query *self, Input input) {
    Milliseconds now = ui_now(self->screen.ui);
    bool is_text = input.request == REQUEST_TYPE || input.request == REQUEST_CONFIRM ||
                   input.request == REQUEST_NEXT;
    self->has_just_failed =
        self->has_just_failed && is_text && now - self->last_key_at < PASTE_GAP_MS;
    self->last_key_at = now;
    if (self->has_just_failed && self->editor.mark != NO_MARK) {
        self->editor.cursor = self->editor.text.length;
        sql_editor_handle(&self->editor, (Input){.request = REQUEST_CONFIRM});
    }
}

static void edit(Query *self, Input input) {
    Ui *ui = self->screen.ui;
    bool may_run = input.request == REQUEST_CONFIRM && !self->has_just_failed && !is_querying(self);
    if (input.request == REQUEST_RUN ||
        (may_run && (is_blank(self) || sql_editor_is_finished(&self->editor)))) {
        run(self);
    } else if (input.request == REQUEST_NEXT) {
        ui_say(ui, STYLE_ACCENT,
               sql_editor_complete(&self->editor, &self->runner.tables.grid).text);
    } else if (input.request == REQUEST_CLEAR) {
        bool is_kept = !is_blank(self) && !self->editor.is_cut;
        sql_editor_clear(&self->editor);
        ui_say(ui, STYLE_MUTED, is_kept ? tr("Cleared. ↑ brings it back.") : "");
    } else {
        const char *complaint = sql_editor_handle(&self->editor, input);
        ui_say(ui, STYLE_BAD, complaint != NULL ? complaint : "");
    }
}

static void handle(Screen *screen, Input input) {
    Query *self = (Query *)screen;
    Request request = input.request;
    follow_paste(self, input);
    bool is_editing = self->focus == FOCUS_EDITOR;
    bool is_page = request == REQUEST_PAGE_UP || request == REQUEST_PAGE_DOWN;
    bool is_digit = request == REQUEST_TYPE && input.value >= '0' && input.value <= '9';
    if (request == REQUEST_BACK) {
        go_back(self);
    } else if (request == REQUEST_PICK) {
        screen_close(screen);
    } else if (request == REQUEST_PREVIOUS ||
               (request == REQUEST_NEXT && (!is_editing || is_blank(self)))) {
        self->focus = (QueryFocus)wrap_int((int)self->focus + input_onward(input), FOCUS_COUNT);
    } else if (is_digit && is_blank(self) && !is_querying(self)) {
        choose_example(self, input.value - '0'); /* no statement begins with a digit */
    } else if (!is_page && (is_editing || request == REQUEST_TYPE || request == REQUEST_PASTE)) {
        self->focus = FOCUS_EDITOR;
        edit(self, input);
    } else if (request == REQUEST_CONFIRM) {
        self->focus = FOCUS_EDITOR;
    } else if (self->focus == FOCUS_TABLES) {
        list_scroll(&self->tables, input);
    } else if (!list_scroll(&self->rows, input)) {
        self->across += SIDEWAYS_STEP * input_rightward(input);
    }
}

static const char legend[] =
    TR_LATER("Type SQLite's SQL. Enter runs it once it ends in a semicolon; F5 or Ctrl-R "
             "runs it as it is, and Ctrl-U clears it. .tables lists the tables and "
             ".schema shows how they were made.\n\n"
             "Tables that you create are kept in a practice database. Your own data is "
             "in two views that can only be read: games has a row for each finished "
             "game, and grades one for each student and subject.\n\n"
             "A statement stops at 5 seconds or 256 MiB, and Esc stops it sooner.");

static void release(Screen *screen) {
    Query *self = (Query *)screen;
    query_runner_close(&self->runner);
    sql_editor_close(&self->editor);
    buffer_free(&self->last_sql);
}

void query_screen_open(Ui *ui) {
    static const ScreenType type = {
        caption, bind, handle, query_draw, .update = update, .legend = legend, .release = release};
    Query *self = screen_open(ui, &type, sizeof *self);
    self->examples = query_examples;
    self->shows_examples = true;
    query_runner_open(&self->runner, ui_app(ui)->store, ui_wake_fd(ui));
    sql_editor_open(&self->editor, ui_app(ui)->store);
}
