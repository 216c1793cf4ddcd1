/* The grade report in line mode, and what its commands share with that. */
#pragma once

#include "tools/grades/import.h"
#include "tools/grades/words.h"

#include "yagu/ui/line/questions.h"

/* The students that `search` finds, with the subjects' averages underneath. */
void grades_print_table(const Console *console, const Report *report, const char *search,
                        SortOrder order);
void grades_print_histograms(const Console *console, const Report *report);
void grades_print_json(const Report *report, SortOrder order);
/* Asks before an export takes the place of a file, but only a person at a terminal. */
bool grades_may_write(Console *console, const char *path);
/* Likewise, asks an import's questions. False, with a message, if the person gives it up. */
bool grades_ask_about(Console *console, Import *import);

typedef struct {
    Console *console;
    Gradebook book;
} GradeMenu;

/* Passes on what the gradebook said, and returns `succeeded`. */
bool grade_menu_tell(GradeMenu *menu, bool succeeded);

/* The menu's longer choices. */
void grade_menu_add(GradeMenu *menu);
void grade_menu_edit(GradeMenu *menu);
void grade_menu_edit_numbers(GradeMenu *menu);
void grade_menu_delete(GradeMenu *menu);
void grade_menu_subjects(GradeMenu *menu);

void grade_menu_import(GradeMenu *menu);
void grade_menu_import_by_columns(GradeMenu *menu);
void grade_menu_export(GradeMenu *menu);
