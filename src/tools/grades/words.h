/* The grade report in words: its columns and its cells. */
#pragma once

#include "listing.h"

#include "yagu/base/text.h"

enum { GRADE_MAX_COLUMNS = GRADE_RANK + REPORT_MAX_SUBJECTS };

/* It follows the rank of a student who lacks a score. */
#define GRADE_INCOMPLETE_MARK "*"

int grade_column_count(const Report *report);
/* The first column of a kind that the report has. */
int grade_column_of(const Report *report, GradeKind kind);
GradeKind grade_column_kind(const Report *report, int column);
/* The subject in a column, or -1. */
int grade_column_subject(const Report *report, int column);
/* The column with that heading in either language, or -1. */
int grade_column_find(const Report *report, const char *name);
/* Of any but a subject. An export has these too, so they must be ones that the import knows. */
const char *grade_kind_heading(GradeKind kind);
Phrase grade_column_heading(const Report *report, int column);
/* Cells that the heading and every value fit in. */
int grade_column_width(const Report *report, int column);
Align grade_column_align(const Report *report, int column);
/* Sorts by a column with the best on top. */
SortOrder grade_column_order(const Report *report, int column);
/* The same, or the other way round if `now` already does. */
SortOrder grade_column_resort(const Report *report, int column, SortOrder now);
/* Empty for what is missing, where a cell has "-". */
Phrase grade_value(const Report *report, size_t student, int column);
Phrase grade_cell(const Report *report, size_t student, int column);
/* In the row of the subjects' averages. */
Phrase grade_footer(const Report *report, int column);

/* The starter subjects are translated; any other is shown as it was imported. */
const char *grade_subject_label(const char *subject);
/* The label, with an unusual maximum after it: "Quiz/30". */
Phrase grade_subject_heading(const Subject *subject);
/* As it is typed, "30:20%", and as it is shown, "30 (20%)". */
Phrase grade_scale_text(Scale scale);
Phrase grade_scale_words(Scale scale);
/* The subject and its average, to head a histogram. */
Phrase grade_subject_title(const Subject *subject);
Phrase grade_bin_label(const Subject *subject, int bin);
const char *grade_basis_words(RankBasis basis);
