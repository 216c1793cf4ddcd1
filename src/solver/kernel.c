/* The portable kernel: the plain statement of what every kernel computes. */
#include "kernel.h"

#include "yagu/base/macros.h"

#include <string.h>

static Probes prepare(const Board *board, Secrets secrets, Probe *room) {
    int digits = min_int(board->shape.digits, CODE_MAX_DIGITS);
    memset(room, 0, secrets.count * sizeof *room);
    for (size_t i = 0; i < secrets.count; i++) {
        for (int from = 0; from < digits; from++) {
            int digit = packed_digit(secrets.code[i], from);
            for (int place = 0; place < digits; place++) {
                room[i].worth[place][digit] = (uint8_t)(place == from ? board->stride : 1);
            }
        }
    }
    return (Probes){board, room, secrets.count};
}

static inline void count_hints(Probes probes, const Lineup *lineup, size_t block, int lane,
                               uint16_t size[SLOT_COUNT]) {
    uint8_t digit[CODE_MAX_DIGITS];
    for (int place = 0; place < CODE_MAX_DIGITS; place++) {
        digit[place] = lineup->rename[lineup->block[block].digit[place][lane]];
    }
    for (size_t i = 0; i < probes.count; i++) {
        int slot = 0;
        for (int place = 0; place < CODE_MAX_DIGITS; place++) {
            slot += probes.probe[i].worth[place][digit[place]];
        }
        size[slot]++;
    }
}

static int find_reach(Probes probes, const Lineup *lineup, uint8_t *reach) {
    int highest = 0;
    for (size_t i = 0; i < blocks_for(lineup->count) * LANES; i++) {
        uint16_t size[SLOT_COUNT] = {0};
        count_hints(probes, lineup, i / LANES, (int)(i % LANES), size);
        int found = size[probes.board->win];
        for (int slot = 0; slot < SLOT_COUNT; slot++) {
            found += size[slot] > 0;
        }
        reach[i] = (uint8_t)found;
        highest = max_int(highest, found);
    }
    return highest;
}

static void find_sizes(Probes probes, const Lineup *lineup, size_t block, GroupSizes *sizes) {
    for (int lane = 0; lane < LANES; lane++) {
        uint16_t size[SLOT_COUNT] = {0};
        count_hints(probes, lineup, block, lane, size);
        for (int i = 0; i < probes.board->slot_count; i++) {
            sizes->size[i][lane] = size[probes.board->slot[i]];
        }
    }
}

const Kernel *kernel_portable(void) {
    static const Kernel kernel = {"portable", prepare, find_reach, find_sizes};
    return &kernel;
}

const Kernel *kernel_fastest(void) {
    const Kernel *avx2 = kernel_avx2();
    return avx2 != NULL ? avx2 : kernel_portable();
}
