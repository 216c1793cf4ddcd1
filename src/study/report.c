#include "yagu/study/report.h"

#include "vocabulary.h"
#include "yagu/base/memory.h"
#include "yagu/base/text.h"

#include <stdlib.h>
#include <string.h>

const char *const starter_subjects[STARTER_SUBJECT_COUNT] = {"국어", "영어", "수학"};

void report_add_subject(Report *report, const char *name) {
    report->subjects[report->subject_count++] = memory_copy_text(name);
}

int report_find_subject(const Report *report, const char *name) {
    Phrase key = vocabulary_subject_key(name);
    for (int i = 0; i < report->subject_count; i++) {
        if (strcmp(vocabulary_subject_key(report->subjects[i]).text, key.text) == 0) {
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
    free(student->scores);
    report->count--;
    memmove(student, student + 1, (report->count - index) * sizeof *student);
}

void report_free(Report *report) {
    while (report->count > 0) {
        report_remove_student(report, report->count - 1);
    }
    for (int i = 0; i < report->subject_count; i++) {
        free(report->subjects[i]);
    }
    free(report->students);
    *report = (Report){0};
}

bool report_name_fits(const char *name) {
    for (int i = 0; i < REPORT_MAX_NAME; i++) {
        text_decode(&name);
    }
    return *name == '\0';
}

typedef struct {
    ScoreSum total;
    Student *student;
} Standing;

static int highest_total_first(const void *a, const void *b) {
    ScoreSum left = ((const Standing *)a)->total;
    ScoreSum right = ((const Standing *)b)->total;
    return (left < right) - (left > right);
}

void report_rank(Report *report) {
    Standing *standings = memory_new(report->count, sizeof *standings);
    size_t ranked = 0;
    for (size_t i = 0; i < report->count; i++) {
        Student *student = &report->students[i];
        student->marks = (Marks){0};
        student->rank = 0;
        for (int subject = 0; subject < report->subject_count; subject++) {
            marks_add(&student->marks, student->scores[subject]);
        }
        if (student->marks.count > 0) {
            standings[ranked++] = (Standing){student->marks.sum, student};
        }
    }
    qsort(standings, ranked, sizeof *standings, highest_total_first);
    for (size_t i = 0; i < ranked; i++) {
        bool tied = i > 0 && standings[i].total == standings[i - 1].total;
        standings[i].student->rank = tied ? standings[i - 1].student->rank : (int)i + 1;
    }
    free(standings);
}

SubjectSummary report_summarise(const Report *report, int subject) {
    SubjectSummary summary = {0};
    for (size_t i = 0; i < report->count; i++) {
        Score score = report->students[i].scores[subject];
        marks_add(&summary.marks, score);
        if (score != SCORE_MISSING) {
            summary.bins[min_int(score / (SCORE_MAX / HISTOGRAM_BINS), HISTOGRAM_BINS - 1)]++;
        }
    }
    return summary;
}
