#include "duel_hunt.h"

#include <stdlib.h>
#include <string.h>

enum { BUCKETS = 1 << 15, SLAB_WORDS = 1 << 15, WORK_PER_PITCH = 20, WORK_PER_SCANNED_BLOCK = 50 };

struct Slab {
    Slab *earlier;
    size_t left;
    uint64_t word[];
};

void hunts_free(Hunts *hunts) {
    while (hunts->slab != NULL) {
        Slab *earlier = hunts->slab->earlier;
        free(hunts->slab);
        hunts->slab = earlier;
    }
}

/* Memory that lasts as long as the hunts. */
static void *take(Hunts *hunts, size_t count, size_t size) {
    size_t words = (count * size + sizeof(uint64_t) - 1) / sizeof(uint64_t);
    if (hunts->slab == NULL || hunts->slab->left < words) {
        size_t room = words > SLAB_WORDS ? words : SLAB_WORDS;
        size_t bytes = sizeof(Slab) + room * sizeof(uint64_t);
        if (bytes > hunts->bytes_left && hunts->worker->status == SOLVER_OK) {
            hunts->worker->status = SOLVER_TOO_BIG;
        }
        Slab *slab =
            hunts->worker->status == SOLVER_OK ? worker_allocate(hunts->worker, 1, bytes) : NULL;
        if (slab == NULL) {
            return NULL;
        }
        *slab = (Slab){hunts->slab, room};
        hunts->slab = slab;
        hunts->bytes_left -= bytes;
    }
    hunts->slab->left -= words;
    return &hunts->slab->word[hunts->slab->left];
}

static bool prepare(Hunts *hunts) {
    if (hunts->bucket == NULL) {
        hunts->scratch = take(hunts, hunts->worker->board.code_count, sizeof(Pitch));
        hunts->bucket = hunts->scratch != NULL ? take(hunts, BUCKETS, sizeof(Hunt *)) : NULL;
        for (size_t i = 0; hunts->bucket != NULL && i < BUCKETS; i++) {
            hunts->bucket[i] = NULL;
        }
    }
    return hunts->bucket != NULL && hunts->worker->status == SOLVER_OK;
}

static Pace pace_of(size_t by_one, size_t by_two, size_t by_three, size_t later) {
    Pace pace = {{0, (uint16_t)by_one, (uint16_t)by_two, (uint16_t)by_three}};
    for (int turn = 4; turn < PACE_TURNS; turn++) {
        pace.by[turn] = (uint16_t)later;
    }
    return pace;
}

/* For each guess of a block, sums over the groups that it leaves in play. */
typedef struct {
    uint16_t secrets[LANES];
    uint16_t groups[LANES];
    uint16_t within_two[LANES]; /* at most one for each call, as in bounds.h */
    uint32_t squares[LANES];
} Tally;

static Tally tally_of(const GroupSizes *sizes, int first, int end) {
    Tally tally = {0};
    uint16_t calls = (uint16_t)(end + 1);
    for (int group = first; group < end; group++) {
        for (size_t lane = 0; lane < LANES; lane++) {
            uint16_t size = sizes->size[group][lane];
            tally.secrets[lane] += size;
            tally.groups[lane] = (uint16_t)(tally.groups[lane] + (size > 0));
            tally.within_two[lane] += size < calls ? size : calls;
            tally.squares[lane] += (uint32_t)size * size;
        }
    }
    return tally;
}

/* Writes every guess that tells something into the scratch, and returns how many there are. */
static size_t scan(Hunts *hunts, const Hunt *hunt) {
    enum { WORTH_OF_GROUP = 10 }; /* against the squares of their sizes */
    Worker *worker = hunts->worker;
    Secrets secrets = hunt->position.secrets;
    Lineup lineup = worker_lineup(worker, secrets);
    if (!worker_spend(worker,
                      blocks_for(lineup.count) * (secrets.count + WORK_PER_SCANNED_BLOCK))) {
        return 0;
    }
    Probes probes = worker_probes(worker, secrets);
    bool is_last_out = hunt->position.stakes.outs == 1 && worker->board.slot[0] == SLOT_OF_NOTHING;
    size_t count = 0;
    for (size_t first = 0; first < lineup.count; first += LANES) {
        GroupSizes sizes;
        worker->kernel->sizes(probes, &lineup, first / LANES, &sizes);
        Tally tally = tally_of(&sizes, is_last_out, worker->board.slot_count);
        for (size_t lane = 0; lane < min_size(LANES, lineup.count - first); lane++) {
            size_t struck = is_last_out ? sizes.size[0][lane] : 0;
            size_t wins = secrets.count - struck - tally.secrets[lane];
            size_t gain = WORTH_OF_GROUP * (2 * wins + tally.groups[lane]);
            hunts->scratch[count] =
                (Pitch){lineup_guess(&lineup, worker->board.shape.digits, first + lane),
                        (int32_t)gain - (int32_t)(tally.squares[lane] + struck * secrets.count),
                        pace_of(wins, wins + tally.groups[lane], wins + tally.within_two[lane],
                                secrets.count - struck),
                        .wins = wins > 0};
            count += wins > 0 || tally.groups[lane] + (struck > 0) > 1;
        }
    }
    return count;
}

