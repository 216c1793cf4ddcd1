#include "search.h"

#include "bounds.h"

#include <stdlib.h>

/* A set still to be solved, and what is known of it so far. */
typedef struct {
    Secrets secrets;
    MemoKey key;
    Bound bound;
    int turns;
    bool looked_ahead;
} Problem;

size_t search_memo_entries(Shape shape, size_t count) {
    enum { MOST = 1 << 22 };
    size_t entries = shape.digits <= 3 ? 8 * count : count * count * (shape.digits == 4 ? 1 : 16);
    return entries < MOST ? entries : MOST;
}

static void raise_bound(Problem *problem, Bound bound) {
    if (bound.exact || bound.cost > problem->bound.cost) {
        problem->bound = bound;
    }
    if (problem->bound.cost > problem->secrets.count * (size_t)problem->turns &&
        problem->turns != TURNS_ANY) {
        problem->bound = (Bound){COST_NEVER, true};
    }
}

static void remember(Worker *worker, Problem *problem, Bound bound) {
    if (worker->status == SOLVER_OK) {
        raise_bound(problem, bound);
        memo_keep(worker->memo, problem->key, problem->bound);
    }
}

static void recall(Worker *worker, Problem *problem, Cost limit) {
    (void)limit;
    problem->key = memo_key(&worker->board, problem->secrets, problem->turns);
    Bound known = memo_find(worker->memo, problem->key);
    problem->looked_ahead = known.cost > 0;
    raise_bound(problem, known);
}

static void look_ahead(Worker *worker, Problem *problem, Cost limit) {
    (void)limit;
    if (!problem->looked_ahead) {
        remember(worker, problem, bound_by_lookahead(worker, problem->secrets, problem->turns));
    }
}

static int compare_contenders(const void *a, const void *b) {
    const Contender *x = a;
    const Contender *y = b;
    if (x->floor != y->floor) {
        return x->floor < y->floor ? -1 : 1;
    }
    return (x->guess > y->guess) - (x->guess < y->guess);
}

Shortlist search_shortlist(Worker *worker, Secrets secrets, Cost limit) {
    Floors floors = bound_each_guess(worker, secrets);
    Shortlist list = {.floor_of_others = COST_NEVER};
    if (worker->status != SOLVER_OK) {
        return list;
    }
    list.contender = worker_allocate(worker, floors.lineup.count, sizeof *list.contender);
    if (list.contender == NULL) {
        return list;
    }
    Symmetries symmetries;
    symmetry_find(&symmetries, &worker->board, secrets, worker->marks);
    for (size_t i = 0; i < floors.lineup.count; i++) {
        if (floors.floor[i] >= limit) {
            list.floor_of_others = min_cost(list.floor_of_others, floors.floor[i]);
            continue;
        }
        Packed guess = lineup_guess(&floors.lineup, worker->board.shape.digits, i);
        if (!symmetry_has_lower(&symmetries, guess)) {
            list.contender[list.count++] = (Contender){floors.floor[i], guess};
        }
    }
    qsort(list.contender, list.count, sizeof *list.contender, compare_contenders);
    return list;
}

static void solve(Worker *worker, Problem *problem, Cost limit) {
    if (problem->turns != TURNS_ANY) {
        limit = min_cost(limit, (Cost)problem->secrets.count * (Cost)problem->turns + 1);
    }
    Shortlist list = search_shortlist(worker, problem->secrets, limit);
    Cost least = list.floor_of_others;
    for (size_t i = 0; i < list.count && least > problem->bound.cost; i++) {
        Contender next = list.contender[i];
        Cost to_beat = min_cost(least, limit);
        if (next.floor >= to_beat || worker->status != SOLVER_OK) {
            break;
        }
        least = min_cost(least, search_cost_of_guess(worker, problem->secrets, problem->turns,
                                                     next.guess, to_beat));
    }
    free(list.contender);
    remember(worker, problem, (Bound){least, least < limit});
}

