#include "beam.h"

#include "crew.h"
#include "ranking.h"
#include "search.h"

#include <stdlib.h>

enum {
    MOST_SMALL_SET = 40,
    THINNING = 8, /* each round keeps one guess in so many... */
    WIDENING = 6, /* ...and plays them out so many times as wide */
};

static bool is_small(const Board *board, Position position) {
    return position.secrets.count <= min_size(2 * (size_t)board->slot_count, MOST_SMALL_SET) ||
           position_is_plain(position);
}

/* Between an estimate and a real strategy, or two widths, the guesses for n secrets seldom shift
 * by as much as the root of n. Losses are too erratic to tell. */
static bool is_far_behind(Position position, Score gap, Score scale) {
    return gap < SCORE_LOSS / 2 && gap * gap > position.secrets.count * scale * scale;
}

/* Under the hard rule, sets of one size differ far more in what they cost. */
static Score leeway_of(const Worker *worker) {
    return worker->hard ? 4 : 1;
}

/* A guess in the running. */
typedef struct {
    Packed guess;
    size_t rank;
    bool is_final; /* it leaves only small sets, so no width could change its score */
    Score score;
} Runner;

typedef struct {
    Position position;
    Runner *runner;
    size_t count;
    int width; /* at which this round plays out */
    _Atomic Score least_final;
} Race;

static bool leaves_only_small(const Board *board, Position position, Packed guess) {
    Sequels sequels = position_follow(board, position, guess);
    bool small = true;
    for (int i = 0; i < sequels.count; i++) {
        small &= is_small(board, sequels.position[i]);
    }
    free(sequels.room);
    return small;
}

static void run(Worker *worker, size_t index, void *context) {
    Race *race = context;
    Runner *runner = &race->runner[index];
    if (race->width == 1) {
        runner->is_final = leaves_only_small(&worker->board, race->position, runner->guess);
    }
    if (!runner->is_final) {
        runner->score = beam_score_of_guess(worker, race->position, runner->guess, race->width);
    } else if (race->width == 1) {
        Score least = race->least_final;
        runner->score = stakes_score_of_guess(worker, race->position, runner->guess, least + 1);
        while (runner->score < least &&
               !atomic_compare_exchange_weak(&race->least_final, &least, runner->score)) {
        }
    }
}

static int compare_runners(const void *a, const void *b) {
    const Runner *x = a;
    const Runner *y = b;
    if (x->score != y->score) {
        return x->score < y->score ? -1 : 1;
    }
    return (x->rank > y->rank) - (x->rank < y->rank);
}

/* Of the final scores only the least is known for sure, and no other could win. */
static void thin_out(Race *race, size_t places, Score leeway) {
    qsort(race->runner, race->count, sizeof *race->runner, compare_runners);
    size_t kept = 0;
    bool has_final = false;
    for (size_t i = 0; i < race->count && kept < places; i++) {
        Runner runner = race->runner[i];
        if (is_far_behind(race->position, runner.score - race->runner[0].score, leeway)) {
            break;
        }
        race->runner[kept] = runner;
        kept += !(runner.is_final && has_final);
        has_final |= runner.is_final;
    }
    race->count = kept;
}

static void line_up(Worker *worker, Race *race, size_t width) {
    Prospect *prospects = room_for(width, sizeof *prospects);
    race->runner = room_for(width, sizeof *race->runner);
    size_t count = ranking_best(worker, race->position, prospects, width);
    for (size_t i = 0; i < count; i++) {
        Score gap = prospects[i].estimate - prospects[0].estimate;
        if (!is_far_behind(race->position, gap, ESTIMATE_SCALE * leeway_of(worker))) {
            race->runner[race->count++] = (Runner){prospects[i].guess, .rank = i};
        }
    }
    free(prospects);
}

Packed beam_guess(Worker *worker, Position position, int width) {
    if (is_small(&worker->board, position)) {
        return stakes_first_best(worker, position, stakes_score(worker, position, SCORE_NEVER));
    }
    Race race = {position, .width = 1, .least_final = SCORE_NEVER - 1};
    line_up(worker, &race, (size_t)width);
    for (; race.count > 1 && worker->status == SOLVER_OK; race.width *= WIDENING) {
        crew_run(worker, 0, race.count, run, &race);
        width = (width + THINNING / 2) / THINNING;
        thin_out(&race, width > 1 ? (size_t)width : 1, leeway_of(worker));
    }
    Packed guess = race.count > 0 ? race.runner[0].guess : position.secrets.code[0];
    free(race.runner);
    return guess;
}

Score beam_score(Worker *worker, Position position, int width) {
    if (is_small(&worker->board, position)) {
        return stakes_score(worker, position, SCORE_NEVER);
    }
    return beam_score_of_guess(worker, position, beam_guess(worker, position, width), width);
}

Score beam_score_of_guess(Worker *worker, Position position, Packed guess, int width) {
    Sequels sequels = position_follow(&worker->board, position, guess);
    Score score = stakes_games(position.stakes, position.secrets.count);
    for (int i = 0; i < sequels.count && worker_spend(worker, 0); i++) {
        score += beam_score(worker, sequels.position[i], width);
    }
    free(sequels.room);
    return score;
}
