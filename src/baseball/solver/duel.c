#include "duel.h"

#include "analyst.h"
#include "deduce.h"
#include "duel_estimate.h"
#include "duel_search.h"

typedef struct {
    int64_t work;
    size_t bytes;
    size_t work_per_estimate;
} Budget;

enum { MEGABYTE = 1 << 20, CLASSIC_CODES = 504 };

/* Tens of milliseconds; a second or two; about half a minute. */
static const Budget quick_budget = {3000000, 32 * MEGABYTE, 800000};
static const Budget champion_budget = {80000000, 48 * MEGABYTE, 30000000};
static const Budget long_budget = {2000000000, 256 * MEGABYTE, 30000000};

DuelStanding duel_standing(Situation situation) {
    int outs = 0;
    bool has_found = false;
    for (size_t i = 0; i < situation.count; i++) {
        outs += call_equal(situation.clues[i].call, (Call){0});
        has_found |= situation.clues[i].call.strikes == situation.shape.digits;
    }
    return situation.outs > 0 && outs >= situation.outs ? STANDING_STRUCK_OUT
           : has_found                                  ? STANDING_FOUND
                                                        : STANDING_HUNTING;
}

Situation duel_other_side(Situation situation) {
    Rival rival = situation.rival;
    return (Situation){situation.shape, rival.clues,
                       min_size(rival.count, situation.count + rival.is_first), situation.hard,
                       .outs = situation.outs};
}

Threat duel_threat(Situation situation) {
    Rival rival = situation.rival;
    if (!rival.exists) {
        return (Threat){0};
    }
    Situation theirs = duel_other_side(situation);
    return (Threat){deduce_list(theirs.shape, theirs.clues, theirs.count, NULL, 0),
                    duel_standing(theirs), !rival.is_first, rival.is_computer};
}

/* A duel, guess by guess. It points into itself, so it stays where it was opened. */
typedef struct {
    Rival rival;
    Situation side[2]; /* the player's and the rival's */
    Secrets *trail[2];
    Budget budget;
    Worker worker;
    DuelSearch search;
    bool is_spent; /* all further figures are estimates */
} Duel;

/* Without outs, games up to the classic one are always proven. Fewer digits make work quicker. */
static Budget budget_for(Situation situation, Budget budget) {
    Shape shape = situation.shape;
    if (shape.digits <= 3 && !shape.repeats && shape_code_count(shape) <= CLASSIC_CODES &&
        situation.outs == 0) {
        return (Budget){long_budget.work, champion_budget.bytes, budget.work_per_estimate};
    }
    budget.work *= shape.digits <= 3 ? 3 : shape.digits == 4 ? 2 : 1;
    return budget;
}

/* To be closed whatever it returns. */
static bool duel_open(Duel *duel, Situation situation, Budget budget, const atomic_bool *cancel) {
    *duel = (Duel){situation.rival,
                   {situation, duel_other_side(situation)},
                   .budget = budget_for(situation, budget),
                   .worker = worker_new(situation.shape, situation.hard, cancel)};
    Worker *worker = &duel->worker;
    duel->search = duel_search_new(worker, duel->budget.bytes);
    duel->side[0].turns = 0;
    duel->trail[0] = worker_trail(worker, duel->side[0]);
    duel->trail[1] = worker_trail(worker, duel->side[1]);
    return worker->status == SOLVER_OK;
}

static SolverStatus duel_close(Duel *duel) {
    secrets_free_trail(duel->trail[0], duel->side[0].count);
    secrets_free_trail(duel->trail[1], duel->side[1].count);
    duel_search_free(&duel->search);
    return worker_free(&duel->worker);
}

/* The player (0) or the rival (1) before its guess `index`, or as it stands if it has not got so
 * far. */
static Side side_before(const Duel *duel, int who, size_t index) {
    Situation side = duel->side[who];
    side.count = min_size(index, side.count);
    return (Side){{duel->trail[who][side.count], stakes_before(side, side.count)},
                  duel_standing(side)};
}

