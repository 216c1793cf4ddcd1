/* Turns clues into steps that a person can follow, the easiest first. Like the solver it sees
 * clues, never the secret. docs/reasons.md explains the techniques. */
#pragma once

#include "facts.h"

#include <stdatomic.h>

/* In the order in which they are tried. */
typedef enum {
    TECHNIQUE_NOTHING,
    TECHNIQUE_ALL_FOUND,      /* every digit is known, so the rest are out */
    TECHNIQUE_FEW_LEFT,       /* only as many digits are left as there are places */
    TECHNIQUE_HOLDS_NO_MORE,  /* the digits that a guess holds are known */
    TECHNIQUE_HOLDS_THE_REST, /* a guess has only as many digits left as it holds */
    TECHNIQUE_NONE_OUTSIDE,   /* one or two guesses leave no room for other digits */
    TECHNIQUE_ALL_OUTSIDE,    /* they hold so few that all the other digits are needed */
    TECHNIQUE_SWAPPED_DIGITS, /* two guesses differ in a few digits, and so do their calls */
    TECHNIQUE_ALL_BALLS,
    TECHNIQUE_STRIKES_FOUND, /* the strikes of a guess are known, so it has no others */
    TECHNIQUE_STRIKES_LEFT,  /* only as many of its digits can be strikes as are */
    TECHNIQUE_BALLS_FOUND,   /* its balls are known, so the others are strikes or out */
    TECHNIQUE_NO_BALLS,      /* with repeats: a digit that cannot be all strikes is nowhere else */
    TECHNIQUE_ONE_PLACE_LEFT,
    TECHNIQUE_ONE_DIGIT_LEFT,
    TECHNIQUE_NO_PLACE_LEFT,
    TECHNIQUE_SWAPPED_PLACES, /* two guesses differ in a few places, and so do their strikes */
    TECHNIQUE_SUPPOSE,        /* the opposite leads, by the techniques above, to a contradiction */
    TECHNIQUE_CASES,          /* each number in which the opposite holds breaks a clue */
    /* These two come before suppositions, but puzzles are graded and lessons taught without them.
     */
    TECHNIQUE_FIND_GROUP, /* two guesses tell how many of some other digits are in */
    TECHNIQUE_USE_GROUP,  /* such a group, set beside a third guess */
    TECHNIQUE_COUNT,
} Technique;

/* The techniques as a person learns them. */
typedef enum {
    SKILL_NOTHING,
    SKILL_COUNTING,
    SKILL_COMPARING,
    SKILL_BALLS_AND_STRIKES,
    SKILL_LAST_PLACE,
    SKILL_SUPPOSING,
    SKILL_CASES,
    SKILL_GROUPS,
} Skill;

Skill technique_skill(Technique technique);

enum { MAX_LINKS = 5, CASES_NAMED = 40, MAX_CLUES_USED = 32 };
enum { MAX_GROUPS_FOUND = 8, MAX_STEPS = MAX_FACTS + MAX_GROUPS_FOUND };

/* Exactly `count` of these digits are in. */
typedef struct {
    DigitSet digits;
    int count;
} Group;

/* One use of a technique below TECHNIQUE_SUPPOSE. */
typedef struct {
    Technique technique;
    size_t clue_count;
    size_t clues[2];
    Facts facts;
} Link;

typedef struct {
    Technique technique;
    Facts facts; /* what is new */
    Facts given; /* what it takes from earlier steps */
    bool uses[MAX_STEPS];
    size_t clue_count;
    size_t clues[MAX_CLUES_USED]; /* ascending */

    /* A plain step is one link. After a supposition, the last link is the contradiction. */
    size_t link_count;
    Link links[MAX_LINKS];
    Facts at_clash; /* all that the contradiction may lean on, closed */
    Fact supposed;
    DigitSet alike; /* other digits of which the same could be supposed, to the same end */
    /* For TECHNIQUE_CASES: the numbers that the supposition and the other clues leave, of which
     * the first CASES_NAMED are kept, and the clue that they all break. */
    size_t case_count;
    Code cases[CASES_NAMED];
    size_t breaker;
    /* For groups: the two that are compared, of which the last are those of the link's clues, and
     * the one that is found. That is new in place of facts, unless it is all in or all out. */
    Group compared[2];
    Group found;
} ReasonStep;

typedef struct Reasoner Reasoner;

/* Some secret must fit the clues, and they must outlast the reasoner. */
Reasoner *reasoner_new(Shape shape, const Clue *clues, size_t count);
void reasoner_free(Reasoner *reasoner);
/* Keeps to the steps that lead to the answer, which the clues must settle. The first step then
 * takes as long as all of them. When the named techniques run out, it first tries to prove `aim` by
 * supposing, unless that is NULL. */
void reasoner_keep_to_answer(Reasoner *reasoner, const Fact *aim);
/* Once `*cancel` is set, a long search for a step gives up as if there were none. NULL undoes it.
 */
void reasoner_heed(Reasoner *reasoner, const atomic_bool *cancel);
/* False once everything that is certain about digits and places has been said. */
bool reasoner_next(Reasoner *reasoner, ReasonStep *step);
/* The same, but false also when the next step would need more than the skill `hardest`. */
bool reasoner_next_within(Reasoner *reasoner, Skill hardest, ReasonStep *step);
/* The facts of the steps so far, with their closure. */
Facts reasoner_known(const Reasoner *reasoner);
