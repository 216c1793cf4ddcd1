/* The words that teachers use in class lists, in Korean and English. */
#pragma once

#include "yagu/study/class_list.h"

typedef enum {
    LABEL_NONE,
    LABEL_SUMMARY,
    LABEL_SUMMARY_OR_NAME, /* such as Max and Min */
} RowLabel;

/* Total, average, letter and rank, with which an export ends. */
enum { EXPORT_RESULT_COUNT = 4 };

ColumnRole vocabulary_column_role(const char *heading);
/* A number that only counts the rows, such as 연번. */
bool vocabulary_counts_rows(const char *heading);
/* Attendance, which is a subject only where it has a maximum. */
bool vocabulary_may_be_marked(const char *heading);
/* A heading such as 점수, which adds nothing to the subjects under it. */
bool vocabulary_means_scores(const char *heading);
/* What may be a maximum: the 30 of "중간(30점)" or "Quiz /30". Empty if there is nothing such. */
Phrase vocabulary_maximum_in(const char *heading);
bool vocabulary_is_export_result(const char *heading, size_t place);
bool vocabulary_ranks_by_average(const char *heading);
/* 성 heads both family names and sex, and 남 and 여 are both. */
bool vocabulary_may_be_sex(const char *heading, const char *cell);

/* Equal for texts that differ only in letter case, width or spacing. */
Phrase vocabulary_plain_key(const char *text);
/* The same, and for a starter subject in either language it is the Korean name. */
Phrase vocabulary_subject_key(const char *name);
/* Its place among the starter subjects, or -1. */
int vocabulary_starter(const char *name);

RowLabel vocabulary_row_label(const char *cell);
/* Under the students, "Maximum" is the best that one of them scored. */
bool vocabulary_labels_maximums(const char *cell, bool is_above_students);
/* What a learning platform puts for the maximum of a column that it works out itself. */
bool vocabulary_means_computed(const char *cell);
/* `folded` comes from text_fold. */
bool vocabulary_means_missing(const char *folded);
