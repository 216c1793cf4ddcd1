#include "run.h"

#include <poll.h>

/* Waiting a little for a statement spares the screen a flash of "running". */
enum { QUICK_MS = 50 };

static void read_result(void *context, const atomic_bool *cancel) {
    (void)cancel; /* sandbox_stop ends it */
    QueryRunner *runner = context;
    runner->coming = query_result_read(runner->sandbox);
}

static void begin(QueryRunner *runner, RunnerState state, const char *sql) {
    runner->state = state;
    sandbox_run(runner->sandbox, sql);
    runner->job = job_start(read_result, runner, runner->wake_fd);
    for (int waited = 0; waited < QUICK_MS && !job_is_done(runner->job); waited++) {
        poll(NULL, 0, 1);
    }
    query_runner_update(runner);
}

void query_runner_open(QueryRunner *runner, Store *store, int wake_fd) {
    *runner =
        (QueryRunner){.sandbox = sandbox_open(store, SANDBOX_SECONDS * 1000), .wake_fd = wake_fd};
    begin(runner, RUNNER_LISTING, ".tables");
}

void query_runner_close(QueryRunner *runner) {
    sandbox_stop(runner->sandbox);
    job_end(&runner->job);
    sandbox_close(runner->sandbox);
    query_result_free(&runner->result);
    query_result_free(&runner->tables);
    query_result_free(&runner->coming);
}

void query_runner_start(QueryRunner *runner, const char *sql) {
    /* Listing takes a moment at most, and stopping it would undo an open transaction. */
    job_end(&runner->job);
    query_result_free(&runner->coming);
    begin(runner, RUNNER_QUERYING, sql);
}

void query_runner_update(QueryRunner *runner) {
    if (runner->job == NULL || !job_is_done(runner->job)) {
        return;
    }
    job_end(&runner->job);
    QueryResult *result = runner->state == RUNNER_QUERYING ? &runner->result : &runner->tables;
    query_result_free(result);
    *result = runner->coming;
    runner->coming = (QueryResult){0};
    runner->state = RUNNER_IDLE;
    if (result == &runner->result) {
        begin(runner, RUNNER_LISTING, ".tables");
    }
}
