/* What the files that change a Gradebook share. */
#pragma once

#include "gradebook.h"

/* Takes the write lock and then catches up, so that a change is checked against what is stored.
 * If it returns true, one of the next two must follow, or a failure or a refusal. */
bool change_begin(Gradebook *book);
bool change_give_up(Gradebook *book); /* returns true */
/* Stores a change that has been made to the report in memory, which is read again if that fails.
 * `name` is what undo will call it by. */
bool change_commit(Gradebook *book, GradeChange change, StudentKey student, const char *name);
/* Reads the report again, after a change that was made only in the store or only in memory. */
bool change_reload(Gradebook *book);

bool change_refuse(Gradebook *book, const ListProblem *fault);
/* Cleans a typed name. False, with a message, if it is too long. */
bool change_read_name(Gradebook *book, const char *typed, Phrase *name);
/* The same for a maximum, a weight or both. What is left out stays as it is. */
bool change_read_scale(Gradebook *book, const char *typed, Scale *scale);
/* The caller frees the bytes. NULL, with a message, if there are none. */
char *gradebook_read_file(Gradebook *book, const char *path, size_t *length);
