/* A whole strategy: what to guess after any run of calls. */
#pragma once

#include "solver.h"

enum {
    STRATEGY_MAX_GUESSES = 16, /* more than any rule needs for any shape */
    STRATEGY_MAX_THREADS = 64,
    STRATEGY_DEFAULT_WIDTH = 32,
    STRATEGY_MAX_WIDTH = 1000,
};

typedef enum {
    STRATEGY_OPTIMAL, /* the fewest guesses in total, proven */
    STRATEGY_ENTROPY, /* each guess tells the most, with a chance to win worth two bits */
    STRATEGY_PARTS,   /* each guess makes the most groups */
    STRATEGY_MINIMAX, /* each guess makes its largest group smallest */
    STRATEGY_BEAM,    /* near the fewest, by trying only the most promising guesses */
} StrategyRule;

typedef struct {
    Shape shape;
    StrategyRule rule;
    bool hard;       /* every guess must fit all the calls before it */
    int width;       /* how many guesses a beam tries in each position; 0 for the default */
    int max_guesses; /* 0 for no cap */
    /* Ways to lose, as in a Situation, each 0 for none. They do not go with a cap. */
    int innings;
    int outs;
    /* Tries for the optimum even where that may never end, after building a beam to fall back on.
     */
    bool insists;
    int threads;   /* brought into 1..STRATEGY_MAX_THREADS; the result is the same for any */
    bool portable; /* does without AVX2 even where there is some; the result is the same */
    const atomic_bool *cancel;
    /* May be NULL. Called on the caller's thread as `done` rises, in steps of at least 0.001,
     * to 1 on success. */
    void (*progress)(double done, void *context);
    void *context;
} StrategyRequest;

typedef struct {
    Code guess;
    Call call; /* what the parent's guess got; zero at the root */
    uint8_t child_count;
    uint32_t first_child; /* a node's children stand together; a win or a loss has no child */
} StrategyNode;

typedef struct {
    size_t secrets;
    size_t total; /* guesses, over all secrets; a lost game counts up to its end */
    size_t lost;
    /* Proven by a search that insists: every strategy loses at least so many games, and one that
     * loses no more takes at least so many guesses. */
    size_t least_lost;
    size_t least_total;
    int worst;
    size_t solved_in[STRATEGY_MAX_GUESSES + 1]; /* secrets by the guesses they take */
    StrategyNode *nodes;                        /* the root comes first */
    size_t node_count;
} Strategy;

/* The widest beam that ends in about an hour at most; any wider one is SOLVER_TOO_BIG. */
int strategy_widest_beam(Shape shape, bool hard);
/* The most secrets for which a request may insist. */
size_t strategy_most_to_insist_on(const StrategyRequest *request);

/* With SOLVER_OK and SOLVER_OVER_CAP the strategy is complete (`worst` shows by how much the
 * cap was passed). So it is if a search that insists is cancelled once it has its beam. Otherwise
 * it is empty. It may be freed in every case. */
SolverStatus strategy_build(const StrategyRequest *request, Strategy *strategy);
void strategy_free(Strategy *strategy);

/* Writes the guesses played against `secret`, itself last unless that game is lost, and returns how
 * many. */
size_t strategy_path(const Strategy *strategy, Code secret, Code path[STRATEGY_MAX_GUESSES]);
/* Replays every secret with the scoring core, which the search does not use: whether each is found
 * or lost by guesses that the rules allow, and the strategy's figures are right. */
bool strategy_is_sound(const StrategyRequest *request, const Strategy *strategy);
