#include "words.h"

#include "yagu/base/i18n.h"

#include <string.h>

int grade_column_of(const Report *report, GradeKind kind) {
    return (int)kind - (kind > GRADE_ID && !report->has_ids) +
           (kind > GRADE_SUBJECT ? report->subject_count - 1 : 0);
}

int grade_column_count(const Report *report) {
    return grade_column_of(report, GRADE_RANK) + 1;
}

GradeKind grade_column_kind(const Report *report, int column) {
    GradeKind kind = GRADE_RANK;
    while (kind > GRADE_NUMBER && grade_column_of(report, kind) > column) {
        kind--;
    }
    return kind;
}

int grade_column_subject(const Report *report, int column) {
    int subject = column - grade_column_of(report, GRADE_SUBJECT);
    return subject >= 0 && subject < report->subject_count ? subject : -1;
}

int grade_column_find(const Report *report, const char *name) {
    static const char *const spellings[] = {
        [GRADE_NUMBER] = " number no no. 번호 ", [GRADE_ID] = " id 학번 ",
        [GRADE_NAME] = " name 이름 성명 ",       [GRADE_SUBJECT] = "",
        [GRADE_TOTAL] = " total 총점 ",          [GRADE_AVERAGE] = " average 평균 ",
        [GRADE_LETTER] = " letter grade 등급 ",  [GRADE_RANK] = " rank 석차 ",
    };
    int subject = report_find_subject(report, name);
    if (subject >= 0) {
        return grade_column_of(report, GRADE_SUBJECT) + subject;
    }
    Phrase word = phrase(" %s ", text_fold(name).text);
    for (int column = 0; column < grade_column_count(report); column++) {
        if (strstr(spellings[grade_column_kind(report, column)], word.text) != NULL) {
            return column;
        }
    }
    return -1;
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

Phrase grade_subject_heading(const Subject *subject) {
    ScoreText maximum = score_text(subject->scale.maximum);
    const char *remark = strpbrk(subject->name, "([/<");
    bool is_known = subject->scale.maximum == SCORE_USUAL_MAXIMUM ||
                    (remark != NULL && strstr(remark, maximum.text) != NULL);
    return phrase(is_known ? "%s" : "%s/%s", grade_subject_label(subject->name), maximum.text);
}

Phrase grade_scale_text(Scale scale) {
    return phrase(scale.weight == NO_WEIGHT ? "%s" : "%s:%s%%", score_text(scale.maximum).text,
                  score_text(scale.weight).text);
}

Phrase grade_scale_words(Scale scale) {
    return phrase(scale.weight == NO_WEIGHT ? "%s" : "%s (%s%%)", score_text(scale.maximum).text,
                  score_text(scale.weight).text);
}

const char *grade_kind_heading(GradeKind kind) {
    static const char *const headings[] = {
        [GRADE_NUMBER] = TR_LATER_IN("class list", "No."),
        [GRADE_ID] = TR_LATER_IN("class list", "ID"),
        [GRADE_TOTAL] = TR_LATER_IN("class list", "Total"),
        [GRADE_AVERAGE] = TR_LATER_IN("class list", "Average"),
        [GRADE_LETTER] = TR_LATER_IN("class list", "Letter"),
        [GRADE_RANK] = TR_LATER_IN("class list", "Rank"),
    };
    return kind == GRADE_NAME ? tr("Name") : tr_in("class list", headings[kind]);
}

Phrase grade_column_heading(const Report *report, int column) {
    int subject = grade_column_subject(report, column);
    return subject >= 0 ? grade_subject_heading(&report->subjects[subject])
                        : phrase("%s", grade_kind_heading(grade_column_kind(report, column)));
}

Align grade_column_align(const Report *report, int column) {
    return grade_column_kind(report, column) == GRADE_NAME ? ALIGN_LEFT : ALIGN_RIGHT;
}

static bool numbers_follow_entry(const Report *report) {
    for (size_t i = 1; i < report->count; i++) {
        if (report->students[i].number < report->students[i - 1].number) {
            return false;
        }
    }
    return true;
}

SortOrder grade_column_order(const Report *report, int column) {
    GradeKind kind = grade_column_kind(report, column);
    return (SortOrder){
        .key = kind,
        .is_sorted = kind != GRADE_NUMBER || !numbers_follow_entry(report),
        .subject = max_int(0, grade_column_subject(report, column)),
        .descending = kind >= GRADE_SUBJECT && kind != GRADE_RANK,
    };
}

SortOrder grade_column_resort(const Report *report, int column, SortOrder now) {
    SortOrder order = grade_column_order(report, column);
    if (order.key == now.key && order.subject == now.subject && order.is_sorted == now.is_sorted) {
        order.descending = !now.descending;
    }
    return order;
}

static ScoreText number_cell(const Student *student, GradeKind kind, int subject) {
    switch (kind) {
    case GRADE_NUMBER:
        return score_text((ScoreSum)student->number * SCORE_UNIT);
    case GRADE_SUBJECT:
        return score_text(student->scores[subject]);
    case GRADE_TOTAL:
        return marks_total_text(student->marks);
    case GRADE_AVERAGE:
        return marks_share_text(student->marks);
    case GRADE_LETTER:
        return (ScoreText){{marks_letter(student->marks)}};
    default:
        return score_text(kind == GRADE_RANK && student->rank > 0
                              ? (ScoreSum)student->rank * SCORE_UNIT
                              : SCORE_MISSING);
    }
}

/* NULL in a column of numbers. */
static const char *text_cell(const Student *student, GradeKind kind) {
    return kind == GRADE_NAME ? student->name : kind == GRADE_ID ? student->id : NULL;
}

Phrase grade_value(const Report *report, size_t student, int column) {
    const Student *who = &report->students[student];
    GradeKind kind = grade_column_kind(report, column);
    const char *text = text_cell(who, kind);
    return phrase("%s", text != NULL
                            ? text
                            : number_cell(who, kind, grade_column_subject(report, column)).text);
}

Phrase grade_cell(const Report *report, size_t student, int column) {
    Phrase value = grade_value(report, student, column);
    return value.text[0] != '\0' ? value : (Phrase){"-"};
}

static ScoreText subject_average(const Subject *subject) {
    return subject->marks.count > 0 ? marks_average_text(subject->marks) : (ScoreText){"-"};
}

Phrase grade_footer(const Report *report, int column) {
    int subject = grade_column_subject(report, column);
    bool is_name = grade_column_kind(report, column) == GRADE_NAME;
    return phrase("%s", subject >= 0 ? subject_average(&report->subjects[subject]).text
                        : is_name    ? grade_kind_heading(GRADE_AVERAGE)
                                     : "");
}

int grade_column_width(const Report *report, int column) {
    GradeKind kind = grade_column_kind(report, column);
    int subject = grade_column_subject(report, column);
    int width = text_width(grade_column_heading(report, column).text);
    if (kind == GRADE_SUBJECT || kind == GRADE_AVERAGE) {
        Score highest = subject >= 0 ? report->subjects[subject].scale.maximum : 0;
        width = max_int(width, (int)strlen(highest > SCORE_LIMIT / 2 ? "1000.00" : "100.00"));
    } else if (kind == GRADE_RANK) {
        width = max_int(width, text_width(phrase("%zu", report->count).text));
    } else if (kind == GRADE_NAME) { /* it also labels the row of averages */
        width = max_int(width, text_width(grade_kind_heading(GRADE_AVERAGE)));
    }
    for (size_t i = 0; i < report->count && kind <= GRADE_TOTAL; i++) {
        const Student *student = &report->students[i];
        const char *text = text_cell(student, kind);
        width =
            max_int(width, text != NULL ? text_width(text)
                                        : (int)strlen(number_cell(student, kind, subject).text));
    }
    return width;
}

Phrase grade_subject_title(const Subject *subject) {
    return phrase(tr("%s, avg %s"), grade_subject_heading(subject).text,
                  subject_average(subject).text);
}

Phrase grade_bin_label(const Subject *subject, int bin) {
    int step = 100 / HISTOGRAM_BINS;
    return phrase("%d-%d%s", bin * step, bin == HISTOGRAM_BINS - 1 ? 100 : (bin + 1) * step - 1,
                  subject->scale.maximum == SCORE_USUAL_MAXIMUM ? "" : "%");
}

const char *grade_basis_words(RankBasis basis) {
    return basis == RANK_BY_AVERAGE ? tr("Rank goes by average.") : tr("Rank goes by total.");
}
