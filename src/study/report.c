#include "yagu/study/report.h"

#include "vocabulary.h"
#include "yagu/base/memory.h"

#include <stdlib.h>
#include <string.h>

void report_add_subject(Report *report, const char *name, Score maximum) {
    int added = report->subject_count++;
    report->subjects[added] = (Subject){memory_copy_text(name), maximum};
    for (size_t i = 0; i < report->count; i++) {
        Student *student = &report->students[i];
        size_t room = (size_t)added;
        student->scores = memory_grow(student->scores, &room, room + 1, sizeof(Score));
        student->scores[added] = SCORE_MISSING;
    }
}

void report_remove_subject(Report *report, int subject) {
    size_t after = (size_t)(--report->subject_count - subject);
    free(report->subjects[subject].name);
    memmove(&report->subjects[subject], &report->subjects[subject + 1], after * sizeof(Subject));
    for (size_t i = 0; i < report->count; i++) {
        Score *score = &report->students[i].scores[subject];
        memmove(score, score + 1, after * sizeof *score);
    }
}

bool report_fits_maximum(const Report *report, int subject, Score maximum) {
    for (size_t i = 0; i < report->count; i++) {
        if (report->students[i].scores[subject] > score_ceiling(maximum)) {
            return false;
        }
    }
    return true;
}

int report_find_subject(const Report *report, const char *name) {
    Phrase key = vocabulary_subject_key(name);
    for (int i = 0; i < report->subject_count; i++) {
        if (strcmp(vocabulary_subject_key(report->subjects[i].name).text, key.text) == 0) {
            return i;
        }
    }
    return -1;
}

Student *report_add_student(Report *report, const char *name) {
    report->students =
        memory_grow(report->students, &report->capacity, report->count + 1, sizeof(Student));
    Student *student = &report->students[report->count++];
    *student = (Student){
        .name = memory_copy_text(name),
        .own_number = NO_NUMBER,
        .scores = memory_new((size_t)report->subject_count, sizeof(Score)),
    };
    for (int i = 0; i < report->subject_count; i++) {
        student->scores[i] = SCORE_MISSING;
    }
    return student;
}

void report_remove_student(Report *report, size_t index) {
    Student *student = &report->students[index];
    free(student->name);
    free(student->id);
    free(student->scores);
    report->count--;
    memmove(student, student + 1, (report->count - index) * sizeof *student);
}

void report_free(Report *report) {
    while (report->count > 0) {
        report_remove_student(report, report->count - 1);
    }
    for (int i = 0; i < report->subject_count; i++) {
        free(report->subjects[i].name);
    }
    free(report->students);
    *report = (Report){0};
}

void student_set_name(Student *student, const char *name) {
    free(student->name);
    student->name = memory_copy_text(name);
}

void student_set_id(Student *student, const char *id) {
    free(student->id);
    student->id = *id != '\0' ? memory_copy_text(id) : NULL;
}

Fraction student_standing(const Student *student, RankBasis basis) {
    Marks marks = student->marks;
    return (Fraction){marks.sum, basis == RANK_BY_AVERAGE ? marks.possible : marks.count > 0};
}

typedef struct {
    Fraction value;
    Student *student;
} Standing;

static int highest_first(const void *a, const void *b) {
    return fraction_compare(((const Standing *)b)->value, ((const Standing *)a)->value);
}

static void give_numbers(Report *report) {
    int highest = 0;
    report->has_ids = false;
    for (size_t i = 0; i < report->count; i++) {
        highest = max_int(highest, report->students[i].own_number);
        report->has_ids |= report->students[i].id != NULL;
    }
    for (size_t i = 0; i < report->count; i++) {
        Student *student = &report->students[i];
        student->number = student->own_number != NO_NUMBER ? student->own_number
                                                           : min_int(++highest, REPORT_MAX_NUMBER);
    }
}

void report_rank(Report *report) {
    give_numbers(report);
    Standing *standings = memory_new(report->count, sizeof *standings);
    size_t ranked = 0;
    for (size_t i = 0; i < report->count; i++) {
        Student *student = &report->students[i];
        student->marks = (Marks){0};
        student->rank = 0;
        for (int subject = 0; subject < report->subject_count; subject++) {
            marks_add(&student->marks, student->scores[subject], report->subjects[subject].maximum);
        }
        if (student->marks.count > 0) {
            standings[ranked++] = (Standing){student_standing(student, report->basis), student};
        }
    }
    qsort(standings, ranked, sizeof *standings, highest_first);
    for (size_t i = 0; i < ranked; i++) {
        bool tied = i > 0 && highest_first(&standings[i], &standings[i - 1]) == 0;
        standings[i].student->rank = tied ? standings[i - 1].student->rank : (int)i + 1;
    }
    free(standings);
}

bool report_is_incomplete(const Report *report, const Student *student) {
    return student->marks.count < report->subject_count;
}

SubjectSummary report_summarise(const Report *report, int subject) {
    SubjectSummary summary = {0};
    Score maximum = report->subjects[subject].maximum;
    for (size_t i = 0; i < report->count; i++) {
        Score score = report->students[i].scores[subject];
        marks_add(&summary.marks, score, maximum);
        if (score != SCORE_MISSING) {
            summary.bins[min_int(score / (maximum / HISTOGRAM_BINS), HISTOGRAM_BINS - 1)]++;
        }
    }
    return summary;
}
