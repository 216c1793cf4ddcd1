#include "yagu/study/class_list.h"

#include "doubts.h"
#include "encoding.h"
#include "header.h"
#include "yagu/base/text.h"

#include <stdlib.h>
#include <string.h>

enum { WORDS_IN_A_REMARK = 6 };

typedef struct {
    Sheet sheet;
    Header header;
    Buffer name;                /* of the present row */
    bool students_are_numbered; /* the first one is */
    bool after_summary;
    Doubts doubts;
    Report *report;
    ListNotes *notes;
    ListFault *fault;
} Reader;

static bool refuse_cell(Reader *reader, size_t column, ListCause cause) {
    return header_refuse(&reader->header, &reader->sheet, column, cause, reader->fault);
}

static ColumnRole role_of(const Reader *reader, size_t column) {
    return column < reader->header.count ? reader->header.columns[column].role : COLUMN_UNNAMED;
}

static size_t cell_count(const Reader *reader) {
    return reader->sheet.count < SHEET_MAX_COLUMNS ? reader->sheet.count : SHEET_MAX_COLUMNS;
}

static bool is_blank(const char *cell) {
    while (*cell != '\0') {
        CodePoint code_point = text_decode(&cell);
        if (text_is_visible(code_point) && !text_is_space(code_point)) {
            return false;
        }
    }
    return true;
}

static bool has_scores(const Reader *reader) {
    for (size_t i = 0; i < cell_count(reader); i++) {
        Score score = 0;
        if (role_of(reader, i) == COLUMN_SUBJECT &&
            (score_parse(sheet_cell(&reader->sheet, i), &score) != SCORE_OK ||
             score != SCORE_MISSING)) {
            return true;
        }
    }
    return false;
}

static size_t occurrences(const char *text, char wanted) {
    size_t count = 0;
    for (; *text != '\0'; text++) {
        count += *text == wanted;
    }
    return count;
}

static bool has_student_number(const Reader *reader) {
    for (size_t i = 0; i < cell_count(reader); i++) {
        const char *cell = sheet_cell(&reader->sheet, i);
        if (role_of(reader, i) == COLUMN_NUMBER &&
            (strpbrk(cell, "0123456789") || strpbrk(text_fold(cell).text, "0123456789"))) {
            return true;
        }
    }
    return false;
}

/* A family name in a column of its own goes first in Korean and last in English. */
static void read_name(Reader *reader) {
    const char *given = sheet_cell(&reader->sheet, reader->header.name);
    const char *family = sheet_cell(&reader->sheet, reader->header.family_name);
    buffer_clear(&reader->name);
    if (*family == '\0') {
        header_add_cell_text(&reader->name, given);
        return;
    }
    const char *first = family;
    bool is_wide = text_decode(&first) >= 0x1100;
    Buffer whole = {0};
    buffer_addf(&whole, is_wide ? "%s%s" : "%s %s", is_wide ? family : given,
                is_wide ? given : family);
    header_add_cell_text(&reader->name, buffer_text(&whole));
    buffer_free(&whole);
}

/* Long lists repeat the header on every printed page. */
static bool repeats_header(const Reader *reader) {
    const Header *header = &reader->header;
    if (strcmp(buffer_text(&reader->name), header->columns[header->name].heading) != 0) {
        return false;
    }
    for (size_t i = 0; i < header->count; i++) {
        if (role_of(reader, i) == COLUMN_SUBJECT &&
            strcmp(text_fold(sheet_cell(&reader->sheet, i)).text,
                   text_fold(header->columns[i].heading).text) != 0) {
            return false;
        }
    }
    return true;
}

/* A row of class averages or the like. Its label stands where the name would, or beside it. */
static bool is_summary(const Reader *reader) {
    if (reader->name.length > 0) {
        if (has_student_number(reader)) {
            return false;
        }
        RowLabel label = vocabulary_row_label(buffer_text(&reader->name));
        bool is_out_of_line = reader->students_are_numbered || reader->after_summary;
        return label == LABEL_SUMMARY || (label == LABEL_SUMMARY_OR_NAME && is_out_of_line);
    }
    for (size_t i = 0; i < cell_count(reader); i++) {
        if (role_of(reader, i) != COLUMN_SUBJECT &&
            vocabulary_row_label(sheet_cell(&reader->sheet, i)) != LABEL_NONE) {
            return true;
        }
    }
    return false;
}

