#include "yagu/app/query.h"

#include "yagu/base/i18n.h"
#include "yagu/base/memory.h"

#include <stdlib.h>

void result_grid_add(ResultGrid *grid, const QueryEvent *event) {
    if (event->kind == QUERY_COLUMNS) {
        result_grid_free(grid);
        grid->column_count = event->cell_count;
        grid->columns = memory_new(event->cell_count, sizeof *grid->columns);
    }
    size_t first = grid->row_count++ * grid->column_count;
    grid->starts = memory_grow(grid->starts, &grid->start_capacity, first + grid->column_count,
                               sizeof *grid->starts);
    for (size_t i = 0; i < grid->column_count; i++) {
        Cell cell = event->cells[i];
        size_t start = grid->starts[first + i] = grid->texts.length;
        buffer_add_bytes(&grid->texts, &(char){(char)cell.type}, 1);
        text_add_clean(&grid->texts, cell.type == CELL_NULL ? "NULL" : cell.text);
        GridColumn *column = &grid->columns[i];
        column->width = max_int(column->width, text_width(grid->texts.data + start + 1));
        buffer_add_bytes(&grid->texts, "", 1);
        if (event->kind == QUERY_COLUMNS) {
            column->align = ALIGN_RIGHT;
        } else if (cell.type == CELL_TEXT || cell.type == CELL_BLOB) {
            column->align = ALIGN_LEFT;
        }
    }
}

Cell result_grid_cell(const ResultGrid *grid, size_t row, size_t column) {
    const char *stored = grid->texts.data + grid->starts[row * grid->column_count + column];
    return (Cell){(CellType)*stored, stored + 1};
}

size_t result_grid_bytes(const ResultGrid *grid) {
    return grid->texts.length + grid->row_count * grid->column_count * sizeof *grid->starts;
}

void result_grid_drop_rows(ResultGrid *grid) {
    grid->row_count = 0;
    buffer_clear(&grid->texts);
}

void result_grid_free(ResultGrid *grid) {
    free(grid->columns);
    free(grid->starts);
    buffer_free(&grid->texts);
    *grid = (ResultGrid){0};
}

const QueryExample query_examples[QUERY_EXAMPLE_COUNT] = {
    {TR_LATER("My favourite opening guess"),
     "SELECT opening, count(*) AS times FROM games WHERE game = 'baseball' AND opening <> '' "
     "GROUP BY opening ORDER BY times DESC LIMIT 10;"},
    {TR_LATER("My latest games"),
     "SELECT finished, game, outcome, score FROM games ORDER BY finished DESC LIMIT 20;"},
    {TR_LATER("Wins and losses in each game"),
     "SELECT game, sum(outcome = 'win') AS wins, sum(outcome = 'loss') AS losses FROM games "
     "GROUP BY game;"},
    {TR_LATER("Guesses per win, day by day"),
     "SELECT date(finished) AS day, round(avg(score), 2) AS guesses FROM games "
     "WHERE game = 'baseball' AND outcome = 'win' GROUP BY day;"},
    {TR_LATER("Each subject's average"),
     "SELECT subject, round(avg(score), 2) AS average, max(score) AS best FROM grades "
     "GROUP BY subject;"},
    {TR_LATER("Rank the class"),
     "SELECT rank() OVER (ORDER BY sum(score) DESC) AS rank, name, sum(score) AS total "
     "FROM grades GROUP BY student;"},
    {TR_LATER("Make a table of my own"),
     "CREATE TABLE IF NOT EXISTS teams (name TEXT PRIMARY KEY, wins INTEGER); "
     "INSERT OR IGNORE INTO teams VALUES ('Owls', 7), ('Foxes', 9); SELECT * FROM teams;"},
    {TR_LATER("Change a row of that table"),
     "UPDATE teams SET wins = wins + 1 WHERE name = 'Owls'; SELECT * FROM teams;"},
    {TR_LATER("Count to ten by recursion"),
     "WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 10) "
     "SELECT n, n * n AS square FROM up;"},
};

static Phrase cause_words(const Sandbox *sandbox, QueryCause cause, const char *message) {
    switch (cause) {
    case QUERY_SQL_ERROR:
        return phrase(tr("SQL error: %s"), message);
    case QUERY_FORBIDDEN:
        return phrase("%s", tr("Not allowed here: a statement may not reach another file, load an "
                               "extension or change a setting."));
    case QUERY_RESERVED_NAME:
        return phrase("%s",
                      tr("The names games and grades belong to your own data. Choose another."));
    case QUERY_TOO_SLOW:
        return phrase(tr("Stopped: the statement ran past the limit of %d seconds."),
                      SANDBOX_SECONDS);
    case QUERY_TOO_MUCH_MEMORY:
        return phrase(tr("Stopped: the statement needs more memory than the limit of %d MiB."),
                      SANDBOX_MEMORY_MIB);
    case QUERY_ROW_TOO_BIG:
        return phrase(tr("Stopped: a row is larger than the %d MiB that can be shown."),
                      SANDBOX_ROW_MIB);
    case QUERY_TOO_LONG:
        return phrase(tr("The SQL is longer than the limit of %d MiB."), SANDBOX_SQL_BYTES >> 20);
    case QUERY_STOPPED:
        return phrase("%s", tr("Stopped."));
    case QUERY_FULL:
        return phrase(tr("Stopped: the practice database has reached %d MiB, or the disk is full."),
                      SANDBOX_FILE_MIB);
    case QUERY_VIEW_DAMAGED:
        return phrase("%s", tr("Your own data cannot be read: yagu.db is damaged."));
    case QUERY_BUSY:
        return phrase("%s", tr("Another window is using the practice database. Try again."));
    default:
        return phrase(tr("The practice database %s cannot be used: %s"), sandbox_path(sandbox),
                      message);
    }
}

Phrase query_failure_words(const Sandbox *sandbox, const QueryEvent *failure) {
    Buffer words = {0};
    /* SQLite's message quotes the user's text. */
    text_add_clean(&words, cause_words(sandbox, failure->cause, failure->message).text);
    if (failure->rolled_back) {
        buffer_join(&words, " ", tr("The open transaction was rolled back."));
    }
    return phrase_take(&words);
}

Phrase query_rows_words(size_t rows) {
    return phrase(tr_n("%zu row", "%zu rows", (long)rows), rows);
}

Phrase query_done_words(const QueryEvent *done) {
    long rows = (long)done->changes;
    return rows < 0 ? phrase("%s", tr_in("statement", "Done."))
                    : phrase(tr_n("%ld row changed.", "%ld rows changed.", rows), rows);
}

void query_add_table_line(Buffer *lines, const QueryEvent *event) {
    if (event->kind != QUERY_ROW) {
        return;
    }
    for (size_t i = 0; i < event->cell_count; i++) {
        buffer_add(lines, i == 0 ? "" : i == 1 ? ": " : ", ");
        text_add_clean(lines, event->cells[i].text);
    }
    buffer_add(lines, "\n");
}
