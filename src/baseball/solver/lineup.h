/* The guesses worth scoring against a set of secrets, laid out for the kernel.
 *
 * Digits of one family can be swapped freely (see symmetry.h), so of all guesses that differ only
 * in that way the lineup holds the lowest: the one that takes each family's digits in order.
 * Which guesses those are depends, but for the names of the digits, only on the families' sizes.
 * So each pattern of sizes is laid out once, and the kernel renames its digits as it reads. */
#pragma once

#include "kernel.h"
#include "symmetry.h"

enum { SIZE_PATTERNS = 138 }; /* the ways to write a number up to 10 as a sum */

typedef struct {
    uint8_t size[DIGIT_COUNT];
    GuessBlock *block;
    size_t count;
} Layout;

/* For one shape. Starts zeroed, and each layout's blocks are to be freed. */
typedef struct {
    Layout layout[SIZE_PATTERNS];
    int count;
} Layouts;

/* False when memory runs out. The lineup lasts as long as `layouts`. */
bool lineup_for_families(Lineup *lineup, Layouts *layouts, const Board *board,
                         const Families *families);

/* An empty lineup to be filled by lineup_append, with the same `room`. */
Lineup lineup_empty(GuessBlock *room);
void lineup_append(Lineup *lineup, GuessBlock *room, Packed guess);
/* The secrets themselves, as guesses. */
Lineup lineup_of_secrets(GuessBlock *room, Secrets secrets);

static inline Packed lineup_guess(const Lineup *lineup, int digits, size_t index) {
    const GuessBlock *block = &lineup->block[index / LANES];
    Packed guess = 0;
    for (int place = 0; place < digits; place++) {
        guess |= packed_at(lineup->rename[block->digit[place][index % LANES]], place);
    }
    return guess;
}
