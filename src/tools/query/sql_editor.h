/* An editor for SQL of many lines, with a history and a mark under an error. */
#pragma once

#include "query.h"

#include "yagu/ui/screen/core/bindings.h"
#include "yagu/ui/screen/core/pane.h"

enum { NO_MARK = -1 };

typedef struct {
    Buffer text;
    size_t cursor; /* in bytes */
    int mark;      /* in bytes, or NO_MARK; it goes when the text changes */
    bool is_cut;   /* some of what was typed did not fit, and the text has not been edited since */
    Store *store;  /* which has the history */
    int recalled;  /* the text's age in the history, or 0 while it is the user's draft */
    bool is_browsing; /* the last key recalled the text, so Up and Down go on through the history */
    Buffer draft;
    /* Where the cursor was last drawn, so that the text scrolls only when it must. */
    size_t drawn_cursor;
    int drawn_row;
} SqlEditor;

void sql_editor_open(SqlEditor *editor, Store *store);
/* Text that was never run goes to the history. */
void sql_editor_close(SqlEditor *editor);
bool sql_editor_is_blank(const SqlEditor *editor);
/* With the cursor at its end. */
void sql_editor_set(SqlEditor *editor, const char *text);
/* Moves the text to the history. */
void sql_editor_clear(SqlEditor *editor);

/* Enter is a line break here. Returns why a key was refused, or NULL. */
const char *sql_editor_handle(SqlEditor *editor, Input input);
/* Completes the name before the cursor, or else adds a space. Returns the choices, if several. */
Phrase sql_editor_complete(SqlEditor *editor, const ResultGrid *tables);
/* Whether the text ends a statement and the cursor is not where a line break would be meant. */
bool sql_editor_is_finished(const SqlEditor *editor);

typedef struct {
    size_t start;   /* of the word that ends at the cursor */
    Phrase word;    /* to put in its place; empty when it is whole already, or begins no name */
    Phrase choices; /* when it could go on in several ways */
} Completion;

/* `tables` is the result of .tables. */
Completion query_complete(const ResultGrid *tables, const char *sql, size_t cursor);

/* In sql_draw.c. These count the rows needed no further than one past the pane's height. */
int sql_editor_height(const SqlEditor *editor, Pane pane);
void sql_editor_draw(SqlEditor *editor, Pane pane, bool focused);
/* The same colours for text that is not being edited. Returns the rows it needs. */
int sql_draw(const char *sql, Pane pane);
