#include "heuristic.h"

#include <string.h>

enum {
    /* Entropy alone rates a win like any group of one, though it saves a whole guess. */
    ENTROPY_FOR_NO_WIN = 2 << LOG_FRACTION_BITS,
    FEW_SECRETS = 40, /* up to here, most guesses can be dropped for making too few groups */
};

/* Squaring a number in 1..2 doubles its logarithm, and so shows the next bit. */
uint64_t fixed_log2(uint64_t value) {
    enum { POINT = 30 };
    uint64_t result = 0;
    while (value >> (result + 1) != 0) {
        result++;
    }
    uint64_t mantissa = result > POINT ? value >> (result - POINT) : value << (POINT - result);
    for (int bit = 0; bit < LOG_FRACTION_BITS; bit++) {
        mantissa = mantissa * mantissa >> POINT;
        uint64_t carry = mantissa >> (POINT + 1);
        mantissa >>= carry;
        result = result << 1 | carry;
    }
    return result;
}

/* A group of n secrets leaves n log n bits to be found; the guess that leaves fewest tells most. */
static void extend_entropy_table(Worker *worker, size_t largest) {
    for (; worker->entropy_count <= largest && worker->entropy_count <= KERNEL_MAX_SECRETS;
         worker->entropy_count++) {
        size_t size = worker->entropy_count;
        worker->entropy[size] = size * fixed_log2(size);
    }
}

/* The least is best. */
typedef struct {
    uint64_t merit; /* the rule's score, then whether the guess cannot win */
    Packed guess;
} Standing;

typedef struct {
    Worker *worker;
    StrategyRule rule;
    Secrets secrets;
    Probes probes; /* unless they are too many for the kernel */
    Standing best;
} Judge;

static Standing standing(uint64_t score, bool wins, Packed guess) {
    return (Standing){score << 1 | !wins, guess};
}

static bool beats(Standing a, Standing b) {
    return a.merit != b.merit ? a.merit < b.merit : a.guess < b.guess;
}

/* Adds a group to a guess's score, which is better the lower it is. */
static uint64_t with_group(const Judge *judge, uint64_t score, size_t size) {
    if (judge->rule == STRATEGY_ENTROPY) {
        return score + (size <= KERNEL_MAX_SECRETS ? judge->worker->entropy[size]
                                                   : size * fixed_log2(size));
    }
    if (judge->rule == STRATEGY_MINIMAX) {
        return size > score ? size : score;
    }
    return score + (size == 0);
}

/* For each guess of a block, what its groups add up to: by the rule, and in secrets. */
typedef struct {
    uint64_t score[LANES];
    uint32_t grouped[LANES];
} Sums;

/* A set that is too large for the kernel is counted a part at a time. */
static void sum_in_parts(const Judge *judge, const Lineup *lineup, size_t block, Sums *sums) {
    Worker *worker = judge->worker;
    uint32_t size[MAX_GROUPS][LANES] = {{0}};
    for (size_t done = 0; done < judge->secrets.count; done += KERNEL_MAX_SECRETS) {
        Secrets part = {judge->secrets.code + done,
                        min_size(judge->secrets.count - done, KERNEL_MAX_SECRETS)};
        GroupSizes sizes;
        worker->kernel->sizes(worker_probes(worker, part), lineup, block, &sizes);
        for (int group = 0; group < worker->board.slot_count; group++) {
            for (size_t lane = 0; lane < LANES; lane++) {
                size[group][lane] += sizes.size[group][lane];
            }
        }
    }
    *sums = (Sums){0};
    for (int group = 0; group < worker->board.slot_count; group++) {
        for (size_t lane = 0; lane < LANES; lane++) {
            sums->score[lane] = with_group(judge, sums->score[lane], size[group][lane]);
            sums->grouped[lane] += size[group][lane];
        }
    }
}

static void sum_at_once(const Judge *judge, const Lineup *lineup, size_t block, Sums *sums) {
    int groups = judge->worker->board.slot_count;
    GroupSizes sizes;
    judge->worker->kernel->sizes(judge->probes, lineup, block, &sizes);
    uint16_t grouped[LANES] = {0};
    for (int group = 0; group < groups; group++) {
        for (size_t lane = 0; lane < LANES; lane++) {
            grouped[lane] += sizes.size[group][lane];
        }
    }
    for (size_t lane = 0; lane < LANES; lane++) {
        sums->grouped[lane] = grouped[lane];
    }
    if (judge->rule == STRATEGY_ENTROPY) {
        group_sizes_look_up(&sizes, 0, groups, judge->worker->entropy, sums->score);
        return;
    }
    for (size_t lane = 0; lane < LANES; lane++) {
        sums->score[lane] = 0;
        for (int group = 0; group < groups; group++) {
            sums->score[lane] = with_group(judge, sums->score[lane], sizes.size[group][lane]);
        }
    }
}

