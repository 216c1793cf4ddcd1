#include "analyser.h"

#include "accuracy.h"
#include "baseball/coach/words.h"
#include "baseball/feature.h"
#include "progress.h"

#include "yagu/base/memory.h"

#include <math.h>
#include <stdlib.h>

/* A few games are done however busy the machine is, so the latest are always among the results. */
enum { FEWEST_GAMES = 3, LOCK_PATIENCE_MS = 50 };

_Static_assert((int)MISTAKE_KINDS <= (int)MISTAKE_SLOTS, "the store has room for every kind");

/* With two people at the keyboard, nothing says which of them the records belong to. */
static bool is_players_own(const Match *match) {
    return match_is_over(match) && accuracy_applies(match) &&
           seating_count(&match->seating, PLAYER_KEYBOARD) == 1;
}

static void tally_mistakes(Situation situation, const ReviewStep *steps, size_t count,
                           MistakeTally *tallies) {
    for (size_t i = 0; i < count; i++) {
        Mistake kind = mistake_of(situation, i, &steps[i]);
        int cost = (int)lround(100 * coach_cost(&steps[i]));
        if (kind == MISTAKE_NONE) {
            continue;
        }
        tallies[kind].count++;
        if (cost > tallies[kind].cost) {
            tallies[kind].cost = cost;
            tallies[kind].worst = i;
            tallies[kind].position = mistake_position(situation, i, steps);
        }
    }
}

static bool analyse_match(const Match *match, const atomic_bool *cancel, Analysis *analysis) {
    const Baseball *game = match->state;
    Seat seat = seating_home(&match->seating);
    Situation situation = coach_situation(game, seat);
    ReviewStep *steps = accuracy_review(match, seat, cancel);
    if (steps == NULL) {
        return false;
    }
    Accuracy accuracy = accuracy_from_review(match, seat, steps);
    analysis->accuracy = accuracy.figure;
    tally_mistakes(situation, steps, accuracy.unaided, analysis->mistakes);
    /* A rival cuts the longer hunts short, which would flatter the average. */
    if (situation.count > 0 && !game->assisted && game->seat_count == 1 &&
        !game->batters[seat].resigned) {
        analysis->guesses = (int)situation.count;
        analysis->par = llround(steps[0].expected_best * PAR_UNIT);
        analysis->is_par_exact = steps[0].exact;
    }
    free(steps);
    return true;
}

/* A game with nothing to grade gets an empty analysis. False when it is to be tried again. */
static bool analyse(Store *store, MatchId id, const atomic_bool *cancel, Analysis *analysis) {
    *analysis = (Analysis){.id = id, .accuracy = NO_ACCURACY};
    Match *match = match_load(store, &baseball_game, id);
    bool is_done = !store_read_failed(store) && (match == NULL || !is_players_own(match) ||
                                                 analyse_match(match, cancel, analysis));
    match_free(match);
    return is_done;
}

/* It only reads, through a connection of its own, as it may be on another thread. */
static void work(void *context, const atomic_bool *cancel) {
    Analyser *analyser = context;
    Milliseconds deadline = monotonic_now() + analyser->budget;
    Store *store = store_open(store_folder(analyser->store));
    store_set_patience(store, LOCK_PATIENCE_MS);
    const char *game = baseball_rules.id;
    size_t waiting = (size_t)store_count_unanalysed(store, game);
    size_t capacity = 0;
    size_t count = 0;
    while (count < waiting && analyser->cursor != NO_MATCH && (cancel == NULL || !*cancel) &&
           (count < FEWEST_GAMES || monotonic_now() < deadline)) {
        MatchId id = store_next_unanalysed(store, game, &analyser->cursor);
        analyser->found = memory_grow(analyser->found, &capacity, count + 1, sizeof(Analysis));
        count += id != NO_MATCH && analyse(store, id, cancel, &analyser->found[count]);
    }
    analyser->found_count = count;
    analyser->is_finished = count == 0 || count == waiting || analyser->cursor == NO_MATCH;
    store_close(store);
}

static void save_findings(Analyser *analyser) {
    if (analyser->found_count > 0) {
        store_save_analyses(analyser->store, analyser->found, analyser->found_count, DRILL_LEARNT);
    }
    free(analyser->found);
    analyser->found = NULL;
    analyser->found_count = 0;
}

static bool prepare(Analyser *analyser, const App *app, Milliseconds budget) {
    if (analyser->store == NULL) {
        analyser->store = app->store;
        analyser->cursor = INT64_MAX;
        analyser->is_finished = store_count_unanalysed(app->store, baseball_rules.id) == 0;
    }
    analyser->budget = budget;
    /* Nothing is lost by waiting until the store is well again. */
    analyser->is_finished = analyser->is_finished || store_fault(app->store) != STORE_FINE;
    return !analyser->is_finished;
}

void analyser_run(Analyser *analyser, const App *app, Milliseconds budget) {
    if (prepare(analyser, app, budget)) {
        work(analyser, NULL);
        save_findings(analyser);
    }
}

void analyser_start(Analyser *analyser, const App *app, Milliseconds budget, int wake_fd) {
    if (analyser->job == NULL && prepare(analyser, app, budget)) {
        analyser->job = job_start(work, analyser, wake_fd);
    }
}

bool analyser_take_news(Analyser *analyser) {
    bool has_ended = job_collect(&analyser->job);
    if (has_ended) {
        save_findings(analyser);
    }
    return has_ended;
}

bool analyser_is_at_work(const Analyser *analyser) {
    return analyser->job != NULL;
}

void analyser_dismiss(Analyser *analyser) {
    job_end(&analyser->job);
    free(analyser->found);
    *analyser = (Analyser){0};
}
