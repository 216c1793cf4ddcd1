/* Builds a strategy one level of its tree at a time: the threads choose a guess for each set of
 * secrets on the level, and then one thread splits the sets into the next level. Each choice
 * depends only on its set, so the tree is the same for any number of threads. */
#include "advice.h"
#include "beam.h"
#include "bounds.h"
#include "crew.h"
#include "heuristic.h"
#include "search.h"

#include <stdlib.h>

enum { STAKES_MEMO_ENTRIES = 1 << 18, LONG_PROOF_MEMO_ENTRIES = 1 << 23 };

/* One of the trees that a request takes: the part of the progress that is its own, and if it is to
 * beat an earlier one, the scores between which the optimum is known to lie. */
typedef struct {
    double start;
    double end;
    Score to_beat; /* 0 if there is none */
    Score floor;
} Attempt;

static bool can_lose(const StrategyRequest *request) {
    return request->innings > 0 || request->outs > 0;
}

static int cap_of(const StrategyRequest *request) {
    bool capped = request->max_guesses > 0 && request->max_guesses < STRATEGY_MAX_GUESSES;
    return capped ? request->max_guesses : TURNS_ANY;
}

static Stakes stakes_of(const StrategyRequest *request) {
    return (Stakes){request->innings > 0 ? request->innings : cap_of(request),
                    request->outs > 0 ? request->outs : OUTS_ANY, false};
}

static int width_of(const StrategyRequest *request) {
    return request->width > 0 ? request->width : STRATEGY_DEFAULT_WIDTH;
}

/* What stands behind the node of the same index. */
typedef struct {
    Secrets secrets;
    Stakes stakes;
    Score score; /* 0 until known */
    Packed guess;
} Branch;

typedef struct {
    const StrategyRequest *request;
    Attempt *attempt;
    Strategy *strategy;
    Worker lead;
    Crew crew;
    Branch *branch;
    size_t level;    /* its first node; it runs to the end of the tree so far */
    int depth;       /* guesses made before this level */
    Packed *room[2]; /* the secrets of even and of odd levels */
    /* A stage of the work takes progress from `stage_start` through `stage_share` more. */
    double stage_start;
    double stage_share;
    size_t stage_size;
    atomic_size_t stage_done;
    double reported;
} Builder;

static void begin_stage(Builder *builder, double share, size_t size) {
    builder->stage_start += builder->stage_share;
    builder->stage_share = share;
    builder->stage_size = size;
    builder->stage_done = 0;
}

/* How many levels are to come is not known, so each claims a share of what is left. */
static void begin_level(Builder *builder) {
    double left = 1 - builder->stage_start - builder->stage_share;
    int quick_levels =
        builder->request->rule == STRATEGY_BEAM ? builder->lead.board.one_opening : 2;
    begin_stage(builder, left * (builder->depth < quick_levels ? 0.02 : 0.4),
                builder->strategy->secrets);
}

/* Roughly, and only in proportion to other sets. */
static double effort_for(Secrets secrets) {
    double count = (double)secrets.count;
    return count * count * count;
}

static void advance(Builder *builder, const Worker *worker, size_t amount) {
    size_t finished = atomic_fetch_add(&builder->stage_done, amount) + amount;
    if (worker != &builder->lead || builder->request->progress == NULL) {
        return;
    }
    double done = builder->stage_start +
                  builder->stage_share * (double)finished / (double)builder->stage_size;
    const Attempt *attempt = builder->attempt;
    done = attempt->start + done * (attempt->end - attempt->start);
    if (done >= builder->reported + 0.001 && done <= attempt->end - 0.001) {
        builder->reported = done;
        builder->request->progress(done, builder->request->context);
    }
}

static Position position_at(const Builder *builder, const Branch *branch) {
    Stakes stakes = branch->stakes;
    /* Past a cap, the tree is finished only to show by how much. */
    stakes.turns = stakes.turns > 0 ? stakes.turns : TURNS_ANY;
    return position_of(&builder->lead.board, branch->secrets, stakes);
}

