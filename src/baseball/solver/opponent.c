/* Seeded games replay these choices, so the order of the draws may never change. */
#include "opponent.h"

#include "advice.h"
#include "analyst.h"
#include "duel.h"
#include "heuristic.h"
#include "ranking.h"

enum {
    /* Each is a few seconds at most. */
    PROOF_WORK = 400000000,
    SAMPLING_WORK = 30000000,
};

static Packed pick(Secrets secrets, Random *random) {
    return secrets.code[random_between(random, 0, (int)secrets.count - 1)];
}

static Secrets without_code(Secrets secrets, Packed code) {
    size_t kept = 0;
    for (size_t i = 0; i < secrets.count; i++) {
        secrets.code[kept] = secrets.code[i];
        kept += secrets.code[i] != code;
    }
    return (Secrets){secrets.code, kept};
}

/* The last clue is always in mind, and each older one half of the time. Even of a forgotten clue
 * the guess is remembered, so every game ends. */
static Secrets half_remembered(const Board *board, const Clue *clues, size_t count, Random *random,
                               Packed *room) {
    Secrets secrets = secrets_fitting(board, NULL, 0, room);
    for (size_t i = 0; i < count; i++) {
        bool won = clues[i].call.strikes == board->shape.digits;
        if (i + 1 == count || won || random_between(random, 0, 1) == 1) {
            secrets = secrets_filter(board, secrets, clues[i], room);
        } else {
            secrets = without_code(secrets, packed_from_code(clues[i].guess));
        }
    }
    return secrets;
}

static Packed best_guess(Analyst *analyst, Position position) {
    Worker *worker = &analyst->worker;
    bool has_stakes = !stakes_equal(position.stakes, NO_STAKES);
    /* Seeded games of up to five different digits rely on every prompt proof being finished. */
    bool is_bounded = has_stakes || !worker->board.one_opening || worker->board.shape.digits > 5;
    int64_t work = is_bounded ? PROOF_WORK : INT64_MAX;
    Appraisal appraisal;
    if (advice_is_prompt(worker->board.shape, position.secrets.count) &&
        analyst_prove(analyst, position, NULL, &work, &appraisal)) {
        return appraisal.best;
    }
    if (!has_stakes && worker->board.code_count <= KERNEL_MAX_SECRETS) {
        return heuristic_guess(worker, position.secrets, STRATEGY_ENTROPY);
    }
    return ranking_quick_guess(worker, position, SAMPLING_WORK);
}

/* On a last turn any of the secrets is as good as another. The usual guess is kept if it is one,
 * so that seeded games change only where they threw the chance away. */
static Packed perfect_guess(Analyst *analyst, Position position) {
    if (position.stakes.turns > 1) {
        return best_guess(analyst, position);
    }
    Packed usual = best_guess(analyst, (Position){position.secrets, NO_STAKES});
    return secrets_hold(position.secrets, usual) ? usual : position.secrets.code[0];
}

static Packed choose(Analyst *analyst, Situation situation, Position position, OpponentLevel level,
                     Random *random) {
    const Board *board = &analyst->worker.board;
    Secrets secrets = position.secrets;
    if (level == OPPONENT_EASY && !situation.hard) { /* the hard rule forbids forgetting */
        return pick(half_remembered(board, situation.clues, situation.count, random, analyst->room),
                    random);
    }
    if (level == OPPONENT_LOWEST || level == OPPONENT_HIGHEST) {
        return secrets.code[level == OPPONENT_LOWEST ? 0 : secrets.count - 1];
    }
    return level == OPPONENT_NORMAL || (situation.count == 0 && board->one_opening)
               ? pick(secrets, random)
               : perfect_guess(analyst, position);
}

SolverStatus opponent_guess(Situation situation, OpponentLevel level, Random *random,
                            const atomic_bool *cancel, Code *guess) {
    if (level == OPPONENT_CHAMPION) {
        return duel_champion_guess(situation, random, cancel, guess);
    }
    Analyst analyst;
    analyst_init(&analyst, situation, EFFORT_EXACT, cancel);
    Random advanced = *random;
    Position position = analyst_position(&analyst, situation);
    Packed chosen = analyst.worker.status == SOLVER_OK
                        ? choose(&analyst, situation, position, level, &advanced)
                        : 0;
    if (analyst.worker.status == SOLVER_OK) {
        *random = advanced;
        *guess = packed_to_code(chosen, situation.shape);
    }
    return analyst_free(&analyst);
}