/* A footnote in the name column, which would otherwise be a student who sat no test. */
static bool is_remark(const Reader *reader) {
    const char *text = buffer_text(&reader->name);
    if (has_scores(reader) || has_student_number(reader)) {
        return false;
    }
    return reader->after_summary || reader->students_are_numbered ||
           strchr("*#0123456789", *text) != NULL || strstr(text, "※") != NULL ||
           strchr(text, ':') != NULL || occurrences(text, ' ') + 1 >= WORDS_IN_A_REMARK;
}

static void note_skipped_row(Reader *reader) {
    if (reader->notes->skipped_rows++ == 0) {
        reader->notes->first_skipped_row = reader->sheet.row;
    }
}

/* Two unclosed quotes close each other, and the rows between them become one valid cell. */
static bool check_quotes(Reader *reader) {
    for (size_t i = 0; i < cell_count(reader); i++) {
        const char *cell = sheet_cell(&reader->sheet, i);
        if (strpbrk(cell, "\r\n") != NULL &&
            occurrences(cell, reader->sheet.separator) + 1 >= reader->header.count) {
            return refuse_cell(reader, i, LIST_UNCLOSED_QUOTE);
        }
    }
    return true;
}

/* A row pasted in from another file would be one long cell, and pass for a remark or a name. */
static bool check_separator(Reader *reader) {
    const char *first = sheet_cell(&reader->sheet, 0);
    if (has_scores(reader) || strpbrk(first, "0123456789") == NULL) {
        return true;
    }
    for (const char *other = SHEET_SEPARATORS; *other != '\0'; other++) {
        if (*other != reader->sheet.separator && reader->sheet.count < reader->header.count &&
            occurrences(first, *other) >= (size_t)min_int(2, reader->report->subject_count)) {
            return refuse_cell(reader, 0, LIST_MIXED_SEPARATORS);
        }
    }
    return true;
}

static bool has_thousands_comma(const char *cell) {
    const char *comma = strchr(cell, ',');
    return comma != NULL && strspn(comma + 1, "0123456789") == 3;
}

static bool read_score(Reader *reader, size_t column, Student *student) {
    const char *cell = sheet_cell(&reader->sheet, column);
    Score *score = &student->scores[reader->header.columns[column].subject];
    ScoreStatus status = score_parse(cell + (cell[0] == '\''), score);
    if (status != SCORE_OK) {
        bool is_number = status == SCORE_OUT_OF_RANGE;
        return refuse_cell(reader, column, is_number ? LIST_SCORE_OUT_OF_RANGE : LIST_NOT_A_SCORE);
    }
    if (reader->sheet.separator == ',' && has_thousands_comma(cell)) {
        return refuse_cell(reader, column, LIST_AMBIGUOUS_COMMA);
    }
    reader->notes->missing_scores += *score == SCORE_MISSING;
    return true;
}

/* In a row that has lost its name cell, the first score stands in the name's place. */
static bool lacks_name(const Reader *reader) {
    const char *name = buffer_text(&reader->name);
    return *name == '\0' || (reader->sheet.count < reader->header.count &&
                             name[strspn(name, "0123456789.")] == '\0');
}

static bool continues_header(const Reader *reader) {
    for (size_t i = 0; i < cell_count(reader); i++) {
        if (strpbrk(text_fold(sheet_cell(&reader->sheet, i)).text, "0123456789") != NULL) {
            return false;
        }
    }
    return reader->report->count == 0;
}

static void note_student(Reader *reader) {
    bool has_number = has_student_number(reader);
    if (reader->report->count == 1) {
        reader->students_are_numbered = has_number;
    }
    if (reader->students_are_numbered && !has_number && reader->notes->unnumbered_rows++ == 0) {
        reader->notes->first_unnumbered_row = reader->sheet.row;
    }
    reader->after_summary = false;
    doubts_observe(&reader->doubts, &reader->header, &reader->sheet);
}

