#include "yagu/study/class_list.h"

#include "doubts.h"
#include "rows.h"
#include "yagu/base/text.h"

#include <string.h>

typedef struct {
    const ClassList *list;
    Sheet sheet;
    int subjects[CLASS_LIST_MAX_COLUMNS]; /* where each column's scores go in the report */
    Buffer name;                          /* of the present row */
    RowHistory history;
    Doubts doubts;
    Report *report;
    ListNotes *notes;
} Reader;

static bool refuse_cell(Reader *reader, size_t column, ListCause cause) {
    bool is_kept = reader->notes->fault_count < CLASS_LIST_KEPT_FAULTS;
    list_notes_add_fault(reader->notes,
                         is_kept ? columns_fault(reader->list, &reader->sheet, column, cause)
                                 : (ListFault){.cause = cause});
    return false;
}

static const char *cell_of(const Reader *reader, ColumnRole role) {
    return sheet_cell(&reader->sheet, columns_find(reader->list, role));
}

static void tally(const Reader *reader, RowTally *rows) {
    if (rows->count++ == 0) {
        rows->first_row = reader->sheet.row;
    }
}

/* A family name in a column of its own goes first in Korean and last in English. */
static void read_name(Reader *reader) {
    const char *given = cell_of(reader, COLUMN_NAME);
    const char *family = cell_of(reader, COLUMN_FAMILY_NAME);
    buffer_clear(&reader->name);
    if (*family == '\0') {
        sheet_add_name(&reader->name, given);
        return;
    }
    const char *first = family;
    bool is_wide = text_decode(&first) >= 0x1100;
    Buffer whole = {0};
    buffer_addf(&whole, is_wide ? "%s%s" : "%s %s", is_wide ? family : given,
                is_wide ? given : family);
    sheet_add_name(&reader->name, buffer_text(&whole));
    buffer_free(&whole);
}

/* Two unclosed quotes close each other, and the rows between them become one valid cell. */
static bool check_quotes(Reader *reader) {
    for (size_t i = 0; i < sheet_width(&reader->sheet); i++) {
        const char *cell = sheet_cell(&reader->sheet, i);
        if (strpbrk(cell, "\r\n") != NULL &&
            sheet_occurrences(cell, reader->sheet.separator) + 1 >= reader->list->count) {
            return refuse_cell(reader, i, LIST_UNCLOSED_QUOTE);
        }
    }
    return true;
}

/* A row pasted in from another file would be one long cell, and pass for a remark or a name. */
static bool check_separator(Reader *reader) {
    const char *first = sheet_cell(&reader->sheet, 0);
    if (reader->sheet.count >= reader->list->count ||
        row_has_scores(reader->list, &reader->sheet) || strpbrk(first, "0123456789") == NULL) {
        return true;
    }
    for (const char *other = SHEET_SEPARATORS; *other != '\0'; other++) {
        if (*other != reader->sheet.separator &&
            sheet_occurrences(first, *other) >= (size_t)min_int(2, reader->report->subject_count)) {
            return refuse_cell(reader, 0, LIST_MIXED_SEPARATORS);
        }
    }
    return true;
}

/* A value too many means that the row has slipped, so none of its scores can be trusted. */
static bool check_length(Reader *reader) {
    for (size_t i = 0; i < sheet_width(&reader->sheet); i++) {
        bool is_unnamed =
            i >= reader->list->count || reader->list->columns[i].role == COLUMN_UNNAMED;
        if (is_unnamed && !sheet_is_blank(sheet_cell(&reader->sheet, i))) {
            return refuse_cell(reader, i, LIST_NO_HEADING);
        }
    }
    return reader->sheet.overflow == 0 ||
           refuse_cell(reader, reader->sheet.overflow - 1, LIST_NO_HEADING);
}

static bool check_name(Reader *reader) {
    const char *name = buffer_text(&reader->name);
    size_t column = columns_find(reader->list, COLUMN_NAME);
    /* In a row that has lost its name cell, the first score stands in the name's place. */
    if (*name == '\0' ||
        (reader->sheet.count < reader->list->count && name[strspn(name, "0123456789.")] == '\0')) {
        return refuse_cell(reader, column, LIST_NAME_MISSING);
    }
    return report_name_fits(name) || refuse_cell(reader, column, LIST_NAME_TOO_LONG);
}

static bool has_thousands_comma(const char *cell) {
    const char *comma = strchr(cell, ',');
    return comma != NULL && strspn(comma + 1, "0123456789") == 3;
}

static void read_score(Reader *reader, size_t column, Score *score) {
    const char *cell = sheet_cell(&reader->sheet, column);
    Score maximum = reader->list->columns[column].maximum;
    ScoreStatus status = sheet_read_score(cell, score);
    if (status == SCORE_NOT_A_NUMBER) {
        refuse_cell(reader, column, LIST_NOT_A_SCORE);
    } else if (status == SCORE_OUT_OF_RANGE || *score > score_ceiling(maximum)) {
        refuse_cell(reader, column, LIST_SCORE_OUT_OF_RANGE);
    } else if (reader->sheet.separator == ',' && has_thousands_comma(cell)) {
        refuse_cell(reader, column, LIST_AMBIGUOUS_COMMA);
    } else if (*score > maximum) {
        tally(reader, &reader->notes->bonuses);
    }
    reader->notes->missing_scores += *score == SCORE_MISSING;
}

