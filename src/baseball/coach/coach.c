#include "coach.h"

#include "baseball/daily.h"

#include "yagu/base/memory.h"
#include "yagu/frame/session.h"

#include <stdlib.h>
#include <string.h>

bool coach_is_slow(Shape shape) {
    enum { MOST_PROMPT_CODES = 40000 };
    return shape_code_count(shape) > MOST_PROMPT_CODES;
}

Clue *coach_copy_clues(Situation *situation) {
    Rival *rival = &situation->rival;
    Clue *clues = memory_new(situation->count + rival->count + 1, sizeof *clues);
    memcpy(clues, situation->clues, situation->count * sizeof *clues);
    if (rival->exists) {
        rival->clues = memcpy(clues + situation->count, rival->clues, rival->count * sizeof *clues);
    }
    situation->clues = clues;
    return clues;
}

bool adviser_is_ready(const Adviser *adviser) {
    return adviser->advice.candidates > 0;
}

/* If it fails, what was found before stands. */
static void search_advice(void *context, const atomic_bool *cancel) {
    Adviser *adviser = context;
    advice_find(adviser->situation, adviser_is_ready(adviser) ? EFFORT_EXACT : EFFORT_QUICK, cancel,
                &adviser->found);
}

void adviser_ask(Adviser *adviser, Situation situation, int wake_fd) {
    adviser_dismiss(adviser);
    adviser->clues = coach_copy_clues(&situation);
    adviser->situation = situation;
    adviser->wake_fd = wake_fd;
    adviser->search = job_start_if(coach_is_slow(situation.shape) || situation.rival.exists,
                                   search_advice, adviser, wake_fd);
    adviser_update(adviser);
}

void adviser_update(Adviser *adviser) {
    if (adviser->search == NULL || !job_is_done(adviser->search)) {
        return;
    }
    job_end(&adviser->search);
    bool is_first = !adviser_is_ready(adviser);
    adviser->advice = adviser->found;
    if (is_first && adviser_is_ready(adviser) && !adviser->advice.exact) {
        adviser->search = job_start(search_advice, adviser, adviser->wake_fd);
    }
}

void adviser_dismiss(Adviser *adviser) {
    job_end(&adviser->search);
    free(adviser->clues);
    *adviser = (Adviser){0};
}

static void search_review(void *context, const atomic_bool *cancel) {
    Reviewer *reviewer = context;
    Effort effort = reviewer->steps == NULL ? EFFORT_QUICK : EFFORT_EXACT;
    reviewer->succeeded =
        review_game(reviewer->situation, effort, cancel, reviewer->found) == SOLVER_OK;
}

void reviewer_ask(Reviewer *reviewer, Situation situation, int wake_fd) {
    reviewer_dismiss(reviewer);
    reviewer->clues = coach_copy_clues(&situation);
    reviewer->situation = situation;
    reviewer->wake_fd = wake_fd;
    reviewer->found = memory_new(situation.count, sizeof *reviewer->found);
    reviewer->search = job_start_if(coach_is_slow(situation.shape) || situation.rival.exists,
                                    search_review, reviewer, wake_fd);
}

void reviewer_update(Reviewer *reviewer) {
    if (reviewer->search == NULL || !job_is_done(reviewer->search)) {
        return;
    }
    job_end(&reviewer->search);
    if (!reviewer->succeeded) {
        return;
    }
    size_t count = reviewer->situation.count;
    bool is_first = reviewer->steps == NULL;
    reviewer->steps = is_first ? memory_new(count, sizeof *reviewer->steps) : reviewer->steps;
    memcpy(reviewer->steps, reviewer->found, count * sizeof *reviewer->steps);
    if (is_first && !coach_review_is_exact(reviewer->steps, count)) {
        reviewer->search = job_start(search_review, reviewer, reviewer->wake_fd);
    }
}

void reviewer_dismiss(Reviewer *reviewer) {
    job_end(&reviewer->search);
    free(reviewer->clues);
    free(reviewer->steps);
    free(reviewer->found);
    *reviewer = (Reviewer){0};
}

bool coach_assists_unasked(const Session *session) {
    const Baseball *game = session->match->state;
    return session->app->settings.values[setting_named("assists")] &&
           (game->assisted || !daily_is_counted(session->match));
}

typedef struct {
    Seat seat;
    size_t guesses;
    size_t moves;
} Prefix;

static void count_prefix(void *context, const Match *so_far) {
    Prefix *prefix = context;
    const Baseball *game = so_far->state;
    prefix->moves += baseball_batter(game, prefix->seat)->clue_count <= prefix->guesses;
}

Match *coach_retry(const Match *match, Seat seat, size_t index) {
    Prefix prefix = {seat, index, 0};
    match_replay(match, count_prefix, &prefix);
    return match_branch(match, prefix.moves - 1) /* the start was counted too */;
}
