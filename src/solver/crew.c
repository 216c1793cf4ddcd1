#include "crew.h"

#include <pthread.h>

typedef struct {
    CrewTask *task;
    void *context;
    size_t count;
    atomic_size_t next;
} Job;

typedef struct {
    Job *job;
    Worker *worker;
    pthread_t thread;
} Hand;

static void *take_tasks(void *argument) {
    const Hand *hand = argument;
    Job *job = hand->job;
    while (worker_spend(hand->worker, 0)) {
        size_t index = atomic_fetch_add(&job->next, 1);
        if (index >= job->count) {
            return NULL;
        }
        job->task(hand->worker, index, job->context);
    }
    atomic_store(&job->next, job->count);
    return NULL;
}

SolverStatus crew_run(Crew *crew, size_t count, CrewTask *task, void *context) {
    Job job = {task, context, count, 0};
    Hand hands[STRATEGY_MAX_THREADS];
    hands[0] = (Hand){.job = &job, .worker = &crew->worker[0]};
    int started = 1;
    for (; started < crew->count && (size_t)started < count; started++) {
        hands[started] = (Hand){.job = &job, .worker = &crew->worker[started]};
        if (pthread_create(&hands[started].thread, NULL, take_tasks, &hands[started]) != 0) {
            break;
        }
    }
    take_tasks(&hands[0]);
    SolverStatus status = crew->worker[0].status;
    for (int i = 1; i < started; i++) {
        pthread_join(hands[i].thread, NULL);
        status = status == SOLVER_OK ? crew->worker[i].status : status;
    }
    return status;
}
