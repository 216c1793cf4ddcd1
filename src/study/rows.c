#include "rows.h"

#include "vocabulary.h"
#include "yagu/base/text.h"

#include <string.h>

enum { WORDS_IN_A_REMARK = 6 };

bool row_has_scores(const ClassList *list, const Sheet *sheet) {
    for (size_t i = 0; i < list->count; i++) {
        Score score = 0;
        if (list->columns[i].role == COLUMN_SUBJECT &&
            (score_parse(sheet_cell(sheet, i), &score) != SCORE_OK || score != SCORE_MISSING)) {
            return true;
        }
    }
    return false;
}

/* Long lists repeat the header, or each of its two rows, on every printed page. */
static bool repeats_header(const ClassList *list, const Sheet *sheet, const char *name) {
    if (*name != '\0' &&
        strcmp(name, list->columns[columns_find(list, COLUMN_NAME)].heading) != 0) {
        return false;
    }
    for (size_t i = 0; i < list->count; i++) {
        const char *cell = sheet_cell(sheet, i);
        Score score = SCORE_MISSING;
        score_parse(cell, &score);
        if (list->columns[i].role == COLUMN_SUBJECT &&
            (score != SCORE_MISSING ||
             strstr(text_fold(list->columns[i].heading).text, text_fold(cell).text) == NULL)) {
            return false;
        }
    }
    return !columns_have_number(list, sheet);
}

/* A row of class averages or the like. Its label stands where the name would, or beside it. */
static bool is_summary(const ClassList *list, const Sheet *sheet, const char *name,
                       RowHistory history) {
    if (*name != '\0') {
        if (columns_have_number(list, sheet)) {
            return false;
        }
        RowLabel label = vocabulary_row_label(name);
        bool is_out_of_line = history.students_are_numbered || history.after_summary;
        return label == LABEL_SUMMARY || (label == LABEL_SUMMARY_OR_NAME && is_out_of_line);
    }
    for (size_t i = 0; i < list->count; i++) {
        if (list->columns[i].role != COLUMN_SUBJECT &&
            vocabulary_row_label(sheet_cell(sheet, i)) != LABEL_NONE) {
            return true;
        }
    }
    return false;
}

/* A footnote in the name column, which would otherwise be a student who sat no test. */
static bool is_remark(const ClassList *list, const Sheet *sheet, const char *name,
                      RowHistory history) {
    if (row_has_scores(list, sheet) || columns_have_number(list, sheet)) {
        return false;
    }
    return history.after_summary || history.students_are_numbered ||
           strchr("*#0123456789", *name) != NULL || strstr(name, "※") != NULL ||
           strchr(name, ':') != NULL || sheet_occurrences(name, ' ') + 1 >= WORDS_IN_A_REMARK;
}

RowKind row_kind(const ClassList *list, const Sheet *sheet, const char *name, RowHistory history) {
    if (*name == '\0' && !row_has_scores(list, sheet)) {
        /* Spare rows keep their number and their formulas. Other text is worth a mention. */
        const char *first = sheet_cell(sheet, 0);
        bool has_text = !sheet_is_blank(first) && first[strspn(first, "0123456789")] != '\0';
        return has_text ? ROW_REMARK : ROW_SPARE;
    }
    if (repeats_header(list, sheet, name)) {
        return ROW_SPARE;
    }
    return is_summary(list, sheet, name, history)  ? ROW_SUMMARY
           : is_remark(list, sheet, name, history) ? ROW_REMARK
                                                   : ROW_STUDENT;
}
