#include "analyst.h"

#include "beam.h"
#include "ranking.h"
#include "search.h"
#include "strategy.h"

#include <stdlib.h>

enum {
    QUICK_WORK = 2000000,       /* for proofs, and as much again for each of two estimates */
    QUICK_SMALL_WORK = 4000000, /* for proofs in games so small that estimates take no time */
    SMALL_GAME = 720,
    QUICK_MEMO_ENTRIES = 1 << 14,
    QUICK_MOST_SECRETS = 500, /* beyond this the work would be spent in vain */
    LONG_MEMO_ENTRIES = 1 << 18,
    BEAM_WORK = 200000000, /* blocks of guesses times secrets times width: several seconds */
};

/* Time varies a hundredfold among positions of one size, and more with stakes, so even a feasible
 * proof is given up: after about a minute and a half, or with stakes about twenty seconds. */
#define PROOF_WORK INT64_C(12000000000)
#define STAKES_WORK INT64_C(2500000000)

static bool is_small_game(const Board *board) {
    return board->code_count <= SMALL_GAME && board->shape.digits <= 3;
}

/* A sixth digit about doubles the time of a unit of work, and repeats add as much again. */
static size_t quick_work(Shape shape) {
    return QUICK_WORK / (size_t)(1 + (shape.digits == 6) + (shape.digits >= 5 && shape.repeats));
}

void analyst_init(Analyst *analyst, Situation situation, Effort effort, const atomic_bool *cancel) {
    *analyst = (Analyst){.effort = effort, .work_for_estimates = 2 * quick_work(situation.shape)};
    Worker *worker = &analyst->worker;
    *worker = worker_new(situation.shape, situation.hard, cancel);
    analyst->work_for_proofs =
        is_small_game(&worker->board) ? QUICK_SMALL_WORK : (int64_t)quick_work(situation.shape);
    analyst->room = worker_allocate(worker, worker->board.code_count, sizeof(Packed));
}

SolverStatus analyst_free(Analyst *analyst) {
    free(analyst->room);
    return worker_free(&analyst->worker);
}

Position analyst_position(Analyst *analyst, Situation situation) {
    Worker *worker = &analyst->worker;
    if (worker->status != SOLVER_OK) {
        return (Position){0};
    }
    Secrets secrets =
        secrets_fitting(&worker->board, situation.clues, situation.count, analyst->room);
    worker->status = secrets.count > 0 ? SOLVER_OK : SOLVER_CONTRADICTION;
    return position_of(&worker->board, secrets, stakes_before(situation, situation.count));
}

static bool has_stakes(Position position) {
    return !stakes_equal(position.stakes, NO_STAKES);
}

/* How a position is scored: by proof, by a beam of any greater width, or by the formula. */
enum { BY_FORMULA = -1, BY_PROOF = 0 };

static Score score_by(Worker *worker, int method, Position position) {
    return method == BY_PROOF ? stakes_score(worker, position, SCORE_NEVER)
           : method == BY_FORMULA
               ? ranking_estimate(worker, position.secrets.count, position.stakes)
               : beam_score(worker, position, method);
}

static Outlook outlook_of(Score score, int method, Position position) {
    int scale = method == BY_FORMULA ? ESTIMATE_SCALE : 1;
    double games = (double)stakes_games(position.stakes, position.secrets.count) * scale;
    Score losses = score / SCORE_LOSS;
    return (Outlook){1 - (double)losses / games, (double)(score % SCORE_LOSS) / games};
}

/* Adds the played guess to what a method made of the best. A win is in none of its sequels, and
 * adds nothing. One that tells nothing must not gain or lose by the formula's error. */
static Appraisal appraisal_of(Worker *worker, int method, Position position, Packed best,
                              Score score, const Sequels *played) {
    Appraisal appraisal = {method == BY_PROOF, best, outlook_of(score, method, position),
                           .played = {.chance = 1, .guesses = 1}};
    double games = (double)stakes_games(position.stakes, position.secrets.count);
    for (int i = 0; played != NULL && i < played->count; i++) {
        Position sequel = played->position[i];
        bool is_same = method == BY_FORMULA && sequel.secrets.count == position.secrets.count &&
                       stakes_equal(sequel.stakes, position.stakes);
        Outlook after = is_same ? appraisal.outlook
                                : outlook_of(score_by(worker, method, sequel), method, sequel);
        double part = (double)stakes_games(position.stakes, sequel.secrets.count);
        appraisal.sequel[i] = after;
        appraisal.played.chance -= (1 - after.chance) * part / games;
        appraisal.played.guesses += after.guesses * part / games;
    }
    return appraisal;
}

