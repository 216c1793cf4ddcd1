#include "search.h"
#include "weighing.h"

#include <stdlib.h>

enum { GUESS_BITS = 17, MOST_GUESSES = (1 << GUESS_BITS) - 1 };

/* A floor's guesses may be anything, since a limit less other scores can borrow from the losses.
 * Rounding them down keeps it a floor. */
static Cost pack(Score score) {
    score = min_score(score, STAKES_MAX_SECRETS * SCORE_LOSS + MOST_GUESSES);
    return (Cost)(score / SCORE_LOSS << GUESS_BITS | min_score(score % SCORE_LOSS, MOST_GUESSES));
}

static Score unpack(Cost packed) {
    return (packed >> GUESS_BITS) * SCORE_LOSS + (packed & MOST_GUESSES);
}

static MemoKey key_of(const Board *board, Position position) {
    Stakes stakes = position.stakes;
    int terms = (1 << 1 | stakes.dodging) << 16 | stakes.outs << 8 | stakes.turns;
    return memo_key(board, position.secrets, (uint32_t)terms);
}

static bool only_turns(Stakes stakes) {
    return stakes.outs == OUTS_ANY && !stakes.dodging;
}

static Cost as_cost(Score limit) {
    return (Cost)min_score(limit, COST_NEVER);
}

typedef struct {
    Packed guess;
    uint32_t unevenness;
    Score floor;
} Option;

typedef struct {
    Option *option; /* to be freed */
    size_t count;
    Score floor_of_others;
} Options;

static Score floor_of_group(Worker *worker, size_t count, Stakes stakes) {
    return stakes_floor(&worker->board, count, stakes);
}

/* The guesses whose floor is below the limit and that no symmetry repeats. */
static Options list_options(Worker *worker, Position position, Score limit) {
    Symmetries symmetries;
    worker_symmetries(worker, position.secrets, &symmetries);
    Lineup lineup = worker_lineup(worker, position.secrets);
    Options options = {worker_allocate(worker, lineup.count, sizeof(Option)), 0, SCORE_NEVER};
    Weights weights = weights_make(worker, position, position.secrets, floor_of_group);
    Score games = stakes_games(position.stakes, position.secrets.count);
    Weighing weighing;
    for (size_t i = 0; i < lineup.count; i++) {
        if (i % LANES == 0 && !weights_weigh(&weights, &lineup, i / LANES, &weighing)) {
            break;
        }
        Score floor = games + weighing.weight[i % LANES];
        if (floor >= limit) {
            options.floor_of_others = min_score(options.floor_of_others, floor);
            continue;
        }
        Packed guess = lineup_guess(&lineup, worker->board.shape.digits, i);
        if (!symmetry_has_lower(&symmetries, guess)) {
            options.option[options.count++] =
                (Option){guess, weighing.unevenness[i % LANES], floor};
        }
    }
    free(weights.of_others);
    worker_spend(worker, WORK_PER_SET + WORK_PER_GUESS * options.count);
    return options;
}

static int compare_options(const void *a, const void *b) {
    const Option *x = a;
    const Option *y = b;
    if (x->floor != y->floor) {
        return x->floor < y->floor ? -1 : 1;
    }
    if (x->unevenness != y->unevenness) {
        return x->unevenness < y->unevenness ? -1 : 1;
    }
    return (x->guess > y->guess) - (x->guess < y->guess);
}

static void sort_options(Worker *worker, Option *option, size_t count) {
    enum { WORK_PER_SORTED = 40 };
    if (count > 1 && worker_spend(worker, count * WORK_PER_SORTED)) {
        qsort(option, count, sizeof *option, compare_options);
    }
}

/* Moves the most promising option to the front. */
static void lead_with_best(Option *option, size_t count) {
    for (size_t i = 1; i < count; i++) {
        if (compare_options(&option[i], option) < 0) {
            Option better = option[i];
            option[i] = *option;
            *option = better;
        }
    }
}

/* The first option mostly leaves few others worth sorting. */
static Score try_options(Worker *worker, Position position, Score floor, Score limit) {
    Options options = list_options(worker, position, limit);
    Score least = options.floor_of_others;
    size_t left = 0;
    if (options.count > 0) {
        lead_with_best(options.option, options.count);
        least = min_score(least,
                          stakes_score_of_guess(worker, position, options.option[0].guess, limit));
    }
    for (size_t i = 1; i < options.count && least > floor; i++) {
        options.option[left] = options.option[i];
        left += options.option[i].floor < least;
    }
    sort_options(worker, options.option, left);
    for (size_t i = 0; i < left && options.option[i].floor < least && least > floor; i++) {
        Packed guess = options.option[i].guess;
        least = min_score(least,
                          stakes_score_of_guess(worker, position, guess, min_score(least, limit)));
    }
    free(options.option);
    return least;
}

/* With two turns, a guess finds itself and one secret of each group. Its reach counts the first of
 * those twice, so of the guesses that reach furthest, one that cannot win finds the most. */
