/* Finding a class list's header, of one row or two, and what its headings say of each column. */
#pragma once

#include "yagu/study/class_list.h"

/* The header is the first row that has a name heading and a subject, under any separator. What
 * stands above it is a title. `list` has its text and nothing else yet. */
bool header_read(ClassList *list, ListFault *fault);