bool analyst_prove(Analyst *analyst, Position position, const Sequels *played, int64_t *work,
                   Appraisal *appraisal) {
    Worker *worker = &analyst->worker;
    size_t count = position.secrets.count;
    bool is_plain = position_is_plain(position);
    size_t entries =
        has_stakes(position) ? LONG_MEMO_ENTRIES : search_memo_entries(worker->board.shape, count);
    entries = analyst->effort == EFFORT_QUICK ? min_size(entries, QUICK_MEMO_ENTRIES) : entries;
    if ((!is_plain && (*work <= 0 || count > STAKES_MAX_SECRETS)) ||
        !worker_fit_memo(worker, entries)) {
        return false;
    }
    worker->work_left = is_plain ? INT64_MAX : *work;
    Score score = stakes_score(worker, position, SCORE_NEVER);
    Packed best = stakes_first_best(worker, position, score);
    *appraisal = appraisal_of(worker, BY_PROOF, position, best, score, played);
    return worker_end_budget(worker, work);
}

/* Few turns, or the single path of dodging calls, can make even a large position quick to prove. */
static bool try_to_prove(Analyst *analyst, Position position, const Sequels *played,
                         Appraisal *appraisal) {
    enum { FEW_TURNS = 3, LONG_SHOT_WORK = 400000000 };
    const Board *board = &analyst->worker.board;
    size_t count = position.secrets.count;
    bool is_long_shot = position.stakes.turns <= FEW_TURNS || position.stakes.dodging;
    if (analyst->effort == EFFORT_QUICK) {
        return (count <= QUICK_MOST_SECRETS || is_small_game(board) || is_long_shot) &&
               analyst_prove(analyst, position, played, &analyst->work_for_proofs, appraisal);
    }
    int64_t work = is_long_shot ? LONG_SHOT_WORK : 0;
    if (advice_is_feasible(board->shape, analyst->worker.hard, count)) {
        work = has_stakes(position) ? STAKES_WORK : PROOF_WORK;
    }
    return analyst_prove(analyst, position, played, &work, appraisal);
}

/* As wide as the time allows; 0 if it allows none. Dodging calls leave one path, not a tree. */
static int beam_width_for(const Worker *worker, Position position) {
    size_t count = position.secrets.count;
    size_t guesses = worker->hard ? count : worker->board.code_count;
    size_t width = BEAM_WORK / (blocks_for(guesses) * count);
    return (int)min_size(width, STRATEGY_DEFAULT_WIDTH);
}

/* Only a long game of poor guesses has so many large positions that the last of them get a rough
 * guess. */
static Packed quick_guess(Analyst *analyst, Position position) {
    size_t work = min_size(analyst->work_for_estimates, quick_work(analyst->worker.board.shape));
    size_t most = blocks_for(analyst->worker.board.code_count) * position.secrets.count;
    analyst->work_for_estimates -= min_size(work, most) / 2;
    return ranking_quick_guess(&analyst->worker, position, work);
}

static Appraisal estimate(Analyst *analyst, Position position, const Sequels *played) {
    Worker *worker = &analyst->worker;
    Packed best = quick_guess(analyst, position);
    Sequels sequels = position_follow(&worker->board, position, best);
    Score score = ESTIMATE_SCALE * stakes_games(position.stakes, position.secrets.count);
    for (int i = 0; i < sequels.count; i++) {
        score += score_by(worker, BY_FORMULA, sequels.position[i]);
    }
    free(sequels.room);
    return appraisal_of(worker, BY_FORMULA, position, best, score, played);
}

Appraisal analyst_appraise(Analyst *analyst, Position position, const Sequels *played) {
    Worker *worker = &analyst->worker;
    Appraisal appraisal = {0};
    if (try_to_prove(analyst, position, played, &appraisal) || worker->status != SOLVER_OK) {
        return appraisal;
    }
    int width = analyst->effort == EFFORT_EXACT ? beam_width_for(worker, position) : 0;
    if (width == 0 || !worker_fit_memo(worker, LONG_MEMO_ENTRIES)) {
        return estimate(analyst, position, played);
    }
    Packed best = beam_guess(worker, position, width);
    Score score = beam_score_of_guess(worker, position, best, width);
    return appraisal_of(worker, width, position, best, score, played);
}

Advice advice_about(const Board *board, Position position, Appraisal appraisal) {
    Sequels sequels = position_follow(board, position, appraisal.best);
    free(sequels.room);
    bool is_dodged = position.stakes.dodging && sequels.count > 0;
    return (Advice){.guess = packed_to_code(appraisal.best, board->shape),
                    .candidates = position.secrets.count,
                    .expected = appraisal.outlook.guesses,
                    .chance = appraisal.outlook.chance,
                    .exact = appraisal.exact,
                    .largest_group = sequels.count > 0 ? sequels.position[0].secrets.count : 1,
                    .could_win = secrets_hold(position.secrets, appraisal.best) && !is_dodged,
                    .dodged = position.stakes.dodging};
}