/* No strategy that is wanted scores as much: under a cap, none may lose a game. */
static Score ceiling_of(const StrategyRequest *request) {
    return can_lose(request) ? SCORE_NEVER : COST_NEVER;
}

/* The branch's score if it is below the limit, and otherwise a floor. Its guesses are tried here,
 * one after another, so that progress can be told; the threads share the work within each. */
static Score try_each_guess(Builder *builder, const Branch *branch, Score limit, double share) {
    Worker *lead = &builder->lead;
    Shortlist list = shortlist_make(lead, branch->secrets, REACH_ANY, COST_NEVER);
    begin_stage(builder, share, list.count);
    Score least = SCORE_NEVER;
    for (size_t rank = 0; rank < list.count && lead->status == SOLVER_OK; rank++) {
        least = min_score(least, stakes_score_of_guess(lead, position_at(builder, branch),
                                                       list.contender[rank].guess,
                                                       min_score(least, limit)));
        advance(builder, lead, 1);
    }
    free(list.contender);
    return least;
}

static void prove_branch(Builder *builder, Branch *branch, Score limit, double share) {
    branch->score = try_each_guess(builder, branch, limit, share);
    if (builder->lead.status == SOLVER_OK && branch->score >= limit) {
        builder->lead.status = SOLVER_IMPOSSIBLE;
    }
}

/* Nearly all of an optimal strategy's time goes into the first level that has a choice. */
static void prove_level(Builder *builder) {
    const Branch *end = &builder->branch[builder->strategy->node_count];
    double all = 0;
    for (const Branch *branch = &builder->branch[builder->level]; branch < end; branch++) {
        all += effort_for(branch->secrets);
    }
    for (Branch *branch = &builder->branch[builder->level];
         branch < end && builder->lead.status == SOLVER_OK; branch++) {
        prove_branch(builder, branch, ceiling_of(builder->request),
                     0.95 * effort_for(branch->secrets) / all);
    }
}

/* A search that may be stopped first proves floors, each of which halves the gap to the known tree
 * and takes a few times as long as the last. The memo table keeps what they find. */
static void close_in(Builder *builder) {
    enum { PASSES = 4 };
    Branch *root = builder->branch;
    Score known = builder->attempt->to_beat;
    Score *floor = &builder->attempt->floor;
    for (int pass = 0; pass < PASSES && builder->lead.status == SOLVER_OK; pass++) {
        double share = 0.3 / (1 << (PASSES - pass));
        Score found = try_each_guess(builder, root, known - (known - *floor) / 2, share);
        *floor =
            builder->lead.status == SOLVER_OK && found > *floor ? min_score(found, known) : *floor;
    }
    prove_branch(builder, root, min_score(known + 1, ceiling_of(builder->request)), 0.6);
    *floor = builder->lead.status == SOLVER_OK ? root->score : *floor;
}

static void choose_guess(Worker *worker, size_t index, void *context) {
    Builder *builder = context;
    Branch *branch = &builder->branch[index];
    Position position = position_at(builder, branch);
    if (builder->depth == 0 && worker->board.one_opening) {
        branch->guess = branch->secrets.code[0]; /* every opening is like any other */
    } else if (builder->request->rule == STRATEGY_BEAM) {
        branch->guess = beam_guess(worker, position, width_of(builder->request));
    } else if (builder->request->rule != STRATEGY_OPTIMAL) {
        branch->guess = heuristic_guess(worker, branch->secrets, builder->request->rule);
    } else {
        if (branch->score == 0) {
            branch->score = stakes_score(worker, position, ceiling_of(builder->request));
        }
        branch->guess = stakes_first_best(worker, position, branch->score);
    }
    advance(builder, worker, branch->secrets.count);
}

