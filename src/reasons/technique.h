/* The named techniques, each a few lines of counting that needs no search. */
#pragma once

#include "yagu/reasons/reasons.h"

/* The clues that may be used: `count` indices into `all`. */
typedef struct {
    Shape shape;
    const Clue *all;
    size_t count;
    size_t indices[MAX_CLUES_USED];
} Evidence;

/* Sets the link's facts to what its technique makes of its clues and of `known`, which must be
 * closed. False if those cannot all be true. */
bool technique_apply(const Evidence *evidence, const Facts *known, Link *link);

typedef enum { FOUND_NOTHING, FOUND_NEWS, FOUND_CONTRADICTION } Finding;

/* The easiest link that has news, unless any link at all finds a contradiction. */
Finding technique_find(const Evidence *evidence, const Facts *known, Link *link);
/* `known`, closed, with all that techniques of at most `most_clues` clues make of it. The facts
 * and the clues must be true of some secret. */
Facts technique_exhaust(const Evidence *evidence, size_t most_clues, Facts known);