static Sides sides_before(const Duel *duel, int who, size_t index) {
    bool is_second = duel->rival.is_first == (who == 0);
    return (Sides){side_before(duel, who, index), side_before(duel, !who, index + is_second),
                   is_second};
}

static Hunt *hunt_of(Duel *duel, Side side) {
    Position position =
        position_of(&duel->worker.board, side.position.secrets, side.position.stakes);
    return hunts_find(&duel->search.hunts, position, side.standing);
}

static bool begin_proof(Duel *duel, Sides sides, Bout *bout) {
    Worker *worker = &duel->worker;
    size_t own = sides.own.position.secrets.count;
    size_t rival = sides.rival.position.secrets.count;
    size_t guesses = worker->hard ? own + rival : worker->board.code_count;
    if (duel->is_spent || own > HUNT_MAX_SECRETS || rival > HUNT_MAX_SECRETS ||
        (int64_t)(blocks_for(guesses) * (own + rival)) > duel->budget.work) {
        return false;
    }
    worker->work_left = duel->budget.work;
    bout->own = hunts_add(&duel->search.hunts, sides.own.position);
    bout->rival = hunt_of(duel, sides.rival);
    bout->is_second = sides.is_second;
    return bout->own != NULL && bout->rival != NULL;
}

/* Ends a proof, begun or not, and says whether it kept within the budget. */
static bool end_proof(Duel *duel) {
    bool is_whole = worker_end_budget(&duel->worker, &duel->budget.work);
    duel->is_spent |= !is_whole;
    return is_whole;
}

static double score_of(Bout bout, Points points) {
    return (double)points / bout_full_points(bout);
}

static double prove_after(Duel *duel, Bout bout, Side after) {
    Bout next = bout_after(bout, hunt_of(duel, after));
    return next.rival != NULL
               ? score_of(next, bout_full_points(next) - duel_points(&duel->search, next))
               : 0;
}

/* A guess that was played, and where its call led. */
typedef struct {
    Packed guess;
    Side after;
} Played;

static bool prove(Duel *duel, Sides sides, const Played *played, Swing *swing, Packed *best) {
    Bout bout;
    const Pitch *pitch =
        begin_proof(duel, sides, &bout) ? duel_best_pitch(&duel->search, bout) : NULL;
    if (pitch != NULL) {
        *best = pitch->guess;
        *swing = (Swing){.best = score_of(bout, duel_points(&duel->search, bout)), .exact = true};
    }
    if (pitch != NULL && played != NULL) {
        swing->played = score_of(bout, duel_points_of_guess(&duel->search, bout, played->guess));
        swing->after = prove_after(duel, bout, played->after);
    }
    return end_proof(duel) && pitch != NULL;
}

static Swing estimate(Duel *duel, Sides sides, const Played *played, Packed *best) {
    Worker *worker = &duel->worker;
    Swing swing = {.exact = sides_are_plain(sides)};
    *best = duel_estimate_best(worker, sides, duel->budget.work_per_estimate, &swing.best);
    if (played != NULL) {
        swing.played = duel_estimate_of_guess(worker, sides, played->guess);
        swing.exact = swing.exact && (sides.own.position.secrets.count > 1 ||
                                      played->after.standing == STANDING_FOUND);
        bool is_forced = all_guesses_are_alike(&worker->board, sides.own.position.secrets);
        swing.best = is_forced ? swing.played : swing.best;
        sides.own = played->after;
        swing.after = duel_estimate_after(worker, sides);
    }
    return swing;
}

/* `played` may be NULL. It is the best if it is no worse, as by an estimate or under outs it can
 * even be better. */
static Swing appraise(Duel *duel, Sides sides, const Played *played, Packed *best) {
    Swing swing = {0};
    bool needs_proof = played != NULL || !sides_are_plain(sides);
    if (!(needs_proof && prove(duel, sides, played, &swing, best)) &&
        worker_spend(&duel->worker, 0)) {
        swing = estimate(duel, sides, played, best);
    }
    if (played != NULL && swing.played > swing.best - 1e-12) {
        swing.best = swing.played;
        *best = played->guess;
    }
    return swing;
}

