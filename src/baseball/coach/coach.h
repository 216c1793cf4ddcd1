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

typedef enum { ASK_ADVICE, ASK_REVIEW } Asking;

typedef struct {
    bool exact;
    Advice advice;
    ReviewStep steps[]; /* one for each clue of the situation */
} Opinion;

/* Start from {0}. It copies the clues, so the game may move on under it. */
typedef struct {
    Opinion *opinion; /* NULL until the first; with no search either, the solver had no memory */
    Situation situation;
    Clue *clues;
    Asking asking;
    Job *search;
    Opinion *found;
    int wake_fd;
} Consultation;

void consultation_begin(Consultation *self, Asking asking, Situation situation, int wake_fd);
/* True when a search has ended. If it failed, the opinion before it stands. */
bool consultation_update(Consultation *self);
void consultation_end(Consultation *self);

/* Whether assists come on by themselves, as the setting says. They never spoil a Daily that counts.
 */
bool coach_assists_unasked(const Session *session);

/* A practice game that stands where `match` stood before the seat's guess `index`. */
Match *coach_retry(const Match *match, Seat seat, size_t index);
