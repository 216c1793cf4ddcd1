/* A class's scores and what follows from them: totals, ranks and histograms. */
#pragma once

#include "score.h"

#include "yagu/base/buffer.h"

#include <stddef.h>

enum {
    REPORT_MAX_STUDENTS = 100000,
    REPORT_MAX_SUBJECTS = 50,
    REPORT_MAX_NAME = 100, /* code points, of a student, an ID or a subject */
    REPORT_MAX_NUMBER = 999999999,
    NO_NUMBER = -1,
    STARTER_SUBJECT_COUNT = 3,
    HISTOGRAM_BINS = 10,
};

/* 국어, 영어 and 수학. */
extern const char *const starter_subjects[STARTER_SUBJECT_COUNT];

typedef struct {
    char *name;
    Scale scale;
    /* These two are set by report_rank. */
    Marks marks;
    int bins[HISTOGRAM_BINS]; /* below 10% of the maximum, below 20%, ... and from 90% */
} Subject;

/* Never used twice, so an edit cannot reach someone who took a deleted student's place. */
typedef int64_t StudentKey;

typedef struct {
    StudentKey key; /* 0 until saved */
    char *name;
    char *id;       /* 학번; NULL when there is none */
    char *group;    /* 반; likewise. It only keeps a merge from mixing up classes. */
    int own_number; /* 번호, or NO_NUMBER */
    Score *scores;  /* one for each subject */
    /* The rest is set by report_rank. */
    int number; /* those without one of their own are counted on from the highest */
    Marks marks;
    int rank; /* 0 for a student with no score at all, or only extra credit */
    bool is_incomplete;
} Student;

typedef enum { RANK_BY_TOTAL, RANK_BY_AVERAGE } RankBasis;

/* Start from `Report report = {0}`. */
typedef struct {
    Subject subjects[REPORT_MAX_SUBJECTS];
    int subject_count;
    Student *students; /* in the order they were added */
    size_t count;
    size_t capacity;
    RankBasis basis;
    bool has_ids; /* these two are set by report_rank */
    bool has_groups;
} Report;

/* Returns its place. */
int report_add_subject(Report *report, const char *name, Scale scale);
void report_remove_subject(Report *report, int subject);
/* The subject that `name` means, whatever its letter case, spacing or language; or -1. */
int report_find_subject(const Report *report, const char *name);
/* Whether every score in a subject would be possible under `maximum`. */
bool report_fits_maximum(const Report *report, int subject, Score maximum);
bool report_has_weights(const Report *report);
/* The new student's scores are all missing. The pointer lasts until the next one is added. */
Student *report_add_student(Report *report, const char *name);
void report_remove_student(Report *report, size_t index);
void report_free(Report *report);

/* Sets a name, an ID or a class. An empty one is none. */
void report_set_text(char **field, const char *text);

/* Adds `text` as the report keeps names: like text_add_name, but colour codes go whole, and the
 * joiners that Persian and Indic names are spelled with stay. */
void report_add_name(Buffer *buffer, const char *text);
/* Whether a name, already as report_add_name leaves it, is short enough to keep. */
bool report_name_fits(const char *name);
/* Reads "7", "７", "7번" or a spreadsheet's "7.0". */
bool report_parse_number(const char *text, int *number);
