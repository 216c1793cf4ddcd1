#include "survey.h"

#include "columns.h"
#include "vocabulary.h"
#include "yagu/base/memory.h"
#include "yagu/base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    SURVEYED_ROWS = 1000,
    LONGEST_SLIP = 7,               /* bytes: "9O" and "17/20" are meant as scores */
    LEAST_UNSEEN_MAXIMUM = 10,      /* over an empty column, (4) is likelier a credit count */
    LEAST_TELLING_TOTAL = 20,       /* smaller sums add up by chance */
    EVIDENCE_NEEDED = 6,            /* three rows that could be chance, or two that hardly could */
    TEXTS_FOR_EACH_STRAY_NUMBER = 3 /* a column of remarks may have a number here and there */
};

typedef struct {
    Score scores[SURVEYED_ROWS]; /* SCORE_MISSING for what is not a number */
    int numbers;                 /* with the slips */
    int whole_numbers;
    int texts;
    int too_large;
    Score stated_maximum; /* in a row of maximums, or 0 */
    bool is_computed;     /* that row has words here, such as "(read only)" */
} Values;

typedef struct {
    ClassList *list;
    Values *columns;
    int rows;
} Survey;

static void take_value(ListColumn *column, Values *values, int row, const char *cell) {
    Score score = SCORE_MISSING;
    ScoreStatus status = sheet_read_score(cell, &score);
    bool is_slip = *cell == '-' || (*cell >= '0' && *cell <= '9' && strlen(cell) <= LONGEST_SLIP &&
                                    status == SCORE_NOT_A_NUMBER && strchr(cell, ':') == NULL);
    values->scores[row] = score;
    if (score != SCORE_MISSING || (status != SCORE_OK && is_slip)) {
        values->numbers++;
    } else if (status != SCORE_OK) {
        (*(status == SCORE_OUT_OF_RANGE ? &values->too_large : &values->texts))++;
    }
    int number = 0;
    values->whole_numbers += column->role == COLUMN_NUMBER && report_parse_number(cell, &number);
    if (column->sample == NULL && !sheet_is_blank(cell)) {
        column->sample = memory_copy_text(text_quote(cell).text);
    }
}

static void take_maximums(Survey *survey, const Sheet *sheet) {
    survey->list->maximum_row = sheet->row;
    for (size_t i = 0; i < survey->list->count; i++) {
        Values *values = &survey->columns[i];
        const char *cell = sheet_cell(sheet, i);
        Score score = 0;
        survey->list->columns[i].has_bad_maximum =
            !score_parse_maximum(cell, &values->stated_maximum) &&
            !score_parse_maximum(vocabulary_maximum_in(phrase("(%s)", cell).text).text,
                                 &values->stated_maximum) &&
            score_parse(cell, &score) != SCORE_OK;
        values->is_computed = vocabulary_means_computed(cell);
    }
}

static bool gives_maximums(const Survey *survey, const Sheet *sheet) {
    const ClassList *list = survey->list;
    bool is_on_top = survey->rows == 0;
    bool is_numbered = columns_find(list, COLUMN_NUMBER) != NO_COLUMN ||
                       columns_find(list, COLUMN_ID) != NO_COLUMN;
    bool gives = false;
    for (size_t i = 0; i < list->count && list->maximum_row == 0 && !gives; i++) {
        if (list->columns[i].role != COLUMN_SUBJECT) {
            Buffer label = {0};
            sheet_add_name(&label, sheet_cell(sheet, i));
            gives = vocabulary_labels_maximums(buffer_text(&label), is_on_top) &&
                    (is_numbered || vocabulary_row_label(buffer_text(&label)) == LABEL_SUMMARY);
            buffer_free(&label);
        }
    }
    return gives;
}