/* Adds the children of the level's nodes, which are the next level. */
static void descend(Builder *builder) {
    const Board *board = &builder->lead.board;
    Strategy *strategy = builder->strategy;
    strategy->worst = ++builder->depth;
    Packed *room = builder->room[builder->depth % 2];
    for (size_t end = strategy->node_count; builder->level < end; builder->level++) {
        Branch branch = builder->branch[builder->level];
        StrategyNode *node = &strategy->nodes[builder->level];
        Split split;
        secrets_split(board, branch.secrets, branch.guess, room, &split);
        room += branch.secrets.count;
        strategy->total += branch.secrets.count;
        strategy->solved_in[builder->depth] += split.wins;
        node->guess = packed_to_code(branch.guess, board->shape);
        node->first_child = (uint32_t)strategy->node_count;
        for (int group = 0; group < split.count; group++) {
            Stakes stakes = stakes_after(branch.stakes, split.slot[group]);
            if (can_lose(builder->request) && (stakes.turns == 0 || stakes.outs == 0)) {
                strategy->lost += split.group[group].count;
                continue;
            }
            node->child_count++;
            builder->branch[strategy->node_count] = (Branch){split.group[group], .stakes = stakes};
            strategy->nodes[strategy->node_count++] =
                (StrategyNode){.call = board_call(board, split.slot[group])};
        }
    }
}

static void build_level(Builder *builder) {
    if (builder->depth == STRATEGY_MAX_GUESSES) {
        builder->lead.status = SOLVER_TOO_BIG;
        return;
    }
    bool has_rival = builder->attempt->to_beat > 0;
    if (has_rival && builder->depth == 0) {
        close_in(builder);
    } else if (!has_rival && builder->depth == builder->lead.board.one_opening &&
               builder->request->rule == STRATEGY_OPTIMAL) {
        prove_level(builder);
    }
    begin_level(builder);
    /* A beam's first sets are too few to share out, so the threads share the work within each. */
    if (builder->depth < 2 && builder->request->rule == STRATEGY_BEAM) {
        for (size_t i = builder->level; i < builder->strategy->node_count; i++) {
            choose_guess(&builder->lead, i, builder);
        }
    } else {
        crew_run(&builder->lead, builder->level, builder->strategy->node_count, choose_guess,
                 builder);
    }
    if (builder->lead.status == SOLVER_OK) {
        descend(builder);
    }
}

static void equip(Builder *builder) {
    const StrategyRequest *request = builder->request;
    size_t count = builder->strategy->secrets;
    Worker *lead = &builder->lead;
    *lead = worker_new(request->shape, request->hard, request->cancel);
    lead->kernel = request->portable ? kernel_portable() : lead->kernel;
    builder->room[0] = worker_allocate(lead, count, sizeof(Packed));
    builder->room[1] = worker_allocate(lead, count, sizeof(Packed));
    /* A node wins for one secret, or else has two children or more. */
    builder->branch = worker_allocate(lead, 2 * count, sizeof(Branch));
    builder->strategy->nodes = worker_allocate(lead, 2 * count, sizeof(StrategyNode));
    if (request->rule == STRATEGY_OPTIMAL || request->rule == STRATEGY_BEAM) {
        worker_fit_memo(lead, builder->attempt->to_beat > 0 ? LONG_PROOF_MEMO_ENTRIES
                              : can_lose(request)           ? STAKES_MEMO_ENTRIES
                                                  : search_memo_entries(request->shape, count));
    }
    crew_hire(&builder->crew, lead, clamp_int(request->threads, 1, STRATEGY_MAX_THREADS) - 1);
}

static SolverStatus dismiss(Builder *builder) {
    crew_dismiss(&builder->crew);
    SolverStatus status = worker_free(&builder->lead);
    free(builder->branch);
    free(builder->room[0]);
    free(builder->room[1]);
    free(builder);
    return status;
}

