/* Class lists given as text, for the tests of this folder. */
#pragma once

#include "support/test.h"
#include "tools/grades/class_list/class_list.h"

/* Of the last list read. */
extern ListNotes notes;

/* Ranked, and empty if the list has a fault. Its questions are left unanswered. */
Report list_report(const char *bytes, size_t length);
/* "art law/30*20|7 <S1> Ann:90:25|Bo::3", or "refused". Numbers and IDs only if `with_numbers`. */
Phrase report_line(const Report *report, bool with_numbers);
Phrase list_line(const char *text, bool with_numbers);
