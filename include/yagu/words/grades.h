/* The grade report in words: its columns, and what an import found. */
#pragma once

#include "yagu/base/text.h"
#include "yagu/study/class_list.h"
#include "yagu/study/listing.h"

/* A report's columns are the number, the name, each subject, and then these four. */
enum { GRADE_COLUMN_NUMBER, GRADE_COLUMN_NAME, GRADE_COLUMN_FIRST_SUBJECT };

typedef enum {
    GRADE_RESULT_TOTAL,
    GRADE_RESULT_AVERAGE,
    GRADE_RESULT_LETTER,
    GRADE_RESULT_RANK,
    GRADE_RESULT_COUNT
} GradeResult;

enum { GRADE_MAX_COLUMNS = GRADE_COLUMN_FIRST_SUBJECT + REPORT_MAX_SUBJECTS + GRADE_RESULT_COUNT };

int grade_column_count(const Report *report);
/* The subject in a column, or -1. */
int grade_column_subject(const Report *report, int column);
const char *grade_column_heading(const Report *report, int column);
/* Cells that the heading and every value fit in. */
int grade_column_width(const Report *report, int column);
Align grade_column_align(int column);
/* Sorts by a column with the best on top, or the other way round if `now` already does. */
SortOrder grade_column_resort(const Report *report, int column, SortOrder now);
/* "-" for what is missing. */
Phrase grade_cell(const Report *report, size_t student, int column);

/* The starter subjects are translated; any other is shown as it was imported. */
const char *grade_subject_label(const char *subject);
Phrase grade_average_text(Marks marks);
/* The subject and its average, to head a histogram. */
Phrase grade_subject_title(const Report *report, int subject, Marks marks);
Phrase grade_bin_label(int bin);
ListHeadings grade_export_headings(void);

Phrase class_list_fault_words(const ListFault *fault);
/* Adds a line for what was read, and one for each kind of thing passed over. */
void class_list_add_summary(Buffer *lines, const Report *read, const ListNotes *notes);
