/* The grade report's screen: grades.c takes the keys and grades_draw.c draws. */
#pragma once

#include "core/screen.h"
#include "widgets/menu.h"
#include "widgets/text_field.h"

#include "yagu/app/gradebook.h"
#include "yagu/words/grades.h"

typedef enum {
    MODE_BROWSE,
    MODE_CHARTS,
    MODE_IMPORT_CHOICE,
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
    Phrase search;
    SortOrder order;
    int sorted_column;
    List rows;
    int column;         /* of the cursor */
    int first_scrolled; /* the first column shown after the name */
    List dialog;
    bool imported; /* whether the notice tells of a success */
    List charts;
    /* Worked out after each change, so that scrolling a large class costs nothing. */
    int subject_count;
    Listing listing;
    int widths[GRADE_MAX_COLUMNS];
    SubjectSummary summaries[REPORT_MAX_SUBJECTS];
} Grades;

/* NULL when no row is listed. */
const Student *grades_selected(const Grades *self);
Menu grades_import_menu(void);
void grades_draw(Screen *screen, Pane body);
