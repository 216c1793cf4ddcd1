/* One side of a duel, as a graph of hunts that is built only as far as the search asks.
 *
 * A hunt is a set of secrets and the outs left. Sets that differ only by a relabeling are one hunt,
 * and so are all sets of one size that a guess of their own tells apart. */
#pragma once

#include "worker.h"

enum { PACE_TURNS = 8, HUNT_MAX_SECRETS = 10000 };

/* How many secrets are found within each number of guesses. */
typedef struct {
    uint16_t by[PACE_TURNS];
} Pace;

/* Of a position that a call other than the winning one has led to. */
static inline DuelStanding standing_of(Position position) {
    return position.stakes.outs == 0 ? STANDING_STRUCK_OUT : STANDING_HUNTING;
}

typedef struct Hunt Hunt;

typedef struct {
    Packed guess;
    int32_t promise; /* the higher, the sooner it is tried */
    Pace most;       /* no strategy that begins with it finds more, by any turn */
    bool wins;
    bool is_twin; /* an earlier pitch leads to the very same hunts */
    uint8_t count;
    Hunt **sequel; /* the largest first; NULL until it is followed */
} Pitch;

struct Hunt {
    MemoKey key;
    Hunt *next;
    uint32_t id;
    DuelStanding standing;
    Position position; /* of a hunt that has ended, only the count */
    bool is_told_apart;
    uint16_t least_struck; /* secrets on which even the safest guess strikes out */
    Pace most;
    Pace sure; /* what one real strategy finds */
    Pitch *pitch;
    size_t pitch_count;
};

typedef struct Slab Slab;

/* Start from the worker and `bytes_left`. Outgrowing `bytes_left` is SOLVER_TOO_BIG, and after any
 * failure of the worker, functions return NULL or false. */
typedef struct {
    Worker *worker;
    size_t bytes_left;
    Slab *slab;
    Hunt **bucket;
    Pitch *scratch;
    uint32_t count;
} Hunts;

void hunts_free(Hunts *hunts);

/* The hunt that stands for the position, whose secrets may be relabeled. */
Hunt *hunts_find(Hunts *hunts, Position position, DuelStanding standing);
/* A hunt with the position's own secrets, to choose a guess in. */
Hunt *hunts_add(Hunts *hunts, Position position);
/* Fills in the guesses that tell something, the most promising first. */
bool hunt_list_pitches(Hunts *hunts, Hunt *hunt);
/* Fills in the pitch's sequels, and lowers its `most` to theirs. */
bool hunt_follow(Hunts *hunts, const Hunt *hunt, Pitch *pitch);
/* The same for a listed pitch, which may turn out to be a twin. */
bool hunt_follow_listed(Hunts *hunts, const Hunt *hunt, Pitch *pitch);
