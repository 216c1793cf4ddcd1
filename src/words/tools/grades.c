#include "yagu/words/grades.h"

#include "yagu/base/i18n.h"

#include <string.h>

int grade_column_count(const Report *report) {
    return GRADE_COLUMN_FIRST_SUBJECT + report->subject_count + GRADE_RESULT_COUNT;
}

int grade_column_subject(const Report *report, int column) {
    int subject = column - GRADE_COLUMN_FIRST_SUBJECT;
    return subject >= 0 && subject < report->subject_count ? subject : -1;
}

/* Negative for the columns before the results. */
static int result_of(const Report *report, int column) {
    return column - GRADE_COLUMN_FIRST_SUBJECT - report->subject_count;
}

const char *grade_subject_label(const char *subject) {
    static const char *const english[STARTER_SUBJECT_COUNT] = {"Korean", "English", "Math"};
    for (int i = 0; i < STARTER_SUBJECT_COUNT && i18n_language() == LANGUAGE_ENGLISH; i++) {
        if (strcmp(subject, starter_subjects[i]) == 0) {
            return english[i];
        }
    }
    return subject;
}

ListHeadings grade_export_headings(void) {
    return (ListHeadings){
        .number = tr_in("class list", "No."),
        .name = tr("Name"),
        .total = tr_in("class list", "Total"),
        .average = tr_in("class list", "Average"),
        .letter = tr_in("class list", "Letter"),
        .rank = tr_in("class list", "Rank"),
    };
}

const char *grade_column_heading(const Report *report, int column) {
    int subject = grade_column_subject(report, column);
    if (subject >= 0) {
        return grade_subject_label(report->subjects[subject]);
    }
    ListHeadings own = grade_export_headings();
    const char *const headings[] = {own.number,  own.name,   own.total,
                                    own.average, own.letter, own.rank};
    return headings[column < GRADE_COLUMN_FIRST_SUBJECT ? column : column - report->subject_count];
}

Align grade_column_align(int column) {
    return column == GRADE_COLUMN_NAME ? ALIGN_LEFT : ALIGN_RIGHT;
}

static SortOrder best_first(const Report *report, int column) {
    static const SortKey keys[GRADE_RESULT_COUNT] = {SORT_BY_TOTAL, SORT_BY_AVERAGE,
                                                     SORT_BY_AVERAGE, SORT_BY_RANK};
    if (column < GRADE_COLUMN_FIRST_SUBJECT) {
        return (SortOrder){.key = column == GRADE_COLUMN_NAME ? SORT_BY_NAME : SORT_BY_ADDED};
    }
    int result = result_of(report, column);
    return result < 0 ? (SortOrder){SORT_BY_SUBJECT, grade_column_subject(report, column), true}
                      : (SortOrder){keys[result], 0, result != GRADE_RESULT_RANK};
}

SortOrder grade_column_resort(const Report *report, int column, SortOrder now) {
    SortOrder order = best_first(report, column);
    if (order.key == now.key && order.subject == now.subject) {
        order.descending = !now.descending;
    }
    return order;
}

static ScoreText number_cell(const Report *report, size_t index, int column) {
    const Student *student = &report->students[index];
    if (column == GRADE_COLUMN_NUMBER) {
        return score_text((ScoreSum)(index + 1) * SCORE_UNIT);
    }
    switch (result_of(report, column)) {
    case GRADE_RESULT_TOTAL:
        return marks_total_text(student->marks);
    case GRADE_RESULT_AVERAGE:
        return marks_average_text(student->marks);
    case GRADE_RESULT_LETTER:
        return (ScoreText){{marks_letter(student->marks)}};
    case GRADE_RESULT_RANK:
        return score_text(student->rank > 0 ? (ScoreSum)student->rank * SCORE_UNIT : SCORE_MISSING);
    default:
        return score_text(student->scores[grade_column_subject(report, column)]);
    }
}

Phrase grade_cell(const Report *report, size_t student, int column) {
    if (column == GRADE_COLUMN_NAME) {
        return phrase("%s", report->students[student].name);
    }
    ScoreText number = number_cell(report, student, column);
    return phrase("%s", number.text[0] != '\0' ? number.text : "-");
}

/* The length of score_text, without making it: this runs over every score of a large class. */
static int score_width(ScoreSum score) {
    int width = 1;
    for (ScoreSum whole = score / SCORE_UNIT; whole >= 10; whole /= 10) {
        width++;
    }
    int fraction = (int)(score > 0 ? score % SCORE_UNIT : 0);
    for (width += fraction > 0; fraction > 0; fraction = fraction * 10 % SCORE_UNIT) {
        width++;
    }
    return width;
}

int grade_column_width(const Report *report, int column) {
    int subject = grade_column_subject(report, column);
    int result = result_of(report, column);
    bool holds_average = subject >= 0 || result == GRADE_RESULT_AVERAGE;
    int width = max_int(text_width(grade_column_heading(report, column)),
                        holds_average ? (int)strlen("100.00") : 0);
    if (column == GRADE_COLUMN_NUMBER || result == GRADE_RESULT_RANK) {
        return max_int(width, score_width((ScoreSum)report->count * SCORE_UNIT));
    }
    if (column == GRADE_COLUMN_NAME) { /* it also labels the row of averages */
        width = max_int(width, text_width(grade_export_headings().average));
    }
    for (size_t i = 0; i < report->count; i++) {
        const Student *student = &report->students[i];
        width = max_int(width, column == GRADE_COLUMN_NAME ? text_width(student->name)
                               : subject >= 0              ? score_width(student->scores[subject])
                               : result == GRADE_RESULT_TOTAL ? score_width(student->marks.sum)
                                                              : 0);
    }
    return width;
}

Phrase grade_average_text(Marks marks) {
    return phrase("%s", marks.count > 0 ? marks_average_text(marks).text : "-");
}

Phrase grade_subject_title(const Report *report, int subject, Marks marks) {
    return phrase(tr("%s, avg %s"), grade_subject_label(report->subjects[subject]),
                  grade_average_text(marks).text);
}

Phrase grade_bin_label(int bin) {
    int step = 100 / HISTOGRAM_BINS;
    return phrase("%d-%d", bin * step, bin == HISTOGRAM_BINS - 1 ? 100 : (bin + 1) * step - 1);
}
