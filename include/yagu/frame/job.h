/* Work on another thread, so that keys never wait for it. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

typedef struct Job Job;
/* Should return soon after `*cancel` is set. */
typedef void JobWork(void *context, const atomic_bool *cancel);

/* When the work ends, a byte is written to `wake_fd`. Leave `context` alone until then. Work
 * that is not slow is done before this returns, which spares the screen a flicker. */
Job *job_start_if(bool is_slow, JobWork *work, void *context, int wake_fd);

static inline Job *job_start(JobWork *work, void *context, int wake_fd) {
    return job_start_if(true, work, context, wake_fd);
}

bool job_is_done(const Job *job);
/* Cancels the work if it is still going, waits for it, and sets `*job` to NULL. */
void job_end(Job **job);

/* Ends a job that is done, and says so. `*job` may be NULL. */
static inline bool job_collect(Job **job) {
    bool is_done = *job != NULL && job_is_done(*job);
    if (is_done) {
        job_end(job);
    }
    return is_done;
}
