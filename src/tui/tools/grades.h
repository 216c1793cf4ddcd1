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

typedef enum {
    PICK_ADD,
    PICK_ADD_CONFIRMED,
    PICK_ASK_TO_DELETE,
    PICK_DELETE,
    PICK_UNDO,
    PICK_SORT,
    PICK_SEARCH,
    PICK_CHARTS,
    PICK_IMPORT,
    PICK_EXPORT,
    PICK_IMPORT_ADDING,
    PICK_IMPORT_REPLACING,
    PICK_OVERWRITE,
} GradesPick;

typedef struct {
    Screen screen;
    Gradebook book;
    GradesMode mode;
    TextField field;
    GradesMode cancelled; /* the prompt whose text `field` still holds, after Esc */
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
static inline const Student *grades_selected(const Grades *self) {
    bool is_listed = (size_t)self->rows.selected < self->listing.count;
    return is_listed ? &self->book.report.students[self->listing.rows[self->rows.selected]] : NULL;
}

Menu grades_import_menu(void);
void grades_draw(Screen *screen, Pane body);
