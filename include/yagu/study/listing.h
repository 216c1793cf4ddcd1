/* A report's students as a table shows them: searched and sorted. */
#pragma once

#include "yagu/study/report.h"

typedef enum {
    SORT_BY_ADDED,
    SORT_BY_NUMBER,
    SORT_BY_ID,
    SORT_BY_NAME,
    SORT_BY_SUBJECT,
    SORT_BY_TOTAL,
    SORT_BY_AVERAGE,
    SORT_BY_RANK,
} SortKey;

typedef struct {
    SortKey key;
    int subject; /* for SORT_BY_SUBJECT */
    bool descending;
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
