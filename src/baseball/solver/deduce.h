/* What follows for certain from a list of clues. No search, but a walk through every code. */
#pragma once

#include "baseball/reasons/facts.h"
#include "solver.h"

/* All that holds for every secret that fits; nothing if none does. Unless it is NULL, `left` gets
 * how many fit the first 0, 1, ... `count` of the clues. */
Facts deduce(Shape shape, const Clue *clues, size_t count, size_t *left);
/* Whether some secret fits the clues and the facts too. */
bool deduce_allows(Situation situation, const Facts *facts);

/* Writes the lowest `capacity` secrets that fit, in order, and returns how many fit in all. */
size_t deduce_list(Shape shape, const Clue *clues, size_t count, Code *secrets, size_t capacity);

enum { MOST_CALLS = (CODE_MAX_DIGITS + 1) * (CODE_MAX_DIGITS + 2) / 2 };

typedef struct {
    Call call;
    int count; /* secrets that would give it */
} CallGroup;

/* How a guess divides the secrets that fit. */
typedef struct {
    Code guess;
    size_t candidates;
    bool wins;
    int group_count;
    CallGroup groups[MOST_CALLS]; /* the largest first; of equal ones, by strikes and then balls */
} GuessSplit;

GuessSplit deduce_split(Situation situation, Code guess);

/* Finds clues that cannot all be true, though any fewer of them could. Writes their indices in
 * ascending order and returns how many there are, or 0 if some secret fits every clue. A call
 * that is impossible by itself is reported alone. `indices` needs room for `count`. */
size_t deduce_clash(Shape shape, const Clue *clues, size_t count, size_t *indices);
