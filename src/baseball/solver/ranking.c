#include "ranking.h"

#include "heuristic.h"
#include "weighing.h"

#include <stdlib.h>

enum {
    LEAST_SAMPLED_SECRETS = 2048,
    LEAST_SAMPLED_BLOCKS = 2,
    WORK_PER_SAMPLED_BLOCK = 1000,
    MOST_SECRETS_FOR_REACH = 200,
    MOST_SECRETS_FOR_SYMMETRY = 10000, /* beyond this, checking symmetries is not quick */
};

/* A set that one guess tells apart costs 2n - 1. That stops being likely as n nears b, the number
 * of calls, and from there on a secret takes another guess each time n grows by the root of 3b. */
static Score typical_cost(const Board *board, size_t count) {
    uint64_t calls = (uint64_t)board->slot_count;
    uint64_t growth = fixed_log2(calls * calls + count * count) - fixed_log2(calls * calls);
    return ESTIMATE_SCALE * (2 * count - 1) +
           ESTIMATE_SCALE * (count > 2 ? count : 0) * growth / fixed_log2(3 * calls);
}

static Score cached_cost(Worker *worker, size_t count) {
    if (count > KERNEL_MAX_SECRETS) {
        return typical_cost(&worker->board, count);
    }
    if (worker->typical[count] == 0) {
        worker->typical[count] = (uint32_t)typical_cost(&worker->board, count);
    }
    return worker->typical[count];
}

/* How many of the secrets good play finds in the turns, times the scale. The most is 1 in one
 * turn and about 0.9 b in two, and grows by about half of b a turn. Only much larger sets get
 * there, since some groups come out small. */
static Score typically_found(const Board *board, size_t count, int turns) {
    uint64_t calls = (uint64_t)board->slot_count + 1;
    uint64_t most = turns > 1 ? calls : (uint64_t)turns;
    for (int turn = 2; turn < turns && most < 4 * count; turn++) {
        most += most * (calls - 1) / 2;
    }
    if (turns <= 1 || count >= 3 * most / 2 || 2 * count <= most) {
        return ESTIMATE_SCALE * min_size(count, most);
    }
    uint64_t crowding = 2 * count - most;
    return ESTIMATE_SCALE * count - ESTIMATE_SCALE * crowding * crowding / (8 * most);
}

Score ranking_estimate(Worker *worker, size_t count, Stakes stakes) {
    if (count == 0) {
        return 0;
    }
    int turns = stakes.outs == 0 ? 0 : stakes.turns;
    size_t games = stakes_games(stakes, count);
    Score guesses = cached_cost(worker, count);
    if (stakes.dodging) {
        /* Being left with the largest group every time, a guess tells about 0.7 as much. */
        guesses = ESTIMATE_SCALE + (guesses / count - ESTIMATE_SCALE) * 10 / 7;
    }
    if (turns == TURNS_ANY) {
        return guesses;
    }
    Score lost = ESTIMATE_SCALE * count - typically_found(&worker->board, count, turns);
    return lost * games / count * SCORE_LOSS +
           min_score(guesses, ESTIMATE_SCALE * games * (size_t)turns);
}

/* The best so far, in order. */
typedef struct {
    Prospect *best;
    size_t width;
    size_t count;
    const Symmetries *symmetries; /* to weed out equals, or NULL */
} Podium;

static bool ranks_before(Prospect a, Prospect b) {
    return a.estimate != b.estimate ? a.estimate < b.estimate : a.guess < b.guess;
}

static void offer(Podium *podium, Prospect prospect) {
    bool full = podium->count == podium->width;
    if ((full && !ranks_before(prospect, podium->best[podium->count - 1])) ||
        (podium->symmetries != NULL && symmetry_has_lower(podium->symmetries, prospect.guess))) {
        return;
    }
    podium->count += !full;
    size_t at = podium->count - 1;
    for (; at > 0 && ranks_before(prospect, podium->best[at - 1]); at--) {
        podium->best[at] = podium->best[at - 1];
    }
    podium->best[at] = prospect;
}

/* One from each of `count` equal stretches, since evenly spaced codes could all end alike. To be
 * freed. */
static Secrets sample_of(Secrets secrets, size_t count) {
    Random random = random_from_seed(secrets.count);
    count = min_size(count, secrets.count);
    Secrets sample = {room_for(count, sizeof(Packed)), 0};
    for (; sample.count < count; sample.count++) {
        int first = (int)(sample.count * secrets.count / count);
        int last = (int)((sample.count + 1) * secrets.count / count) - 1;
        sample.code[sample.count] =
            secrets.code[first == last ? first : random_between(&random, first, last)];
    }
    return sample;
}

