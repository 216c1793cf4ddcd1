/* Solving puzzles, one after another: all that is allowed, counted and saved. */
#pragma once

#include "baseball/quiz/quiz.h"
#include "baseball/rules/notes.h"
#include "supply.h"

#include "yagu/frame/job.h"

typedef struct {
    App *app;
    PuzzleOrder order;
    Puzzle puzzle;
    PuzzleLevel wanted;
    Phrase day; /* empty unless it is the puzzle of a day */
    PuzzleResult result;
    Notes notes;
    bool is_practice; /* it was finished before */
    int rating_before;
    int rating;
    bool is_resumed;

    Code wrong;    /* the last wrong answer; empty if there is none */
    size_t broken; /* the first clue that it breaks */

    Reasoner *reasoner;
    Job *reasoning;    /* while it lasts, only steps that were given out may be read */
    size_t step_count; /* worked out so far */
    size_t steps_wanted;
    size_t steps_told;
    ReasonStep steps[MAX_STEPS];

    PuzzleRun run;
    bool run_is_rerun; /* it began with a finished puzzle, as a seed played again does */
} PuzzleSession;

/* It goes on with the run, or the puzzle of that level, that was left last. */
PuzzleSession *puzzle_session_open(App *app, const PuzzleOrder *order);
void puzzle_session_free(PuzzleSession *session);
/* For an order that was printed with its answer. If that is today's puzzle, it is given up. */
void puzzle_session_note_answer_shown(App *app, const PuzzleOrder *order);

/* After the end of a run, its `next` starts a new one. */
extern const Quiz puzzle_quiz;

bool puzzle_session_is_open(const PuzzleSession *session);
/* The same wrong answer twice running is one miss. */
void puzzle_session_answer(PuzzleSession *session, Code answer);
void puzzle_session_give_up(PuzzleSession *session);

/* A run gives no help until its puzzle is over. */
bool puzzle_session_offers_steps(const PuzzleSession *session);
/* The solution's step at `index`, or NULL. While the puzzle is open, that counts as help. */
const ReasonStep *puzzle_session_step(PuzzleSession *session, size_t index);
/* Whether that would answer at once. If not, it writes to `wake_fd` when it is time to ask again.
 */
bool puzzle_session_prepare_step(PuzzleSession *session, size_t index, int wake_fd);

/* Whether, once the puzzle is over, there can be another. */
bool puzzle_session_has_next(const PuzzleSession *session);
bool puzzle_session_run_is_over(const PuzzleSession *session);

/* "Puzzle · Hard · 3 digits, 1-9" */
Phrase puzzle_session_title(const PuzzleSession *session);
/* The score of a run, or the misses so far; may be empty. */
Phrase puzzle_session_score(const PuzzleSession *session);
/* "Rating 911", with what this puzzle has done to it. */
Phrase puzzle_session_rating(const PuzzleSession *session);
/* What to know before starting; may be empty. */
Phrase puzzle_session_notice(const PuzzleSession *session);
/* How a puzzle that is over ended, with the run's result or the streak. */
Phrase puzzle_session_verdict(const PuzzleSession *session);
/* The line that opens this puzzle for a friend. */
Phrase puzzle_session_invitation(const PuzzleSession *session);
