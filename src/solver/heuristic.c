#include "heuristic.h"

#include <string.h>

enum {
    WORK_PER_JUDGED_BLOCK = 100,
    ROUGH_GUESSES = 2 * LANES,
    LOG_FRACTION_BITS = 20,
    /* Entropy alone rates a win like any group of one, though it saves a whole guess. */
    ENTROPY_FOR_NO_WIN = 2 << LOG_FRACTION_BITS,
    FEW_SECRETS = 40, /* up to here, most guesses can be dropped for making too few groups */
};

/* log2 in fixed point. libm's may round differently from one machine to the next, which could
 * change a guess. Squaring a number in 1..2 doubles its logarithm, and so shows the next bit. */
static uint64_t fixed_log2(uint64_t value) {
    enum { POINT = 30 };
    uint64_t result = 0;
    while (value >> (result + 1) != 0) {
        result++;
    }
    uint64_t mantissa = value << POINT >> result;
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
    for (; worker->entropy_count <= largest; worker->entropy_count++) {
        size_t size = worker->entropy_count;
        worker->entropy[size] = size * fixed_log2(size);
    }
}

typedef struct {
    Worker *worker;
    StrategyRule rule;
    Probes probes;
    /* The rule's score, then whether the guess cannot win, then the guess: the least is best. */
    uint64_t best;
} Judge;

static uint64_t standing(uint64_t score, bool wins, Packed guess) {
    return (score << 1 | !wins) << PACKED_BITS | guess;
}

/* Lower is better. */
static uint64_t score_lane(const Judge *judge, const GroupSizes *sizes, size_t lane, bool wins) {
    int groups = judge->worker->board.slot_count;
    uint64_t score = 0;
    if (judge->rule == STRATEGY_ENTROPY) {
        score = wins ? 0 : ENTROPY_FOR_NO_WIN;
        for (int group = 0; group < groups; group++) {
            score += judge->worker->entropy[sizes->size[group][lane]];
        }
    } else if (judge->rule == STRATEGY_MINIMAX) {
        for (int group = 0; group < groups; group++) {
            score = sizes->size[group][lane] > score ? sizes->size[group][lane] : score;
        }
    } else {
        score = !wins;
        for (int group = 0; group < groups; group++) {
            score += sizes->size[group][lane] == 0;
        }
    }
    return score;
}

/* No guess that cannot win and makes so many groups scores below one that makes them even. */
static uint64_t score_of_even_split(const Judge *judge, size_t groups) {
    size_t count = judge->probes.count;
    size_t hints = (size_t)judge->worker->board.slot_count + 1;
    groups = groups < hints ? groups : hints;
    size_t size = count / groups;
    size_t larger = count % groups;
    if (judge->rule == STRATEGY_ENTROPY) {
        const uint64_t *entropy = judge->worker->entropy;
        return ENTROPY_FOR_NO_WIN + (groups - larger) * entropy[size] +
               (larger > 0 ? larger * entropy[size + 1] : 0);
    }
    return judge->rule == STRATEGY_MINIMAX ? size + (larger > 0) : hints - groups;
}

static void judge_lineup(Judge *judge, const Lineup *lineup) {
    Worker *worker = judge->worker;
    for (size_t block = 0; block < blocks_for(lineup->count); block++) {
        if (!worker_spend(worker, judge->probes.count + WORK_PER_JUDGED_BLOCK)) {
            return;
        }
        GroupSizes sizes;
        worker->kernel->sizes(judge->probes, lineup, block, &sizes);
        uint16_t grouped[LANES] = {0};
        for (int group = 0; group < worker->board.slot_count; group++) {
            for (size_t lane = 0; lane < LANES; lane++) {
                grouped[lane] += sizes.size[group][lane];
            }
        }
        for (size_t lane = 0; lane < LANES; lane++) {
            bool wins = grouped[lane] < judge->probes.count;
            uint64_t result = standing(score_lane(judge, &sizes, lane, wins), wins, 0);
            if (result < judge->best) {
                result |= lineup_guess(lineup, worker->board.shape.digits, block * LANES + lane);
                judge->best = result < judge->best ? result : judge->best;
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
    for (size_t i = 0; i < lineup->count && standing(score, false, 0) < judge->best; i++) {
        const uint8_t *next = memchr(reaches + i, reach, lineup->count - i);
        if (next == NULL) {
            break;
        }
        i = (size_t)(next - reaches);
        Packed guess = lineup_guess(lineup, judge->worker->board.shape.digits, i);
        if (standing(score, false, guess) < judge->best) {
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
    if (judge->best < standing(score_of_even_split(judge, secrets.count), false, 0)) {
        return;
    }
    Lineup lineup = worker_lineup(worker, secrets);
    int highest = worker->kernel->reach(judge->probes, &lineup, worker->reach);
    for (int reach = highest; reach > 1; reach--) {
        judge_reach(judge, &lineup, reach);
    }
}

static Packed verdict(const Judge *judge, Secrets secrets) {
    return judge->worker->status == SOLVER_OK ? judge->best & ((1U << PACKED_BITS) - 1)
                                              : secrets.code[0];
}

Packed heuristic_guess(Worker *worker, Secrets secrets, StrategyRule rule) {
    /* Of two secrets either will do, and at the opening every guess is like any other. */
    if (secrets.count <= 2 || secrets.count == shape_code_count(worker->board.shape)) {
        return secrets.code[0];
    }
    extend_entropy_table(worker, secrets.count);
    Judge judge = {worker, rule, worker_probes(worker, secrets), UINT64_MAX};
    if (secrets.count <= FEW_SECRETS) {
        judge_few(&judge, secrets);
    } else {
        Lineup lineup = worker_lineup(worker, secrets);
        judge_lineup(&judge, &lineup);
    }
    return verdict(&judge, secrets);
}

Packed heuristic_rough_guess(Worker *worker, Secrets secrets) {
    extend_entropy_table(worker, secrets.count);
    Judge judge = {worker, STRATEGY_ENTROPY, worker_probes(worker, secrets), UINT64_MAX};
    Lineup sample = lineup_empty(worker->blocks);
    for (size_t i = 0; i < ROUGH_GUESSES; i++) {
        lineup_append(&sample, worker->blocks, secrets.code[i * secrets.count / ROUGH_GUESSES]);
    }
    judge_lineup(&judge, &sample);
    return verdict(&judge, secrets);
}
