/* Telling a class list's students from the other rows that stand among them. */
#pragma once

#include "columns.h"

typedef enum {
    ROW_STUDENT,
    ROW_SPARE, /* empty, or the header again */
    ROW_SUMMARY,
    ROW_REMARK,
} RowKind;

/* What the rows before have shown. */
typedef struct {
    bool students_are_numbered; /* the first one is */
    bool after_summary;
} RowHistory;

/* Of the sheet's present row, which has `name` in its name column. */
RowKind row_kind(const ClassList *list, const Sheet *sheet, const char *name, RowHistory history);
bool row_has_scores(const ClassList *list, const Sheet *sheet);
