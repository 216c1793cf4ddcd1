/* What the parts of the reasoner, and the grading of puzzles, share. */
#pragma once

#include "reasons.h"

/* The clues that may be used: `count` indices into `all`. */
typedef struct {
    Shape shape;
    const Clue *all;
    size_t count;
    size_t indices[MAX_CLUES_USED];
    const atomic_bool *cancel; /* may be NULL */
} Evidence;

/* technique.c: the named techniques, each a few lines of counting that needs no search */

bool technique_takes(Technique technique, size_t clue_count);
/* Sets the link's facts to what its technique makes of its clues and of `known`, which must be
 * closed. False if those cannot all be true. */
bool technique_apply(const Evidence *evidence, const Facts *known, Link *link);

/* links.c: trying every technique on every choice of clues */

/* All the clues, which are at most MAX_CLUES_USED. */
Evidence evidence_of(Shape shape, const Clue *clues, size_t count);

typedef enum { FOUND_NOTHING, FOUND_NEWS, FOUND_CONTRADICTION } Finding;

/* The easiest link that has news, unless any link at all finds a contradiction. */
Finding links_find(const Evidence *evidence, const Facts *known, Link *link);
/* `known`, closed, with all that techniques of at most `most_clues` clues make of it. The facts
 * and the clues must be true of some secret. */
Facts links_exhaust(const Evidence *evidence, size_t most_clues, Facts known);

/* chain.c: finding the links that refute a supposition, and cutting a step to what it needs */

/* Tries to prove `fact` by supposing its opposite, in at most MAX_LINKS links. */
bool chain_refute(const Evidence *evidence, const Facts *known, Fact fact, ReasonStep *step);
/* Drops from the step's `given` what its argument holds without. */
void step_trim_given(const Evidence *evidence, ReasonStep *step);

/* groups.c: "exactly one of 8 and 9 is in". It counts different digits, so with repeats it finds
 * nothing. */

typedef struct {
    const Evidence *evidence;
    Facts said;
    const ReasonStep *steps; /* so far */
    size_t step_count;
} Grouping;

/* A step towards a new fact: finding a group, or using the one that was found. */
bool groups_find_step(const Grouping *grouping, ReasonStep *step);
/* The smallest group that no one clue gives and that shares no digit with those found, for when no
 * fact is left to find. */
bool groups_find_remark(const Grouping *grouping, ReasonStep *step);

/* hard_step.c: for when no named technique has anything to say */

typedef struct Suspect Suspect;

/* Kept from one step to the next. Start from {0}, and free `items`. */
typedef struct {
    Suspect *items;
    size_t count;
    size_t capacity;
} Suspects;

/* The supposition with the fewest clues and links, or else the split with the fewest cases.
 * False when the clues prove nothing more. */
bool hard_step_find(const Evidence *evidence, Suspects *suspects, const Facts *known,
                    ReasonStep *step);