/* Raises the bounds of the problems until they add up to `limit` or are all exact. Each step is
 * dearer than the one before, so each is taken for every problem before the next for any. */
static Cost settle(Worker *worker, Problem *problems, int count, Cost total, Cost limit) {
    static void (*const steps[])(Worker *, Problem *, Cost) = {recall, look_ahead, solve};
    for (int i = 0; i < count; i++) {
        total += problems[i].bound.cost;
    }
    for (size_t step = 0; step < 3; step++) {
        for (int i = 0; i < count && total < limit; i++) {
            Problem *problem = &problems[i];
            if (problem->bound.exact) {
                continue;
            }
            if (!worker_spend(worker, 40 + problem->secrets.count)) {
                return COST_NEVER;
            }
            Cost others = total - problem->bound.cost;
            steps[step](worker, problem, limit - others);
            total = others + problem->bound.cost;
        }
    }
    return min_cost(total, COST_NEVER);
}

static Problem pose(const Worker *worker, Secrets secrets, int turns) {
    return (Problem){secrets, .turns = turns,
                     .bound = bound_by_size(&worker->board, secrets.count, turns)};
}

Cost search_cost(Worker *worker, Secrets secrets, int turns, Cost limit) {
    Problem problem = pose(worker, secrets, turns);
    return settle(worker, &problem, 1, 0, limit);
}

Cost search_cost_of_guess(Worker *worker, Secrets secrets, int turns, Packed guess, Cost limit) {
    Packed *room = worker_allocate(worker, secrets.count, sizeof *room);
    if (room == NULL) {
        return COST_NEVER;
    }
    Split split;
    secrets_split(&worker->board, secrets, guess, room, &split);
    Cost cost = COST_NEVER;
    /* A guess that tells nothing is never the best, and following it would never end. */
    if (split.wins || split.count > 1) {
        Problem problems[MAX_GROUPS];
        for (int i = 0; i < split.count; i++) {
            int at = i;
            for (; at > 0 && problems[at - 1].secrets.count < split.group[i].count; at--) {
                problems[at] = problems[at - 1];
            }
            problems[at] = pose(worker, split.group[i], turns_after_guess(turns));
        }
        cost = settle(worker, problems, split.count, (Cost)secrets.count, limit);
    }
    free(room);
    return cost;
}

static int compare_guesses(const void *a, const void *b) {
    Packed x = ((const Contender *)a)->guess;
    Packed y = ((const Contender *)b)->guess;
    return (x > y) - (x < y);
}

static int compare_packed(const void *a, const void *b) {
    Packed x = *(const Packed *)a;
    Packed y = *(const Packed *)b;
    return (x > y) - (x < y);
}

Packed search_first_best(Worker *worker, Secrets secrets, int turns, Cost cost) {
    if (cost == 2 * secrets.count - 1) {
        for (size_t i = 0; i < secrets.count; i++) {
            if (secrets_told_apart(&worker->board, secrets, secrets.code[i])) {
                return secrets.code[i];
            }
        }
    }
    Shortlist list = search_shortlist(worker, secrets, cost + 1);
    for (size_t i = 0; i < list.count; i++) {
        Packed *guess = &list.contender[i].guess;
        if (bsearch(guess, secrets.code, secrets.count, sizeof *guess, compare_packed) == NULL) {
            *guess |= 1U << PACKED_BITS;
        }
    }
    Packed best = secrets.code[0];
    if (list.count > 0) {
        qsort(list.contender, list.count, sizeof *list.contender, compare_guesses);
    }
    for (size_t i = 0; i < list.count && worker->status == SOLVER_OK; i++) {
        best = list.contender[i].guess & ((1U << PACKED_BITS) - 1);
        if (i + 1 == list.count ||
            search_cost_of_guess(worker, secrets, turns, best, cost + 1) == cost) {
            break;
        }
    }
    free(list.contender);
    return best;
}