static void read_number_and_id(Reader *reader, Student *student) {
    bool lacks_number = columns_find(reader->list, COLUMN_NUMBER) != NO_COLUMN &&
                        !report_parse_number(cell_of(reader, COLUMN_NUMBER), &student->own_number);
    const char *cell = cell_of(reader, COLUMN_ID);
    if (*cell != '\0') {
        Buffer id = {0}; /* an apostrophe keeps a spreadsheet from dropping the zeros in front */
        sheet_add_name(&id, cell + (cell[0] == '\'' && cell[1] == '0'));
        int number = 0; /* one that a spreadsheet has dressed up as 30,201 or 30201.0 */
        bool is_number = !reader->list->is_like_export && *cell >= '1' && *cell <= '9' &&
                         strpbrk(cell, ".,") != NULL && report_parse_number(cell, &number);
        student_set_id(student, is_number ? phrase("%d", number).text : buffer_text(&id));
        if (!report_name_fits(buffer_text(&id))) {
            refuse_cell(reader, columns_find(reader->list, COLUMN_ID), LIST_NAME_TOO_LONG);
        }
        buffer_free(&id);
    }
    bool is_numbered = columns_have_number(reader->list, &reader->sheet);
    if (reader->report->count == 1) {
        reader->history.students_are_numbered = is_numbered;
    }
    if (reader->history.students_are_numbered && (!is_numbered || lacks_number)) {
        tally(reader, &reader->notes->unnumbered);
    }
}

static void read_student(Reader *reader) {
    Student *student = report_add_student(reader->report, buffer_text(&reader->name));
    read_number_and_id(reader, student);
    for (size_t i = 0; i < reader->list->count; i++) {
        if (reader->subjects[i] >= 0) {
            read_score(reader, i, &student->scores[reader->subjects[i]]);
        }
    }
    reader->history.after_summary = false;
    doubts_observe(&reader->doubts, reader->list, &reader->sheet);
}

/* Or a misspelt maximum would quietly be 100. */
static void check_maximums(Reader *reader) {
    for (size_t i = 0; i < reader->list->count; i++) {
        const ListColumn *column = &reader->list->columns[i];
        if (column->role == COLUMN_SUBJECT && column->ground != GROUND_CHOICE &&
            column->has_bad_maximum) {
            refuse_cell(reader, i, LIST_NOT_A_MAXIMUM);
        }
    }
}

/* False when there is no use in going on. */
static bool read_row(Reader *reader) {
    if (!check_quotes(reader) || !check_separator(reader)) {
        return true;
    }
    if (reader->sheet.row == reader->list->maximum_row) {
        check_maximums(reader);
        return true;
    }
    read_name(reader);
    RowKind kind =
        row_kind(reader->list, &reader->sheet, buffer_text(&reader->name), reader->history);
    if (kind == ROW_SUMMARY || kind == ROW_REMARK) {
        reader->history.after_summary |= kind == ROW_SUMMARY && reader->report->count > 0;
        tally(reader, &reader->notes->skipped);
    } else if (kind == ROW_STUDENT && reader->report->count == REPORT_MAX_STUDENTS) {
        return refuse_cell(reader, columns_find(reader->list, COLUMN_NAME), LIST_TOO_MANY_STUDENTS);
    } else if (kind == ROW_STUDENT && check_name(reader) && check_length(reader)) {
        read_student(reader);
    }
    return true;
}

static void read_rows(Reader *reader) {
    Sheet *sheet = &reader->sheet;
    for (bool goes_on = true; goes_on;) {
        if (sheet_next_row(sheet)) {
            goes_on = read_row(reader);
        } else if (sheet->fault == LIST_OK) {
            goes_on = false;
        } else {
            refuse_cell(reader, sheet->count, sheet->fault);
            /* After an unclosed quote there is no telling where the next row begins. */
            goes_on = sheet->fault == LIST_STRAY_QUOTE;
            sheet_resume(sheet);
        }
    }
    doubts_settle(&reader->doubts, reader->notes);
}

bool class_list_read(const ClassList *list, Report *report, ListNotes *notes) {
    *notes = (ListNotes){0};
    columns_add_subjects(list, report, notes);
    Reader reader = {.list = list, .report = report, .notes = notes};
    for (size_t i = 0; i < list->count; i++) {
        const ListColumn *column = &list->columns[i];
        reader.subjects[i] =
            column->role == COLUMN_SUBJECT ? report_find_subject(report, column->heading) : -1;
    }
    if (report->subject_count > 0 && columns_find(list, COLUMN_NAME) != NO_COLUMN) {
        columns_open_body(list, &reader.sheet);
        read_rows(&reader);
        sheet_close(&reader.sheet);
        buffer_free(&reader.name);
    }
    if (notes->fault_count == 0 && report->count == 0 && !list->is_like_export) {
        list_notes_add_fault(notes, (ListFault){.cause = LIST_NO_STUDENTS});
    }
    if (notes->fault_count > 0) {
        report_free(report);
    }
    return notes->fault_count == 0;
}
