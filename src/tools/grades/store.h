/* The grade report as it is stored. Subjects are numbered from 0 in the order they are shown, and
 * scores are millionths of a point.
 *
 * Each change first stores what it is about to replace, as a step. There is one line of steps for
 * all copies of the program, so undoing the last can never cut across someone else's work. */
#pragma once

#include "report.h"

#include "yagu/frame/store/store.h"

/* These values are stored. */
typedef enum {
    CHANGE_NONE = 0,
    CHANGE_ADD_STUDENT = 1,
    CHANGE_EDIT_STUDENT = 2,
    CHANGE_DELETE_STUDENT = 3,
    CHANGE_ADD_SUBJECT = 4,
    CHANGE_EDIT_SUBJECT = 5,
    CHANGE_REMOVE_SUBJECT = 6,
    CHANGE_RANKING = 7,
    CHANGE_RENUMBER = 8,
    CHANGE_IMPORT = 9,
} GradeChange;

typedef struct {
    GradeChange change;
    StudentKey student; /* for a change to one */
    Phrase name;        /* of the student, the subject or the file */
    int64_t id;         /* once it is stored */
} GradeStep;

typedef enum { STEP_BACK, STEP_FORWARD } StepDirection;

enum { GRADE_KEPT_STEPS = 200, GRADE_KEPT_WHOLE_REPORTS = 5 };

/* Goes up with every change, so a copy of the program can tell that another has been at work. */
int64_t store_grades_revision(Store *store);
/* Fills an empty report as it was at one moment. False when it could not be read whole. */
bool store_read_grades(Store *store, Report *report, int64_t *revision);
/* What store_take_step would undo or redo; CHANGE_NONE when there is nothing. */
GradeStep store_next_step(Store *store, StepDirection direction);
/* The latest deletion of a student who is still gone. */
GradeStep store_last_deletion(Store *store);

/* Changes go between these two, land whole or not at all, and keep other writers waiting. */
bool store_begin_grades(Store *store);
bool store_end_grades(Store *store, bool keeps);

/* Stores the part of `report` that the step has changed. Nothing can be redone after it. */
void store_save_step(Store *store, const GradeStep *step, Report *report);
void store_take_step(Store *store, StepDirection direction);
/* Puts back a deleted student, as a step of its own, with the scores in the subjects still there.
 */
void store_bring_back(Store *store, const GradeStep *deletion);
StudentKey store_next_student_key(Store *store);
