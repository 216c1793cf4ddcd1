#include "search.h"

#include "bounds.h"
#include "crew.h"

#include <math.h>
#include <stdlib.h>

/* A set still to be solved, and what is known of it so far. */
typedef struct {
    Secrets secrets;
    MemoKey key;
    Bound bound;
    int turns;
    int reach;        /* no guess goes further */
    bool is_recalled; /* and so has its key */
    bool looked_ahead;
} Problem;

enum {
    SMALL_STEP = 2,
    REACHES = REACH_ANY + 1, /* the memo holds a reach below each cost */
    /* With fewer secrets or fewer guesses to try, waking other threads does not pay. */
    SHARED_SET = 24,
    SHARED_LIST = 16,
};

/* Sets recur mostly among neighbouring guesses, so a table beyond 4 MB gains next to nothing, and
 * in a small game one that fits the processor's cache is quicker. */
size_t search_memo_entries(Shape shape, size_t count) {
    size_t most = shape.digits <= 4 && shape_code_count(shape) < 4096 ? 1 << 16 : 1 << 18;
    size_t entries = shape.digits <= 3 ? 8 * count : count * count;
    return min_size(entries, most);
}

static Problem pose(const Worker *worker, Secrets secrets, int turns, int reach) {
    Bound bound = bound_by_size(&worker->board, secrets.count, turns);
    if (!bound.exact && secrets.count >= (size_t)reach) {
        bound.cost = max_int(bound.cost, bound_by_capacity(&worker->board, secrets.count, reach));
    }
    return (Problem){secrets, .bound = bound, .turns = turns, .reach = reach};
}

/* A cost that only a strategy which overruns the turns could have. */
static Cost ceiling(const Problem *problem) {
    return problem->turns == TURNS_ANY ? COST_NEVER
                                       : (Cost)problem->secrets.count * (Cost)problem->turns + 1;
}

static void raise_bound(Problem *problem, Bound bound) {
    if (bound.cost >= ceiling(problem)) {
        problem->bound = (Bound){COST_NEVER, true};
    } else if (bound.exact || bound.cost > problem->bound.cost) {
        problem->bound = bound;
    }
}

static void remember(Worker *worker, Problem *problem, Bound bound) {
    if (worker->status == SOLVER_OK) {
        raise_bound(problem, bound);
        Cost both = problem->bound.cost * REACHES + (Cost)(REACH_ANY - problem->reach);
        memo_keep(&worker->memo, problem->key, (Bound){both, problem->bound.exact});
    }
}

static void recall(Worker *worker, Problem *problem) {
    /* With a turn for each secret, no sensible strategy can run out. */
    int turns = (size_t)problem->turns >= problem->secrets.count ? TURNS_ANY : problem->turns;
    problem->key = memo_key(&worker->board, problem->secrets, (uint32_t)turns);
    Bound known = memo_find(&worker->memo, problem->key);
    problem->is_recalled = true;
    problem->looked_ahead |= known.cost > 0;
    problem->reach = min_int(problem->reach, REACH_ANY - (int)(known.cost % REACHES));
    raise_bound(problem, (Bound){known.cost / REACHES, known.exact});
}

/* Whichever tells something soonest: the set's own guesses or the memo. Under the hard rule there
 * are no other guesses, so trying those is all of looking ahead. */
static void glance(Worker *worker, Problem *problem) {
    Secrets secrets = problem->secrets;
    if (worker->hard && secrets.count <= LANES) {
        raise_bound(problem, bound_by_lookahead(worker, secrets, problem->turns, &problem->reach));
        problem->looked_ahead = true;
    } else if (bound_is_tiny(&worker->board, secrets)) {
        raise_bound(problem, bound_by_own_guesses(worker, secrets, problem->turns));
    }
    if (!problem->bound.exact && !problem->looked_ahead) {
        recall(worker, problem);
    }
}

