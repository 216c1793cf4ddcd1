/* Ambiguities in a class list that no single row shows, and only the whole file can settle. */
#pragma once

#include "columns.h"

/* Start from zero. */
typedef struct {
    ListFault slipped_row; /* the first that may have slipped */
    bool has_fitting_row;  /* so extra cells are not just this file's habit */
    ListFault sex_column;
    bool has_family_name; /* a value in that column that can only be a name */
} Doubts;

/* Takes in the sheet's present row, which has been read as a student. */
void doubts_observe(Doubts *doubts, const ClassList *list, const Sheet *sheet);
/* After the last row, notes each doubt that remains as a fault. */
void doubts_settle(const Doubts *doubts, ListNotes *notes);
