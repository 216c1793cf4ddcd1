#include "tools/sql_editor.h"

#include "yagu/base/memory.h"
#include "yagu/store/sql_token.h"

#include <stdlib.h>
#include <string.h>

static void recall(SqlEditor *editor, size_t entry) {
    if (editor->recalled == editor->history_count) {
        editor->draft = editor->field;
    }
    editor->recalled = entry;
    text_field_set(&editor->field,
                   entry < editor->history_count ? editor->history[entry] : editor->draft.text);
}

/* The field holds one line, so a pasted "--" comment would swallow the lines after it, a WHERE
 * clause for instance. It is dropped where its own line ends. */
static void drop_line_comment(TextField *field) {
    size_t start = 0;
    while (start + sql_token(field->text + start).length < field->cursor) {
        start += sql_token(field->text + start).length;
    }
    if (strncmp(field->text + start, "--", 2) == 0) {
        const char *rest = field->text + field->cursor;
        memmove(field->text + start, rest, strlen(rest) + 1);
        field->cursor = start;
    }
}

static const char *paste(TextField *field, const char *text) {
    TextField next = *field;
    const char *refusal = NULL;
    Buffer line = {0};
    while (*text != '\0' && refusal == NULL) {
        size_t length = *text == '\n' ? 1 : strcspn(text, "\n");
        if (*text == '\n') {
            drop_line_comment(&next);
        }
        buffer_clear(&line);
        buffer_add_bytes(&line, text, length);
        refusal = text_field_handle(&next, (Input){REQUEST_PASTE, .text = line.data});
        text += length;
    }
    buffer_free(&line);
    *field = refusal == NULL ? next : *field;
    return refusal;
}

const char *sql_editor_handle(SqlEditor *editor, Input input) {
    Request request = input.request;
    if (request != REQUEST_LEFT && request != REQUEST_RIGHT && request != REQUEST_HOME &&
        request != REQUEST_END) {
        editor->mark = NO_MARK;
    }
    if (request == REQUEST_UP && editor->recalled > 0) {
        recall(editor, editor->recalled - 1);
    } else if (request == REQUEST_DOWN && editor->recalled < editor->history_count) {
        recall(editor, editor->recalled + 1);
    } else if (request == REQUEST_PASTE) {
        return paste(&editor->field, input.text);
    }
    return text_field_handle(&editor->field, input);
}

const char *sql_editor_submit(SqlEditor *editor) {
    size_t count = editor->history_count;
    if (count == 0 || strcmp(editor->history[count - 1], editor->field.text) != 0) {
        editor->history =
            memory_grow(editor->history, &editor->history_capacity, count + 1, sizeof(char *));
        editor->history[editor->history_count++] = memory_copy_text(editor->field.text);
    }
    editor->recalled = editor->history_count;
    editor->mark = NO_MARK;
    text_field_set(&editor->field, "");
    return editor->history[editor->history_count - 1];
}

void sql_editor_free(SqlEditor *editor) {
    for (size_t i = 0; i < editor->history_count; i++) {
        free(editor->history[i]);
    }
    free(editor->history);
}

typedef struct {
    int x;
    int y;
} Spot;

/* One pass over the text, which draws it and finds where things fall. */
typedef struct {
    Pane pane;
    int top;
    size_t cursor;
    int mark;
    Spot at;
    Spot cursor_spot;
    Spot mark_spot; /* y is 0 until the mark is reached */
} Layout;

static void break_line(Layout *layout, int width_wanted) {
    if (layout->at.x > 0 && layout->at.x + width_wanted > layout->pane.width) {
        layout->at.y += layout->mark_spot.y == layout->at.y + 1 ? 2 : 1;
        layout->at.x = 0;
    }
}

static void place(Layout *layout, size_t offset, size_t size, Style style, const char *text) {
    break_line(layout, max_int(1, text_width(text)));
    if (offset <= layout->cursor) {
        layout->cursor_spot = layout->at;
    }
    if (layout->mark >= (int)offset && layout->mark < (int)(offset + size)) {
        layout->mark_spot = (Spot){layout->at.x, layout->at.y + 1};
        pane_text(layout->pane, layout->at.x, layout->mark_spot.y - layout->top, STYLE_BAD, "^");
    }
    layout->at.x = pane_text(layout->pane, layout->at.x, layout->at.y - layout->top, style, text);
}

/* Returns the number of rows. */
static int lay_out(Layout *layout, const char *sql) {
    static const Style styles[] = {
        [TOKEN_PLAIN] = STYLE_PLAIN, [TOKEN_KEYWORD] = STYLE_ACCENT, [TOKEN_NUMBER] = STYLE_SECOND,
        [TOKEN_STRING] = STYLE_GOOD, [TOKEN_COMMENT] = STYLE_MUTED,
    };
    size_t offset = 0;
    for (SqlToken token; (token = sql_token(sql + offset)).length > 0;) {
        int width = text_width(phrase("%.*s", (int)token.length, sql + offset).text);
        break_line(layout, width <= layout->pane.width ? width : 0);
        for (size_t end = offset + token.length, size = 0; offset < end; offset += size) {
            size = text_character_size(sql + offset);
            place(layout, offset, size, styles[token.kind],
                  phrase("%.*s", (int)size, sql + offset).text);
        }
    }
    place(layout, offset, 1, STYLE_PLAIN, "");
    return max_int(layout->at.y, layout->mark_spot.y) + 1;
}

int sql_editor_height(const SqlEditor *editor, Pane pane) {
    Layout unseen = {.pane = pane_part(pane, 0, 0, pane.width, 0), .mark = editor->mark};
    return lay_out(&unseen, editor->field.text);
}

void sql_editor_draw(const SqlEditor *editor, Pane pane, bool focused) {
    Layout start = {.pane = pane, .cursor = editor->field.cursor, .mark = editor->mark};
    Layout trial = start;
    trial.pane = pane_part(pane, 0, 0, pane.width, 0);
    lay_out(&trial, editor->field.text);
    Spot cursor = trial.cursor_spot;
    start.top = max_int(0, cursor.y + (trial.mark_spot.y == cursor.y + 1) + 1 - pane.height);
    lay_out(&start, editor->field.text);
    if (focused) {
        pane_place_cursor(pane, cursor.x, cursor.y - start.top);
    }
}

int sql_draw(const char *sql, Pane pane) {
    return lay_out(&(Layout){.pane = pane, .mark = NO_MARK}, sql);
}