static void take_rows(Survey *survey) {
    ClassList *list = survey->list;
    size_t name = columns_find(list, COLUMN_NAME);
    Sheet sheet;
    columns_open_body(list, &sheet);
    for (int seen = 0; seen < SURVEYED_ROWS && sheet.at < sheet.end; seen++) {
        if (!sheet_next_row(&sheet)) {
            sheet_resume(&sheet);
            continue;
        }
        const char *label = sheet_cell(&sheet, name);
        bool has_number = columns_have_number(list, &sheet);
        if (!has_number && gives_maximums(survey, &sheet)) {
            take_maximums(survey, &sheet);
        } else if (!sheet_is_blank(label) &&
                   (has_number || (vocabulary_row_label(label) != LABEL_SUMMARY &&
                                   strcmp(label, list->columns[name].heading) != 0))) {
            for (size_t i = 0; i < list->count; i++) {
                take_value(&list->columns[i], &survey->columns[i], survey->rows,
                           sheet_cell(&sheet, i));
            }
            survey->rows++;
        }
    }
    sheet_close(&sheet);
}

/* An export states a maximum for every subject, and none for its own four results. */
static bool take_verbatim(const Survey *survey) {
    ClassList *list = survey->list;
    size_t first = columns_find(list, COLUMN_NAME) + 1;
    size_t end = list->count - EXPORT_RESULT_COUNT;
    list->is_verbatim = list->is_like_export;
    for (size_t i = first; i < list->count && list->is_verbatim; i++) {
        list->is_verbatim = (survey->columns[i].stated_maximum > 0) == (i < end);
    }
    for (size_t i = first; i < end && list->is_verbatim; i++) {
        list->columns[i].role = COLUMN_SUBJECT;
        list->columns[i].maximum = survey->columns[i].stated_maximum;
    }
    return list->is_verbatim;
}

/* Most scores must fit. Above scores like 90, (4) is a credit count and 30 a weight. */
static bool is_likely_maximum(const Survey *survey, size_t column, Score maximum) {
    int over = 0;
    int within = 0;
    for (int row = 0; row < survey->rows; row++) {
        Score score = survey->columns[column].scores[row];
        over += score > score_ceiling(maximum);
        within += score > 0 && score <= score_ceiling(maximum);
    }
    return maximum > 0 && over <= within &&
           (within > 0 || maximum >= LEAST_UNSEEN_MAXIMUM * SCORE_UNIT ||
            maximum == survey->columns[column].stated_maximum);
}

/* Whether the file tells the column's maximum. */
static bool find_maximum(const Survey *survey, size_t index) {
    ListColumn *column = &survey->list->columns[index];
    Score headed = 0;
    score_parse_maximum(vocabulary_maximum_in(column->heading).text, &headed);
    const Score candidates[] = {survey->columns[index].stated_maximum, headed};
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        if (is_likely_maximum(survey, index, candidates[i])) {
            column->maximum = candidates[i];
            return true;
        }
    }
    return false;
}

/* A row's scores in the subjects from `first` up to `end`, but for the column `own`. */
typedef struct {
    Marks marks;
    int subjects;
    bool differ; /* or the average is no evidence */
} Parts;

static Parts parts_in_row(const Survey *survey, int row, size_t first, size_t end, size_t own) {
    Parts parts = {0};
    for (size_t i = first; i < end; i++) {
        Score score = survey->columns[i].scores[row];
        if (i != own && survey->list->columns[i].role == COLUMN_SUBJECT) {
            parts.subjects++;
            parts.differ |= score >= 0 && (ScoreSum)score * parts.marks.count != parts.marks.sum;
            marks_add(&parts.marks, score, SCORE_USUAL_MAXIMUM);
        }
    }
    return parts;
}

/* Whether `value` is sum / count, rounded to as many decimals as it has. */
static bool is_rounded_from(Score value, ScoreSum sum, int count) {
    ScoreSum step = SCORE_UNIT;
    while (step > SCORE_UNIT / 100 && value % step != 0) {
        step /= 10;
    }
    return count > 0 && 2 * llabs((ScoreSum)value * count - sum) <= step * count;
}

