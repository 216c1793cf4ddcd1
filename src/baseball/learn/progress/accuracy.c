#include "accuracy.h"

#include "baseball/coach/words.h"

#include "yagu/base/memory.h"

#include <math.h>
#include <stdlib.h>

enum { FULL_MARKS = 100, FEWEST_MARKS = 3 };

bool accuracy_applies(const Match *match) {
    const Baseball *game = match->state;
    return !game->shares_hunt && game->mode.keeper != KEEPER_POSER;
}

typedef struct {
    Seat seat;
    size_t guesses;
} UnaidedCount;

static void count_unaided(void *context, const Match *so_far) {
    UnaidedCount *count = context;
    const Baseball *game = so_far->state;
    if (!game->assisted) {
        count->guesses = baseball_batter(game, count->seat)->clue_count;
    }
}

/* Squared, since nearly every guess loses far less than a whole one. */
static double marks_for(const ReviewStep *step) {
    double kept = 1 - fmin(coach_cost(step), 1);
    return FULL_MARKS * kept * kept;
}

Accuracy accuracy_from_review(const Match *match, Seat seat, const ReviewStep *steps) {
    const Baseball *game = match->state;
    if (!accuracy_applies(match)) {
        return (Accuracy){.figure = NO_ACCURACY};
    }
    UnaidedCount unaided = {.seat = seat};
    match_replay(match, count_unaided, &unaided);
    /* Without repeats there is nothing to choose between openings. Giving up is one more choice,
     * and earns nothing. */
    Accuracy accuracy = {NO_ACCURACY, unaided.guesses, game->assisted,
                         .first_marked = game->shape.repeats ? 0 : 1,
                         .gave_up = game->batters[seat].resigned && !game->assisted};
    size_t played = baseball_batter(game, seat)->clue_count;
    if (unaided.guesses + accuracy.gave_up < accuracy.first_marked + FEWEST_MARKS ||
        2 * unaided.guesses < played) {
        return accuracy;
    }
    double marks = 0;
    accuracy.weakest = accuracy.first_marked;
    for (size_t i = accuracy.first_marked; i < unaided.guesses; i++) {
        marks += marks_for(&steps[i]);
        if (marks_for(&steps[i]) < marks_for(&steps[accuracy.weakest])) {
            accuracy.weakest = i;
        }
    }
    size_t count = unaided.guesses - accuracy.first_marked + accuracy.gave_up;
    accuracy.figure = (int)lround(marks / (double)count);
    accuracy.weakest_mark = (int)lround(marks_for(&steps[accuracy.weakest]));
    accuracy.won_by_luck = unaided.guesses == played && baseball_has_solved(game, seat) &&
                           coach_grade(&steps[played - 1]) > GUESS_GOOD;
    return accuracy;
}

ReviewStep *accuracy_review(const Match *match, Seat seat, const atomic_bool *cancel) {
    Situation situation = coach_situation(match->state, seat);
    ReviewStep *steps = memory_new(situation.count, sizeof *steps);
    if (review_game(situation, EFFORT_QUICK, cancel, steps) != SOLVER_OK) {
        free(steps);
        return NULL;
    }
    return steps;
}

Accuracy accuracy_of(const Match *match, Seat seat, const atomic_bool *cancel) {
    ReviewStep *steps = accuracy_applies(match) ? accuracy_review(match, seat, cancel) : NULL;
    Accuracy accuracy = steps != NULL ? accuracy_from_review(match, seat, steps)
                                      : (Accuracy){.figure = NO_ACCURACY};
    free(steps);
    return accuracy;
}
