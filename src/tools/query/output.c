#include "output.h"

#include "yagu/base/csv_cell.h"

#include <string.h>

/* Columns are as wide as the first rows need, which are held back to measure them. A later row
 * that needs more widens its column from there on. */
enum { MEASURED_ROWS = 10000, HELD_BYTES = 1 << 20, WIDEST_PADDING = 200, QUOTED_SQL_WIDTH = 60 };

typedef struct {
    Console *console;
    Sandbox *sandbox;
    QueryFormat format;
    size_t results;
    Buffer output;
    ResultGrid grid;
    bool in_result;
    bool header_is_held;
    size_t rows; /* of this result; in JSON, of them all */
    Buffer keys; /* as JSON, each terminated */
} Printer;

static void flush(Printer *printer) {
    Milliseconds start = monotonic_now();
    if (printer->format == FORMAT_JSON || printer->format == FORMAT_CSV) {
        fwrite(buffer_text(&printer->output), 1, printer->output.length, stdout);
        buffer_clear(&printer->output);
    } else {
        console_flush(printer->console, &printer->output);
    }
    if (fflush(stdout) != 0) {
        sandbox_stop(printer->sandbox);
    }
    sandbox_extend_limit(printer->sandbox, monotonic_now() - start);
}

static void add_grid_row(Printer *printer, size_t row, bool as_rule) {
    const ResultGrid *grid = &printer->grid;
    for (size_t i = 0; i < grid->column_count; i++) {
        GridColumn column = grid->columns[i];
        int width = min_int(column.width, WIDEST_PADDING);
        bool ends_line = i + 1 == grid->column_count && column.align == ALIGN_LEFT;
        buffer_add(&printer->output, i > 0 ? "  " : "");
        if (as_rule) {
            buffer_repeat(&printer->output, "-", width);
        } else {
            text_add_padded(&printer->output, result_grid_cell(grid, row, i).text,
                            ends_line ? 0 : width, column.align);
        }
    }
    buffer_add(&printer->output, "\n");
}

static void release_rows(Printer *printer) {
    for (size_t row = 0; row < printer->grid.row_count; row++) {
        add_grid_row(printer, row, false);
        if (printer->header_is_held) {
            add_grid_row(printer, row, true);
            printer->header_is_held = false;
        }
    }
    result_grid_drop_rows(&printer->grid);
}

static void take_as_table(Printer *printer, const QueryEvent *event) {
    if (event->kind == QUERY_COLUMNS) {
        printer->in_result = printer->header_is_held = true;
        printer->rows = 0;
    }
    if (event->kind == QUERY_COLUMNS || event->kind == QUERY_ROW) {
        result_grid_add(&printer->grid, event);
        printer->rows += event->kind == QUERY_ROW;
        if (printer->grid.row_count <= MEASURED_ROWS &&
            result_grid_bytes(&printer->grid) < HELD_BYTES) {
            return;
        }
    }
    release_rows(printer);
    if (event->kind == QUERY_STATEMENT_DONE && printer->format == FORMAT_TABLE) {
        buffer_linef(&printer->output, printer->in_result ? "(%s)" : "%s",
                     printer->in_result ? query_rows_words(printer->rows).text
                                        : query_done_words(event).text);
        printer->in_result = false;
    }
}

/* A name that comes again gets ":2", as a JSON reader would keep only one of the two values. */
static void make_keys(Printer *printer, const QueryEvent *event) {
    buffer_clear(&printer->keys);
    for (size_t i = 0; i < event->cell_count; i++) {
        int uses = 1;
        for (size_t earlier = 0; earlier < i; earlier++) {
            uses += strcmp(event->cells[earlier].text, event->cells[i].text) == 0;
        }
        Buffer name = {0};
        buffer_addf(&name, uses > 1 ? "%s:%d" : "%s", event->cells[i].text, uses);
        json_write(&printer->keys, json_of_text(buffer_text(&name)));
        buffer_add_bytes(&printer->keys, "", 1);
        buffer_free(&name);
    }
}

/* A number keeps SQLite's digits. JSON has no word for infinity, and Jansson no way to write it. */
static void add_json_value(Buffer *json, Cell cell) {
    if (cell.type != CELL_NUMBER) {
        json_write(json, json_of_text(cell.type != CELL_NULL ? cell.text : NULL));
    } else if (strstr(cell.text, "Inf") != NULL) {
        buffer_add(json, cell.text[0] == '-' ? "-9e999" : "9e999");
    } else {
        buffer_add(json, cell.text);
    }
}