static void rank(Worker *worker, Position position, size_t sample_size, const Lineup *lineup,
                 Podium *podium) {
    Secrets sample = sample_of(position.secrets, sample_size);
    Weights weights = weights_make(worker, position, sample, ranking_estimate);
    Weighing weighing;
    for (size_t first = 0;
         first < lineup->count && weights_weigh(&weights, lineup, first / LANES, &weighing);
         first += LANES) {
        Score worst = podium->count == podium->width ? podium->best[podium->count - 1].estimate
                                                     : SCORE_NEVER - 1;
        for (size_t lane = 0; lane < min_size(LANES, lineup->count - first); lane++) {
            if (weighing.weight[lane] <= worst) {
                Packed guess = lineup_guess(lineup, worker->board.shape.digits, first + lane);
                offer(podium, (Prospect){guess, weighing.weight[lane]});
            }
        }
    }
    free(weights.of_others);
    free(sample.code);
}

/* Counting a guess's groups takes a fraction of the time that weighing them does, and the best
 * guesses for a small set make many. So this keeps those that reach furthest: at least `wanted`. */
static Lineup furthest_reaching(Worker *worker, Secrets secrets, Lineup all, size_t wanted) {
    if (!worker_spend(worker, blocks_for(all.count) * (secrets.count + WORK_PER_BLOCK) / 2)) {
        return all;
    }
    int least = worker->kernel->reach(worker_probes(worker, secrets), &all, worker->reach);
    for (; least > 0; least--) {
        uint32_t count = 0;
        for (size_t i = 0; i < all.count; i++) {
            count += worker->reach[i] >= (uint8_t)least;
        }
        if (count >= wanted) {
            break;
        }
    }
    Lineup kept = lineup_empty(worker->blocks);
    for (size_t i = 0; i < all.count; i++) {
        if (worker->reach[i] >= least) {
            lineup_append(&kept, worker->blocks, lineup_guess(&all, worker->board.shape.digits, i));
        }
    }
    return kept;
}

size_t ranking_best(Worker *worker, Position position, Prospect *best, size_t width) {
    Symmetries symmetries;
    Podium podium = {best, width, .symmetries = NULL};
    if (width > 1) {
        worker_symmetries(worker, position.secrets, &symmetries);
        podium.symmetries = &symmetries;
    }
    Lineup lineup = worker_lineup(worker, position.secrets);
    size_t wanted = 5 * position.secrets.count / 2 + 4 * width;
    if (position.secrets.count < MOST_SECRETS_FOR_REACH && lineup.count > 8 * wanted &&
        position.stakes.outs == OUTS_ANY && !position.stakes.dodging) {
        lineup = furthest_reaching(worker, position.secrets, lineup, wanted);
    }
    rank(worker, position, KERNEL_MAX_SECRETS, &lineup, &podium);
    return worker->status == SOLVER_OK ? podium.count : 0;
}

/* The secrets go first, since they tend to be good guesses; room that is left goes to any codes. */
static Lineup sampled_lineup(Worker *worker, Secrets secrets, size_t work) {
    size_t work_per_block = min_size(secrets.count, LEAST_SAMPLED_SECRETS) + WORK_PER_SAMPLED_BLOCK;
    size_t blocks = LEAST_SAMPLED_BLOCKS + work / work_per_block;
    size_t guesses = min_size(blocks * LANES, worker->board.code_count);
    Secrets own = sample_of(secrets, guesses);
    Lineup lineup = lineup_of_secrets(worker->blocks, own);
    free(own.code);
    Random random = random_from_seed(secrets.count);
    while (lineup.count < guesses && !worker->hard) {
        Code code = shape_draw_code(worker->board.shape, &random);
        lineup_append(&lineup, worker->blocks, packed_from_code(code));
    }
    return lineup;
}

Packed ranking_quick_guess(Worker *worker, Position position, size_t work) {
    Secrets secrets = position.secrets;
    bool is_opening = secrets.count == worker->board.code_count;
    if (position_is_plain(position) || all_guesses_are_alike(&worker->board, secrets)) {
        return secrets.code[0];
    }
    int64_t work_left = worker->work_left;
    worker->work_left = INT64_MAX;
    Lineup lineup = {0};
    if (is_opening || (secrets.count <= MOST_SECRETS_FOR_SYMMETRY && work > 0)) {
        lineup = worker_lineup(worker, secrets);
    }
    size_t sample_size = min_size(secrets.count, KERNEL_MAX_SECRETS);
    if (lineup.count == 0 ||
        (!is_opening && blocks_for(lineup.count) * (sample_size + WORK_PER_JUDGED_BLOCK) > work)) {
        lineup = sampled_lineup(worker, secrets, work);
        sample_size = LEAST_SAMPLED_SECRETS;
    }
    Prospect best = {.guess = secrets.code[0]};
    rank(worker, position, sample_size, &lineup, &(Podium){&best, .width = 1});
    worker->work_left = work_left;
    return best.guess;
}
