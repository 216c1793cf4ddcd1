/* The columns of an open class list. */
#pragma once

#include "sheet.h"

#define NO_COLUMN SIZE_MAX

/* The first with that role, or NO_COLUMN. */
size_t columns_find(const ClassList *list, ColumnRole role);
/* Gives an empty `report` the list's subjects, and notes what is wrong with the header. */
void columns_add_subjects(const ClassList *list, Report *report, ListNotes *notes);

/* Opens `sheet` on the rows under the header. */
void columns_open_body(const ClassList *list, Sheet *sheet);
/* Whether the sheet's present row has a student's number or ID. */
bool columns_have_number(const ClassList *list, const Sheet *sheet);
/* Describes a fault in the present row's `column`, counted from 0. */
ListFault columns_fault(const ClassList *list, const Sheet *sheet, size_t column, ListCause cause);
void list_notes_add_fault(ListNotes *notes, ListFault fault);