static void take_as_json(Printer *printer, const QueryEvent *event) {
    Buffer *json = &printer->output;
    if (event->kind == QUERY_COLUMNS) {
        make_keys(printer, event);
    } else if (event->kind == QUERY_ROW) {
        buffer_add(json, printer->rows++ == 0 ? "[\n  {" : ",\n  {");
        const char *key = printer->keys.data;
        for (size_t i = 0; i < event->cell_count; i++, key += strlen(key) + 1) {
            buffer_addf(json, "%s%s: ", i > 0 ? ", " : "", key);
            add_json_value(json, event->cells[i]);
        }
        buffer_add(json, "}");
    } else if (event->kind != QUERY_STATEMENT_DONE) {
        buffer_add(json, printer->rows > 0 ? "\n]\n" : event->kind == QUERY_FINISHED ? "[]\n" : "");
    }
}

/* CSV has no escapes, so what could disturb a terminal is replaced, line breaks and tabs apart. */
static void add_csv_text(Buffer *csv, const char *text) {
    Buffer safe = {0};
    while (*text != '\0') {
        CodePoint code_point = text_decode(&text);
        bool is_safe = text_is_visible(code_point) || text_is_joiner(code_point) ||
                       code_point == '\n' || code_point == '\t' ||
                       (code_point == '\r' && *text == '\n');
        text_add_code_point(&safe, is_safe ? code_point : CODE_POINT_INVALID);
    }
    csv_cell_add(csv, buffer_text(&safe));
    buffer_add(csv, safe.length == 0 ? "\"\"" : ""); /* or it would be a NULL */
    buffer_free(&safe);
}

static void take_as_csv(Printer *printer, const QueryEvent *event) {
    Buffer *csv = &printer->output;
    if (event->kind == QUERY_COLUMNS || event->kind == QUERY_ROW) {
        for (size_t i = 0; i < event->cell_count; i++) {
            buffer_add(csv, i > 0 ? "," : "");
            if (event->cells[i].type == CELL_TEXT) {
                add_csv_text(csv, event->cells[i].text);
            } else {
                buffer_add(csv, event->cells[i].text);
            }
        }
        /* An empty line is the gap between results, and CSV readers skip it. */
        bool is_lone_null = event->cell_count == 1 && event->cells[0].type == CELL_NULL;
        buffer_add(csv, is_lone_null ? "\"\"\n" : "\n");
    }
}

static void take(Printer *printer, const QueryEvent *event) {
    bool needs_gap = printer->format == FORMAT_BARE_TABLE || printer->format == FORMAT_CSV;
    if (event->kind == QUERY_COLUMNS && printer->results++ > 0 && needs_gap) {
        buffer_add(&printer->output, "\n");
    }
    (printer->format == FORMAT_JSON  ? take_as_json
     : printer->format == FORMAT_CSV ? take_as_csv
                                     : take_as_table)(printer, event);
    if (event->kind != QUERY_ROW || printer->output.length >= BUFSIZ) {
        flush(printer);
    }
}

/* Adds the line of SQL around `offset`, with a mark under that place. */
static void add_error_mark(Buffer *text, const char *sql, size_t offset) {
    size_t start = offset;
    while (start > 0 && sql[start - 1] != '\n' &&
           (offset - start < QUOTED_SQL_WIDTH || ((unsigned char)sql[start] & 0xC0) == 0x80)) {
        start--;
    }
    Buffer line = {0};
    text_add_clean(&line, phrase("%.*s", (int)(offset - start), sql + start).text);
    int indent = text_width(buffer_text(&line));
    text_add_clean(
        &line,
        text_quote(phrase("%.*s", (int)strcspn(sql + offset, "\n"), sql + offset).text).text);
    buffer_addf(text, "\n  %s\n  %*s^", buffer_text(&line), indent, "");
    buffer_free(&line);
    size_t number = 1;
    for (size_t i = 0; i < offset; i++) {
        number += sql[i] == '\n';
    }
    if (number > 1) {
        buffer_addf(text, " %s", phrase(tr("line %zu"), number).text);
    }
}

QueryOutcome query_print(Console *console, Sandbox *sandbox, const char *sql, QueryFormat format) {
    Printer printer = {.console = console, .sandbox = sandbox, .format = format};
    QueryOutcome outcome = {0};
    sandbox_run(sandbox, sql);
    for (QueryEvent event; sandbox_next(sandbox, &event);) {
        take(&printer, &event);
        outcome.in_transaction = event.in_transaction;
        if (event.kind != QUERY_FAILED) {
            continue;
        }
        outcome.status = event.cause <= QUERY_TOO_LONG ? STATUS_BAD_INPUT : STATUS_FAILED;
        buffer_add(&outcome.complaint, query_failure_words(sandbox, &event).text);
        if (outcome.status == STATUS_BAD_INPUT && event.offset >= 0) {
            add_error_mark(&outcome.complaint, sql, (size_t)event.offset);
        }
    }
    buffer_free(&printer.keys);
    result_grid_free(&printer.grid);
    buffer_free(&printer.output);
    return outcome;
}
