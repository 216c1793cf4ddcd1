/* Codes and sets of codes in the compact form that the search works on. */
#pragma once

#include "baseball/rules/code.h"

#include "yagu/base/memory.h"

static inline size_t min_size(size_t a, size_t b) {
    return a < b ? a : b;
}

/* As memory_new, but not zeroed: the search takes and frees such room by the million. */
static inline void *room_for(size_t count, size_t size) {
    return memory_grow(NULL, &(size_t){0}, count, size);
}

/* A code with four bits to a place, the first place highest, so that packed codes sort as codes
 * do. Unused places hold 0. */
typedef uint32_t Packed;

enum {
    PLACE_BITS = 4,
    PLACE_VALUES = 1 << PLACE_BITS,
    PACKED_BITS = PLACE_BITS * CODE_MAX_DIGITS,
};

static inline int packed_digit(Packed code, int place) {
    return (int)(code >> PLACE_BITS * (CODE_MAX_DIGITS - 1 - place)) & (PLACE_VALUES - 1);
}

static inline Packed packed_at(int digit, int place) {
    return (Packed)digit << PLACE_BITS * (CODE_MAX_DIGITS - 1 - place);
}

static inline Packed packed_from_code(Code code) {
    Packed packed = 0;
    for (int place = 0; place < code.length; place++) {
        packed |= packed_at(code.digit[place], place);
    }
    return packed;
}

static inline Code packed_to_code(Packed code, Shape shape) {
    Code result = {.length = (uint8_t)shape.digits};
    for (int place = 0; place < CODE_MAX_DIGITS; place++) {
        result.digit[place] = (uint8_t)packed_digit(code, place);
    }
    return result;
}

/* A call as one small number, its slot: balls + stride * strikes. That is one for each digit that
 * the two codes have in common and stride - 1 more for each strike, which can be added up place
 * by place. */
enum { SLOT_COUNT = 43, MAX_GROUPS = 26, SLOT_OF_NOTHING = 0 };

typedef struct {
    Shape shape;
    size_t code_count;
    bool pins_zero;   /* no code begins with 0, so it is unlike any other digit */
    bool one_opening; /* every first guess is like any other */
    int stride;
    int win;                  /* the slot of the winning call, which is the highest */
    int slot_count;           /* how many other calls this shape can give... */
    uint8_t slot[MAX_GROUPS]; /* ...and their slots, ascending */
} Board;

Board board_of(Shape shape);
Call board_call(const Board *board, int slot);

/* Codes in ascending order. The memory belongs to whoever made the set. */
typedef struct {
    Packed *code;
    size_t count;
} Secrets;

/* Every code of the shape that fits the clues. `room` must hold shape_code_count codes. */
Secrets secrets_fitting(const Board *board, const Clue *clues, size_t count, Packed *room);
/* Those of `secrets` that fit the clue. `room` may be their own memory. */
Secrets secrets_filter(const Board *board, Secrets secrets, Clue clue, Packed *room);
/* Those that fit the first 0, 1, ... `count` of the clues. */
Secrets *secrets_trail(const Board *board, const Clue *clues, size_t count);
void secrets_free_trail(Secrets *trail, size_t count);

bool secrets_hold(Secrets secrets, Packed code);

static inline bool all_guesses_are_alike(const Board *board, Secrets secrets) {
    return board->one_opening && secrets.count == board->code_count;
}

/* Secrets sorted by the call that each gives to one guess. The guess itself is in no group. */
typedef struct {
    bool wins; /* the guess is one of the secrets */
    int count;
    Secrets group[MAX_GROUPS];
    uint8_t slot[MAX_GROUPS];
} Split;

/* `room` must hold as many codes as `secrets`, and be other memory. */
void secrets_split(const Board *board, Secrets secrets, Packed guess, Packed *room, Split *split);
/* Whether every secret gives the guess a different call. */
bool secrets_told_apart(const Board *board, Secrets secrets, Packed guess);