/* How far one row bears out that `value` is worked out from `parts`; negative if it is not. */
static int evidence_of(RoleGround ground, Score value, Parts parts) {
    if (value == SCORE_MISSING) {
        return 0;
    }
    if (ground == GROUND_TOTAL) {
        return llabs(value - parts.marks.sum) > SCORE_UNIT / 100                   ? -1
               : parts.marks.count < 2 || value < LEAST_TELLING_TOTAL * SCORE_UNIT ? 0
               : value > SCORE_USUAL_MAXIMUM                                       ? EVIDENCE_NEEDED
                                                                                   : 3;
    }
    if (!is_rounded_from(value, parts.marks.sum, parts.marks.count) &&
        !is_rounded_from(value, parts.marks.sum, parts.subjects)) {
        return -1;
    }
    return !parts.differ ? 0 : value % SCORE_UNIT != 0 ? 3 : 2;
}

static bool follows_from(const Survey *survey, size_t column, size_t first, size_t end,
                         RoleGround ground) {
    int evidence = 0;
    for (int row = 0; row < survey->rows; row++) {
        int more = evidence_of(ground, survey->columns[column].scores[row],
                               parts_in_row(survey, row, first, end, column));
        if (more < 0) {
            return false;
        }
        evidence += more;
    }
    return evidence >= EVIDENCE_NEEDED;
}

/* From all the other subjects, or from a run of them that ends at this column. */
static bool is_worked_out(const Survey *survey, size_t column, RoleGround ground) {
    bool found = follows_from(survey, column, 0, survey->list->count, ground);
    for (size_t first = 0; first + 2 <= column && !found; first++) {
        found = follows_from(survey, column, first, column, ground);
    }
    return found;
}

static bool may_be_skipped(const Survey *survey, size_t index) {
    const ClassList *list = survey->list;
    int subjects = 0;
    for (size_t i = 0; i < list->count; i++) {
        subjects += list->columns[i].role == COLUMN_SUBJECT;
    }
    return subjects > 1 && list->columns[index].role == COLUMN_SUBJECT &&
           vocabulary_starter(list->columns[index].heading) < 0;
}

static void skip(ListColumn *column, RoleGround ground) {
    column->role = COLUMN_SKIPPED;
    column->ground = ground;
}

static void judge_alone(const Survey *survey, size_t index) {
    ListColumn *column = &survey->list->columns[index];
    const Values *values = &survey->columns[index];
    bool has_maximum = find_maximum(survey, index);
    int others = values->texts + values->too_large;
    if (column->role == COLUMN_SKIPPED && has_maximum &&
        vocabulary_may_be_marked(column->heading)) {
        column->role = COLUMN_SUBJECT;
    } else if (column->role == COLUMN_NUMBER &&
               2 * values->whole_numbers < others + values->numbers) { /* such as 3-12 or S001 */
        bool has_id = columns_find(survey->list, COLUMN_ID) != NO_COLUMN;
        column->role = has_id ? COLUMN_SKIPPED : COLUMN_ID;
    } else if (!may_be_skipped(survey, index) || values->stated_maximum > 0) {
        return;
    } else if (values->is_computed) {
        skip(column, GROUND_TOTAL);
    } else if (others > TEXTS_FOR_EACH_STRAY_NUMBER * values->numbers) {
        skip(column, values->texts >= values->too_large ? GROUND_TEXT : GROUND_TOO_LARGE);
    }
}

static void judge(const Survey *survey) {
    ClassList *list = survey->list;
    for (size_t i = 0; i < list->count; i++) {
        judge_alone(survey, i);
    }
    /* Totals first, as one would spoil the average beside it. An export has both of its own. */
    for (RoleGround ground = GROUND_TOTAL; ground <= GROUND_AVERAGE; ground++) {
        for (size_t i = 0; i < list->count && !list->is_like_export; i++) {
            if (may_be_skipped(survey, i) && is_worked_out(survey, i, ground)) {
                skip(&list->columns[i], ground);
            }
        }
    }
}

void survey_columns(ClassList *list) {
    Survey survey = {.list = list, .columns = memory_new(list->count, sizeof(Values))};
    take_rows(&survey);
    if (!take_verbatim(&survey)) {
        judge(&survey);
    }
    free(survey.columns);
}