static void look_ahead(Worker *worker, Problem *problem) {
    if (!problem->is_recalled) {
        recall(worker, problem);
    }
    if (!problem->looked_ahead) {
        remember(worker, problem,
                 bound_by_lookahead(worker, problem->secrets, problem->turns, &problem->reach));
    }
}

static Cost cost_of_guess(Worker *worker, const Problem *problem, Packed guess, Cost limit);

/* A set's guesses being tried, perhaps on several threads. Which guess sets `least` may then vary
 * from run to run, but a cost below the limit cannot. */
typedef struct {
    const Problem *problem;
    const Contender *contender;
    Cost limit;
    _Atomic Cost least;
} Contest;

static void try_contender(Worker *worker, size_t index, void *context) {
    Contest *contest = context;
    const Problem *problem = contest->problem;
    Contender contender = contest->contender[index];
    Cost least = contest->least;
    Cost to_beat = min_int(least, contest->limit);
    if (max_int(contender.floor, problem->bound.cost) >= to_beat) {
        return;
    }
    Cost cost = cost_of_guess(worker, problem, contender.guess, to_beat);
    while (cost < least && !atomic_compare_exchange_weak(&contest->least, &least, cost)) {
    }
}

/* The first guess is tried alone, to give the others a cost to beat. They are many and cost about
 * the same to refute, so they share out well and next to nothing is done twice. */
static void solve(Worker *worker, Problem *problem, Cost limit) {
    limit = min_int(limit, ceiling(problem));
    Shortlist list = shortlist_make(worker, problem->secrets, problem->reach, limit);
    Contest contest = {problem, list.contender, limit, list.floor_of_others};
    for (size_t i = 0; i < list.count && contest.least > problem->bound.cost; i++) {
        if (i > 0 && problem->secrets.count >= SHARED_SET && list.count >= SHARED_LIST) {
            crew_run(worker, i, list.count, try_contender, &contest);
            break;
        }
        if (worker->status == SOLVER_OK) {
            try_contender(worker, i, &contest);
        }
    }
    free(list.contender);
    remember(worker, problem, (Bound){contest.least, contest.least < limit});
}

/* Asking more of a large set is dear, so its weight grows only with the root of its size. */
static uint64_t weight_of(const Problem *problem) {
    return 1 + (uint64_t)(16 * sqrtf((float)problem->secrets.count));
}

/* The part of a shortfall that falls to the first problem, by its weight among the unsettled. */
static Cost share_of(const Problem *problems, int count, Cost shortfall) {
    uint64_t all = weight_of(&problems[0]);
    for (int i = 1; i < count; i++) {
        all += problems[i].bound.exact ? 0 : weight_of(&problems[i]);
    }
    return (Cost)((shortfall * weight_of(&problems[0]) + all - 1) / all);
}

/* Each step is dearer than the one before. Proving that a set costs a little more than its floor
 * is much cheaper than finding what it does cost, and nearly every guess is to be refuted, so
 * each group is first asked only for its share of what the refutation lacks. */
typedef enum { STEP_GLANCE, STEP_LOOK_AHEAD, STEP_SHARE, STEP_SOLVE, STEP_COUNT } Step;

static void take_step(Worker *worker, Step step, Problem *problems, int count, Cost shortfall) {
    Problem *problem = &problems[0];
    if (step == STEP_GLANCE) {
        glance(worker, problem);
    } else if (step == STEP_LOOK_AHEAD) {
        look_ahead(worker, problem);
    } else {
        Cost wanted = step == STEP_SHARE ? share_of(problems, count, shortfall) : shortfall;
        /* A small set mostly costs just what its floor says, and few guesses have that floor. */
        if (step == STEP_SHARE && problem->secrets.count <= 2 * (size_t)worker->board.slot_count) {
            wanted = min_int(wanted, SMALL_STEP);
        }
        solve(worker, problem, problem->bound.cost + wanted);
    }
}

