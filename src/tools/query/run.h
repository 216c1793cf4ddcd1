/* Running SQL for the full screen, where keys must not wait for it. */
#pragma once

#include "query.h"

#include "yagu/frame/job.h"

typedef enum { RUNNER_IDLE, RUNNER_QUERYING, RUNNER_LISTING } RunnerState;

typedef struct {
    RunnerState state;
    QueryResult result;
    QueryResult tables; /* of .tables, which follows every run */
    /* The rest belongs to the job while there is one. */
    Sandbox *sandbox;
    int wake_fd;
    Job *job;
    QueryResult coming;
} QueryRunner;

void query_runner_open(QueryRunner *runner, Store *store, int wake_fd);
void query_runner_close(QueryRunner *runner);
/* Not while querying. A quick statement has finished by the time this returns. */
void query_runner_start(QueryRunner *runner, const char *sql);
/* Takes over the result, and then the list of tables, once they are ready. */
void query_runner_update(QueryRunner *runner);
