#include "yagu/solver/review.h"

#include "analyst.h"

#include <math.h>

/* Exact figures that differ do so by at least 1 / 30240^2; anything less is rounding. */
static double without_rounding(double difference) {
    return fabs(difference) < 1e-12 ? 0 : difference;
}

/* Fills in all that needs no search, and says whether any secret fits the whole game. */
static bool trace(Analyst *analyst, const Clue *clues, size_t count, ReviewStep *steps) {
    const Board *board = &analyst->worker.board;
    Secrets secrets = secrets_fitting(board, NULL, 0, analyst->room[0]);
    for (size_t i = 0; i < count; i++) {
        size_t clash = code_first_clash(clues[i].guess, clues, i);
        steps[i] = (ReviewStep){.before = secrets.count,
                                .contradicts = clash < i,
                                .contradicted = clash < i ? clash : 0};
        secrets = secrets_filter(board, secrets, clues[i], secrets.code);
        steps[i].after = secrets.count;
    }
    return secrets.count > 0;
}

static bool told_nothing(const ReviewStep *step, Clue clue) {
    return step->after == step->before && clue.hint.strikes < clue.guess.length;
}

static Secrets secrets_before(Analyst *analyst, const Clue *clues, const ReviewStep *steps,
                              size_t index) {
    const Board *board = &analyst->worker.board;
    Secrets secrets = secrets_fitting(board, NULL, 0, analyst->room[0]);
    for (size_t i = 0; i < index; i++) {
        if (steps[i].after < steps[i].before) {
            secrets = secrets_filter(board, secrets, clues[i], secrets.code);
        }
    }
    return secrets;
}

static void grade(Analyst *analyst, Secrets secrets, Clue clue, ReviewStep *step) {
    const Board *board = &analyst->worker.board;
    Packed guess = packed_from_code(clue.guess);
    Split split;
    secrets_split(board, secrets, guess, analyst->room[1], &split);
    Appraisal appraisal = analyst_appraise(analyst, secrets, &split);
    double on_average = 0;
    double after_hint = 0;
    for (int i = 0; i < split.count; i++) {
        double expected = appraisal.expected_in_group[i];
        on_average += expected * (double)split.group[i].count / (double)secrets.count;
        if (hint_equal(board_hint(board, split.slot[i]), clue.hint)) {
            after_hint = expected;
        }
    }
    /* Only an estimate can make the played guess look better than the best. */
    double skill = without_rounding(1 + on_average - appraisal.expected);
    step->best = packed_to_code(skill < 0 ? guess : appraisal.best, board->shape);
    step->skill = fmax(skill, 0);
    step->expected_best = skill < 0 ? 1 + on_average : appraisal.expected;
    step->expected_played = step->expected_best + step->skill;
    step->luck = without_rounding(on_average - after_hint);
    step->exact = appraisal.exact;
}

/* A guess that told nothing lost exactly one turn, in the same position as the next step's. */
static void grade_as_wasted(ReviewStep *step, const ReviewStep *next) {
    step->best = next->best;
    step->expected_best = next->expected_best;
    step->expected_played = next->expected_best + 1;
    step->skill = 1;
    step->exact = next->exact;
}

/* Backwards, so that a quick review spends its budget on the positions that it can finish. */
static SolverStatus review(Analyst *analyst, const Clue *clues, size_t count, ReviewStep *steps) {
    if (!trace(analyst, clues, count, steps)) {
        return SOLVER_CONTRADICTION;
    }
    Secrets secrets = {NULL, 0};
    for (size_t i = count; i-- > 0 && analyst->worker.status == SOLVER_OK;) {
        if (i + 1 < count && told_nothing(&steps[i], clues[i])) {
            grade_as_wasted(&steps[i], &steps[i + 1]);
            continue;
        }
        if (secrets.count != steps[i].before) {
            secrets = secrets_before(analyst, clues, steps, i);
        }
        grade(analyst, secrets, clues[i], &steps[i]);
    }
    return analyst->worker.status;
}

SolverStatus review_game(Situation situation, Effort effort, const atomic_bool *cancel,
                         ReviewStep *steps) {
    Analyst analyst;
    analyst_init(&analyst, situation, effort, cancel);
    SolverStatus status = analyst.worker.status;
    if (status == SOLVER_OK) {
        status = review(&analyst, situation.clues, situation.count, steps);
    }
    analyst_free(&analyst);
    return status;
}
