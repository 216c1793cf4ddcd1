/* Separated text as rows of cells, one row at a time. */
#pragma once

#include "yagu/study/class_list.h"

#include <csv.h>

#define SHEET_SEPARATORS ",;\t|"

typedef struct {
    const char *at;
    const char *end;
    char separator;
    struct csv_parser parser;

    /* The present row. After a fault, `count` cells came before the bad one. */
    size_t row;
    size_t count;
    size_t overflow; /* the first filled column past CLASS_LIST_MAX_COLUMNS, from 1; or 0 */
    size_t starts[CLASS_LIST_MAX_COLUMNS];
    Buffer cells;
    bool row_ended;
    ListCause fault;
} Sheet;

/* `rows_before` is how many rows of the file come before `text`. */
void sheet_open(Sheet *sheet, const char *text, size_t length, char separator, size_t rows_before);
/* Moves to the next row that has any cell. False at the end and after a fault. */
bool sheet_next_row(Sheet *sheet);
bool sheet_next_filled_row(Sheet *sheet);
/* Clears a fault, to go on with the line after it. */
void sheet_resume(Sheet *sheet);
/* How many of the row's cells are kept. */
size_t sheet_width(const Sheet *sheet);
/* Without the spaces around it. Empty past the row's end. */
const char *sheet_cell(const Sheet *sheet, size_t column);
void sheet_close(Sheet *sheet);

/* Where the line after the one at `at` begins, whichever way lines end. */
const char *sheet_next_line(const char *at, const char *end);
bool sheet_is_blank(const char *cell);
/* Adds a cell as a name is kept, without the apostrophe that an export guards it with. */
void sheet_add_name(Buffer *buffer, const char *cell);
/* score_parse, past the apostrophe with which a spreadsheet keeps a number as text. */
ScoreStatus sheet_read_score(const char *cell, Score *score);
size_t sheet_occurrences(const char *cell, char wanted);
