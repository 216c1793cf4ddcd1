#include "doubts.h"

#include <string.h>

static size_t digit_count(const char *cell) {
    return cell[strspn(cell, "0123456789")] == '\0' ? strlen(cell) : 0;
}

/* The first score that, with the next cell, reads like 72,5. */
static size_t find_split_score(const Header *header, const Sheet *sheet) {
    for (size_t i = 0; i + 1 < header->count; i++) {
        if (header->columns[i].role == COLUMN_SUBJECT && digit_count(sheet_cell(sheet, i)) > 0 &&
            digit_count(sheet_cell(sheet, i + 1)) == 1) {
            return i;
        }
    }
    return NO_COLUMN;
}

static void observe_length(Doubts *doubts, const Header *header, const Sheet *sheet) {
    if (sheet->count <= header->count) {
        doubts->has_fitting_row = true;
    } else if (sheet->separator == ',' && doubts->slipped_row.cause == LIST_OK) {
        size_t column = find_split_score(header, sheet);
        if (column != NO_COLUMN) {
            header_refuse(header, sheet, column, LIST_SLIPPED_ROW, &doubts->slipped_row);
            doubts->slipped_row.cell =
                phrase("%s,%s", sheet_cell(sheet, column), sheet_cell(sheet, column + 1));
        }
    }
}

static void observe_family_name(Doubts *doubts, const Header *header, const Sheet *sheet) {
    size_t column = header->family_name;
    if (column == NO_COLUMN || *sheet_cell(sheet, column) == '\0') {
        return;
    }
    if (!vocabulary_may_be_sex(header->columns[column].heading, sheet_cell(sheet, column))) {
        doubts->has_family_name = true;
    } else if (doubts->sex_column.cause == LIST_OK) {
        header_refuse(header, sheet, column, LIST_FAMILY_NAME_OR_SEX, &doubts->sex_column);
    }
}

void doubts_observe(Doubts *doubts, const Header *header, const Sheet *sheet) {
    observe_length(doubts, header, sheet);
    observe_family_name(doubts, header, sheet);
}

bool doubts_settle(const Doubts *doubts, ListFault *fault) {
    if (doubts->slipped_row.cause != LIST_OK && doubts->has_fitting_row) {
        *fault = doubts->slipped_row;
    } else if (doubts->sex_column.cause != LIST_OK && !doubts->has_family_name) {
        *fault = doubts->sex_column;
    }
    return fault->cause == LIST_OK;
}
