/* Builds a strategy one level of its tree at a time: the threads choose a guess for each set of
 * secrets on the level, and then one thread splits the sets into the next level. Each choice
 * depends only on its set, so the tree is the same for any number of threads. */
#include "yagu/solver/strategy.h"

#include "bounds.h"
#include "crew.h"
#include "heuristic.h"
#include "search.h"
#include "yagu/base/macros.h"
#include "yagu/solver/advice.h"

#include <stdlib.h>
#include <string.h>

/* A node of the level being built. */
typedef struct {
    Secrets secrets;
    Packed guess;
} Branch;

/* A set of the second level while its guesses are tried side by side. */
typedef struct {
    Shortlist list;
    _Atomic Cost least;
} Contest;

typedef struct {
    const StrategyRequest *request;
    Strategy *strategy;
    Crew crew;
    Memo memo;
    int depth; /* guesses made before this level */
    int turns; /* guesses left, this level's included */
    Branch *level;
    size_t level_count;
    Branch *next_level;
    Packed *room[2]; /* the secrets of even and of odd levels */
    Contest contest[MAX_GROUPS];
    /* A stage of the work takes progress from `stage_start` through `stage_share` more. */
    double stage_start;
    double stage_share;
    size_t stage_size;
    atomic_size_t stage_done;
    double reported;
} Builder;

/* How long later stages will take is not known, so each claims a share of what is left. */
static void begin_stage(Builder *builder, double share_of_rest, size_t size) {
    builder->stage_start += builder->stage_share;
    builder->stage_share = (1 - builder->stage_start) * share_of_rest;
    builder->stage_size = size;
    builder->stage_done = 0;
}

static void advance(Builder *builder, const Worker *worker, size_t amount) {
    size_t finished = atomic_fetch_add(&builder->stage_done, amount) + amount;
    if (worker != builder->crew.worker || builder->request->progress == NULL) {
        return;
    }
    double done = builder->stage_start +
                  builder->stage_share * (double)finished / (double)builder->stage_size;
    if (done >= builder->reported + 0.001 && done <= 0.999) {
        builder->reported = done;
        builder->request->progress(done, builder->request->context);
    }
}

/* Tasks go round the sets, so that threads mostly work on different ones, and a set's most
 * promising guess has set the cost to beat before its others begin. */
static void try_contender(Worker *worker, size_t index, void *context) {
    Builder *builder = context;
    Secrets secrets = builder->level[index % builder->level_count].secrets;
    Contest *contest = &builder->contest[index % builder->level_count];
    size_t rank = index / builder->level_count;
    if (rank >= contest->list.count) {
        return;
    }
    Cost least = contest->least;
    Cost cost = search_cost_of_guess(worker, secrets, builder->turns,
                                     contest->list.contender[rank].guess, least);
    while (cost < least && !atomic_compare_exchange_weak(&contest->least, &least, cost)) {
    }
    advance(builder, worker, secrets.count);
}

/* Nearly all of an optimal strategy's time goes into the costs of the dozen sets that the opening
 * leaves, and most of it into two of them. So here a task is one guess for one set. */
static SolverStatus prove_second_level(Builder *builder) {
    Worker *worker = builder->crew.worker;
    size_t longest = 0;
    size_t size = 0;
    for (size_t i = 0; i < builder->level_count; i++) {
        Contest *contest = &builder->contest[i];
        contest->list = shortlist_make(worker, builder->level[i].secrets, COST_NEVER);
        contest->least = COST_NEVER;
        longest = contest->list.count > longest ? contest->list.count : longest;
        size += contest->list.count * builder->level[i].secrets.count;
    }
    begin_stage(builder, 0.95, size);
    SolverStatus status =
        crew_run(&builder->crew, longest * builder->level_count, try_contender, builder);
    for (size_t i = 0; i < builder->level_count; i++) {
        Contest *contest = &builder->contest[i];
        free(contest->list.contender);
        if (status == SOLVER_OK && contest->least == COST_NEVER) {
            status = SOLVER_IMPOSSIBLE;
        }
    }
    return status;
}

static void choose_guess(Worker *worker, size_t index, void *context) {
    Builder *builder = context;
    Branch *branch = &builder->level[index];
    if (builder->depth == 0) {
        branch->guess = branch->secrets.code[0]; /* every opening is like any other */
    } else if (builder->request->rule != STRATEGY_OPTIMAL) {
        branch->guess = heuristic_guess(worker, branch->secrets, builder->request->rule);
    } else {
        Cost cost = builder->depth == 1
                        ? builder->contest[index].least
                        : search_cost(worker, branch->secrets, builder->turns, COST_NEVER);
        branch->guess = search_first_best(worker, branch->secrets, builder->turns, cost);
    }
    advance(builder, worker, branch->secrets.count);
}

/* The level's nodes are the last in the tree; this adds their children after them. */
static void descend(Builder *builder) {
    const Board *board = &builder->crew.worker[0].board;
    Strategy *strategy = builder->strategy;
    StrategyNode *nodes = strategy->nodes + strategy->node_count - builder->level_count;
    strategy->worst = ++builder->depth;
    Packed *room = builder->room[builder->depth % 2];
    size_t next_count = 0;
    for (size_t i = 0; i < builder->level_count; i++) {
        Branch branch = builder->level[i];
        Split split;
        secrets_split(board, branch.secrets, branch.guess, room, &split);
        room += branch.secrets.count;
        strategy->total += branch.secrets.count;
        strategy->solved_in[builder->depth] += split.wins;
        nodes[i].guess = packed_to_code(branch.guess, board->shape);
        nodes[i].first_child = (uint32_t)strategy->node_count;
        nodes[i].child_count = (uint8_t)split.count;
        for (int group = 0; group < split.count; group++) {
            Hint hint = board_hint(board, split.slot[group]);
            strategy->nodes[strategy->node_count++] = (StrategyNode){.hint = hint};
            builder->next_level[next_count++] = (Branch){.secrets = split.group[group]};
        }
    }
    memcpy(builder->level, builder->next_level, next_count * sizeof *builder->level);
    builder->level_count = next_count;
    builder->turns = turns_after_guess(builder->turns);
}

