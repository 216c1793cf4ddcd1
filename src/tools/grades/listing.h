/* A report's students as a table shows them: ranked, searched and sorted. */
#pragma once

#include "report.h"

/* A report's columns, in order: one for each subject, and one for IDs if anyone has one. */
typedef enum {
    GRADE_NUMBER,
    GRADE_ID,
    GRADE_NAME,
    GRADE_SUBJECT,
    GRADE_TOTAL,
    GRADE_AVERAGE,
    GRADE_LETTER,
    GRADE_RANK,
} GradeKind;

typedef struct {
    GradeKind key;
    int subject; /* for GRADE_SUBJECT */
    bool descending;
    bool is_sorted; /* without it, GRADE_NUMBER counts the students as they were added */
} SortOrder;

typedef struct {
    size_t *rows; /* indexes of students */
    size_t count;
} Listing;

/* The students of a ranked report whose names or IDs contain `search`, in any letter case, or whose
 * number it is. Equals stay in the order they were added, and those who lack the value come last in
 * both directions. */
Listing listing_make(const Report *report, const char *search, SortOrder order);
void listing_free(Listing *listing);

/* Works out every number, total, rank and histogram. Equals share a rank: 1, 2, 2, 4. */
void report_rank(Report *report);