/* The one tree that the request names, however long that takes. */
static SolverStatus build(const StrategyRequest *request, Attempt *attempt, Strategy *strategy) {
    *strategy = (Strategy){.secrets = shape_code_count(request->shape)};
    Builder *builder = memory_new(1, sizeof *builder);
    builder->request = request;
    builder->strategy = strategy;
    builder->attempt = attempt;
    builder->reported = attempt->start;
    equip(builder);
    if (builder->lead.status == SOLVER_OK) {
        Secrets all = secrets_fitting(&builder->lead.board, NULL, 0, builder->room[0]);
        builder->branch[0] = (Branch){all, .stakes = stakes_of(request)};
        strategy->nodes[strategy->node_count++] = (StrategyNode){0};
    }
    while (builder->lead.status == SOLVER_OK && builder->level < strategy->node_count) {
        build_level(builder);
    }
    SolverStatus status = dismiss(builder);
    if (status != SOLVER_OK) {
        strategy_free(strategy);
        return status;
    }
    if (request->progress != NULL) {
        request->progress(attempt->end, request->context);
    }
    return strategy->worst > cap_of(request) ? SOLVER_OVER_CAP : SOLVER_OK;
}

/* A game that can be lost takes up to about fifty times as long. */
static bool is_feasible(const StrategyRequest *request) {
    enum { MOST_WITH_LOSSES = 5040 };
    size_t count = shape_code_count(request->shape);
    return advice_is_feasible(request->shape, request->hard, count) &&
           (count <= MOST_WITH_LOSSES || !can_lose(request));
}

/* The time goes with the secrets, the guesses open to each of them, and the width. */
int strategy_widest_beam(Shape shape, bool hard) {
    enum { HARD_RULE_SAVING = 30 };
    const uint64_t most_work = UINT64_C(3000000000000);
    uint64_t count = shape_code_count(shape);
    uint64_t width = most_work * (hard ? HARD_RULE_SAVING : 1) / (count * count);
    return width < STRATEGY_MAX_WIDTH ? (int)width : STRATEGY_MAX_WIDTH;
}

size_t strategy_most_to_insist_on(const StrategyRequest *request) {
    return can_lose(request) ? STAKES_MAX_SECRETS : KERNEL_MAX_SECRETS;
}

/* A floor with more guesses than any tree could take has borrowed them from one more loss. */
static void set_floor(Strategy *strategy, Score floor) {
    bool has_borrowed = floor % SCORE_LOSS >= COST_NEVER;
    strategy->least_lost = floor / SCORE_LOSS + has_borrowed;
    strategy->least_total = has_borrowed ? 0 : floor % SCORE_LOSS;
}

static SolverStatus insist(const StrategyRequest *request, Strategy *strategy) {
    StrategyRequest rough = *request;
    rough.rule = STRATEGY_BEAM;
    Strategy beam;
    SolverStatus status = build(&rough, &(Attempt){.end = 0.05}, &beam);
    if (status != SOLVER_OK && status != SOLVER_OVER_CAP) {
        return status;
    }
    Board board = board_of(request->shape);
    Attempt attempt = {0.05, 1, beam.lost * SCORE_LOSS + beam.total,
                       stakes_floor(&board, beam.secrets, stakes_of(request))};
    if (status == SOLVER_OVER_CAP) {
        attempt.to_beat = COST_NEVER;
        strategy_free(&beam);
    }
    status = build(request, &attempt, strategy);
    if (status == SOLVER_CANCELLED) {
        *strategy = beam;
    } else {
        strategy_free(&beam);
    }
    set_floor(strategy, attempt.floor);
    return status;
}

SolverStatus strategy_build(const StrategyRequest *request, Strategy *strategy) {
    Board board = board_of(request->shape);
    size_t count = board.code_count;
    *strategy = (Strategy){0};
    if (request->rule == STRATEGY_BEAM &&
        width_of(request) > strategy_widest_beam(request->shape, request->hard)) {
        return SOLVER_TOO_BIG;
    }
    if (request->rule == STRATEGY_OPTIMAL) {
        if (bound_by_size(&board, count, cap_of(request)).cost == COST_NEVER) {
            return SOLVER_IMPOSSIBLE;
        }
        if (!is_feasible(request)) {
            bool may_try = request->insists && count <= strategy_most_to_insist_on(request);
            return may_try ? insist(request, strategy) : SOLVER_TOO_BIG;
        }
    }
    return build(request, &(Attempt){.end = 1}, strategy);
}
