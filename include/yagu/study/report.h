/* A class's scores and what follows from them: totals, ranks and histograms. */
#pragma once

#include "yagu/study/score.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    REPORT_MAX_STUDENTS = 100000,
    REPORT_MAX_SUBJECTS = 50,
    REPORT_MAX_NAME = 100, /* code points, of a student or a subject */
    STARTER_SUBJECT_COUNT = 3,
    HISTOGRAM_BINS = 10,
};

/* 국어, 영어 and 수학. */
extern const char *const starter_subjects[STARTER_SUBJECT_COUNT];

typedef struct {
    int64_t id; /* the store's; 0 until saved */
    char *name;
    Score *scores; /* one for each subject */
    Marks marks;   /* this and the rank are set by report_rank */
    int rank;      /* 0 for a student with no score at all */
} Student;

/* Start from `Report report = {0}` and add the subjects before the students. */
typedef struct {
    char *subjects[REPORT_MAX_SUBJECTS];
    int subject_count;
    Student *students; /* in the order they were added */
    size_t count;
    size_t capacity;
} Report;

typedef struct {
    Marks marks;
    int bins[HISTOGRAM_BINS]; /* below 10, below 20, ... and 90 to 100 */
} SubjectSummary;

void report_add_subject(Report *report, const char *name);
/* The subject that `name` means, whatever its letter case, spacing or language; or -1. */
int report_find_subject(const Report *report, const char *name);
/* The new student's scores are all missing. The pointer lasts until the next one is added. */
Student *report_add_student(Report *report, const char *name);
void report_remove_student(Report *report, size_t index);
void report_free(Report *report);

/* Whether a name, already as text_add_name leaves it, is short enough to keep. */
bool report_name_fits(const char *name);

/* Works out every total and rank. Equal totals share a rank: 1, 2, 2, 4. */
void report_rank(Report *report);
SubjectSummary report_summarise(const Report *report, int subject);
