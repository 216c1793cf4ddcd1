#include "review.h"

#include "analyst.h"
#include "deduce.h"
#include "duel.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Exact figures that differ do so by at least 1 / 10000^2; anything less is rounding. */
static double without_rounding(double difference) {
    return fabs(difference) < 1e-12 ? 0 : difference;
}

static bool is_better(Outlook a, Outlook b) {
    double gain = without_rounding(a.chance - b.chance);
    return gain != 0 ? gain > 0 : without_rounding(b.guesses - a.guesses) > 0;
}

static void grade(Analyst *analyst, Position position, Clue clue, ReviewStep *step) {
    const Board *board = &analyst->worker.board;
    Packed guess = packed_from_code(clue.guess);
    Sequels sequels = position_follow(board, position, guess);
    Appraisal appraisal = analyst_appraise(analyst, position, &sequels);
    free(sequels.room);
    Outlook played = appraisal.played;
    double after_call = 0;
    for (int i = 0; i < sequels.count; i++) {
        if (call_equal(board_call(board, sequels.slot[i]), clue.call)) {
            after_call = appraisal.sequel[i].guesses;
        }
    }
    /* Only an estimate can make the played guess look better than the best, or tell openings apart
     * that are all alike. */
    bool is_best = is_better(played, appraisal.outlook) ||
                   (all_guesses_are_alike(board, position.secrets) && !appraisal.exact);
    Outlook best = is_best ? played : appraisal.outlook;
    step->best = packed_to_code(is_best ? guess : appraisal.best, board->shape);
    step->skill = fmax(without_rounding(played.guesses - best.guesses), 0);
    step->expected_best = best.guesses;
    step->expected_played = best.guesses + without_rounding(played.guesses - best.guesses);
    step->chance_best = without_rounding(best.chance);
    step->chance_played = without_rounding(best.chance - played.chance) == 0
                              ? step->chance_best
                              : without_rounding(played.chance);
    step->luck = without_rounding(played.guesses - 1 - after_call);
    step->exact = appraisal.exact;
}

/* A guess that told nothing lost exactly one turn, in the same position as the next step's. */
static void grade_as_wasted(ReviewStep *step, const ReviewStep *next) {
    step->best = next->best;
    step->expected_best = next->expected_best;
    step->expected_played = next->expected_best + 1;
    step->skill = 1;
    step->chance_best = step->chance_played = next->chance_best;
    step->exact = next->exact;
}

/* Fills the steps from `first` on. Backwards, so that a quick review spends its budget on the
 * positions that it can finish. */
static SolverStatus review_from(size_t first, Situation situation, Effort effort,
                                const atomic_bool *cancel, ReviewStep *steps) {
    const Clue *clues = situation.clues;
    Analyst analyst;
    analyst_init(&analyst, situation, situation.rival.exists ? EFFORT_QUICK : effort, cancel);
    Worker *worker = &analyst.worker;
    Secrets *trail = worker_trail(worker, situation);
    for (size_t i = situation.count; i-- > first && worker->status == SOLVER_OK;) {
        size_t clash = code_first_clash(clues[i].guess, clues, i);
        steps[i] = (ReviewStep){trail[i].count, trail[i + 1].count, .contradicts = clash < i,
                                .contradicted = clash < i ? clash : 0, .dodged = situation.dodging};
        Stakes stakes = stakes_before(situation, i);
        bool told_nothing =
            steps[i].after == steps[i].before && clues[i].call.strikes < situation.shape.digits;
        if (told_nothing && i + 1 < situation.count &&
            stakes_equal(stakes, stakes_before(situation, i + 1))) {
            grade_as_wasted(&steps[i], &steps[i + 1]);
        } else {
            grade(&analyst, position_of(&worker->board, trail[i], stakes), clues[i], &steps[i]);
        }
    }
    secrets_free_trail(trail, situation.count);
    SolverStatus status = analyst_free(&analyst);
    return status == SOLVER_OK && situation.rival.exists
               ? duel_regrade(first, situation, effort, cancel, steps)
               : status;
}

SolverStatus review_game(Situation situation, Effort effort, const atomic_bool *cancel,
                         ReviewStep *steps) {
    return review_from(0, situation, effort, cancel, steps);
}

bool review_guess(Situation situation, Code guess, ReviewStep *step) {
    size_t index = situation.count++;
    Code secret = {0};
    deduce_list(situation.shape, situation.clues, index, &secret, 1);
    Clue *clues = memory_new(situation.count, sizeof *clues);
    situation.clues = memcpy(clues, situation.clues, index * sizeof *clues);
    clues[index] = (Clue){guess, code_score(secret, guess)};
    ReviewStep *steps = memory_new(situation.count, sizeof *steps);
    bool is_graded = review_from(index, situation, EFFORT_QUICK, NULL, steps) == SOLVER_OK;
    *step = steps[index];
    step->luck = 0;
    step->swing[0].after = step->swing[0].played;
    free(steps);
    free(clues);
    return is_graded;
}
