#include "header.h"

#include "yagu/base/memory.h"
#include "yagu/base/text.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_TITLE_LINES = 50, LONGEST_HEADER = 1 << 16 };

/* Judged as it will be kept, so that finding a header and reading it cannot disagree. */
static ColumnRole role_of_heading(const char *cell) {
    Buffer heading = {0};
    header_add_cell_text(&heading, cell);
    ColumnRole role = vocabulary_column_role(buffer_text(&heading));
    buffer_free(&heading);
    return role;
}

static bool row_has(const Sheet *sheet, ColumnRole role) {
    for (size_t i = 0; i < sheet->count && i < SHEET_MAX_COLUMNS; i++) {
        if (role_of_heading(sheet_cell(sheet, i)) == role) {
            return true;
        }
    }
    return false;
}

/* The separator under which the row at `line` is a header, or '\0'. A row that is nearly one
 * leaves its reason in `fault`, for the case that no better row follows. */
static char try_line(const char *line, size_t length, size_t row, ListFault *fault) {
    for (const char *separator = SHEET_SEPARATORS; *separator != '\0'; separator++) {
        Sheet sheet;
        sheet_open(&sheet, line, length < LONGEST_HEADER ? length : LONGEST_HEADER, *separator, 0);
        bool is_whole = sheet_next_row(&sheet);
        bool has_name = row_has(&sheet, COLUMN_NAME);
        bool is_header = is_whole && has_name && row_has(&sheet, COLUMN_SUBJECT);
        if (has_name && is_whole) {
            *fault = (ListFault){.cause = LIST_NO_SUBJECTS, .row = row};
        } else if (has_name || (sheet.fault == LIST_UNCLOSED_QUOTE && fault->row == 0)) {
            *fault = (ListFault){.cause = sheet.fault, .row = row, .column = sheet.count + 1};
        }
        sheet_close(&sheet);
        if (is_header) {
            return *separator;
        }
    }
    return '\0';
}

static bool is_empty_line(const char *line, const char *end) {
    while (line < end && strchr(SHEET_SEPARATORS " \r\n", *line) != NULL) {
        line++;
    }
    return line == end;
}

/* A title block may pass for a header, as in "Teacher,Name,Kim". Then the real one comes next. */
static bool header_follows(const char *text, const char *end, char separator) {
    while (text < end && is_empty_line(text, sheet_next_line(text, end))) {
        text = sheet_next_line(text, end);
    }
    Sheet sheet;
    sheet_open(&sheet, text, (size_t)(sheet_next_line(text, end) - text), separator, 0);
    bool follows =
        sheet_next_row(&sheet) && row_has(&sheet, COLUMN_NAME) && row_has(&sheet, COLUMN_SUBJECT);
    for (size_t i = 0; i < sheet.count && i < SHEET_MAX_COLUMNS; i++) {
        Score score = 0;
        const char *cell = sheet_cell(&sheet, i);
        follows = follows && (*cell == '\0' || score_parse(cell, &score) != SCORE_OK);
    }
    sheet_close(&sheet);
    return follows;
}

bool header_find(const char *text, size_t length, Sheet *sheet, ListFault *fault) {
    const char *end = text + length;
    *fault = (ListFault){.cause = LIST_NO_HEADER};
    size_t tried = 0;
    for (size_t row = 1; text < end && tried <= MAX_TITLE_LINES; row++) {
        const char *next = sheet_next_line(text, end);
        if (!is_empty_line(text, next)) {
            tried++;
            char separator = try_line(text, (size_t)(end - text), row, fault);
            if (separator != '\0' && !header_follows(next, end, separator)) {
                sheet_open(sheet, text, (size_t)(end - text), separator, row - 1);
                sheet_next_row(sheet);
                *fault = (ListFault){.cause = LIST_OK};
                return true;
            }
        }
        text = next;
    }
    fault->cause = tried == 0 ? LIST_NO_STUDENTS : fault->cause;
    return false;
}

void header_add_cell_text(Buffer *buffer, const char *cell) {
    text_add_name(buffer, cell + (cell[0] == '\'' && vocabulary_needs_guard(cell)));
}

bool header_refuse(const Header *header, const Sheet *sheet, size_t column, ListCause cause,
                   ListFault *fault) {
    *fault = (ListFault){
        .cause = cause,
        .row = sheet->row,
        .column = column + 1,
        .heading = text_quote(column < header->count ? header->columns[column].heading : ""),
        .cell = text_quote(sheet_cell(sheet, column)),
    };
    return false;
}

/* Checks one column against those before it. `subjects` gathers them in the file's order. */
static ListCause take_column(Header *header, size_t index, Report *subjects) {
    const Column *column = &header->columns[index];
    if (column->role == COLUMN_NAME || column->role == COLUMN_FAMILY_NAME) {
        size_t *place = column->role == COLUMN_NAME ? &header->name : &header->family_name;
        bool is_repeated = *place != NO_COLUMN;
        *place = index;
        return is_repeated ? LIST_REPEATED_HEADING : LIST_OK;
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
    report_add_subject(subjects, column->heading);
    return LIST_OK;
}

/* The starter subjects come first, under their Korean names, so that one class gives one report
 * in whatever order and language its columns stand. "English" and "Math" count as starters only
 * beside "Korean": in any other school they keep their spelling. */
static void arrange_subjects(const Report *subjects, Report *report) {
    int korean = report_find_subject(subjects, starter_subjects[0]);
    bool is_translated = korean >= 0 && (unsigned char)subjects->subjects[korean][0] < 0x80;
    for (int i = 0; i < STARTER_SUBJECT_COUNT; i++) {
        int found = report_find_subject(subjects, starter_subjects[i]);
        if (found >= 0 && (is_translated || (unsigned char)subjects->subjects[found][0] >= 0x80)) {
            report_add_subject(report, starter_subjects[i]);
        }
    }
    for (int i = 0; i < subjects->subject_count; i++) {
        if (report_find_subject(report, subjects->subjects[i]) < 0) {
            report_add_subject(report, subjects->subjects[i]);
        }
    }
}

bool header_read(const Sheet *sheet, Header *header, Report *report, ListFault *fault) {
    *header = (Header){.name = NO_COLUMN, .family_name = NO_COLUMN};
    Report subjects = {0};
    Buffer heading = {0};
    ListCause cause = LIST_OK;
    while (cause == LIST_OK && header->count < sheet->count && header->count < SHEET_MAX_COLUMNS) {
        size_t index = header->count++;
        buffer_clear(&heading);
        header_add_cell_text(&heading, sheet_cell(sheet, index));
        Column *column = &header->columns[index];
        column->heading = memory_copy_text(buffer_text(&heading));
        column->role = vocabulary_column_role(column->heading);
        if (index == 0 && column->role == COLUMN_UNNAMED) {
            column->role = COLUMN_NUMBER; /* row numbers, as pandas and R write them */
        }
        cause = take_column(header, index, &subjects);
    }
    arrange_subjects(&subjects, report);
    report_free(&subjects);
    buffer_free(&heading);
    if (cause != LIST_OK) {
        return header_refuse(header, sheet, header->count - 1, cause, fault);
    }
    if (sheet->overflow > 0) {
        return header_refuse(header, sheet, sheet->overflow - 1, LIST_TOO_MANY_SUBJECTS, fault);
    }
    for (size_t i = 0; i < header->count; i++) {
        header->columns[i].subject = report_find_subject(report, header->columns[i].heading);
    }
    return true;
}

void header_free(Header *header) {
    for (size_t i = 0; i < header->count; i++) {
        free(header->columns[i].heading);
    }
}
