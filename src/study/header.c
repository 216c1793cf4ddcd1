#include "header.h"

#include "columns.h"
#include "vocabulary.h"
#include "yagu/base/memory.h"
#include "yagu/base/text.h"

#include <string.h>

enum { MAX_TITLE_LINES = 50, LONGEST_HEADER = 1 << 16 };

/* A row that is, or may be, the header. */
typedef struct {
    const char *line;
    const char *line_above; /* or NULL */
    size_t row;
    char separator;
} Place;

/* Judged as it will be kept, so that finding a header and reading it cannot disagree. */
static ColumnRole role_at(const Sheet *sheet, size_t column) {
    Buffer heading = {0};
    sheet_add_name(&heading, sheet_cell(sheet, column));
    ColumnRole role = vocabulary_column_role(buffer_text(&heading));
    buffer_free(&heading);
    return role;
}

static bool row_has(const Sheet *sheet, ColumnRole role) {
    for (size_t i = 0; i < sheet_width(sheet); i++) {
        if (role_at(sheet, i) == role) {
            return true;
        }
    }
    return false;
}

static bool has_numbers(const Sheet *sheet) {
    for (size_t i = 0; i < sheet_width(sheet); i++) {
        Score score = SCORE_MISSING;
        if (score_parse(sheet_cell(sheet, i), &score) == SCORE_OUT_OF_RANGE || score >= 0) {
            return true;
        }
    }
    return false;
}

/* Whether the row is a header under some separator. One that is nearly so is left in `nearest`, or
 * its reason in `fault`, for the case that no better row follows. */
static bool try_line(Place *place, const char *end, Place *nearest, ListFault *fault) {
    size_t length = (size_t)(end - place->line);
    for (const char *separator = SHEET_SEPARATORS; *separator != '\0'; separator++) {
        place->separator = *separator;
        Sheet sheet;
        sheet_open(&sheet, place->line, length < LONGEST_HEADER ? length : LONGEST_HEADER,
                   *separator, 0);
        bool is_whole = sheet_next_row(&sheet);
        bool has_name = row_has(&sheet, COLUMN_NAME);
        bool is_header = is_whole && has_name && row_has(&sheet, COLUMN_SUBJECT);
        if (has_name && is_whole) {
            *nearest = nearest->row == place->row && sheet.count == 1 ? *nearest : *place;
        } else if (has_name || (sheet.fault == LIST_UNCLOSED_QUOTE && fault->row == 0)) {
            *fault =
                (ListFault){.cause = sheet.fault, .row = place->row, .column = sheet.count + 1};
        }
        sheet_close(&sheet);
        if (is_header) {
            return true;
        }
    }
    return false;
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
    bool follows = sheet_next_row(&sheet) && row_has(&sheet, COLUMN_NAME) &&
                   row_has(&sheet, COLUMN_SUBJECT) && !has_numbers(&sheet);
    sheet_close(&sheet);
    return follows;
}

static bool find_header(Decoded decoded, Place *found, ListFault *fault) {
    const char *end = decoded.text + decoded.length;
    *fault = (ListFault){.cause = LIST_NO_HEADER};
    *found = (Place){0};
    size_t tried = 0;
    for (Place place = {decoded.text, .row = 1}; place.line < end && tried <= MAX_TITLE_LINES;
         place.row++) {
        const char *next = sheet_next_line(place.line, end);
        if (!is_empty_line(place.line, next)) {
            tried++;
            if (try_line(&place, end, found, fault) &&
                !header_follows(next, end, place.separator)) {
                return true;
            }
            place.line_above = place.line;
        }
        place.line = next;
    }
    fault->cause = tried == 0 ? LIST_NO_STUDENTS : fault->cause;
    return found->row > fault->row;
}

/* The lower row of a header has no name of its own and no number, but a word under a subject. */
static bool is_lower_row(const Sheet *upper, const Sheet *lower) {
    bool has_word = false;
    for (size_t i = 0; i < sheet_width(lower); i++) {
        const char *cell = sheet_cell(lower, i);
        ColumnRole role = role_at(upper, i);
        Score score = 0;
        if (role == COLUMN_NAME && !sheet_is_blank(cell)) {
            return false;
        }
        has_word |= (role == COLUMN_SUBJECT || (role == COLUMN_UNNAMED && i > 0)) &&
                    score_parse(cell, &score) != SCORE_OK;
    }
    return has_word && !has_numbers(lower);
}

/* As in 중간,기말,중간,기말, which only the row above tells apart. */
static bool repeats_a_subject(const Sheet *sheet) {
    for (size_t i = 0; i < sheet_width(sheet); i++) {
        for (size_t earlier = 0; earlier < i; earlier++) {
            if (strcmp(sheet_cell(sheet, earlier), sheet_cell(sheet, i)) == 0 &&
                role_at(sheet, i) == COLUMN_SUBJECT) {
                return true;
            }
        }
    }
    return false;
}

