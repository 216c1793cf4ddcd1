/* Renaming digits and reordering places, in secret and guess alike, changes no call. So:
 *
 * - If such a change maps a set of secrets onto itself, a guess and its image split the set into
 *   groups that are images of each other, and are equally good. Only the lower is tried, which
 *   is also the one that the tie-break would take.
 * - A set and its image cost the same, so they can share an entry in the memo table.
 *
 * Where no code may begin with 0, that digit and the first place must stay as they are.
 *
 * Symmetries are found from the set alone, whatever clues led to it, and each is checked against
 * every secret before it is used. Missing one costs time, never correctness. */
#pragma once

#include "secrets.h"

/* How often each digit stands at each place. A symmetry must keep these counts, even where
 * they have overflowed. */
typedef struct {
    uint16_t count[CODE_MAX_DIGITS][PLACE_VALUES];
} Census;

void census_take(Census *census, const Board *board, Secrets secrets);

/* A change of digits and places: what each digit at each place adds to the image. */
typedef struct {
    Packed image[CODE_MAX_DIGITS][DIGIT_COUNT];
} Relabeling;

static inline Packed relabel(const Relabeling *relabeling, Packed code) {
    Packed image = 0;
    for (int place = 0; place < CODE_MAX_DIGITS; place++) {
        image |= relabeling->image[place][packed_digit(code, place)];
    }
    return image;
}

/* A relabeling that takes most sets of one form to the same set: it sorts places and digits by
 * their counts. */
void symmetry_standard_form(Relabeling *relabeling, const Board *board, const Census *census);

/* A bit for each packed code, less its unused places, all clear between calls. */
typedef struct {
    int shift;
    uint64_t word[];
} Marks;

/* NULL when memory runs out. To be freed. */
Marks *marks_new(int digits);

/* Families of digits that can be swapped freely, such as those never guessed or those ruled
 * out. Larger families come first, and each lists its digits in ascending order. A 0 that may not
 * lead is the last family. With repeats, one digit that is ruled out does the work of them all,
 * so the others are in no family. */
typedef struct {
    int count;
    uint8_t size[DIGIT_COUNT];
    uint8_t digit[DIGIT_COUNT][DIGIT_COUNT];
} Families;

void symmetry_find_families(Families *families, const Board *board, Secrets secrets,
                            const Census *census, Marks *marks);

enum { MAX_SYMMETRIES = 240 };

/* The symmetries that remain once each family is taken in order: these move whole families. */
typedef struct {
    int digits;
    Families families;
    uint8_t family_of[DIGIT_COUNT];
    int count;
    struct {
        uint8_t from_place[CODE_MAX_DIGITS];
        uint8_t to_family[DIGIT_COUNT];
    } move[MAX_SYMMETRIES + 1];
} Symmetries;

void symmetry_find(Symmetries *symmetries, const Board *board, Secrets secrets, Marks *marks);
/* Adds the swaps within families, for guesses that do not come from a lineup of them. */
void symmetry_add_swaps(Symmetries *symmetries);
/* Whether a lower guess is known to be just as good. */
bool symmetry_has_lower(const Symmetries *symmetries, Packed guess);
