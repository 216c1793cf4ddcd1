/* The grade report as it is stored. Subjects are numbered from 0 in the order they are shown, and
 * scores are millionths of a point; a negative one is missing. */
#pragma once

#include "yagu/store/store.h"

#include <stdint.h>

/* Never used twice, so an edit cannot reach someone who took a deleted student's place. */
typedef int64_t StudentId;

/* Called with the subjects first, then with each student followed by that student's scores. */
typedef struct {
    void (*subject)(void *context, const char *name);
    void (*student)(void *context, StudentId id, const char *name);
    void (*score)(void *context, int subject, int32_t score);
} GradeVisitor;

/* Goes up with every change, so a copy of the program can tell that another has been at work. */
int64_t store_grades_revision(Store *store);
/* Visits the report as it was at one moment. False when it could not be read whole. */
bool store_read_grades(Store *store, const GradeVisitor *visitor, void *context, int64_t *revision);

/* Changes go between these two, land whole or not at all, and keep other writers waiting. */
bool store_begin_grades(Store *store);
bool store_end_grades(Store *store);
void store_abandon_grades(Store *store);

void store_clear_grades(Store *store);
void store_put_subject(Store *store, int subject, const char *name);
/* With an `id` of 0 the student gets a new one. Returns the id. */
StudentId store_add_student(Store *store, StudentId id, const char *name);
void store_rename_student(Store *store, StudentId id, const char *name);
void store_delete_student(Store *store, StudentId id);
void store_put_score(Store *store, StudentId id, int subject, int32_t score);
