#include "analyst.h"

#include "bounds.h"
#include "heuristic.h"
#include "search.h"
#include "yagu/solver/advice.h"

#include <math.h>
#include <stdlib.h>

enum {
    QUICK_WORK = 2000000, /* for searching, and as much again for estimates */
    QUICK_MEMO_ENTRIES = 1 << 14,
    QUICK_MOST_SECRETS = 500, /* beyond this the work would be spent in vain */
    ALWAYS_EXACT_DIGITS = 3,
};

static bool is_on_budget(const Analyst *analyst) {
    Shape shape = analyst->worker.board.shape;
    return analyst->effort == EFFORT_QUICK && (shape.digits > ALWAYS_EXACT_DIGITS || shape.repeats);
}

void analyst_init(Analyst *analyst, Situation situation, Effort effort, const atomic_bool *cancel) {
    Shape shape = situation.shape;
    *analyst = (Analyst){.effort = effort};
    Worker *worker = &analyst->worker;
    worker_init(worker, shape, kernel_fastest(), cancel);
    worker->memo = &analyst->memo;
    worker->hard = situation.hard;
    if (is_on_budget(analyst)) {
        worker->work_left = QUICK_WORK;
    }
    analyst->room[0] = worker_allocate(worker, shape_code_count(shape), sizeof(Packed));
    analyst->room[1] = worker_allocate(worker, shape_code_count(shape), sizeof(Packed));
}

void analyst_free(Analyst *analyst) {
    worker_free(&analyst->worker);
    memo_free(&analyst->memo);
    free(analyst->room[0]);
    free(analyst->room[1]);
}

static bool may_search(const Analyst *analyst, size_t count) {
    if (is_on_budget(analyst)) {
        return count <= QUICK_MOST_SECRETS && analyst->worker.work_left > 0;
    }
    return advice_is_feasible(analyst->worker.board.shape, count);
}

/* A table that is too small for a set is replaced; what it held is cheap beside what is to come. */
static bool fit_memo(Analyst *analyst, size_t count) {
    size_t entries = is_on_budget(analyst)
                         ? QUICK_MEMO_ENTRIES
                         : search_memo_entries(analyst->worker.board.shape, count);
    if (memo_capacity(&analyst->memo) < entries) {
        memo_free(&analyst->memo);
        if (!memo_init(&analyst->memo, entries)) {
            analyst->worker.status = SOLVER_NO_MEMORY;
        }
    }
    return analyst->worker.status == SOLVER_OK;
}

static double mean_cost(Cost cost, Secrets secrets) {
    return (double)cost / (double)secrets.count;
}

static Appraisal prove(Worker *worker, Secrets secrets, const Split *played) {
    Cost cost = search_cost(worker, secrets, TURNS_ANY, COST_NEVER);
    Appraisal appraisal = {.best = search_first_best(worker, secrets, TURNS_ANY, cost),
                           .expected = mean_cost(cost, secrets),
                           .exact = true};
    for (int i = 0; played != NULL && i < played->count; i++) {
        Secrets group = played->group[i];
        appraisal.expected_in_group[i] =
            mean_cost(search_cost(worker, group, TURNS_ANY, COST_NEVER), group);
    }
    return appraisal;
}

/* Bits still to be found, at the rate at which good play finds them, and then the winning guess.
 * The rate is a guess's share of the most it could tell, fitted to exact results. */
static double estimate_for_size(const Board *board, size_t count) {
    double bits_per_guess = 0.79 * log2(board->slot_count + 1);
    double estimate = 1 + log2((double)count) / bits_per_guess;
    return fmax(estimate, bound_by_size(board, count, TURNS_ANY).cost / (double)count);
}

/* An estimate is never cut short, so it is charged afterwards. Only a long game of poor guesses
 * has so many large positions that the last of them get a rough guess. */
static Packed guess_by_entropy(Analyst *analyst, Secrets secrets) {
    Worker *worker = &analyst->worker;
    bool rough = is_on_budget(analyst) && analyst->work_on_estimates > QUICK_WORK;
    int64_t work_left = worker->work_left;
    worker->work_left = INT64_MAX;
    Packed guess = heuristic_guess_within(worker, secrets, rough ? 0 : QUICK_WORK);
    analyst->work_on_estimates += INT64_MAX - worker->work_left;
    worker->work_left = work_left;
    return guess;
}

static Appraisal estimate(Analyst *analyst, Secrets secrets, const Split *played) {
    Worker *worker = &analyst->worker;
    Appraisal appraisal = {guess_by_entropy(analyst, secrets), .expected = 1};
    Packed *room = worker_allocate(worker, secrets.count, sizeof *room);
    if (room == NULL) {
        return appraisal;
    }
    Split split;
    secrets_split(&worker->board, secrets, appraisal.best, room, &split);
    for (int i = 0; i < split.count; i++) {
        size_t count = split.group[i].count;
        appraisal.expected +=
            estimate_for_size(&worker->board, count) * (double)count / (double)secrets.count;
    }
    free(room);
    for (int i = 0; played != NULL && i < played->count; i++) {
        size_t count = played->group[i].count;
        appraisal.expected_in_group[i] =
            count == secrets.count ? appraisal.expected : estimate_for_size(&worker->board, count);
    }
    return appraisal;
}

Appraisal analyst_appraise(Analyst *analyst, Secrets secrets, const Split *played) {
    Worker *worker = &analyst->worker;
    if (may_search(analyst, secrets.count) && fit_memo(analyst, secrets.count)) {
        Appraisal appraisal = prove(worker, secrets, played);
        if (worker->status != SOLVER_TOO_BIG) {
            return appraisal;
        }
        worker->status = SOLVER_OK;
    }
    return estimate(analyst, secrets, played);
}
