/* What a class list's values tell of its columns, where the headings do not. */
#pragma once

#include "yagu/study/class_list.h"

/* Looks at the first rows. Gives each column its sample and its maximum, and skips those that were
 * taken for subjects but hold text, time stamps, or the total or average of others. */
void survey_columns(ClassList *list);
