/* Class lists as spreadsheets save them. What a file states is read, what is in doubt is asked,
 * and what is passed over is noted. A list is read again after each answer, until it has no
 * problem left. */
#pragma once

#include "tools/grades/listing.h"

enum {
    CLASS_LIST_MAX_MIB = 64,
    CLASS_LIST_MAX_BYTES = CLASS_LIST_MAX_MIB << 20,
    CLASS_LIST_MAX_COLUMNS = 256,
    CLASS_LIST_KEPT_PROBLEMS = 100,
    CLASS_LIST_MAX_WORDS = 32,
};

typedef enum {
    /* Faults, which only a mended file or another reading of a column cures. */
    LIST_TOO_BIG,
    LIST_WORKBOOK,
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
    LIST_MIXED_SEPARATORS,
    LIST_NAME_MISSING,
    LIST_NAME_TOO_LONG,
    LIST_NOT_A_SCORE,
    LIST_NOT_A_MAXIMUM,
    LIST_SCORE_OUT_OF_RANGE,
    LIST_AMBIGUOUS_COMMA, /* "1,000" in a file where commas separate */
    LIST_SLIPPED_ROW,     /* an unquoted 72,5 that only an empty cell at the end betrays */
    LIST_FAMILY_NAME_OR_SEX,
    LIST_OTHER_SCALE, /* than the report has for the subject */
    /* Questions, in the order in which they are asked: an answer may settle later ones. */
    ASK_ROW,       /* it may not be a student */
    ASK_NUMBER,    /* a number in the heading went unused */
    ASK_UNCOUNTED, /* the weights or the file's own total leave the subject out */
    ASK_MAXIMUM,   /* it is only assumed, and the marks speak against it */
    ASK_WORD,      /* it stands for a mark, and is no excused absence */
    ASK_DROPPED,   /* the column has marks, and would be skipped */
    ASK_RESULT,    /* the file's own total or average disagrees with ours */
} ListCause;

/* The texts are safe to show. */
typedef struct {
    ListCause cause;
    size_t row;    /* from 1, as a spreadsheet counts; 0 when no one row is meant */
    size_t column; /* likewise */
    Phrase heading;
    Phrase cell;
    Score maximum;   /* of the column */
    Score number;    /* that a question is about, or suggests; for a row, if it may be maximums */
    Scale scales[2]; /* the file's and the report's, where they differ */
} ListProblem;

typedef enum {
    COLUMN_SUBJECT,
    COLUMN_SKIPPED,
    COLUMN_NUMBER,
    COLUMN_ID,
    COLUMN_CLASS,
    COLUMN_NAME,
    COLUMN_FAMILY_NAME,
    /* These cannot be chosen. */
    COLUMN_UNNAMED, /* it has no heading, and so must be empty */
    COLUMN_RESULT,  /* worked out from the subjects */
    COLUMN_SCALE,   /* another column's maximum or weight */
    COLUMN_TEXT,
} ColumnRole;

/* What a column's heading and values show. */
typedef struct {
    const char *sample; /* its first value, as the file has it */
    Scale stated;       /* in a row or a twin column */
    Scale headed;
    Score other;    /* number in its heading */
    Score best;     /* of the marks that are plain points */
    Score fraction; /* the 20 of 18/20; 0 for none, and missing if they differ */
    size_t marks;   /* with slips such as "9O", and work not handed in */
    size_t others;
    size_t telling; /* whole numbers among numbers, or sexes among family names */
    size_t bad_row; /* whose maximum or weight cannot be read, or 0 */
    bool varies;
    bool is_computed; /* the file says so */
    bool is_counted;  /* in one of the file's own results */
    bool is_assumed;  /* its maximum */
} ColumnFacts;

typedef struct {
    char *heading;
    ColumnRole given; /* by its heading, or by choice */
    bool is_chosen;
    Scale chosen;
    /* As it was last read. */
    ColumnRole role;
    Scale scale;
    int subject; /* its place in the report, or -1 */
    ColumnFacts facts;
} ListColumn;

typedef enum { ROW_STUDENT, ROW_SKIPPED, ROW_MAXIMUMS, ROW_WEIGHTS, ROW_SPARE, ROW_UNSURE } RowKind;

/* How many rows were so, and which was the first. */
typedef struct {
    size_t count;
    size_t first_row;
} RowTally;

typedef struct {
    RowTally skipped; /* averages, totals and remarks among the students */
    RowTally bonuses; /* scores above the maximum */
    size_t missing_scores;
    /* The faults, or else the questions of the earliest kind. Only the first so many are kept. */
    size_t problem_count;
    ListProblem problems[CLASS_LIST_KEPT_PROBLEMS];
    ListProblem unkept;
} ListNotes;

typedef struct {
    Phrase encoding;
    Phrase label; /* follows each subject's name, to put a second exam beside the first */
    ListColumn columns[CLASS_LIST_MAX_COLUMNS];
    size_t count;
    ListNotes notes;
    /* The rest is for the files that read it. */
    struct Sheet *sheet;
    size_t header; /* these three are rows of the sheet */
    size_t body;
    size_t sample_end;     /* of those that decide what a column is */
    bool has_grand_result; /* a total or an average that is meant to count every subject */
    bool doubts_maximums;  /* all those that are assumed */
    bool is_like_export;
    bool ranks_by_average;
    bool is_verbatim; /* an export that lists its subjects' maximums, and leaves nothing to judge */
    struct {
        Phrase key;
        Mark mark;
    } words[CLASS_LIST_MAX_WORDS];
    size_t word_count;
} ClassList;

/* Finds the header. With NULL for `encoding` that is guessed. Close the list even after a fault. */
bool class_list_open(ClassList *list, const char *bytes, size_t length, const char *encoding);
void class_list_close(ClassList *list);
/* Fills an empty `report`, and returns whether there is no problem. The scales of `known`, the
 * report that it is to join, stand in for those that the file does not state. */
bool class_list_read(ClassList *list, const Report *known, Report *report);
bool class_list_asks(const ClassList *list);

/* The column with that heading, or else that number or spreadsheet letter; or -1. */
int class_list_find_column(const ClassList *list, const char *name);
/* As a spreadsheet names a column: 1 is A and 27 is AA. */
Phrase class_list_letters(size_t column);
/* A role that only one column can have is taken from the one that had it, which is skipped. */
void class_list_set_role(ClassList *list, size_t column, ColumnRole role);
/* `kind` is student, skip, maximum or weight. False for any other, or for no such row. */
bool class_list_set_row(ClassList *list, const char *number, const char *kind);
/* Says how a word in place of a mark counts: as a score, or as "-". False if it cannot. */
bool class_list_set_word(ClassList *list, const char *word, const char *counted);

/* Adds a ranked report to `file` as CSV for Excel: UTF-8 with a byte-order mark, and CRLF. */
void class_list_write(const Report *report, SortOrder order, Buffer *file);