/* Works out the hunt's two paces. The sure one is that of its most promising guess. */
static bool survey(Hunts *hunts, Hunt *hunt) {
    size_t count = scan(hunts, hunt);
    if (count == 0) {
        return false;
    }
    const Pitch *best = hunts->scratch;
    Pace most = {0};
    for (const Pitch *pitch = hunts->scratch; pitch < hunts->scratch + count; pitch++) {
        best = pitch->promise > best->promise ? pitch : best;
        for (int turn = 0; turn < PACE_TURNS; turn++) {
            most.by[turn] =
                pitch->most.by[turn] > most.by[turn] ? pitch->most.by[turn] : most.by[turn];
        }
    }
    hunt->most = most;
    hunt->least_struck = (uint16_t)(hunt->position.secrets.count - most.by[PACE_TURNS - 1]);
    Pitch first = *best;
    if (!hunt_follow(hunts, hunt, &first)) {
        return false;
    }
    for (int i = 0; i < first.count; i++) {
        for (int turn = 1; turn < PACE_TURNS; turn++) {
            hunt->sure.by[turn] += first.sequel[i]->sure.by[turn - 1];
        }
    }
    return true;
}

static Hunt *new_hunt(Hunts *hunts, Position position, DuelStanding standing) {
    size_t kept = standing == STANDING_HUNTING ? position.secrets.count : 0;
    Hunt *hunt = take(hunts, 1, sizeof(Hunt) + kept * sizeof(Packed));
    if (hunt != NULL) {
        *hunt = (Hunt){.id = ++hunts->count, .standing = standing, .position = position};
        hunt->position.secrets.code = (Packed *)(hunt + 1);
        memcpy(hunt + 1, position.secrets.code, kept * sizeof(Packed));
    }
    return hunt;
}

Hunt *hunts_add(Hunts *hunts, Position position) {
    Hunt *hunt = prepare(hunts) ? new_hunt(hunts, position, STANDING_HUNTING) : NULL;
    return hunt != NULL && survey(hunts, hunt) ? hunt : NULL;
}

static bool risks_last_out(const Board *board, Position position, Packed guess) {
    Packed room[MAX_GROUPS + 1];
    Clue out = {packed_to_code(guess, board->shape), {0}};
    return position.stakes.outs == 1 &&
           secrets_filter(board, position.secrets, out, room).count > 0;
}

/* A secret that gives every other a safe call of its own; nothing can be better. NULL without one.
 */
static const Packed *telling_secret(const Board *board, Position position) {
    Secrets secrets = position.secrets;
    bool may_be = secrets.count <= (size_t)board->slot_count + 1;
    for (size_t i = 0; may_be && i < secrets.count; i++) {
        if ((secrets.count <= 2 || secrets_told_apart(board, secrets, secrets.code[i])) &&
            !risks_last_out(board, position, secrets.code[i])) {
            return &secrets.code[i];
        }
    }
    return NULL;
}

Hunt *hunts_find(Hunts *hunts, Position position, DuelStanding standing) {
    const Board *board = &hunts->worker->board;
    size_t count = position.secrets.count;
    if (!prepare(hunts)) {
        return NULL;
    }
    bool goes_by_size = standing != STANDING_HUNTING || telling_secret(board, position) != NULL;
    MemoKey key = goes_by_size ? (MemoKey){count, (uint64_t)standing}
                               : memo_key(board, position.secrets, (uint32_t)position.stakes.outs);
    Hunt **bucket = &hunts->bucket[key.first % BUCKETS];
    for (Hunt *hunt = *bucket; hunt != NULL; hunt = hunt->next) {
        if (hunt->key.first == key.first && hunt->key.second == key.second) {
            return hunt;
        }
    }
    Hunt *hunt = new_hunt(hunts, position, standing);
    if (hunt == NULL || (!goes_by_size && !survey(hunts, hunt))) {
        return NULL;
    }
    if (goes_by_size && standing != STANDING_STRUCK_OUT) {
        hunt->is_told_apart = true;
        hunt->most = pace_of(1, count, count, count);
        hunt->most.by[0] = standing == STANDING_FOUND;
        hunt->sure = hunt->most;
    }
    hunt->key = key;
    hunt->next = *bucket;
    *bucket = hunt;
    return hunt;
}

