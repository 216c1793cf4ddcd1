/* The inner loops: many guesses scored against many secrets.
 *
 * A call's slot is a sum over places of what one digit there is worth, and guesses are stored place
 * by place, one to a lane. So a few vector look-ups and additions score a secret against a whole
 * block of guesses, and no table of all pairs is ever built.
 *
 * With repeats, a digit is in common only while the other code has more of it than have come
 * before in its own. That number of earlier twins is the digit's rank.
 *
 * Kernels only count, in whole numbers, so every kernel gives the very same answers and nothing
 * above them can tell which one ran. */
#pragma once

#include "secrets.h"

enum { LANES = 32, KERNEL_MAX_SECRETS = 1 << 15 };

typedef struct {
    uint8_t digit[CODE_MAX_DIGITS][LANES];
} GuessBlock;

/* Guesses, whose stored digit d stands for rename[d], a permutation of the ten digits. Spare
 * lanes of the last block repeat one of the guesses. */
typedef struct {
    const GuessBlock *block;
    size_t count;
    uint8_t rename[PLACE_VALUES];
} Lineup;

static inline size_t blocks_for(size_t guesses) {
    return (guesses + LANES - 1) / LANES;
}

/* A secret as the kernel that made it wants it. */
typedef struct {
    uint8_t count[PLACE_VALUES];
    uint8_t worth[CODE_MAX_DIGITS][PLACE_VALUES];
} Probe;

typedef struct {
    const Board *board;
    const Probe *probe;
    size_t count;
} Probes;

/* For each of the board's slots, in its order, how many secrets give each lane that call. */
typedef struct {
    uint16_t size[MAX_GROUPS][LANES];
} GroupSizes;

/* For each lane, adds up the table's entries for the sizes of the groups from `first` to below
 * `end`. Eight lanes at a time keep their sums in registers. */
static inline void group_sizes_look_up(const GroupSizes *sizes, int first, int end,
                                       const uint64_t *table, uint64_t sum[LANES]) {
    enum { AT_ONCE = 8 };
    for (size_t lane = 0; lane < LANES; lane += AT_ONCE) {
        uint64_t part[AT_ONCE] = {0};
        for (int group = first; group < end; group++) {
            for (size_t i = 0; i < AT_ONCE; i++) {
                part[i] += table[sizes->size[group][lane + i]];
            }
        }
        for (size_t i = 0; i < AT_ONCE; i++) {
            sum[lane + i] = part[i];
        }
    }
}

typedef struct {
    /* For up to KERNEL_MAX_SECRETS. */
    Probes (*prepare)(const Board *board, Secrets secrets, Probe *room);
    /* A guess's reach is the number of groups it makes, plus 2 if it is one of the secrets.
     * Writes it for every lane of the lineup and returns the highest. For up to 255 secrets. */
    int (*reach)(Probes probes, const Lineup *lineup, uint8_t *reach);
    void (*sizes)(Probes probes, const Lineup *lineup, size_t block, GroupSizes *sizes);
} Kernel;

const Kernel *kernel_portable(void);
/* NULL unless this processor and system can run it. */
const Kernel *kernel_avx2(void);
const Kernel *kernel_fastest(void);
