#include "coach.h"

#include "baseball/today/daily.h"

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

static void search(void *context, const atomic_bool *cancel) {
    Consultation *self = context;
    Situation situation = self->situation;
    Effort effort = self->opinion == NULL ? EFFORT_QUICK : EFFORT_EXACT;
    Opinion *found = memory_new(1, sizeof *found + situation.count * sizeof *found->steps);
    bool reviews = self->asking == ASK_REVIEW;
    SolverStatus status = reviews ? review_game(situation, effort, cancel, found->steps)
                                  : advice_find(situation, effort, cancel, &found->advice);
    found->exact =
        reviews ? coach_review_is_exact(found->steps, situation.count) : found->advice.exact;
    self->found = status == SOLVER_OK ? found : NULL;
    free(status == SOLVER_OK ? NULL : found);
}

void consultation_begin(Consultation *self, Asking asking, Situation situation, int wake_fd) {
    consultation_end(self);
    Clue *clues = coach_copy_clues(&situation);
    *self = (Consultation){NULL, situation, clues, asking, .wake_fd = wake_fd};
    self->search = job_start_if(coach_is_slow(situation.shape) || situation.rival.exists, search,
                                self, wake_fd);
}

bool consultation_update(Consultation *self) {
    bool has_ended = job_collect(&self->search);
    if (has_ended && self->found != NULL) {
        bool goes_deeper = self->opinion == NULL && !self->found->exact;
        free(self->opinion);
        self->opinion = self->found;
        self->found = NULL;
        self->search = goes_deeper ? job_start(search, self, self->wake_fd) : NULL;
    }
    return has_ended;
}

void consultation_end(Consultation *self) {
    job_end(&self->search);
    free(self->clues);
    free(self->opinion);
    free(self->found);
    *self = (Consultation){0};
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
