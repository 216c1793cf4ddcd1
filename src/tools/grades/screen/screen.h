/* The grade report's screen. screen.c takes the keys on the table and typing.c those in a prompt;
 * rows.c keeps what is shown up to date; the others draw, or are screens over it. */
#pragma once

#include "tools/grades/import.h"
#include "tools/grades/words.h"

#include "yagu/ui/screen/core/screen.h"
#include "yagu/ui/screen/widgets/list.h"
#include "yagu/ui/screen/widgets/text_field.h"

typedef enum {
    MODE_BROWSE,
    MODE_NOTICE,
    /* These take text. */
    MODE_EDIT,
    MODE_ADD,
    MODE_SEARCH,
    MODE_IMPORT,
    MODE_EXPORT,
} GradesMode;

typedef struct {
    Screen screen;
    Gradebook book;
    GradesMode mode;
    TextField field;
    GradesMode cancelled; /* the prompt whose text `field` still holds, after Esc */
    Phrase search;
    List rows;
    StudentKey key;    /* of the student under the cursor, who stays there through any change */
    int column;        /* of the cursor */
    int first_subject; /* that is shown, when not all fit */
    List notice;
    bool imported; /* whether the notice tells of a success */
    /* Worked out after each change, so that scrolling a large class costs nothing. */
    int column_count;
    int sorted_column; /* or -1 */
    bool has_incomplete;
    Listing listing;
    int widths[GRADE_MAX_COLUMNS];
} Grades;

/* NULL when no row is listed. */
const Student *grades_selected(const Grades *self);
void grades_relist(Grades *self);
void grades_take_change(Grades *self);
/* Takes the change, says what the gradebook said, and returns `succeeded`. */
bool grades_conclude(Grades *self, bool succeeded);
void grades_tell_of_import(Grades *self, bool imported);
void grades_search(Grades *self, const char *text);
void grades_move(Grades *self, Input input);

void grades_ask(Grades *self, GradesMode mode, const char *suggestion);
void grades_bind_prompt(const Grades *self, Bindings *bindings);
void grades_handle_prompt(Grades *self, Input input);

void grades_draw(Screen *screen, Pane body);
void grades_draw_table(Grades *self, Pane pane);
/* The width and the height at which the table shows everything. */
int grades_table_width(const Grades *self, int room);
int grades_table_height(const Grades *self);
/* Takes room for histograms from `*body`, if the table can spare it. */
void grades_draw_side_charts(const Grades *self, Pane *body);

void grades_charts_open(Grades *grades);
void grades_subjects_open(Grades *grades);
/* The screen takes `import` over. */
void grades_import_open(Grades *grades, Import *import);
