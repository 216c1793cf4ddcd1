#include "yagu/solver/advice.h"

#include "analyst.h"

typedef struct {
    size_t prompt;
    size_t feasible;
} Limits;

/* The largest positions that may be searched; docs/solver.md has the times behind them. The
 * perfect opponent's moves depend on `prompt`, so changing it would change seeded games. */
static Limits limits_of(Shape shape) {
    static const Limits five_by_width[DIGIT_COUNT + 1] = {
        [5] = {120, 120},  [6] = {720, 720}, [7] = {2520, 2520},
        [8] = {400, 6720}, [9] = {260, 450}, [10] = {260, 380},
    };
    size_t codes = shape_code_count(shape);
    if (codes <= 1300 || (shape.digits <= 4 && !shape.repeats)) {
        return (Limits){codes, codes};
    }
    if (shape.digits == 5 && !shape.repeats) {
        return five_by_width[shape_width(shape)];
    }
    if (shape.digits == 4) {
        return (Limits){400, codes <= 4096 ? codes : 700};
    }
    return codes <= 40000 ? (Limits){150, 300} : (Limits){60, 150};
}

bool advice_is_feasible(Shape shape, size_t candidates) {
    return candidates <= limits_of(shape).feasible;
}

bool advice_is_prompt(Shape shape, size_t candidates) {
    return candidates <= limits_of(shape).prompt;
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
