/* Weighs up positions, exactly when it can and by estimate when it cannot. Advice, reviews and
 * the perfect opponent are all built on it. */
#pragma once

#include "advice.h"
#include "worker.h"

typedef struct {
    Worker worker;
    Effort effort;
    int64_t work_for_proofs;
    size_t work_for_estimates;
    Packed *room; /* has space for every code */
} Analyst;

/* `worker.status` tells of any failure, now or later, and analyst_free returns it. */
void analyst_init(Analyst *analyst, Situation situation, Effort effort, const atomic_bool *cancel);
SolverStatus analyst_free(Analyst *analyst);
/* After all the clues, in the room. That no secret fits them is a failure. */
Position analyst_position(Analyst *analyst, Situation situation);

typedef struct {
    double chance;  /* of winning */
    double guesses; /* still to be played, on average */
} Outlook;

/* A position's outlook with its best guess, and with another that was played. */
typedef struct {
    bool exact;
    Packed best;
    Outlook outlook;
    Outlook played;
    Outlook sequel[MAX_GROUPS]; /* of that one */
} Appraisal;

/* `played` may be NULL. With EFFORT_QUICK all calls draw on one budget of work, and what it does
 * not cover is estimated. */
Appraisal analyst_appraise(Analyst *analyst, Position position, const Sequels *played);
/* The same by proof alone, if it takes no more than `*work`, which it lowers. */
bool analyst_prove(Analyst *analyst, Position position, const Sequels *played, int64_t *work,
                   Appraisal *appraisal);

Advice advice_about(const Board *board, Position position, Appraisal appraisal);
