#include "bounds.h"

#include <string.h>

/* While groups are seldom larger than one guess can tell apart, their sizes add little to a
 * floor, and merely counting them is several times as fast. */
static bool is_few(const Board *board, Secrets secrets) {
    return secrets.count <= 3 * (size_t)board->slot_count;
}

Bound bound_by_size(const Board *board, size_t count, int turns) {
    Score floor = stakes_floor(board, count, (Stakes){turns, OUTS_ANY, false});
    return floor < SCORE_LOSS ? (Bound){(Cost)floor, count <= 2} : (Bound){COST_NEVER, true};
}

/* How many secrets can be found within one guess, two, and so on. The first two add up to no more
 * than the reach: a guess that makes that many groups cannot also win. */
typedef struct {
    size_t within[8];
    size_t count;
} Capacities;

static Capacities capacities_below(const Board *board, size_t count, int reach) {
    size_t groups = (size_t)min_int(reach, board->slot_count);
    size_t found = (size_t)min_int(reach, board->slot_count + 1);
    Capacities list = {{1, (size_t)min_int(reach - 1, board->slot_count + 1)}, 2};
    while (list.count < COUNT_OF(list.within) && (found = 1 + groups * found) < count) {
        list.within[list.count++] = found;
    }
    return list;
}

Cost bound_by_capacity(const Board *board, size_t count, int reach) {
    Capacities capacities = capacities_below(board, count, reach);
    size_t cost = count;
    for (size_t i = 0; i < capacities.count; i++) {
        cost += count - min_size(count, capacities.within[i]);
    }
    return (Cost)cost;
}

/* Every secret takes three guesses or more, except one in each group, which may take two, and
 * the guess itself, which takes one. What is saved on three each is the guess's reach. */
static Cost floor_by_reach(size_t count, int reach) {
    return (Cost)(3 * count - (size_t)reach);
}

static int scan_reach(Worker *worker, Secrets secrets, const Lineup *lineup) {
    if (!worker_spend(worker, blocks_for(lineup->count) * (secrets.count + 4) / 2)) {
        return 0;
    }
    return worker->kernel->reach(worker_probes(worker, secrets), lineup, worker->reach);
}

/* A guess's reach covers the first capacity of its groups. Returns the furthest in the block. A
 * floor too large for sixteen bits wraps round, which leaves a floor. */
static int floor_block(const Board *board, const GroupSizes *sizes, size_t count,
                       const Capacities *capacities, uint16_t *restrict floor) {
    uint16_t missed[LANES] = {0};
    uint16_t empty[LANES] = {0};
    for (int group = 0; group < board->slot_count; group++) {
        for (int lane = 0; lane < LANES; lane++) {
            missed[lane] += sizes->size[group][lane];
            empty[lane] = (uint16_t)(empty[lane] + (sizes->size[group][lane] == 0));
        }
    }
    uint16_t sum[LANES];
    int16_t furthest = 0;
    for (int lane = 0; lane < LANES; lane++) {
        int16_t reached =
            (int16_t)(board->slot_count - empty[lane] + 2 * ((uint16_t)count - missed[lane]));
        furthest = reached > furthest ? reached : furthest;
        sum[lane] = (uint16_t)(3 * count - (size_t)reached);
    }
    for (size_t i = 1; i < capacities->count; i++) {
        uint16_t free_of_charge = (uint16_t)capacities->within[i];
        for (int group = 0; group < board->slot_count; group++) {
            for (int lane = 0; lane < LANES; lane++) {
                uint16_t size = sizes->size[group][lane];
                uint16_t beyond = size > free_of_charge ? (uint16_t)(size - free_of_charge) : 0;
                sum[lane] += beyond;
            }
        }
    }
    memcpy(floor, sum, sizeof sum);
    return furthest;
}

Floors bound_each_guess(Worker *worker, Secrets secrets, int reach) {
    Floors floors = {.floor = worker->floors};
    floors.lineup = worker_lineup(worker, secrets);
    size_t count = floors.lineup.count;
    if (is_few(&worker->board, secrets)) {
        floors.reach = scan_reach(worker, secrets, &floors.lineup);
        floors.least = floor_by_reach(secrets.count, floors.reach);
        for (size_t i = 0; i < count && worker->status == SOLVER_OK; i++) {
            worker->floors[i] = (uint16_t)floor_by_reach(secrets.count, worker->reach[i]);
        }
        return floors;
    }
    Probes probes = worker_probes(worker, secrets);
    Capacities capacities = capacities_below(&worker->board, secrets.count, reach);
    for (size_t block = 0; block < blocks_for(count); block++) {
        if (!worker_spend(worker, secrets.count + WORK_PER_BLOCK)) {
            return floors;
        }
        GroupSizes sizes;
        worker->kernel->sizes(probes, &floors.lineup, block, &sizes);
        uint16_t *floor = worker->floors + block * LANES;
        int furthest = floor_block(&worker->board, &sizes, secrets.count, &capacities, floor);
        floors.reach = max_int(floors.reach, furthest);
    }
    floors.least = least_floor(worker->floors, count);
    return floors;
}

/* A reach of `count` or more leaves single secrets and at most one pair, whose floors are exact.
 * No guess that cannot win reaches further than `count`. */
static Bound bound_by_reach(size_t count, int reach, int turns) {
    return (Bound){floor_by_reach(count, reach), (size_t)reach >= count && turns >= 3};
}

bool bound_is_tiny(const Board *board, Secrets secrets) {
    return secrets.count <= (size_t)board->slot_count;
}

Bound bound_by_own_guesses(Worker *worker, Secrets secrets, int turns) {
    Lineup own = lineup_of_secrets(worker->blocks, secrets);
    int reach = scan_reach(worker, secrets, &own);
    return (size_t)reach >= secrets.count ? bound_by_reach(secrets.count, reach, turns)
                                          : (Bound){2 * (Cost)secrets.count, false};
}

/* No guess that cannot win reaches beyond the number of secrets, so the first that gets there will
 * do. The last guesses of a lineup use the digits that matter, so the scan starts there. */
static int scan_reach_until(Worker *worker, Secrets secrets, const Lineup *lineup) {
    enum { STRETCH = 16 };
    Probes probes = worker_probes(worker, secrets);
    int highest = 0;
    for (size_t end = blocks_for(lineup->count); end > 0 && (size_t)highest < secrets.count;) {
        size_t blocks = min_size(end, STRETCH);
        if (!worker_spend(worker, blocks * (secrets.count + 4) / 2)) {
            break;
        }
        end -= blocks;
        Lineup stretch = *lineup;
        stretch.block += end;
        stretch.count = blocks * LANES;
        highest = max_int(highest, worker->kernel->reach(probes, &stretch, worker->reach));
    }
    return highest;
}

Bound bound_by_lookahead(Worker *worker, Secrets secrets, int turns, int *reach) {
    if (!is_few(&worker->board, secrets)) {
        Floors floors = bound_each_guess(worker, secrets, *reach);
        *reach = floors.reach;
        return (Bound){floors.least, false};
    }
    enum { LONG_LINEUP = 32 * LANES };
    GuessBlock own_room;
    Lineup lineup = worker_lineup(worker, secrets);
    if (bound_is_tiny(&worker->board, secrets) && lineup.count > LONG_LINEUP) {
        Lineup own = lineup_of_secrets(&own_room, secrets);
        *reach = scan_reach(worker, secrets, &own);
        *reach = max_int(*reach, scan_reach_until(worker, secrets, &lineup));
    } else {
        *reach = scan_reach(worker, secrets, &lineup);
    }
    return bound_by_reach(secrets.count, *reach, turns);
}
