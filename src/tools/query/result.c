#include "query.h"

#include "yagu/base/i18n.h"
#include "yagu/base/memory.h"

#include <stdlib.h>

enum { KEPT_ROWS = 100000, KEPT_BYTES = 16 << 20, NOTED_STATEMENTS = 20 };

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

static void note_done(Buffer *notes, const QueryEvent *done, size_t count) {
    if (count <= NOTED_STATEMENTS) {
        buffer_join(notes, "\n", query_done_words(done).text);
    } else {
        buffer_clear(notes);
        buffer_addf(notes, tr("%zu statements were run."), count);
    }
}

QueryResult query_result_read(Sandbox *sandbox) {
    QueryResult result = {0};
    size_t quiet_statements = 0;
    bool gives_rows = false;
    for (QueryEvent *event = &result.last; sandbox_next(sandbox, event);) {
        if (event->kind == QUERY_COLUMNS) {
            result_grid_add(&result.grid, event);
            result.rows = 0;
        } else if (event->kind == QUERY_ROW && result.rows++ < KEPT_ROWS &&
                   result_grid_bytes(&result.grid) < KEPT_BYTES) {
            result_grid_add(&result.grid, event);
        } else if (event->kind == QUERY_FAILED) {
            result.failure = query_failure_words(sandbox, event);
            result.has_mark = event->offset >= 0;
        } else if (event->kind == QUERY_STATEMENT_DONE && !gives_rows) {
            note_done(&result.notes, event, ++quiet_statements);
        }
        gives_rows = event->kind == QUERY_COLUMNS || event->kind == QUERY_ROW;
    }
    return result;
}

void query_result_free(QueryResult *result) {
    result_grid_free(&result->grid);
    buffer_free(&result->notes);
    *result = (QueryResult){0};
}
