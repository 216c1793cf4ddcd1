/* Workers that share a list of tasks, one to a thread. */
#pragma once

#include "worker.h"
#include "yagu/solver/strategy.h"

typedef struct {
    Worker worker[STRATEGY_MAX_THREADS]; /* the first runs on the caller's thread */
    int count;
} Crew;

typedef void CrewTask(Worker *worker, size_t index, void *context);

/* Runs the task for each index below `count`, starting them in order, until all are done or a
 * worker fails. If the system refuses a thread, the others do its share. */
SolverStatus crew_run(Crew *crew, size_t count, CrewTask *task, void *context);
