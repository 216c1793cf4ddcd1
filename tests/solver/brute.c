#include "brute.h"

#include "support/test.h"
#include "yagu/base/memory.h"

#include <math.h>
#include <stdlib.h>

enum { HINTS = 49, MOST_GROUPS = 28, KNOWN_BITS = 18 };

/* Bit i stands for secret i. */
typedef uint64_t Subset;

typedef struct {
    Subset wins;
    int count;
    Subset group[MOST_GROUPS];
} Outcome;

typedef struct {
    Subset subset;
    int turns;
    int total;
} Known;

typedef struct {
    size_t guesses;
    bool hard;
    Outcome *outcome;
    Known *known;
} Brute;

static int hint_number(Code secret, Code guess) {
    Hint hint = code_score(secret, guess);
    return hint.balls + 7 * hint.strikes;
}

static int least_total(const Brute *brute, Subset subset, int turns);

static int total_with(const Brute *brute, Subset subset, int turns, size_t guess) {
    const Outcome *outcome = &brute->outcome[guess];
    if (brute->hard && (outcome->wins & subset) == 0) {
        return BRUTE_NEVER;
    }
    int total = __builtin_popcountll(subset);
    for (int i = 0; i < outcome->count; i++) {
        Subset group = subset & outcome->group[i];
        if (group == subset) {
            return BRUTE_NEVER;
        }
        if (group != 0) {
            total += least_total(brute, group, turns == BRUTE_ANY_TURNS ? turns : turns - 1);
        }
    }
    return total;
}

static int least_total(const Brute *brute, Subset subset, int turns) {
    Known *known =
        &brute->known[(subset * 31 + (Subset)turns) * 0x9E3779B97F4A7C15U >> (64 - KNOWN_BITS)];
    if (known->subset == subset && known->turns == turns) {
        return known->total;
    }
    int least = BRUTE_NEVER;
    for (size_t guess = 0; guess < brute->guesses && turns != 0; guess++) {
        int total = total_with(brute, subset, turns, guess);
        least = total < least ? total : least;
    }
    *known = (Known){subset, turns, least};
    return least;
}

static Outcome outcome_of(Code guess, const Code *secrets, size_t count) {
    Outcome outcome = {0};
    Subset by_hint[HINTS] = {0};
    for (size_t i = 0; i < count; i++) {
        *(code_equal(secrets[i], guess) ? &outcome.wins
                                        : &by_hint[hint_number(secrets[i], guess)]) |= (Subset)1
                                                                                       << i;
    }
    for (int hint = 0; hint < HINTS; hint++) {
        if (by_hint[hint] != 0) {
            outcome.group[outcome.count++] = by_hint[hint];
        }
    }
    return outcome;
}

BruteResult brute_optimal(const Game *game, int turns) {
    BruteResult result = {.total = BRUTE_NEVER};
    Code *secrets = game_secrets(game, &result.secrets);
    ck_assert(result.secrets >= 1 && result.secrets <= BRUTE_MAX_SECRETS);
    Brute brute = {.guesses = shape_code_count(game->shape), .hard = game->hard};
    brute.outcome = memory_new(brute.guesses, sizeof *brute.outcome);
    brute.known = memory_new(1 << KNOWN_BITS, sizeof *brute.known);
    for (size_t i = 0; i < brute.guesses; i++) {
        brute.outcome[i] = outcome_of(shape_code_at(game->shape, i), secrets, result.secrets);
    }
    Subset all = UINT64_MAX >> (BRUTE_MAX_SECRETS - result.secrets);
    bool best_wins = false;
    for (size_t i = 0; i < brute.guesses; i++) {
        int total = total_with(&brute, all, turns, i);
        bool wins = brute.outcome[i].wins != 0;
        if (total < result.total || (total == result.total && wins && !best_wins)) {
            result.total = total;
            result.best = shape_code_at(game->shape, i);
            best_wins = wins;
        }
    }
    free(brute.known);
    free(brute.outcome);
    free(secrets);
    return result;
}

/* Lower is better. */
static double rule_score(StrategyRule rule, Code guess, const Code *secrets, size_t count) {
    int size[HINTS] = {0};
    for (size_t i = 0; i < count; i++) {
        size[hint_number(secrets[i], guess)]++;
    }
    double score = 0;
    for (int hint = 0; hint < HINTS; hint++) {
        if (size[hint] > 0) {
            score = rule == STRATEGY_ENTROPY ? score + size[hint] * log2(size[hint])
                    : rule == STRATEGY_PARTS ? score - 1
                                             : fmax(score, size[hint]);
        }
    }
    return score;
}

Code brute_heuristic(const Game *game, StrategyRule rule) {
    size_t count = 0;
    Code *secrets = game_secrets(game, &count);
    Code best = {0};
    double best_score = INFINITY;
    for (size_t i = 0; i < shape_code_count(game->shape); i++) {
        Code guess = shape_code_at(game->shape, i);
        double for_no_win = (rule == STRATEGY_ENTROPY ? 2 : 0) + 1e-7;
        double handicap = code_fits(guess, game->clue, game->count) ? 0 : for_no_win;
        double score = rule_score(rule, guess, secrets, count) + handicap;
        if (score < best_score - 1e-9) {
            best_score = score;
            best = guess;
        }
    }
    free(secrets);
    return best;
}
