/* Scripts depend on line mode's prompts, verdicts and results, so those never change. Where the
 * screen has better words for one, tr(printed) gives tr_in("screen", shown). */
#pragma once

#include <stddef.h>

typedef struct {
    const char *printed;
    const char *shown;
} Rewording;

/* As TR_LATER, for English that goes through tr_in(). */
#define TR_LATER_IN(context, english) english

/* The table is borrowed, until a count of 0 ends its use. */
void i18n_reword(const Rewording *table, size_t count);
