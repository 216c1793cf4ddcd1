/* The solver put to work: an answer at once, then from the background an exact one, or else
 * the figures of a real strategy. */
#pragma once

#include "words.h"

#include "yagu/frame/app.h"
#include "yagu/frame/job.h"

/* Whether even a quick review or a step of reasoning can take too long for a key to wait. */
bool coach_is_slow(Shape shape);

/* Points the situation at a copy of both sides' clues, which the caller frees. */
Clue *coach_copy_clues(Situation *situation);

/* Both start from {0}. They copy the clues, so the game may move on under them. */

typedef struct {
    Advice advice;
    Situation situation;
    Clue *clues;
    Job *search;
    Advice found;
    int wake_fd;
} Adviser;

void adviser_ask(Adviser *adviser, Situation situation, int wake_fd);
/* Whether the first answer has come. With none and no search, the solver had no memory. */
bool adviser_is_ready(const Adviser *adviser);
/* Takes the better answer if it has come. */
void adviser_update(Adviser *adviser);
void adviser_dismiss(Adviser *adviser);

typedef struct {
    ReviewStep *steps; /* one for each clue of the situation; NULL until the first answer */
    Situation situation;
    Clue *clues;
    Job *search;
    ReviewStep *found;
    bool succeeded;
    int wake_fd;
} Reviewer;

void reviewer_ask(Reviewer *reviewer, Situation situation, int wake_fd);
/* Takes an answer that has come. With no steps and no search, the solver had no memory. */
void reviewer_update(Reviewer *reviewer);
void reviewer_dismiss(Reviewer *reviewer);

/* Whether assists come on by themselves, as the setting says. They never spoil a Daily that counts.
 */
bool coach_assists_unasked(const Session *session);

/* A practice game that stands where `match` stood before the seat's guess `index`. */
Match *coach_retry(const Match *match, Seat seat, size_t index);
