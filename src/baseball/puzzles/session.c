#include "baseball/coach/coach.h"
#include "keeping.h"
#include "words.h"

#include "yagu/base/memory.h"

#include <stdlib.h>

static bool is_run(const PuzzleSession *session) {
    return session->order.series == PUZZLES_RUN;
}

static void deal(PuzzleSession *session) {
    job_end(&session->reasoning);
    reasoner_free(session->reasoner);
    session->reasoner = NULL;
    session->step_count = session->steps_wanted = 0;
    session->wrong = (Code){0};
    Deal dealt = puzzle_supply(session->app, &session->order, session->run.solved);
    session->puzzle = dealt.puzzle;
    session->wanted = dealt.wanted;
    session->day = dealt.day;
    keeping_recall(session);
}

static void begin(PuzzleSession *session) {
    Phrase rules = puzzle_rule_set(session->order.shape);
    session->is_resumed = false;
    session->run = (PuzzleRun){.best = store_best_run(session->app->store, rules.text)};
    deal(session);
    session->run.first = puzzle_code(&session->puzzle);
    session->run_is_rerun = session->is_practice;
}

/* A run's next puzzle is kept at once, so that leaving does not get another. */
static void go_on(PuzzleSession *session) {
    if (!is_run(session) || puzzle_session_run_is_over(session)) {
        begin(session);
    } else {
        deal(session);
        keeping_save(session);
    }
}

PuzzleSession *puzzle_session_open(App *app, const PuzzleOrder *order) {
    PuzzleSession *session = memory_new(1, sizeof *session);
    session->app = app;
    session->order = *order;
    if (order->is_seeded || !keeping_resume(session)) {
        (session->is_resumed ? go_on : begin)(session);
    }
    return session;
}

void puzzle_session_free(PuzzleSession *session) {
    job_end(&session->reasoning);
    reasoner_free(session->reasoner);
    free(session);
}

bool puzzle_session_is_open(const PuzzleSession *session) {
    return session->result.outcome == PUZZLE_OPEN;
}

bool puzzle_session_run_is_over(const PuzzleSession *session) {
    return session->run.misses >= RUN_MISSES;
}

void puzzle_session_answer(PuzzleSession *session, Code answer) {
    const Puzzle *puzzle = &session->puzzle;
    if (!puzzle_session_is_open(session) || code_equal(answer, session->wrong)) {
        return;
    }
    session->broken = code_first_clash(answer, puzzle->clues, puzzle->count);
    if (session->broken == puzzle->count) {
        session->wrong = (Code){0};
        session->result.outcome = PUZZLE_SOLVED;
        session->run.solved += is_run(session);
    } else {
        session->wrong = answer;
        session->result.misses++;
        session->run.misses += is_run(session);
        session->result.outcome = puzzle_session_run_is_over(session) ? PUZZLE_FAILED : PUZZLE_OPEN;
    }
    keeping_save(session);
}

void puzzle_session_give_up(PuzzleSession *session) {
    if (puzzle_session_is_open(session)) {
        session->wrong = (Code){0};
        session->result.outcome = PUZZLE_FAILED;
        session->run.misses += is_run(session);
        keeping_save(session);
    }
}

void puzzle_session_note_answer_shown(App *app, const PuzzleOrder *order) {
    if (order->series == PUZZLES_DAILY || order->series == PUZZLES_SENT) {
        PuzzleSession *session = puzzle_session_open(app, order);
        if (session->day.text[0] != '\0') {
            puzzle_session_give_up(session);
        }
        puzzle_session_free(session);
    }
}

bool puzzle_session_offers_steps(const PuzzleSession *session) {
    return !is_run(session) || !puzzle_session_is_open(session);
}

static void reason(void *context, const atomic_bool *cancel) {
    PuzzleSession *session = context;
    if (session->reasoner == NULL) {
        session->reasoner = puzzle_reasoner(&session->puzzle);
    }
    reasoner_heed(session->reasoner, cancel);
    for (ReasonStep step;
         session->step_count < session->steps_wanted && reasoner_next(session->reasoner, &step);) {
        session->steps[session->step_count++] = step;
    }
    reasoner_heed(session->reasoner, NULL);
}

bool puzzle_session_prepare_step(PuzzleSession *session, size_t index, int wake_fd) {
    if (session->reasoning != NULL && !job_is_done(session->reasoning)) {
        return false;
    }
    job_end(&session->reasoning);
    if (index < session->steps_wanted) {
        return true;
    }
    session->steps_wanted = index + 1;
    session->reasoning =
        job_start_if(coach_is_slow(session->puzzle.shape), reason, session, wake_fd);
    return job_is_done(session->reasoning);
}

const ReasonStep *puzzle_session_step(PuzzleSession *session, size_t index) {
    if (!puzzle_session_offers_steps(session)) {
        return NULL;
    }
    if (puzzle_session_is_open(session) && !session->result.helped) {
        session->result.helped = true;
        keeping_save(session);
    }
    if (index >= session->steps_wanted) {
        session->steps_wanted = index + 1;
        reason(session, NULL);
    }
    return index < session->step_count ? &session->steps[index] : NULL;
}

bool puzzle_session_has_next(const PuzzleSession *session) {
    return session->order.series != PUZZLES_DAILY && session->order.series != PUZZLES_SENT;
}

static QuizStage stage(const void *state) {
    return puzzle_session_is_open(state)    ? QUIZ_ASKING
           : puzzle_session_has_next(state) ? QUIZ_BETWEEN
                                            : QUIZ_OVER;
}

static Refusal take_answer(void *state, const char *typed) {
    PuzzleSession *session = state;
    Code answer = {0};
    Refusal refusal = code_parse(session->puzzle.shape, typed, &answer);
    if (!refused(refusal)) {
        puzzle_session_answer(session, answer);
    }
    return refusal;
}

static void next(void *state) {
    PuzzleSession *session = state;
    session->is_resumed = false;
    session->steps_told = 0;
    go_on(session);
}

static QuizNotes notes(const void *state) {
    const PuzzleSession *session = state;
    return (QuizNotes){session->puzzle.shape, &session->notes};
}

static void note(void *state, NoteEdit edit) {
    PuzzleSession *session = state;
    if (puzzle_session_is_open(session)) {
        notes_put(&session->notes, edit);
        keeping_save(session);
    }
}

const Quiz puzzle_quiz = {stage, take_answer, next, notes, note};
