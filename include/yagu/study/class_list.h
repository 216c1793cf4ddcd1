/* Class lists as spreadsheets save them. What cannot be read with certainty is refused, and what
 * is passed over is noted, so that the teacher can be told. */
#pragma once

#include "yagu/base/buffer.h"
#include "yagu/study/report.h"

enum { CLASS_LIST_MAX_MIB = 64, CLASS_LIST_MAX_BYTES = CLASS_LIST_MAX_MIB << 20 };

typedef enum {
    LIST_OK,
    LIST_TOO_BIG,
    LIST_WORKBOOK, /* .xlsx, .xls, .ods and their like */
    LIST_NOT_TEXT,
    LIST_BAD_ENCODING,
    LIST_NO_HEADER,
    LIST_SPLIT_HEADER,
    LIST_NO_SUBJECTS,
    LIST_NO_STUDENTS,
    LIST_TOO_MANY_SUBJECTS,
    LIST_TOO_MANY_STUDENTS,
    LIST_REPEATED_HEADING,
    LIST_NO_HEADING, /* a value under no heading, or past the last one */
    LIST_UNCLOSED_QUOTE,
    LIST_STRAY_QUOTE,
    LIST_MIXED_SEPARATORS,
    LIST_NAME_MISSING,
    LIST_NAME_TOO_LONG,
    LIST_NOT_A_SCORE,
    LIST_SCORE_OUT_OF_RANGE,
    LIST_AMBIGUOUS_COMMA, /* "1,000" in a file where commas separate */
    LIST_SLIPPED_ROW,     /* an unquoted 72,5 that only an empty cell at the end betrays */
    LIST_FAMILY_NAME_OR_SEX,
} ListCause;

/* The texts are safe to show. */
typedef struct {
    ListCause cause;
    size_t row;    /* from 1, as a spreadsheet counts; 0 when the whole file is meant */
    size_t column; /* from 1; 0 when the whole row is meant */
    Phrase heading;
    Phrase cell;
} ListFault;

typedef struct {
    Phrase ignored_columns; /* their headings, joined by commas */
    size_t skipped_rows;    /* averages, totals and remarks among the students */
    size_t first_skipped_row;
    size_t unnumbered_rows; /* read as students, although those before them have numbers */
    size_t first_unnumbered_row;
    size_t missing_scores;
} ListNotes;

/* The headings of an export's own columns. They must be ones that the import knows. */
typedef struct {
    const char *number;
    const char *name;
    const char *total;
    const char *average;
    const char *letter;
    const char *rank;
} ListHeadings;

/* Fills an empty `report`, which stays empty after a fault. */
bool class_list_read(const char *bytes, size_t length, Report *report, ListNotes *notes,
                     ListFault *fault);
/* Adds a ranked report to `file` as CSV for Excel: UTF-8 with a byte-order mark, and CRLF. */
void class_list_write(const Report *report, const ListHeadings *headings, Buffer *file);