static Score score_in_two_turns(Worker *worker, Secrets secrets) {
    Lineup lineup = worker_lineup(worker, secrets);
    if (!worker_spend(worker, blocks_for(lineup.count) * (secrets.count + WORK_PER_BLOCK) / 2)) {
        return SCORE_NEVER;
    }
    int reach = worker->kernel->reach(worker_probes(worker, secrets), &lineup, worker->reach);
    bool wins = true;
    for (size_t i = 0; i < lineup.count && wins; i++) {
        wins = worker->reach[i] != reach ||
               secrets_hold(secrets, lineup_guess(&lineup, worker->board.shape.digits, i));
    }
    return (secrets.count - (size_t)reach + wins) * SCORE_LOSS + 2 * secrets.count - wins;
}

/* What it costs to win for certain, outs aside, is a floor, and without outs it is the score. */
static Score solve(Worker *worker, Position position, Score floor, Score limit) {
    Secrets secrets = position.secrets;
    Stakes stakes = position.stakes;
    if (only_turns(stakes) && stakes.turns == 2 && secrets.count <= UINT8_MAX) {
        return score_in_two_turns(worker, secrets);
    }
    if (!stakes.dodging && floor < SCORE_LOSS) {
        Cost cost = search_cost(worker, secrets, stakes.turns, as_cost(limit));
        floor = cost < COST_NEVER ? (Score)cost : SCORE_LOSS;
        if (floor >= limit || (cost < COST_NEVER && only_turns(stakes))) {
            return floor;
        }
    }
    Score least = try_options(worker, position, floor, limit);
    return least > floor ? least : floor;
}

Score stakes_score(Worker *worker, Position position, Score limit) {
    Score floor = stakes_floor(&worker->board, position.secrets.count, position.stakes);
    bool is_pair = position.secrets.count == 2 && position.stakes.outs == OUTS_ANY;
    if (floor >= limit || position_is_plain(position) || is_pair) {
        return floor;
    }
    if (stakes_equal(position.stakes, NO_STAKES)) {
        return search_cost(worker, position.secrets, TURNS_ANY, as_cost(limit));
    }
    if (!worker_spend(worker, WORK_PER_SET + 2 * position.secrets.count)) {
        return SCORE_NEVER;
    }
    MemoKey key = key_of(&worker->board, position);
    Bound known = memo_find(&worker->memo, key);
    floor = unpack(known.cost) > floor ? unpack(known.cost) : floor;
    if (known.exact || floor >= limit) {
        return floor;
    }
    Score score = solve(worker, position, floor, limit);
    if (worker->status == SOLVER_OK) {
        memo_keep(&worker->memo, key, (Bound){pack(score), score < limit});
    }
    return score;
}

/* Raises the sequels' floors to their scores, until `total` reaches the limit with them. */
static Score settle(Worker *worker, const Sequels *sequels, Score total, Score limit) {
    Score floor[MAX_GROUPS];
    for (int i = 0; i < sequels->count; i++) {
        Position sequel = sequels->position[i];
        floor[i] = stakes_floor(&worker->board, sequel.secrets.count, sequel.stakes);
        total += floor[i];
    }
    for (int i = 0; i < sequels->count && total < limit; i++) {
        total -= floor[i];
        total += stakes_score(worker, sequels->position[i], limit - total);
    }
    return min_score(total, SCORE_NEVER);
}

Score stakes_score_of_guess(Worker *worker, Position position, Packed guess, Score limit) {
    Secrets secrets = position.secrets;
    int turns = position.stakes.turns;
    if (only_turns(position.stakes) && (turns == TURNS_ANY || limit <= COST_NEVER)) {
        return search_cost_of_guess(worker, secrets, turns, guess, as_cost(limit));
    }
    if (!worker_spend(worker, WORK_PER_SET + 2 * secrets.count)) {
        return SCORE_NEVER;
    }
    Sequels sequels = position_follow(&worker->board, position, guess);
    Score score = settle(worker, &sequels, stakes_games(position.stakes, secrets.count), limit);
    free(sequels.room);
    return score;
}

Packed stakes_first_best(Worker *worker, Position position, Score score) {
    Secrets secrets = position.secrets;
    if (position_is_plain(position) || worker->status != SOLVER_OK) {
        return secrets.code[0];
    }
    if (only_turns(position.stakes) && score < COST_NEVER) {
        return search_first_best(worker, secrets, position.stakes.turns, (Cost)score);
    }
    Options options = list_options(worker, position, score + 1);
    for (size_t i = 0; i < options.count; i++) {
        Packed guess = options.option[i].guess;
        options.option[i] = (Option){guess, .floor = !secrets_hold(secrets, guess)};
    }
    sort_options(worker, options.option, options.count);
    Packed best = secrets.code[0];
    for (size_t i = 0; i < options.count && worker->status == SOLVER_OK; i++) {
        best = options.option[i].guess;
        if (stakes_score_of_guess(worker, position, best, score + 1) == score) {
            break;
        }
    }
    free(options.option);
    return best;
}
