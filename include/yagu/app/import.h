/* A class list on its way into the grade report: opened, looked over, and then landed whole. */
#pragma once

#include "yagu/app/gradebook.h"

typedef enum { IMPORT_ADD, IMPORT_REPLACE, IMPORT_MERGE } ImportMode;

typedef struct {
    Gradebook *book; /* its message tells of every failure here */
    Phrase file_name;
    char *bytes;
    ClassList list;
    Report incoming;
    ListNotes notes;
    size_t doubles; /* students who seem to be in the report already */
    bool is_read;   /* with the columns as they are now */
} Import;

/* NULL when the file cannot be read or has no header. A `path` of "-" is standard input. */
Import *import_open(Gradebook *book, const char *path);
void import_close(Import *import);

void import_set_role(Import *import, size_t column, ColumnRole role);
/* Makes the column a subject, if `typed` is a maximum. */
bool import_set_maximum(Import *import, size_t column, const char *typed);
/* By heading, number or letter. A subject may be given as COLUMN=MAXIMUM. */
bool import_choose(Import *import, const char *typed, ColumnRole role);

/* Adds every problem, or else what was read and how many seem to be in the report already.
 * Returns whether it can land. */
bool import_preview(Import *import, Buffer *lines);
bool import_land(Import *import, ImportMode mode);
/* All at once, with the columns as they were guessed. */
bool gradebook_import(Gradebook *book, const char *path, ImportMode mode);
