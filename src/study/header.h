/* Finding a class list's header row and what each of its columns holds. */
#pragma once

#include "sheet.h"
#include "vocabulary.h"

#define NO_COLUMN SIZE_MAX

typedef struct {
    ColumnRole role;
    int subject; /* for COLUMN_SUBJECT: its place in the report */
    char *heading;
} Column;

typedef struct {
    Column columns[SHEET_MAX_COLUMNS];
    size_t count;
    size_t name;
    size_t family_name; /* or NO_COLUMN */
} Header;

/* Opens `sheet` on the first row that has a name heading and a subject, trying each separator.
 * What stands above that row is a title. After a fault there is nothing to close. */
bool header_find(const char *text, size_t length, Sheet *sheet, ListFault *fault);
/* Reads the sheet's present row as the header, and gives `report` its subjects. */
bool header_read(const Sheet *sheet, Header *header, Report *report, ListFault *fault);
void header_free(Header *header);

/* Adds a cell as a name is kept, without the apostrophe that an export guards it with. */
void header_add_cell_text(Buffer *buffer, const char *cell);
/* Describes a fault in the present row's `column`, counted from 0, and returns false. */
bool header_refuse(const Header *header, const Sheet *sheet, size_t column, ListCause cause,
                   ListFault *fault);
