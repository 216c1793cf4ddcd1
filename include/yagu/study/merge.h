/* Putting the students of one report into another. */
#pragma once

#include "yagu/study/report.h"

/* What an incoming student is to the report: the index of the same student there, or one of these.
 */
enum {
    MATCH_NEW = -1,
    MATCH_NUMBER_TAKEN = -2, /* by someone of another name */
    MATCH_UNCERTAIN = -3, /* the name or the ID is there, but does not tell which student it is */
};

/* A match for each incoming student: by ID, else by number and name, else by a name that only one
 * student has. The caller frees them. */
int *merge_match(const Report *report, const Report *incoming);

typedef enum {
    MERGE_OK,
    MERGE_TOO_MANY_SUBJECTS,
    MERGE_TOO_MANY_STUDENTS,
    MERGE_OTHER_MAXIMUM,
} MergeStatus;

typedef struct {
    MergeStatus status;
    int subject; /* the incoming one with another maximum */
    size_t changed_scores;
} MergeOutcome;

/* Gives the matched students their scores, of which a missing one erases nothing, and adds the new
 * ones. With NULL for `matches` all are new. After a failure `report` is half changed. */
MergeOutcome merge_apply(Report *report, const Report *incoming, const int *matches);