/* Raises the problems' bounds until, with `total`, they reach `limit` or are all exact. */
static Cost settle(Worker *worker, Problem *problems, int count, Cost total, Cost limit) {
    for (int i = 0; i < count; i++) {
        total += problems[i].bound.cost;
    }
    for (Step step = STEP_GLANCE; step < STEP_COUNT; step++) {
        for (int i = 0; i < count && total < limit; i++) {
            Bound before = problems[i].bound;
            if (before.exact) {
                continue;
            }
            if (!worker_spend(worker, WORK_PER_SET + problems[i].secrets.count)) {
                return COST_NEVER;
            }
            take_step(worker, step, problems + i, count - i, limit - total);
            total += problems[i].bound.cost - before.cost;
        }
    }
    return min_int(total, COST_NEVER);
}

Cost search_cost(Worker *worker, Secrets secrets, int turns, Cost limit) {
    Problem problem = pose(worker, secrets, turns, REACH_ANY);
    return settle(worker, &problem, 1, 0, limit);
}

/* Smallest first: they are the cheapest to settle, and may spare the largest altogether. But
 * when turns are limited the largest goes first, as the likeliest to run out of them. Counting
 * who goes before a group is quicker than sorting, having no branch to mispredict. */
static void pose_groups(const Worker *worker, const Problem *whole, const Split *split,
                        Problem *problems) {
    int turns = turns_after_guess(whole->turns);
    int32_t order[MAX_GROUPS];
    for (int i = 0; i < split->count; i++) {
        int32_t size = (int32_t)split->group[i].count;
        order[i] = (turns == TURNS_ANY ? size : -size) * MAX_GROUPS + i;
    }
    for (int i = 0; i < split->count; i++) {
        int at = 0;
        for (int other = 0; other < split->count; other++) {
            at += order[other] < order[i];
        }
        problems[at] = pose(worker, split->group[i], turns, whole->reach);
    }
}

static Cost cost_of_guess(Worker *worker, const Problem *problem, Packed guess, Cost limit) {
    Secrets secrets = problem->secrets;
    Packed *room = room_for(secrets.count, sizeof *room);
    Split split;
    secrets_split(&worker->board, secrets, guess, room, &split);
    Cost cost = COST_NEVER;
    /* A guess that tells nothing is never the best, and following it would never end. */
    if (split.wins || split.count > 1) {
        Problem problems[MAX_GROUPS];
        pose_groups(worker, problem, &split, problems);
        cost = settle(worker, problems, split.count, (Cost)secrets.count, limit);
    }
    free(room);
    return cost;
}

Cost search_cost_of_guess(Worker *worker, Secrets secrets, int turns, Packed guess, Cost limit) {
    return cost_of_guess(worker, &(Problem){secrets, .turns = turns, .reach = REACH_ANY}, guess,
                         limit);
}

static int compare_for_ties(const void *a, const void *b) {
    const Contender *x = a;
    const Contender *y = b;
    return x->wins != y->wins ? y->wins - x->wins : (int)x->guess - (int)y->guess;
}

Packed search_first_best(Worker *worker, Secrets secrets, int turns, Cost cost) {
    if (cost == 2 * (Cost)secrets.count - 1) {
        for (size_t i = 0; i < secrets.count; i++) {
            if (secrets_told_apart(&worker->board, secrets, secrets.code[i])) {
                return secrets.code[i];
            }
        }
    }
    Problem problem = pose(worker, secrets, turns, REACH_ANY);
    recall(worker, &problem);
    Shortlist list = shortlist_make(worker, secrets, problem.reach, cost + 1);
    for (size_t i = 0; i < list.count; i++) {
        list.contender[i].wins = secrets_hold(secrets, list.contender[i].guess);
    }
    if (list.count > 1) {
        qsort(list.contender, list.count, sizeof *list.contender, compare_for_ties);
    }
    Packed best = secrets.code[0];
    for (size_t i = 0; i < list.count && worker->status == SOLVER_OK; i++) {
        best = list.contender[i].guess;
        if (i + 1 == list.count || cost_of_guess(worker, &problem, best, cost + 1) == cost) {
            break;
        }
    }
    free(list.contender);
    return best;
}
