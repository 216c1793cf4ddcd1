/* What the coach says. */
#pragma once

#include "baseball/rules/baseball.h"
#include "baseball/solver/deduce.h"
#include "baseball/solver/duel.h"
#include "baseball/solver/thumb.h"

#include "yagu/base/json.h"

Situation coach_situation(const Baseball *game, Seat seat);

/* Whether the next guess of a duel that goes on is the seat's. */
bool coach_is_due(const Baseball *game, Seat seat);

bool coach_review_is_exact(const ReviewStep *steps, size_t count);

/* "10 numbers still fit." */
Phrase coach_count_words(size_t candidates);
/* "12.5%". Only certainty shows as 0% or 100%. */
Phrase coach_percent(double chance);
/* Whether a chance to win is short of certain. An estimate cannot tell a small risk from none. */
bool coach_is_at_risk(double chance, bool exact);
/* A rule of thumb's name and what it says, on a line. Nothing for THUMB_NONE. */
void thumb_add_words(Buffer *lines, Thumb rule);
/* Its name for programs; null for THUMB_NONE. */
json_t *thumb_json(Thumb rule);

/* The best guess on a line, then the rule of thumb that it follows, and the figures. */
void coach_add_advice(Buffer *lines, Situation situation, const Advice *advice);

/* The count, the certainties and the advice together. */
void coach_add_hint(Buffer *lines, Situation situation, const Advice *advice);

/* The table of a review, on the screen and on the command line alike. */
typedef enum {
    REVIEW_NUMBER,
    REVIEW_GUESS,
    REVIEW_HINT,
    REVIEW_LEFT,
    REVIEW_BEST,
    REVIEW_LOSS,
    REVIEW_LUCK,
    REVIEW_GRADE,
    REVIEW_COLUMNS,
} ReviewColumn;

typedef struct {
    const char *title;
    int width;
    Align align;
} ReviewHeading;

ReviewHeading review_heading(ReviewColumn column, Shape shape);
Phrase review_cell(ReviewColumn column, Situation situation, size_t index, const ReviewStep *step);

/* The chance to win that a guess gave up; 0 if an estimate is too rough to tell. */
double coach_chance_lost(const ReviewStep *step);
/* What the call saved, in guesses; in a duel, in the guesses that its score is about worth. */
double coach_luck(const ReviewStep *step);
/* What it cost, in guesses. Giving up half of the chance to win counts as one. */
double coach_cost(const ReviewStep *step);

typedef enum { GUESS_BEST, GUESS_GOOD, GUESS_LOOSE, GUESS_WASTEFUL } GuessGrade;

GuessGrade coach_grade(const ReviewStep *step);
/* The guess that was played if it was as good as any, so as not to seem to correct it. */
Code coach_best_shown(Code played, const ReviewStep *step);
/* What a review's columns mean; still to be translated. */
extern const char coach_review_legend[];
/* What there is to say about one guess, a sentence a line, the weightiest first. `reason` is
 * the argument for a better guess, or "". */
void coach_add_step(Buffer *lines, Situation before, Code guess, const ReviewStep *step,
                    const char *reason);
/* What `seat` was looking for. */
Phrase coach_review_title(const Baseball *game, Seat seat);
/* Loss and luck over the whole game, which had at least one guess. */
Phrase coach_summary(const ReviewStep *steps, size_t count);
