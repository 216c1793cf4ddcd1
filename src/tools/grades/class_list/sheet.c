#include "sheet.h"

#include "yagu/base/csv_cell.h"
#include "yagu/base/memory.h"
#include "yagu/base/text.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>

/* No name or score comes near this length, so a longer cell is cut and then refused as either. */
enum { LONGEST_CELL = 4096, PARSER_BLOCK = 1 << 16 };

static int is_padding(unsigned char c) {
    return c == ' '; /* libcsv would also take a tab, which may be the separator */
}

/* Past the last column that a list may have, one filled cell is enough to refuse the row by. */
static void take_cell(void *bytes, size_t length, void *context) {
    Sheet *sheet = context;
    SheetRow *row = &sheet->rows[sheet->count];
    if (row->width < (size_t)CLASS_LIST_MAX_COLUMNS + (length > 0)) {
        sheet->starts = memory_grow(sheet->starts, &sheet->cell_capacity, sheet->cell_count + 1,
                                    sizeof *sheet->starts);
        sheet->starts[sheet->cell_count++] = (uint32_t)sheet->text.length;
        buffer_add_bytes(&sheet->text, length > 0 ? bytes : "",
                         length < LONGEST_CELL ? length : LONGEST_CELL);
        buffer_add_bytes(&sheet->text, "", 1);
        row->width++;
    }
}

static void end_row(int terminator, void *context) {
    (void)terminator;
    Sheet *sheet = context;
    sheet->rows[sheet->count].is_unclosed = false;
}

static const char *past_line_end(const char *at) {
    return at + (at[0] == '\r' && at[1] == '\n' ? 2 : at[0] != '\0');
}

/* A row goes on over a line's end only inside a quoted cell, which leaves an odd number of quotes.
 * Any other quote, as in 12" ruler, is text. */
static const char *read_row(Sheet *sheet, struct csv_parser *parser, const char *at) {
    const SheetRow *row = &sheet->rows[sheet->count];
    const char *start = at;
    size_t quotes = 0;
    do {
        size_t length = strcspn(at, "\r\n");
        csv_parse(parser, at, length, take_cell, end_row, sheet);
        csv_parse(parser, "\n", 1, take_cell, end_row, sheet);
        for (size_t i = 0; i < length && row->is_unclosed; i++) {
            quotes += at[i] == '"';
        }
        at = past_line_end(at + length);
    } while (row->is_unclosed && quotes % 2 == 1 && *at != '\0' && at - start < PARSER_BLOCK);
    csv_fini(parser, take_cell, NULL, sheet);
    return at;
}

Sheet sheet_read(const char *text, char separator, size_t most_rows) {
    Sheet sheet = {.separator = separator};
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_space_func(&parser, is_padding);
    csv_set_blk_size(&parser, PARSER_BLOCK);
    for (size_t number = 1; *text != '\0' && sheet.count < most_rows; number++) {
        const char *filled = *text == '\n' ? text : text + strspn(text, " " SHEET_SEPARATORS);
        if (strchr("\r\n", *filled) != NULL) {
            text = past_line_end(filled);
            continue;
        }
        sheet.rows =
            memory_grow(sheet.rows, &sheet.row_capacity, sheet.count + 1, sizeof(SheetRow));
        sheet.rows[sheet.count] = (SheetRow){number, sheet.cell_count, .is_unclosed = true};
        text = read_row(&sheet, &parser, text);
        sheet.count++;
    }
    csv_free(&parser);
    return sheet;
}

const char *sheet_cell(const Sheet *sheet, size_t row, size_t column) {
    return row < sheet->count && column < sheet->rows[row].width
               ? sheet->text.data + sheet->starts[sheet->rows[row].first + column]
               : "";
}

void sheet_free(Sheet *sheet) {
    free(sheet->rows);
    free(sheet->starts);
    buffer_free(&sheet->text);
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

Phrase sheet_name(const char *cell) {
    Buffer name = {0};
    report_add_name(&name, csv_cell_unguarded(cell));
    return phrase_take(&name);
}

size_t sheet_occurrences(const char *cell, char wanted) {
    size_t count = 0;
    for (; *cell != '\0'; cell++) {
        count += *cell == wanted;
    }
    return count;
}