/* A merged cell is saved in the first of its columns, so the upper heading carries on to the right
 * for as long as there are lower ones. Either row may be empty. */
static void take_headings(ClassList *list, const Sheet *upper, const Sheet *lower) {
    list->count = sheet_width(upper) > sheet_width(lower) ? sheet_width(upper) : sheet_width(lower);
    const char *group = "";
    for (size_t i = 0; i < list->count; i++) {
        const char *below = sheet_cell(lower, i);
        ColumnRole role = role_at(lower, i);
        bool is_own = role != COLUMN_SUBJECT && role != COLUMN_SKIPPED && role != COLUMN_UNNAMED;
        if (!sheet_is_blank(sheet_cell(upper, i)) || role == COLUMN_UNNAMED || is_own) {
            group = is_own ? "" : sheet_cell(upper, i);
        }
        Buffer heading = {0};
        Buffer part = {0};
        sheet_add_name(&part, below);
        if (part.length == 0 || (strcmp(group, below) != 0 && !vocabulary_means_scores(group))) {
            sheet_add_name(&heading, group);
        }
        if (part.length > 0) {
            buffer_join(&heading, " ", part.data);
        }
        list->columns[i] = (ListColumn){
            .heading = memory_copy_text(buffer_text(&heading)),
            .role = role == COLUMN_SKIPPED ? role : vocabulary_column_role(buffer_text(&heading)),
            .maximum = SCORE_USUAL_MAXIMUM,
        };
        buffer_free(&part);
        buffer_free(&heading);
    }
}

/* Of several number or ID columns the first is kept, but 번호 goes before a mere count of rows. */
static void keep_one(ClassList *list, ColumnRole role) {
    ListColumn *kept = NULL;
    for (ListColumn *column = list->columns; column < list->columns + list->count; column++) {
        if (column->role == role) {
            column->role = COLUMN_SKIPPED;
            column->counts_students = true;
            kept = kept == NULL || vocabulary_counts_rows(kept->heading) ? column : kept;
        }
    }
    if (kept != NULL) {
        kept->role = role;
    }
}

static bool is_like_export(const ClassList *list) {
    size_t name = list->count > 1 && list->columns[1].role == COLUMN_ID ? 2 : 1;
    bool is_like = list->count > name + 1 + EXPORT_RESULT_COUNT &&
                   list->columns[0].role == COLUMN_NUMBER &&
                   list->columns[name].role == COLUMN_NAME;
    for (size_t i = 0; i < EXPORT_RESULT_COUNT && is_like; i++) {
        is_like = vocabulary_is_export_result(
            list->columns[list->count - EXPORT_RESULT_COUNT + i].heading, i);
    }
    return is_like;
}

static void settle_roles(ClassList *list) {
    if (list->columns[0].role == COLUMN_UNNAMED) { /* row numbers, as pandas and R write them */
        list->columns[0].role = COLUMN_SKIPPED;
        list->columns[0].counts_students = true;
    }
    keep_one(list, COLUMN_NUMBER);
    keep_one(list, COLUMN_ID);
    list->is_like_export = is_like_export(list);
}

/* Opens `upper` on the row above the header if that belongs to it, and else on nothing. */
static void open_upper_row(Place place, const Sheet *header, Sheet *upper) {
    const char *above = place.line_above != NULL ? place.line_above : place.line;
    sheet_open(upper, above, (size_t)(place.line - above), place.separator, 0);
    bool belongs =
        sheet_next_row(upper) &&
        (repeats_a_subject(header) || (row_has(upper, COLUMN_NAME) && repeats_a_subject(upper)));
    upper->count = belongs ? upper->count : 0;
}

static void begin_body_after(ClassList *list, const Sheet *sheet) {
    list->body = sheet->at;
    list->rows_before_body = sheet->row;
}

bool header_read(ClassList *list, ListFault *fault) {
    Place place;
    if (!find_header(list->decoded, &place, fault)) {
        return false;
    }
    list->separator = place.separator;
    list->header_row = place.row;
    Sheet header;
    Sheet other;
    size_t length = list->decoded.length - (size_t)(place.line - list->decoded.text);
    sheet_open(&header, place.line, length, place.separator, place.row - 1);
    sheet_next_row(&header);
    begin_body_after(list, &header);
    columns_open_body(list, &other);
    if (sheet_next_filled_row(&other) && is_lower_row(&header, &other)) {
        take_headings(list, &header, &other);
        begin_body_after(list, &other);
    } else {
        sheet_close(&other);
        open_upper_row(place, &header, &other);
        take_headings(list, &other, &header);
    }
    settle_roles(list);
    *fault = header.overflow == 0
                 ? (ListFault){.cause = LIST_OK}
                 : columns_fault(list, &header, header.overflow - 1, LIST_TOO_MANY_SUBJECTS);
    sheet_close(&header);
    sheet_close(&other);
    return fault->cause == LIST_OK;
}
