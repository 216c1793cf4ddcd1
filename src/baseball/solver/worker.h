/* What one thread needs to score guesses: the kernel, scratch memory and a reason to stop. */
#pragma once

#include "lineup.h"
#include "memo.h"

/* A unit of work is one block of guesses scored against one secret. Other steps are charged what
 * they take by comparison. */
enum { WORK_PER_GUESS = 3, WORK_PER_SET = 60, WORK_PER_BLOCK = 12, WORK_PER_JUDGED_BLOCK = 100 };

typedef struct Crew Crew;

typedef struct {
    Board board;
    const Kernel *kernel;
    Memo memo;  /* empty until an exact search needs one */
    Crew *crew; /* threads that are free to help, or NULL */
    const atomic_bool *cancel;
    bool hard; /* only a set's own secrets may be guessed; every floor still holds for them */
    /* Once this is not SOLVER_OK, everything unwinds and its results mean nothing. */
    SolverStatus status;
    /* Work, not time, so that a budget runs out at the same point on every machine. Running out
     * is SOLVER_TOO_BIG. */
    int64_t work_left;
    Layouts layouts;
    /* Scratch, large enough for any scan of the shape, and overwritten by the next scan. */
    Marks *marks;
    Probe *probes;
    GuessBlock *blocks;
    uint8_t *reach;
    uint16_t *floors;
    uint64_t *entropy; /* see heuristic.c */
    size_t entropy_count;
    uint32_t *typical; /* see ranking.c; 0 until worked out */
} Worker;

/* Sets `status` if memory runs out; the worker is to be freed either way. */
Worker worker_new(Shape shape, bool hard, const atomic_bool *cancel);
/* Returns its status. */
SolverStatus worker_free(Worker *worker);

/* Charges for work about to be done, and says whether to go on. */
bool worker_spend(Worker *worker, size_t work);
/* After a search that was given `*budget` as `work_left`: lowers that to what is left, lifts the
 * limit, and says whether the search ran to its end. */
bool worker_end_budget(Worker *worker, int64_t *budget);
/* For what grows with the number of codes, and so can take megabytes: malloc, and memo_fit, with a
 * failure recorded in `status`. */
void *worker_allocate(Worker *worker, size_t count, size_t size);
bool worker_fit_memo(Worker *worker, size_t entries);

/* The secrets_trail of the situation's clues. That no secret fits them all is a failure, and after
 * an earlier one it is NULL. */
Secrets *worker_trail(Worker *worker, Situation situation);

/* The guesses to score against a set: all, less many that symmetry repeats. It may be held in
 * scratch, and is empty after a failure. */
Lineup worker_lineup(Worker *worker, Secrets secrets);
/* The symmetries that may repeat a guess of that lineup. */
void worker_symmetries(Worker *worker, Secrets secrets, Symmetries *symmetries);
/* For up to KERNEL_MAX_SECRETS. */
Probes worker_probes(Worker *worker, Secrets secrets);