static int compare_pitches(const void *a, const void *b) {
    const Pitch *x = a;
    const Pitch *y = b;
    return x->promise != y->promise ? (x->promise < y->promise) - (x->promise > y->promise)
                                    : (x->guess > y->guess) - (x->guess < y->guess);
}

static size_t scan_distinct(Hunts *hunts, const Hunt *hunt) {
    Symmetries symmetries;
    worker_symmetries(hunts->worker, hunt->position.secrets, &symmetries);
    size_t all = scan(hunts, hunt);
    size_t count = 0;
    for (size_t i = 0; i < all; i++) {
        hunts->scratch[count] = hunts->scratch[i];
        count += !symmetry_has_lower(&symmetries, hunts->scratch[i].guess);
    }
    return count;
}

bool hunt_list_pitches(Hunts *hunts, Hunt *hunt) {
    if (hunt->pitch != NULL) {
        return true;
    }
    size_t count = 1;
    if (hunt->is_told_apart) {
        Packed guess = *telling_secret(&hunts->worker->board, hunt->position);
        hunts->scratch[0] = (Pitch){guess, .most = hunt->most, .wins = true};
    } else {
        count = scan_distinct(hunts, hunt);
    }
    if (worker_spend(hunts->worker, count * WORK_PER_PITCH)) {
        hunt->pitch = take(hunts, count, sizeof(Pitch));
    }
    if (hunt->pitch != NULL) {
        hunt->pitch_count = count;
        qsort(memcpy(hunt->pitch, hunts->scratch, count * sizeof(Pitch)), count, sizeof(Pitch),
              compare_pitches);
    }
    return hunt->pitch != NULL;
}

static bool comes_before(const Hunt *a, const Hunt *b) {
    size_t x = a->position.secrets.count;
    size_t y = b->position.secrets.count;
    return x != y ? x > y : a->id < b->id;
}

/* In one order whatever the calls, so that twins are seen at a glance. */
static bool add_sequel(Pitch *pitch, Hunt *sequel) {
    if (sequel == NULL) {
        return false;
    }
    int at = pitch->count++;
    for (; at > 0 && comes_before(sequel, pitch->sequel[at - 1]); at--) {
        pitch->sequel[at] = pitch->sequel[at - 1];
    }
    pitch->sequel[at] = sequel;
    for (int turn = 1; turn < PACE_TURNS; turn++) {
        pitch->most.by[turn] += sequel->most.by[turn - 1];
    }
    return true;
}

bool hunt_follow(Hunts *hunts, const Hunt *hunt, Pitch *pitch) {
    Worker *worker = hunts->worker;
    if (!worker_spend(worker, 2 * WORK_PER_SET + 8 * hunt->position.secrets.count)) {
        return false;
    }
    Sequels sequels = position_follow(&worker->board, hunt->position, pitch->guess);
    pitch->sequel = take(hunts, (size_t)sequels.count + pitch->wins, sizeof(Hunt *));
    pitch->most = (Pace){0};
    bool is_well = pitch->sequel != NULL;
    for (int i = 0; i < sequels.count && is_well; i++) {
        Position sequel = sequels.position[i];
        is_well = add_sequel(pitch, hunts_find(hunts, sequel, standing_of(sequel)));
    }
    free(sequels.room);
    Position found = {{&pitch->guess, 1}, NO_STAKES};
    return is_well && (!pitch->wins || add_sequel(pitch, hunts_find(hunts, found, STANDING_FOUND)));
}

bool hunt_follow_listed(Hunts *hunts, const Hunt *hunt, Pitch *pitch) {
    if (pitch->sequel != NULL || !hunt_follow(hunts, hunt, pitch)) {
        return hunts->worker->status == SOLVER_OK;
    }
    for (const Pitch *other = pitch;
         !pitch->is_twin && other > hunt->pitch && (--other)->promise == pitch->promise;) {
        pitch->is_twin = other->count == pitch->count &&
                         memcmp(other->sequel, pitch->sequel, pitch->count * sizeof(Hunt *)) == 0;
    }
    return true;
}
