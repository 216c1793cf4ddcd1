/* The scoring core of number baseball. A code is a secret or a guess: a few different digits. */
#pragma once

#include "yagu/base/random.h"
#include "yagu/base/text.h"
#include "yagu/rules/refusal.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    CODE_MIN_DIGITS = 2,
    CODE_MAX_DIGITS = 5,
    DIGIT_COUNT = 10,
    CODE_MAX_COUNT = 10 * 9 * 8 * 7 * 6,
};

/* Which codes a game uses: `digits` different digits from `low` to `high`. */
typedef struct {
    int digits;
    int low;
    int high;
} Shape;

#define SHAPE_CLASSIC ((Shape){.digits = 3, .low = 1, .high = 9})

/* Places past `length` are zero. */
typedef struct {
    uint8_t length;
    uint8_t digit[CODE_MAX_DIGITS];
} Code;

typedef struct {
    uint8_t balls;
    uint8_t strikes;
} Hint;

/* A guess and the hint it got. */
typedef struct {
    Code guess;
    Hint hint;
} Clue;

typedef struct {
    char text[CODE_MAX_DIGITS + 1];
} CodeText;

Refusal shape_check(Shape shape);
/* Reads "1-9" into `low` and `high`. */
bool shape_parse_range(const char *text, Shape *shape);
size_t shape_code_count(Shape shape);
/* The code at `index` when all of them stand in ascending order. */
Code shape_code_at(Shape shape, size_t index);
/* Draws digits until there are enough different ones. */
Code shape_draw_code(Shape shape, Random *random);

Hint code_score(Code secret, Code guess);
bool code_equal(Code a, Code b);
bool code_has_digit(Code code, int digit);
CodeText code_text(Code code);

/* The index of the first clue that rules `code` out as the secret, or `count` if none does. */
size_t code_first_clash(Code code, const Clue *clues, size_t count);
bool code_fits(Code code, const Clue *clues, size_t count);

/* Whether `typed` may join the digits that `partial` already has. */
Refusal code_check_digit(Shape shape, Code partial, CodePoint typed);
/* Reads "123", "1 2 3", "1,2,3" or full-width digits. `*code` is set only when accepted. */
Refusal code_parse(Shape shape, const char *text, Code *code);

bool hint_equal(Hint a, Hint b);