static SolverStatus build_level(Builder *builder) {
    if (builder->depth == STRATEGY_MAX_GUESSES) {
        return SOLVER_TOO_BIG;
    }
    SolverStatus status = SOLVER_OK;
    if (builder->depth == 1 && builder->request->rule == STRATEGY_OPTIMAL) {
        status = prove_second_level(builder);
    }
    if (status == SOLVER_OK) {
        begin_stage(builder, builder->depth < 2 ? 0.02 : 0.4, builder->strategy->secrets);
        status = crew_run(&builder->crew, builder->level_count, choose_guess, builder);
    }
    if (status == SOLVER_OK) {
        descend(builder);
    }
    return status;
}

static SolverStatus equip(Builder *builder) {
    const StrategyRequest *request = builder->request;
    const Kernel *kernel = request->portable ? kernel_portable() : kernel_fastest();
    size_t count = builder->strategy->secrets;
    builder->crew.count = clamp_int(request->threads, 1, STRATEGY_MAX_THREADS);
    for (int i = 0; i < builder->crew.count; i++) {
        worker_init(&builder->crew.worker[i], request->shape, kernel, request->cancel);
        builder->crew.worker[i].memo = &builder->memo;
    }
    Worker *worker = builder->crew.worker;
    builder->level = worker_allocate(worker, count, sizeof(Branch));
    builder->next_level = worker_allocate(worker, count, sizeof(Branch));
    builder->room[0] = worker_allocate(worker, count, sizeof(Packed));
    builder->room[1] = worker_allocate(worker, count, sizeof(Packed));
    /* A node wins for one secret, or else has two children or more. */
    builder->strategy->nodes = worker_allocate(worker, 2 * count, sizeof(StrategyNode));
    if (request->rule == STRATEGY_OPTIMAL &&
        !memo_init(&builder->memo, search_memo_entries(request->shape, count))) {
        return SOLVER_NO_MEMORY;
    }
    return worker->status;
}

static void dismiss(Builder *builder) {
    for (int i = 0; i < builder->crew.count; i++) {
        worker_free(&builder->crew.worker[i]);
    }
    memo_free(&builder->memo);
    free(builder->level);
    free(builder->next_level);
    free(builder->room[0]);
    free(builder->room[1]);
    free(builder);
}

static SolverStatus build(const StrategyRequest *request, int turns, Strategy *strategy) {
    Builder *builder = calloc(1, sizeof *builder);
    if (builder == NULL) {
        return SOLVER_NO_MEMORY;
    }
    builder->request = request;
    builder->strategy = strategy;
    builder->turns = turns;
    SolverStatus status = equip(builder);
    if (status == SOLVER_OK) {
        Secrets all = secrets_fitting(&builder->crew.worker[0].board, NULL, 0, builder->room[0]);
        builder->level[builder->level_count++] = (Branch){.secrets = all};
        strategy->nodes[strategy->node_count++] = (StrategyNode){0};
    }
    while (status == SOLVER_OK && builder->level_count > 0) {
        status = build_level(builder);
    }
    dismiss(builder);
    return status;
}

SolverStatus strategy_build(const StrategyRequest *request, Strategy *strategy) {
    size_t count = shape_code_count(request->shape);
    bool capped = request->max_guesses > 0 && request->max_guesses < STRATEGY_MAX_GUESSES;
    int turns = capped ? request->max_guesses : TURNS_ANY;
    *strategy = (Strategy){0};
    if (request->rule == STRATEGY_OPTIMAL) {
        Board board = board_of(request->shape);
        if (bound_by_size(&board, count, turns).cost == COST_NEVER) {
            return SOLVER_IMPOSSIBLE;
        }
        if (!advice_is_feasible(request->shape, count)) {
            return SOLVER_TOO_BIG;
        }
    }
    strategy->secrets = count;
    SolverStatus status = build(request, turns, strategy);
    if (status != SOLVER_OK) {
        strategy_free(strategy);
        return status;
    }
    if (request->progress != NULL) {
        request->progress(1, request->context);
    }
    return strategy->worst > turns ? SOLVER_OVER_CAP : SOLVER_OK;
}

void strategy_free(Strategy *strategy) {
    free(strategy->nodes);
    *strategy = (Strategy){0};
}

const StrategyNode *strategy_follow(const Strategy *strategy, const StrategyNode *node, Hint hint) {
    for (size_t i = 0; i < node->child_count; i++) {
        const StrategyNode *child = &strategy->nodes[node->first_child + i];
        if (hint_equal(child->hint, hint)) {
            return child;
        }
    }
    return NULL;
}

size_t strategy_path(const Strategy *strategy, Code secret, Code path[STRATEGY_MAX_GUESSES]) {
    size_t length = 0;
    for (const StrategyNode *node = strategy->nodes; node != NULL;
         node = strategy_follow(strategy, node, code_score(secret, node->guess))) {
        path[length++] = node->guess;
    }
    return length;
}
