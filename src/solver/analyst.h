/* Weighs up positions, exactly when it can and by estimate when it cannot. Advice, reviews and
 * the perfect opponent are all built on it. */
#pragma once

#include "worker.h"

typedef struct {
    Worker worker;
    Memo memo;
    Effort effort;
    int64_t work_on_estimates;
    Packed *room[2]; /* each has space for every code; for the caller's use */
} Analyst;

/* `worker.status` tells of any failure, now or later. To be freed either way. */
void analyst_init(Analyst *analyst, Situation situation, Effort effort, const atomic_bool *cancel);
void analyst_free(Analyst *analyst);

/* The mean guesses still needed in a position: with its best guess, and once another guess has
 * been played and has left each of its groups. */
typedef struct {
    Packed best;
    double expected;
    double expected_in_group[MAX_GROUPS];
    bool exact;
} Appraisal;

/* `played` may be NULL. With EFFORT_QUICK all calls draw on one budget of work, and what it does
 * not cover is estimated. */
Appraisal analyst_appraise(Analyst *analyst, Secrets secrets, const Split *played);
