/* What an import found, in words. */
#pragma once

#include "yagu/study/class_list.h"

Phrase class_list_fault_words(const ListFault *fault);
/* For a cause that has no place or value to tell. */
Phrase class_list_cause_words(ListCause cause);
/* "subject, out of 30" */
Phrase class_list_role_words(const ListColumn *column);

/* These add whole lines. */
void class_list_add_faults(Buffer *lines, const ListNotes *notes);
void class_list_add_columns(Buffer *lines, const ClassList *list);
/* What was read, and each kind of thing passed over. */
void class_list_add_summary(Buffer *lines, const ClassList *list, const Report *read,
                            const ListNotes *notes);
