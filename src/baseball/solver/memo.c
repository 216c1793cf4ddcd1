#include "memo.h"

#include <stdlib.h>
#include <string.h>

/* `data` is the top of the key's second word, then the cost, then whether it is exact. `check`
 * is the first word xor `data`. An entry torn by two threads writing at once then matches no
 * key, so no lock is needed. */
typedef struct {
    _Atomic uint64_t check;
    _Atomic uint64_t data;
} Entry;

enum { BUCKET_ENTRIES = 4, BOUND_BITS = 32 };

/* One cache line. */
struct MemoBucket {
    Entry entry[BUCKET_ENTRIES];
};

bool memo_fit(Memo *memo, size_t entries) {
    size_t count = 1;
    while (count * BUCKET_ENTRIES < entries) {
        count *= 2;
    }
    if (count <= memo->bucket_count) {
        return true;
    }
    MemoBucket *bucket = aligned_alloc(sizeof *bucket, count * sizeof *bucket);
    if (bucket != NULL) {
        free(memo->bucket);
        /* Every page will be used, and one that is read before it is written faults twice. */
        *memo = (Memo){memset(bucket, 0, count * sizeof *bucket), count};
    }
    return bucket != NULL;
}

static inline uint64_t scramble(uint64_t value) {
    value = (value ^ value >> 32) * UINT64_C(0xD6E8FEB86659FD93);
    return value ^ value >> 29;
}

/* A sum, so that the order of the relabeled secrets does not matter. */
MemoKey memo_key(const Board *board, Secrets secrets, uint32_t terms) {
    Census census;
    Relabeling standard;
    census_take(&census, board, secrets);
    symmetry_standard_form(&standard, board, &census);
    MemoKey key = {0, 0};
    for (size_t i = 0; i < secrets.count; i++) {
        uint64_t member = (uint64_t)terms << PACKED_BITS | relabel(&standard, secrets.code[i]);
        uint64_t hash = scramble(scramble(member * UINT64_C(0x9E3779B97F4A7C15)));
        key.first += hash;
        key.second += scramble(hash + member);
    }
    return key;
}

static Entry *bucket_for(const Memo *memo, MemoKey key) {
    return memo->bucket[key.second & (memo->bucket_count - 1)].entry;
}

static bool read_entry(Entry *entry, MemoKey key, uint64_t *bound) {
    uint64_t check = atomic_load_explicit(&entry->check, memory_order_relaxed);
    uint64_t data = atomic_load_explicit(&entry->data, memory_order_relaxed);
    *bound = data & UINT32_MAX;
    return (check ^ data) == key.first && (data ^ key.second) >> BOUND_BITS == 0;
}

Bound memo_find(const Memo *memo, MemoKey key) {
    Entry *entries = bucket_for(memo, key);
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        uint64_t bound = 0;
        if (read_entry(&entries[i], key, &bound)) {
            return (Bound){(Cost)(bound >> 1), bound & 1};
        }
    }
    return (Bound){0, false};
}

/* A full bucket gives up its cheapest set, which is the quickest to prove again. */
void memo_keep(Memo *memo, MemoKey key, Bound bound) {
    uint64_t fresh = (uint64_t)bound.cost << 1 | bound.exact;
    Entry *entries = bucket_for(memo, key);
    Entry *target = entries;
    uint64_t cheapest = UINT64_MAX;
    for (int i = 0; i < BUCKET_ENTRIES; i++) {
        uint64_t held = 0;
        if (read_entry(&entries[i], key, &held)) {
            if (held >= fresh) {
                return;
            }
            target = &entries[i];
            break;
        }
        if (held < cheapest) {
            cheapest = held;
            target = &entries[i];
        }
    }
    uint64_t data = (key.second & ~(uint64_t)UINT32_MAX) | fresh;
    atomic_store_explicit(&target->data, data, memory_order_relaxed);
    atomic_store_explicit(&target->check, key.first ^ data, memory_order_relaxed);
}
