/* A text field for SQL: coloured, wrapped, with a history and a mark under an error. */
#pragma once

#include "widgets/text_field.h"

enum { NO_MARK = -1 };

typedef struct {
    TextField field;
    int mark;       /* in bytes, or NO_MARK; it goes when the text changes */
    char **history; /* oldest first */
    size_t history_count;
    size_t history_capacity;
    size_t recalled; /* history_count while the text is the user's draft */
    TextField draft;
} SqlEditor;

/* Up and Down go through the history. Returns why a key was refused, or NULL. */
const char *sql_editor_handle(SqlEditor *editor, Input input);
/* Moves the text to the history and returns it there. */
const char *sql_editor_submit(SqlEditor *editor);
void sql_editor_free(SqlEditor *editor);

int sql_editor_height(const SqlEditor *editor, Pane pane);
void sql_editor_draw(const SqlEditor *editor, Pane pane, bool focused);
/* The same colours for text that is not being edited. Returns the rows it needs. */
int sql_draw(const char *sql, Pane pane);
