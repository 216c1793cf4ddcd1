/* The query console's screen: screen.c takes the keys and screen_draw.c draws. */
#pragma once

#include "run.h"
#include "sql_editor.h"

#include "yagu/ui/screen/core/screen.h"
#include "yagu/ui/screen/widgets/list.h"

enum { SIDEWAYS_STEP = 8 };

typedef enum { FOCUS_EDITOR, FOCUS_RESULT, FOCUS_TABLES, FOCUS_COUNT } QueryFocus;

typedef struct {
    Screen screen;
    QueryRunner runner;
    SqlEditor editor;
    Buffer last_sql;
    const QueryExample *examples;
    bool has_just_failed; /* and no key has come since but in one burst with it */
    Milliseconds last_key_at;
    bool awaits_result;
    bool shows_examples; /* in place of the result */
    QueryFocus focus;
    List rows;
    int across; /* cells of the result scrolled off to the left */
    List tables;
} Query;

void query_draw(Screen *screen, Pane body);