static uint64_t score_for_no_win(StrategyRule rule) {
    return rule == STRATEGY_ENTROPY ? ENTROPY_FOR_NO_WIN : rule == STRATEGY_PARTS;
}

/* No guess that cannot win and makes so many groups scores below one that makes them even. */
static uint64_t score_of_even_split(const Judge *judge, size_t groups) {
    size_t count = judge->probes.count;
    size_t calls = (size_t)judge->worker->board.slot_count + 1;
    groups = groups < calls ? groups : calls;
    size_t size = count / groups;
    size_t larger = count % groups;
    if (judge->rule == STRATEGY_ENTROPY) {
        const uint64_t *entropy = judge->worker->entropy;
        return ENTROPY_FOR_NO_WIN + (groups - larger) * entropy[size] +
               (larger > 0 ? larger * entropy[size + 1] : 0);
    }
    return judge->rule == STRATEGY_MINIMAX ? size + (larger > 0) : calls - groups;
}

static void judge_lineup(Judge *judge, const Lineup *lineup) {
    Worker *worker = judge->worker;
    for (size_t block = 0; block < blocks_for(lineup->count); block++) {
        if (!worker_spend(worker, judge->secrets.count + WORK_PER_JUDGED_BLOCK)) {
            return;
        }
        Sums sums;
        (judge->probes.count > 0 ? sum_at_once : sum_in_parts)(judge, lineup, block, &sums);
        for (size_t lane = 0; lane < LANES; lane++) {
            bool wins = sums.grouped[lane] < judge->secrets.count;
            uint64_t score = sums.score[lane] + (wins ? 0 : score_for_no_win(judge->rule));
            Standing result = standing(score, wins, 0);
            if (beats(result, judge->best)) {
                result.guess =
                    lineup_guess(lineup, worker->board.shape.digits, block * LANES + lane);
                judge->best = beats(result, judge->best) ? result : judge->best;
            }
        }
    }
}

/* Judges the guesses of one reach that could still be the best. Those that can win have been
 * judged already, so the reach of any that matters is its number of groups. */
static void judge_reach(Judge *judge, const Lineup *lineup, int reach) {
    const uint8_t *reaches = judge->worker->reach;
    uint64_t score = score_of_even_split(judge, (size_t)reach);
    GuessBlock room;
    Lineup batch = lineup_empty(&room);
    for (size_t i = 0; i < lineup->count && beats(standing(score, false, 0), judge->best); i++) {
        const uint8_t *next = memchr(reaches + i, reach, lineup->count - i);
        if (next == NULL) {
            break;
        }
        i = (size_t)(next - reaches);
        Packed guess = lineup_guess(lineup, judge->worker->board.shape.digits, i);
        if (beats(standing(score, false, guess), judge->best)) {
            lineup_append(&batch, &room, guess);
        }
        if (batch.count == LANES) {
            judge_lineup(judge, &batch);
            batch.count = 0;
        }
    }
    judge_lineup(judge, &batch);
}

static void judge_few(Judge *judge, Secrets secrets) {
    Worker *worker = judge->worker;
    Lineup fitting = lineup_of_secrets(worker->blocks, secrets);
    judge_lineup(judge, &fitting);
    if (beats(judge->best, standing(score_of_even_split(judge, secrets.count), false, 0))) {
        return;
    }
    Lineup lineup = worker_lineup(worker, secrets);
    int highest = worker->kernel->reach(judge->probes, &lineup, worker->reach);
    for (int reach = highest; reach > 1; reach--) {
        judge_reach(judge, &lineup, reach);
    }
}

Packed heuristic_guess(Worker *worker, Secrets secrets, StrategyRule rule) {
    if (secrets.count <= 2 || all_guesses_are_alike(&worker->board, secrets)) {
        return secrets.code[0];
    }
    extend_entropy_table(worker, secrets.count);
    Judge judge = {worker, rule, secrets, .best = {UINT64_MAX, secrets.code[0]}};
    if (secrets.count <= KERNEL_MAX_SECRETS) {
        judge.probes = worker_probes(worker, secrets);
    }
    if (secrets.count <= FEW_SECRETS) {
        judge_few(&judge, secrets);
    } else {
        Lineup lineup = worker_lineup(worker, secrets);
        judge_lineup(&judge, &lineup);
    }
    return judge.best.guess;
}
