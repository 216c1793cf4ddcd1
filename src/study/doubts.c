#include "doubts.h"

#include "vocabulary.h"

#include <string.h>

static size_t digit_count(const char *cell) {
    return cell[strspn(cell, "0123456789")] == '\0' ? strlen(cell) : 0;
}

/* The first score that, with the next cell, reads like 72,5. */
static size_t find_split_score(const ClassList *list, const Sheet *sheet) {
    for (size_t i = 0; i + 1 < list->count; i++) {
        if (list->columns[i].role == COLUMN_SUBJECT && digit_count(sheet_cell(sheet, i)) > 0 &&
            digit_count(sheet_cell(sheet, i + 1)) == 1) {
            return i;
        }
    }
    return NO_COLUMN;
}

static void observe_length(Doubts *doubts, const ClassList *list, const Sheet *sheet) {
    if (sheet->count <= list->count) {
        doubts->has_fitting_row = true;
    } else if (sheet->separator == ',' && doubts->slipped_row.cause == LIST_OK) {
        size_t column = find_split_score(list, sheet);
        if (column != NO_COLUMN) {
            doubts->slipped_row = columns_fault(list, sheet, column, LIST_SLIPPED_ROW);
            doubts->slipped_row.cell =
                phrase("%s,%s", sheet_cell(sheet, column), sheet_cell(sheet, column + 1));
        }
    }
}

static void observe_family_name(Doubts *doubts, const ClassList *list, const Sheet *sheet) {
    size_t column = columns_find(list, COLUMN_FAMILY_NAME);
    if (column == NO_COLUMN || *sheet_cell(sheet, column) == '\0') {
        return;
    }
    if (list->columns[column].ground == GROUND_CHOICE ||
        !vocabulary_may_be_sex(list->columns[column].heading, sheet_cell(sheet, column))) {
        doubts->has_family_name = true;
    } else if (doubts->sex_column.cause == LIST_OK) {
        doubts->sex_column = columns_fault(list, sheet, column, LIST_FAMILY_NAME_OR_SEX);
    }
}

void doubts_observe(Doubts *doubts, const ClassList *list, const Sheet *sheet) {
    observe_length(doubts, list, sheet);
    observe_family_name(doubts, list, sheet);
}

void doubts_settle(const Doubts *doubts, ListNotes *notes) {
    if (doubts->slipped_row.cause != LIST_OK && doubts->has_fitting_row) {
        list_notes_add_fault(notes, doubts->slipped_row);
    }
    if (doubts->sex_column.cause != LIST_OK && !doubts->has_family_name) {
        list_notes_add_fault(notes, doubts->sex_column);
    }
}