static Threat threat_of(const Duel *duel, Sides sides) {
    return (Threat){sides.rival.position.secrets.count, sides.rival.standing, !sides.is_second,
                    duel->rival.is_computer};
}

static SolverStatus advise_within(Situation situation, Budget budget, const atomic_bool *cancel,
                                  Advice *advice) {
    Duel duel;
    if (duel_open(&duel, situation, budget, cancel)) {
        Sides sides = sides_before(&duel, 0, situation.count);
        Packed best = 0;
        Swing swing = appraise(&duel, sides, NULL, &best);
        if (duel.worker.status == SOLVER_OK) {
            Appraisal appraisal = {swing.exact, best, .outlook.chance = swing.best};
            *advice = advice_about(&duel.worker.board, sides.own.position, appraisal);
            advice->threat = threat_of(&duel, sides);
        }
    }
    return duel_close(&duel);
}

SolverStatus duel_advise(Situation situation, Effort effort, const atomic_bool *cancel,
                         Advice *advice) {
    return advise_within(situation, effort == EFFORT_QUICK ? quick_budget : long_budget, cancel,
                         advice);
}

SolverStatus duel_champion_guess(Situation situation, Random *random, const atomic_bool *cancel,
                                 Code *guess) {
    if (situation.count == 0 && board_of(situation.shape).one_opening) {
        *guess = shape_draw_code(situation.shape, random);
        return SOLVER_OK;
    }
    Advice advice = {.guess = {0}};
    SolverStatus status = advise_within(situation, champion_budget, cancel, &advice);
    *guess = advice.guess;
    return status;
}

static void regrade_guess(Duel *duel, int who, size_t index, ReviewStep *step) {
    Sides sides = sides_before(duel, who, index);
    Played played = {packed_from_code(duel->side[who].clues[index].guess),
                     side_before(duel, who, index + 1)};
    Packed best = played.guess;
    step->swing[who] = appraise(duel, sides, &played, &best);
    if (who == 0) {
        step->threat = threat_of(duel, sides);
        step->best = packed_to_code(best, duel->side[0].shape);
        step->chance_best = step->swing[0].best;
        step->chance_played = step->swing[0].played;
        step->exact = step->swing[0].exact;
        step->skill = best == played.guess ? 0 : step->skill;
        step->expected_best = best == played.guess ? step->expected_played : step->expected_best;
    }
}

/* Backwards, so that the budget goes to the positions that it can finish. */
SolverStatus duel_regrade(size_t first, Situation situation, Effort effort,
                          const atomic_bool *cancel, ReviewStep *steps) {
    Duel duel;
    Budget budget = effort == EFFORT_QUICK ? quick_budget : long_budget;
    budget.work_per_estimate /= 1 + situation.count / 2;
    duel_open(&duel, situation, budget, cancel);
    int second = situation.rival.is_first ? 0 : 1;
    for (size_t move = 2 * situation.count;
         move-- > 2 * first && duel.worker.status == SOLVER_OK;) {
        int who = move % 2 == 1 ? second : !second;
        if (move / 2 < duel.side[who].count) {
            regrade_guess(&duel, who, move / 2, &steps[move / 2]);
        }
    }
    return duel_close(&duel);
}

SolverStatus duel_solve(Situation situation, const atomic_bool *cancel, DuelValue *value) {
    Duel duel;
    if (duel_open(&duel, situation, long_budget, cancel)) {
        Sides sides = sides_before(&duel, 0, situation.count);
        Bout bout;
        bool has_begun = begin_proof(&duel, sides, &bout);
        if (has_begun) {
            value->score = score_of(bout, duel_points(&duel.search, bout));
            value->draws = 2 * score_of(bout, duel_draws(&duel.search, bout));
        }
        value->exact = end_proof(&duel) && has_begun;
        if (!value->exact && duel.worker.status == SOLVER_OK) {
            /* A race from the start of an inning, by one measure for both. */
            sides.is_second = true;
            *value = (DuelValue){.score = duel_estimate_after(&duel.worker, sides)};
        }
    }
    return duel_close(&duel);
}
