#include "sheet.h"

#include "yagu/base/text.h"
#include "yagu/study/csv_cell.h"

#include <string.h>

/* No name or score comes near this length, so a longer cell is cut and then refused as either. */
enum { LONGEST_CELL = 4096, PARSER_BLOCK = 1 << 16 };

static int is_padding(unsigned char c) {
    return c == ' '; /* libcsv would also take a tab, which may be the separator */
}

void sheet_open(Sheet *sheet, const char *text, size_t length, char separator, size_t rows_before) {
    *sheet = (Sheet){.at = text, .end = text + length, .separator = separator, .row = rows_before};
    /* Without both strict options an unclosed quote swallows the rest of the file. */
    csv_init(&sheet->parser, CSV_STRICT | CSV_STRICT_FINI);
    csv_set_delim(&sheet->parser, (unsigned char)separator);
    csv_set_space_func(&sheet->parser, is_padding);
    csv_set_blk_size(&sheet->parser, PARSER_BLOCK);
}

static void take_cell(void *bytes, size_t length, void *context) {
    Sheet *sheet = context;
    if (sheet->count < CLASS_LIST_MAX_COLUMNS) {
        sheet->starts[sheet->count] = sheet->cells.length;
        if (length > 0) {
            buffer_add_bytes(&sheet->cells, bytes, length < LONGEST_CELL ? length : LONGEST_CELL);
        }
        buffer_add_bytes(&sheet->cells, "", 1);
    } else if (length > 0 && sheet->overflow == 0) {
        sheet->overflow = sheet->count + 1;
    }
    sheet->count++;
}

static void end_row(int terminator, void *context) {
    (void)terminator;
    ((Sheet *)context)->row_ended = true;
}

const char *sheet_next_line(const char *at, const char *end) {
    while (at < end && *at != '\n' && *at != '\r') {
        at++;
    }
    if (end - at >= 2 && at[0] == '\r' && at[1] == '\n') {
        at++;
    }
    return at < end ? at + 1 : end;
}

/* Reads lines until the row ends, which takes several when a quoted cell holds a line break. */
static void read_row(Sheet *sheet) {
    for (bool is_first_line = true; !sheet->row_ended; is_first_line = false) {
        if (sheet->at == sheet->end) {
            if (csv_fini(&sheet->parser, take_cell, end_row, sheet) != 0) {
                sheet->fault = LIST_UNCLOSED_QUOTE;
            }
            return;
        }
        const char *line = sheet->at;
        sheet->at = sheet_next_line(line, sheet->end);
        size_t length = (size_t)(sheet->at - line);
        size_t cells_before = sheet->count;
        if (csv_parse(&sheet->parser, line, length, take_cell, end_row, sheet) != length) {
            bool ran_on = !is_first_line && sheet->count == cells_before;
            sheet->fault = ran_on ? LIST_UNCLOSED_QUOTE : LIST_STRAY_QUOTE;
            return;
        }
        if (is_first_line && sheet->count == 0 && memchr(line, '"', length) == NULL &&
            sheet->at < sheet->end) {
            return; /* an empty line, of which libcsv says nothing */
        }
    }
}

bool sheet_next_row(Sheet *sheet) {
    while (sheet->fault == LIST_OK && sheet->at < sheet->end) {
        sheet->row++;
        sheet->count = sheet->overflow = 0;
        sheet->row_ended = false;
        buffer_clear(&sheet->cells);
        read_row(sheet);
        if (sheet->count > 0 && sheet->fault == LIST_OK) {
            return true;
        }
    }
    return false;
}

bool sheet_next_filled_row(Sheet *sheet) {
    while (sheet_next_row(sheet)) {
        for (size_t i = 0; i < sheet_width(sheet); i++) {
            if (!sheet_is_blank(sheet_cell(sheet, i))) {
                return true;
            }
        }
    }
    return false;
}

void sheet_resume(Sheet *sheet) {
    sheet_close(sheet);
    sheet_open(sheet, sheet->at, (size_t)(sheet->end - sheet->at), sheet->separator, sheet->row);
}

size_t sheet_width(const Sheet *sheet) {
    return sheet->count < CLASS_LIST_MAX_COLUMNS ? sheet->count : CLASS_LIST_MAX_COLUMNS;
}

const char *sheet_cell(const Sheet *sheet, size_t column) {
    return column < sheet_width(sheet) ? sheet->cells.data + sheet->starts[column] : "";
}

bool sheet_is_blank(const char *cell) {
    while (*cell != '\0') {
        CodePoint code_point = text_decode(&cell);
        if (text_is_visible(code_point) && !text_is_space(code_point)) {
            return false;
        }
    }
    return true;
}

size_t sheet_occurrences(const char *cell, char wanted) {
    size_t count = 0;
    for (; *cell != '\0'; cell++) {
        count += *cell == wanted;
    }
    return count;
}

void sheet_add_name(Buffer *buffer, const char *cell) {
    report_add_name(buffer, csv_cell_unguarded(cell));
}

ScoreStatus sheet_read_score(const char *cell, Score *score) {
    return score_parse(cell + (cell[0] == '\''), score);
}

void sheet_close(Sheet *sheet) {
    csv_free(&sheet->parser);
    buffer_free(&sheet->cells);
}
