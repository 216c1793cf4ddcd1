/* What the files that change a Gradebook share. */
#pragma once

#include "yagu/app/gradebook.h"

/* Takes the write lock and then catches up, so that a change is checked against what is stored.
 * One of the next two must follow if it returns true. */
bool change_begin(Gradebook *book);
/* Gives the change up, says why, and returns false. */
bool change_refuse(Gradebook *book, const char *message);
/* The report in memory has been changed along with the store, and is read again if that failed. */
bool change_commit(Gradebook *book);
/* Reads the report again, after a change that was made only in the store or only in memory. */
bool change_reload(Gradebook *book);

void change_note(Gradebook *book, GradeChange change, StudentKey student, const char *name);
void change_put_subjects(Gradebook *book);
void change_put_student(Gradebook *book, Student *student);
void change_put_everything(Gradebook *book);

/* Cleans a typed name. False, with a message, if it is too long. */
bool change_read_name(Gradebook *book, const char *typed, Phrase *name);
/* The same for NAME=MAXIMUM. `*maximum` is left alone if there is none. */
bool change_read_subject(Gradebook *book, const char *typed, Phrase *name, Score *maximum);
bool change_read_maximum(Gradebook *book, const char *typed, Score *maximum);
/* The caller frees the bytes. NULL, with a message, if there are none. */
char *gradebook_read_file(Gradebook *book, const char *path, size_t *length);
