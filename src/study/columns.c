#include "columns.h"

#include "vocabulary.h"
#include "yagu/base/memory.h"
#include "yagu/base/number.h"
#include "yagu/base/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

size_t columns_find(const ClassList *list, ColumnRole role) {
    for (size_t i = 0; i < list->count; i++) {
        if (list->columns[i].role == role) {
            return i;
        }
    }
    return NO_COLUMN;
}

Phrase class_list_letters(size_t column) {
    enum { LETTERS = 26 };
    return column == 0 ? phrase("%s", "")
                       : phrase("%s%c", class_list_letters((column - 1) / LETTERS).text,
                                (char)('A' + (column - 1) % LETTERS));
}

int class_list_find_column(const ClassList *list, const char *name) {
    Phrase key = vocabulary_subject_key(name);
    int found = -1;
    for (size_t i = 0; i < list->count; i++) {
        const char *heading = list->columns[i].heading;
        if (strcmp(vocabulary_subject_key(heading).text, key.text) == 0) {
            return (int)i;
        }
        found = strcasecmp(class_list_letters(i + 1).text, name) == 0 ? (int)i : found;
    }
    int number = 0;
    return number_parse(name, 1, (int)list->count, &number) == NUMBER_OK ? number - 1 : found;
}

void class_list_set_role(ClassList *list, size_t column, ColumnRole role) {
    for (size_t i = 0; i < list->count && role != COLUMN_SUBJECT && role != COLUMN_SKIPPED; i++) {
        if (list->columns[i].role == role) {
            class_list_set_role(list, i, COLUMN_SKIPPED);
        }
    }
    ListColumn *chosen = &list->columns[column];
    chosen->role = role;
    chosen->ground = GROUND_CHOICE;
    if (chosen->heading[0] == '\0') {
        free(chosen->heading);
        chosen->heading = memory_copy_text(class_list_letters(column + 1).text);
    }
}

void list_notes_add_fault(ListNotes *notes, ListFault fault) {
    if (notes->fault_count < CLASS_LIST_KEPT_FAULTS) {
        notes->faults[notes->fault_count] = fault;
    }
    notes->fault_count++;
}

ListFault columns_fault(const ClassList *list, const Sheet *sheet, size_t column, ListCause cause) {
    bool is_known = column < list->count;
    return (ListFault){
        .cause = cause,
        .row = sheet->row,
        .column = column + 1,
        .heading = text_quote(is_known ? list->columns[column].heading : ""),
        .cell = text_quote(sheet_cell(sheet, column)),
        .maximum = is_known ? list->columns[column].maximum : 0,
    };
}

void columns_open_body(const ClassList *list, Sheet *sheet) {
    size_t length = list->decoded.length - (size_t)(list->body - list->decoded.text);
    sheet_open(sheet, list->body, length, list->separator, list->rows_before_body);
}

bool columns_have_number(const ClassList *list, const Sheet *sheet) {
    for (size_t i = 0; i < list->count; i++) {
        const ListColumn *column = &list->columns[i];
        const char *cell = sheet_cell(sheet, i);
        bool is_number = column->role == COLUMN_NUMBER || column->role == COLUMN_ID ||
                         (column->role == COLUMN_SKIPPED && column->counts_students);
        if (is_number &&
            (strpbrk(cell, "0123456789") || strpbrk(text_fold(cell).text, "0123456789"))) {
            return true;
        }
    }
    return false;
}

/* Checks one column against those before it. `subjects` gathers them in the file's order. */
static ListCause take_column(const ClassList *list, size_t index, Report *subjects) {
    const ListColumn *column = &list->columns[index];
    if (column->role == COLUMN_NAME || column->role == COLUMN_FAMILY_NAME) {
        return columns_find(list, column->role) != index ? LIST_REPEATED_HEADING : LIST_OK;
    }
    if (column->role != COLUMN_SUBJECT) {
        return LIST_OK;
    }
    if (!report_name_fits(column->heading)) {
        return LIST_NAME_TOO_LONG;
    }
    if (report_find_subject(subjects, column->heading) >= 0) {
        return LIST_REPEATED_HEADING;
    }
    if (subjects->subject_count == REPORT_MAX_SUBJECTS) {
        return LIST_TOO_MANY_SUBJECTS;
    }
    report_add_subject(subjects, column->heading, column->maximum);
    return LIST_OK;
}

static bool is_latin(const Subject *subject) {
    return subject->name != NULL && (unsigned char)subject->name[0] < 0x80;
}

/* The starter subjects come first, under their Korean names, so that one class gives one report
 * in whatever order and language its columns stand. "English" and "Math" count as starters only
 * beside "Korean": in any other school they keep their spelling. An export keeps its order. */
static void arrange_subjects(const ClassList *list, Report *subjects, Report *report) {
    int korean = report_find_subject(subjects, starter_subjects[0]);
    bool is_translated = korean >= 0 && is_latin(&subjects->subjects[korean]);
    for (int i = 0; i < STARTER_SUBJECT_COUNT && !list->is_verbatim; i++) {
        int found = report_find_subject(subjects, starter_subjects[i]);
        if (found >= 0 && (is_translated || !is_latin(&subjects->subjects[found]))) {
            Subject *starter = &subjects->subjects[found];
            free(starter->name);
            starter->name = memory_copy_text(starter_subjects[i]);
            if (!list->is_like_export) {
                report_add_subject(report, starter->name, starter->maximum);
            }
        }
    }
    for (int i = 0; i < subjects->subject_count; i++) {
        const Subject *subject = &subjects->subjects[i];
        if (report_find_subject(report, subject->name) < 0) {
            report_add_subject(report, subject->name, subject->maximum);
        }
    }
}

void columns_add_subjects(const ClassList *list, Report *report, ListNotes *notes) {
    const Sheet header = {.row = list->header_row};
    Report subjects = {0};
    ListCause cause = LIST_OK;
    for (size_t i = 0; i < list->count && cause != LIST_TOO_MANY_SUBJECTS; i++) {
        cause = take_column(list, i, &subjects);
        if (cause != LIST_OK) {
            list_notes_add_fault(notes, columns_fault(list, &header, i, cause));
        }
    }
    arrange_subjects(list, &subjects, report);
    report_free(&subjects);
    if (columns_find(list, COLUMN_NAME) == NO_COLUMN) {
        list_notes_add_fault(notes, (ListFault){.cause = LIST_NO_NAME_COLUMN, .row = header.row});
    }
    if (columns_find(list, COLUMN_SUBJECT) == NO_COLUMN) {
        list_notes_add_fault(notes, (ListFault){.cause = LIST_NO_SUBJECTS, .row = header.row});
    }
    if (list->is_like_export &&
        vocabulary_ranks_by_average(list->columns[list->count - 1].heading)) {
        report->basis = RANK_BY_AVERAGE;
    }
}
