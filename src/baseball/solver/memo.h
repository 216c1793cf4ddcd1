/* Remembers what has been proven about sets of secrets, for all threads of one search.
 *
 * A set's cost depends only on the set and the turns left, so a bound proven once holds wherever
 * that set, or a relabeling of it, comes up again. The table may forget anything at any time:
 * that costs work but changes no answer, which is why neither its size nor the order in which
 * threads fill it can change a result.
 *
 * Sets are told apart by a 96-bit fingerprint rather than stored. Taking fingerprints as random,
 * a billion look-ups in buckets of four meet a false match with odds below 1 in 10^19. */
#pragma once

#include "stakes.h"
#include "symmetry.h"

/* What is known of a set's cost: it is at least this, or exactly this. */
typedef struct {
    Cost cost;
    bool exact;
} Bound;

typedef struct {
    uint64_t first;
    uint64_t second;
} MemoKey;

typedef struct MemoBucket MemoBucket;

typedef struct {
    MemoBucket *bucket;
    size_t bucket_count;
} Memo;

/* Start from {0}, and free `bucket`. A table with room for fewer than `entries` sets is replaced:
 * what it held is cheap beside what is to come. False when memory runs out. */
bool memo_fit(Memo *memo, size_t entries);

/* `terms` stands for whatever else the bound depends on. */
MemoKey memo_key(const Board *board, Secrets secrets, uint32_t terms);
/* A cost of 0 when nothing is known. Costs may have up to 31 bits. */
Bound memo_find(const Memo *memo, MemoKey key);
void memo_keep(Memo *memo, MemoKey key, Bound bound);
