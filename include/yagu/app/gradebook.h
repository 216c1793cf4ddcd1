/* The stored grade report, kept ranked in memory. Every change is saved as it is made, on top of
 * whatever another copy of the program has saved meanwhile.
 *
 * A change that returns false has changed nothing. Either way `message` says what happened. */
#pragma once

#include "yagu/app/app.h"
#include "yagu/store/grades.h"
#include "yagu/study/report.h"

typedef struct {
    App *app;
    Report report;
    int64_t revision;
    Report *deleted; /* one student each, the latest last */
    size_t deleted_count;
    size_t deleted_capacity;
    StudentId touched; /* whom the last change was about */
    Buffer message;
    bool bad_input; /* the last failure was the input's fault, not the machine's */
} Gradebook;

/* False when the stored report cannot be read. Close it either way. */
bool gradebook_open(Gradebook *book, App *app);
void gradebook_close(Gradebook *book);
/* Returns whether another copy had changed the report. */
bool gradebook_refresh(Gradebook *book);
/* False when the stored report could not be read, and an empty one stands in for it. */
bool gradebook_is_whole(const Gradebook *book);
/* The student's index, or the report's count when there is no such student. */
size_t gradebook_find(const Gradebook *book, StudentId id);

/* Names and scores are given as typed. */
bool gradebook_add(Gradebook *book, const char *name);
bool gradebook_rename(Gradebook *book, StudentId id, const char *name);
bool gradebook_set_score(Gradebook *book, StudentId id, int subject, const char *score);
bool gradebook_delete(Gradebook *book, StudentId id);
/* Brings back the student deleted last, in the same place. */
bool gradebook_undo(Gradebook *book);
/* Adds the students of `incoming`, or puts them in place of the report, and frees it. */
bool gradebook_merge(Gradebook *book, Report *incoming, bool replace);

/* A path as typed or dropped on the terminal, where no shell has seen it: spaces and quotes
 * around it go, and "~/" is the home folder. The caller frees it. */
Buffer gradebook_typed_path(const char *typed);
/* A `path` of "-" is standard input or output. */
bool gradebook_import(Gradebook *book, const char *path, bool replace);
bool gradebook_export(Gradebook *book, const char *path);

/* Sets the message and returns false. */
bool gradebook_fail(Gradebook *book, bool bad_input, const char *message);
