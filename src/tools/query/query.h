/* What both query consoles share: results as a grid of safe text, the examples, and the wording. */
#pragma once

#include "tools/query/sandbox/sandbox.h"

#include "yagu/base/text.h"

typedef struct {
    int width;
    Align align; /* right while it has held nothing but numbers */
} GridColumn;

/* Start from `ResultGrid grid = {0}`. Row 0 holds the column names. */
typedef struct {
    GridColumn *columns;
    size_t column_count;
    size_t row_count;
    Buffer texts; /* each cell as a CellType byte and a terminated text */
    size_t *starts;
    size_t start_capacity;
} ResultGrid;

/* Takes a QUERY_COLUMNS event, which empties the grid first, or a QUERY_ROW. */
void result_grid_add(ResultGrid *grid, const QueryEvent *event);
/* The text is safe to show, and "NULL" for a null. */
Cell result_grid_cell(const ResultGrid *grid, size_t row, size_t column);
size_t result_grid_bytes(const ResultGrid *grid);
/* Forgets the rows, names included, but keeps the columns' widths. */
void result_grid_drop_rows(ResultGrid *grid);
void result_grid_free(ResultGrid *grid);

typedef struct {
    const char *title; /* goes through tr() */
    const char *sql;
} QueryExample;

enum { QUERY_EXAMPLE_COUNT = 9 };

extern const QueryExample query_examples[QUERY_EXAMPLE_COUNT];
/* Makes the tables of a made-up league, and leaves alone the rows that are there already. */
extern const char query_league_sql[];
extern const QueryExample league_examples[QUERY_EXAMPLE_COUNT];

const char *query_league_words(void);
/* For the key that goes from the examples `shown` to the other ones. */
const char *query_other_examples_words(const QueryExample *shown);
Phrase query_failure_words(const Sandbox *sandbox, const QueryEvent *failure);
Phrase query_rows_words(size_t rows);
/* For a QUERY_STATEMENT_DONE that gave no rows. */
Phrase query_done_words(const QueryEvent *done);

/* What a run came to. Start from `QueryResult result = {0}`. */
typedef struct {
    ResultGrid grid; /* of the last statement that gave rows, as many as are kept */
    size_t rows;     /* that it gave in all */
    Buffer notes;    /* a line for each statement that gave none, or one for many */
    Phrase failure;  /* empty when all went well */
    bool has_mark;   /* the failure has a place in the SQL */
    QueryEvent last;
} QueryResult;

/* Reads the sandbox's run to its end. */
QueryResult query_result_read(Sandbox *sandbox);
void query_result_free(QueryResult *result);
