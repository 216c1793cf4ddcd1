/* Class lists as spreadsheets save them. Opening one guesses what each column holds; the guesses
 * can be changed before it is read. What cannot be read with certainty is refused, and what is
 * passed over is noted, so that the teacher can be told. */
#pragma once

#include "yagu/study/encoding.h"
#include "yagu/study/listing.h"

enum {
    CLASS_LIST_MAX_MIB = 64,
    CLASS_LIST_MAX_BYTES = CLASS_LIST_MAX_MIB << 20,
    CLASS_LIST_MAX_COLUMNS = 256,
    CLASS_LIST_KEPT_FAULTS = 100,
};

typedef enum {
    LIST_OK,
    LIST_TOO_BIG,
    LIST_WORKBOOK,
    LIST_NOT_TEXT,
    LIST_BAD_ENCODING,
    LIST_NO_HEADER,
    LIST_NO_NAME_COLUMN,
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
    LIST_NOT_A_MAXIMUM,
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
    Score maximum; /* of the column, for a bad score */
} ListFault;

typedef enum {
    COLUMN_SUBJECT,
    COLUMN_SKIPPED,
    COLUMN_NUMBER,
    COLUMN_ID,
    COLUMN_NAME,
    COLUMN_FAMILY_NAME,
    COLUMN_UNNAMED, /* it has no heading, and so must be empty */
} ColumnRole;

/* Why a column has its role. */
typedef enum {
    GROUND_HEADING,
    GROUND_CHOICE,
    GROUND_TEXT,
    GROUND_TOO_LARGE,
    GROUND_TOTAL,
    GROUND_AVERAGE,
} RoleGround;

typedef struct {
    char *heading;
    char *sample; /* its first value, safe to show; NULL if it has none */
    ColumnRole role;
    RoleGround ground;
    Score maximum;        /* as a subject */
    bool has_bad_maximum; /* in the row of maximums */
    bool counts_students; /* a number here tells a student from a summary, even if it is skipped */
} ListColumn;

typedef struct {
    ListColumn columns[CLASS_LIST_MAX_COLUMNS];
    size_t count;
    /* The rest is for the files that read it. */
    Decoded decoded;
    const char *body; /* the rows under the header */
    size_t header_row;
    size_t maximum_row; /* or 0 */
    size_t rows_before_body;
    char separator;
    bool is_like_export;
    bool is_verbatim; /* an export that lists its subjects' maximums, and leaves nothing to guess */
} ClassList;

/* How many rows were so, and which was the first. */
typedef struct {
    size_t count;
    size_t first_row;
} RowTally;

typedef struct {
    RowTally skipped;    /* averages, totals and remarks among the students */
    RowTally unnumbered; /* read as students, although those before them have numbers */
    RowTally bonuses;    /* scores above the maximum */
    size_t missing_scores;
    size_t fault_count;
    ListFault faults[CLASS_LIST_KEPT_FAULTS]; /* the first so many */
} ListNotes;

/* `bytes` must last as long as the list. Close it even after a fault. */
bool class_list_open(ClassList *list, const char *bytes, size_t length, ListFault *fault);
void class_list_close(ClassList *list);
/* The column with that heading, or else that number or spreadsheet letter; or -1. */
int class_list_find_column(const ClassList *list, const char *name);
/* A role that only one column can have is taken from the one that had it, which is skipped. */
void class_list_set_role(ClassList *list, size_t column, ColumnRole role);
/* As a spreadsheet names a column: 1 is A and 27 is AA. */
Phrase class_list_letters(size_t column);
/* Fills an empty `report`, which stays empty if there is any fault. */
bool class_list_read(const ClassList *list, Report *report, ListNotes *notes);

/* The labels of an export's own columns and rows. They must be ones that the import knows. */
typedef struct {
    const char *number;
    const char *id;
    const char *name;
    const char *total;
    const char *average;
    const char *letter;
    const char *rank;
    const char *maximum;
} ListHeadings;

/* Adds a ranked report to `file` as CSV for Excel: UTF-8 with a byte-order mark, and CRLF. */
void class_list_write(const Report *report, SortOrder order, const ListHeadings *headings,
                      Buffer *file);