static bool read_student(Reader *reader) {
    if (lacks_name(reader)) {
        return refuse_cell(reader, reader->header.name,
                           continues_header(reader) ? LIST_SPLIT_HEADER : LIST_NAME_MISSING);
    }
    if (!report_name_fits(buffer_text(&reader->name))) {
        return refuse_cell(reader, reader->header.name, LIST_NAME_TOO_LONG);
    }
    if (reader->report->count == REPORT_MAX_STUDENTS) {
        return refuse_cell(reader, reader->header.name, LIST_TOO_MANY_STUDENTS);
    }
    /* A value too many means that the row has slipped, so none of its scores can be trusted. */
    for (size_t i = 0; i < cell_count(reader); i++) {
        if (role_of(reader, i) == COLUMN_UNNAMED && !is_blank(sheet_cell(&reader->sheet, i))) {
            return refuse_cell(reader, i, LIST_NO_HEADING);
        }
    }
    if (reader->sheet.overflow > 0) {
        return refuse_cell(reader, reader->sheet.overflow - 1, LIST_NO_HEADING);
    }
    Student *student = report_add_student(reader->report, buffer_text(&reader->name));
    for (size_t i = 0; i < reader->header.count; i++) {
        if (role_of(reader, i) == COLUMN_SUBJECT && !read_score(reader, i, student)) {
            return false;
        }
    }
    note_student(reader);
    return true;
}

static bool read_row(Reader *reader) {
    if (!check_quotes(reader) || !check_separator(reader)) {
        return false;
    }
    read_name(reader);
    if (reader->name.length == 0 && !has_scores(reader)) {
        /* Spare rows keep their number and their formulas. Other text is worth a mention. */
        const char *first = sheet_cell(&reader->sheet, 0);
        if (!is_blank(first) && first[strspn(first, "0123456789")] != '\0') {
            note_skipped_row(reader);
        }
        return true;
    }
    if (repeats_header(reader)) {
        return true;
    }
    bool summarises = is_summary(reader);
    if (summarises || is_remark(reader)) {
        reader->after_summary |= summarises && reader->report->count > 0;
        note_skipped_row(reader);
        return true;
    }
    return read_student(reader);
}

static bool read_rows(Reader *reader) {
    while (sheet_next_row(&reader->sheet)) {
        if (!read_row(reader)) {
            return false;
        }
    }
    if (reader->sheet.fault != LIST_OK) {
        return refuse_cell(reader, reader->sheet.count, reader->sheet.fault);
    }
    if (reader->report->count == 0) {
        reader->fault->cause = LIST_NO_STUDENTS;
    }
    return reader->report->count > 0 && doubts_settle(&reader->doubts, reader->fault);
}

static Phrase ignored_columns(const Header *header) {
    Buffer headings = {0};
    for (size_t i = 0; i < header->count; i++) {
        if (header->columns[i].role == COLUMN_IGNORED) {
            buffer_join(&headings, ", ", text_quote(header->columns[i].heading).text);
        }
    }
    return phrase_take(&headings);
}

static void read_text(Decoded decoded, Report *report, ListNotes *notes, ListFault *fault) {
    Reader reader = {.report = report, .notes = notes, .fault = fault};
    if (!header_find(decoded.text, decoded.length, &reader.sheet, fault)) {
        return;
    }
    if (header_read(&reader.sheet, &reader.header, report, fault) && read_rows(&reader)) {
        notes->ignored_columns = ignored_columns(&reader.header);
    }
    header_free(&reader.header);
    sheet_close(&reader.sheet);
    buffer_free(&reader.name);
}

/* The row in which the text stops. */
static size_t last_row(Decoded decoded) {
    const char *end = decoded.text + decoded.length;
    size_t row = 1;
    for (const char *at = decoded.text; at < end;) {
        at = sheet_next_line(at, end);
        row += at[-1] == '\n' || at[-1] == '\r';
    }
    return row;
}

bool class_list_read(const char *bytes, size_t length, Report *report, ListNotes *notes,
                     ListFault *fault) {
    *notes = (ListNotes){0};
    *fault = (ListFault){.cause = LIST_TOO_BIG};
    if (length > CLASS_LIST_MAX_BYTES) {
        return false;
    }
    Decoded decoded;
    fault->cause = encoding_decode(bytes, length, &decoded);
    if (fault->cause == LIST_OK) {
        read_text(decoded, report, notes, fault);
    } else if (fault->cause == LIST_BAD_ENCODING) {
        fault->row = last_row(decoded);
    }
    free(decoded.owned);
    if (fault->cause != LIST_OK) {
        report_free(report);
    }
    return fault->cause == LIST_OK;
}
