/* What can be known about a secret short of the secret: which digits are in it, and where. */
#pragma once

#include "baseball/rules/notes.h"

/* A bit for each digit. */
typedef uint16_t DigitSet;

enum { ALL_DIGITS = (1 << DIGIT_COUNT) - 1, MAX_FACTS = DIGIT_COUNT * (CODE_MAX_DIGITS + 1) };

typedef struct {
    int digit;
    int place; /* from 0, or ANYWHERE */
    bool present;
} Fact;

/* Start from `Facts facts = {0}`. */
typedef struct {
    DigitSet in;
    DigitSet out;
    DigitSet at[CODE_MAX_DIGITS];
    DigitSet not_at[CODE_MAX_DIGITS];
} Facts;

static inline DigitSet digit_set(int digit) {
    return (DigitSet)(1U << digit);
}

static inline bool digits_have(DigitSet digits, int digit) {
    return (digits & digit_set(digit)) != 0;
}

static inline int digits_count(DigitSet digits) {
    return __builtin_popcount(digits);
}

DigitSet digits_of(Code code);
/* Those of the range, and those of all the guesses. */
DigitSet digits_in_range(Shape shape);
DigitSet digits_tried(const Clue *clues, size_t count);

/* A guess "holds" as many of the secret's digits as its balls and strikes add up to. */
static inline int clue_holds(Clue clue) {
    return clue.call.balls + clue.call.strikes;
}

Fact fact_opposite(Fact fact);
bool fact_holds(Fact fact, Code secret);

void facts_add(Facts *facts, Fact fact);
void facts_remove(Facts *facts, Fact fact);
bool facts_have(const Facts *facts, Fact fact);
bool facts_are_empty(const Facts *facts);
/* Whether `facts` have all of `others`. */
bool facts_cover(const Facts *facts, const Facts *others);
bool facts_hold(const Facts *facts, Code secret);
/* What notes claim. A maybe claims nothing. */
Facts facts_of_notes(const Notes *notes);
Facts facts_union(Facts a, Facts b);
Facts facts_without(Facts a, Facts b);
Facts facts_shared(Facts a, Facts b);
/* In, out, at, and not at, each by digit. Returns how many. */
size_t facts_list(const Facts *facts, Fact list[MAX_FACTS]);

/* With all that goes without saying: the shape's own limits, that a digit which is out is in no
 * place, and that a digit in its place is in and keeps the others out of it. */
Facts facts_closure(Shape shape, Facts facts);
/* What `facts` add to `known`, less what goes without saying once they are added. A digit in its
 * place is still said to be in. */
Facts facts_news(Shape shape, Facts facts, Facts known);

/* Gathers what some numbers have in common. Start from {0}. */
typedef struct {
    DigitSet missed; /* by at least one */
    DigitSet seen[CODE_MAX_DIGITS];
} Agreement;

static inline void agreement_add(Agreement *agreement, Code code) {
    DigitSet digits = 0;
    for (int place = 0; place < code.length; place++) {
        digits |= digit_set(code.digit[place]);
        agreement->seen[place] |= digit_set(code.digit[place]);
    }
    agreement->missed |= (DigitSet)~digits;
}

/* Empty if no number was added. */
Facts agreement_facts(const Agreement *agreement, Shape shape);
