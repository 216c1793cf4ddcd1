#include "sql_editor.h"

#include "history_store.h"
#include "sql_token.h"

#include "yagu/base/i18n.h"
#include "yagu/ui/screen/widgets/text_field.h"

#include <string.h>

void sql_editor_open(SqlEditor *editor, Store *store) {
    *editor = (SqlEditor){.mark = NO_MARK, .store = store};
}

void sql_editor_close(SqlEditor *editor) {
    sql_editor_clear(editor);
    buffer_free(&editor->text);
    buffer_free(&editor->draft);
}

static bool is_blank(const char *text) {
    return text[strspn(text, " \n")] == '\0';
}

bool sql_editor_is_blank(const SqlEditor *editor) {
    return is_blank(buffer_text(&editor->text));
}

void sql_editor_set(SqlEditor *editor, const char *text) {
    buffer_clear(&editor->text);
    buffer_add(&editor->text, text);
    editor->cursor = editor->text.length;
    editor->mark = NO_MARK;
    editor->is_cut = false;
}

void sql_editor_clear(SqlEditor *editor) {
    if (!is_blank(buffer_text(&editor->draft))) {
        store_add_query(editor->store, editor->draft.data);
    }
    if (!sql_editor_is_blank(editor) && !editor->is_cut) { /* it may have lost its WHERE */
        store_add_query(editor->store, editor->text.data);
    }
    buffer_clear(&editor->draft);
    editor->recalled = 0;
    sql_editor_set(editor, "");
}

/* Puts `text` in place of the bytes from `start` to `end`. False if the whole would be too long. */
static bool replace(SqlEditor *editor, size_t start, size_t end, const char *text) {
    Buffer *whole = &editor->text;
    if (whole->length - (end - start) + strlen(text) > SANDBOX_SQL_BYTES) {
        return false;
    }
    Buffer rest = {0};
    buffer_add(&rest, buffer_text(whole) + end);
    whole->length = start;
    buffer_add(whole, text);
    editor->cursor = whole->length;
    buffer_add(whole, buffer_text(&rest));
    buffer_free(&rest);
    editor->mark = NO_MARK;
    editor->is_cut = editor->is_cut && start == end;
    return true;
}

static bool add_typed(Buffer *typed, CodePoint code_point) {
    if (code_point == '\n' || text_is_visible(code_point) || text_is_joiner(code_point)) {
        text_add_code_point(typed, code_point);
    }
    return code_point != CODE_POINT_INVALID;
}

static const char *insert(SqlEditor *editor, Input input) {
    Buffer typed = {0};
    bool is_valid = true;
    if (input.request == REQUEST_PASTE) {
        for (const char *at = input.text; *at != '\0' && is_valid;) {
            is_valid = add_typed(&typed, text_decode(&at));
        }
    } else {
        is_valid = add_typed(&typed, input.request == REQUEST_TYPE ? input.value : '\n');
    }
    bool fits = !is_valid || replace(editor, editor->cursor, editor->cursor, buffer_text(&typed));
    buffer_free(&typed);
    editor->is_cut |= !fits && input.request != REQUEST_PASTE;
    return !is_valid ? tr("That key is not UTF-8. Check the terminal's encoding.")
           : fits    ? NULL
           : input.request == REQUEST_PASTE
               ? tr("Nothing was pasted: the text is too long for this field.")
               : tr("That is too much text.");
}

static size_t line_start(const char *text, size_t at) {
    while (at > 0 && text[at - 1] != '\n') {
        at--;
    }
    return at;
}

static void recall(SqlEditor *editor, int age) {
    Buffer entry = age > 0 ? store_get_query(editor->store, age) : (Buffer){0};
    if (age != 0 && entry.length == 0) {
        return;
    }
    if (editor->recalled == 0 && !editor->is_cut) {
        buffer_add(&editor->draft, buffer_text(&editor->text));
    }
    sql_editor_set(editor, buffer_text(age > 0 ? &entry : &editor->draft));
    if (age == 0) {
        buffer_clear(&editor->draft);
    }
    editor->recalled = age;
    editor->is_browsing = age > 0;
    buffer_free(&entry);
}

/* To the line above or below, or past the last of them through the history. */
static void move_vertically(SqlEditor *editor, bool is_up) {
    const char *text = buffer_text(&editor->text);
    size_t start = line_start(text, editor->cursor);
    size_t end = start + strcspn(text + start, "\n");
    if (editor->is_browsing || (is_up ? start == 0 : text[end] == '\0')) {
        recall(editor, editor->recalled + (is_up ? 1 : -1));
        return;
    }
    int column = text_width(phrase("%.*s", (int)(editor->cursor - start), text + start).text);
    size_t target = is_up ? line_start(text, start - 1) : end + 1;
    size_t length = strcspn(text + target, "\n");
    size_t fitting = text_fit(text + target, column);
    editor->cursor = target + (fitting < length ? fitting : length);
}

static size_t reach_of(const SqlEditor *editor, Request request) {
    const char *text = buffer_text(&editor->text);
    size_t at = editor->cursor;
    if (request == REQUEST_HOME || request == REQUEST_END) {
        return request == REQUEST_HOME ? line_start(text, at) : at + strcspn(text + at, "\n");
    }
    /* Characters are counted from the front, so the line before is as far back as need be. */
    bool goes_back_one = request == REQUEST_LEFT || request == REQUEST_ERASE;
    size_t from = goes_back_one && at > 0 ? line_start(text, at - 1) : 0;
    return from + text_field_reach(text + from, at - from, request);
}

const char *sql_editor_handle(SqlEditor *editor, Input input) {
    Request request = input.request;
    if (input_upward(input) != 0) {
        move_vertically(editor, request == REQUEST_UP);
        return NULL;
    }
    editor->is_browsing = false;
    if (request == REQUEST_TYPE || request == REQUEST_PASTE || request == REQUEST_CONFIRM) {
        return insert(editor, input);
    }
    size_t at = editor->cursor;
    size_t reach = reach_of(editor, request);
    if (text_field_erases(request)) {
        replace(editor, reach < at ? reach : at, reach < at ? at : reach, "");
    } else {
        editor->cursor = reach;
    }
    return NULL;
}

Phrase sql_editor_complete(SqlEditor *editor, const ResultGrid *tables) {
    Completion completion = query_complete(tables, buffer_text(&editor->text), editor->cursor);
    editor->is_browsing = false;
    if (completion.word.text[0] != '\0') {
        replace(editor, completion.start, editor->cursor, completion.word.text);
    } else if (completion.choices.text[0] == '\0') {
        insert(editor, (Input){REQUEST_TYPE, .value = ' '});
    }
    return completion.choices;
}

/* One line runs from anywhere, as in a shell, except from just before its semicolon: there Enter
 * makes room for the WHERE. */
bool sql_editor_is_finished(const SqlEditor *editor) {
    const char *text = buffer_text(&editor->text);
    const char *rest = text + editor->cursor;
    bool is_one_line = strchr(text, '\n') == NULL;
    return (is_blank(rest) || (is_one_line && rest[strspn(rest, " ")] != ';')) &&
           sql_is_complete(text);
}
