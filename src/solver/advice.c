#include "yagu/solver/advice.h"

#include "analyst.h"

/* The largest positions that may be searched with five digits, by the width of the range;
 * docs/solver.md has the times behind them. With fewer digits every position is prompt. The
 * perfect opponent's moves depend on `prompt`, so changing it would change seeded games. */
static const struct {
    size_t prompt;
    size_t feasible;
} five_digit_limits[DIGIT_COUNT + 1] = {
    [5] = {120, 120},  [6] = {720, 720}, [7] = {2520, 2520},
    [8] = {400, 6720}, [9] = {260, 450}, [10] = {260, 380},
};

bool advice_is_feasible(Shape shape, size_t candidates) {
    return shape.digits < CODE_MAX_DIGITS ||
           candidates <= five_digit_limits[shape.high - shape.low + 1].feasible;
}

bool advice_is_prompt(Shape shape, size_t candidates) {
    return shape.digits < CODE_MAX_DIGITS ||
           candidates <= five_digit_limits[shape.high - shape.low + 1].prompt;
}

static SolverStatus advise(Analyst *analyst, const Clue *clues, size_t count, Advice *advice) {
    const Board *board = &analyst->worker.board;
    Secrets secrets = secrets_fitting(board, clues, count, analyst->room[0]);
    if (secrets.count == 0) {
        return SOLVER_CONTRADICTION;
    }
    Appraisal appraisal = analyst_appraise(analyst, secrets, NULL);
    if (analyst->worker.status != SOLVER_OK) {
        return analyst->worker.status;
    }
    Split split;
    secrets_split(board, secrets, appraisal.best, analyst->room[1], &split);
    *advice = (Advice){
        .guess = packed_to_code(appraisal.best, board->shape),
        .candidates = secrets.count,
        .expected = appraisal.expected,
        .exact = appraisal.exact,
        .groups = (size_t)split.count + split.wins,
        .largest_group = 1,
        .could_win = split.wins,
    };
    for (int i = 0; i < split.count; i++) {
        if (split.group[i].count > advice->largest_group) {
            advice->largest_group = split.group[i].count;
        }
    }
    return SOLVER_OK;
}

SolverStatus advice_find(Situation situation, Effort effort, const atomic_bool *cancel,
                         Advice *advice) {
    Analyst analyst;
    analyst_init(&analyst, situation, effort, cancel);
    SolverStatus status = analyst.worker.status;
    if (status == SOLVER_OK) {
        status = advise(&analyst, situation.clues, situation.count, advice);
    }
    analyst_free(&analyst);
    return status;
}
