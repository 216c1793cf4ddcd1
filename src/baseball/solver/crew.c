#include "crew.h"

struct CrewRun {
    CrewTask *task;
    void *context;
    size_t end;
    atomic_size_t next;
    Memo memo;            /* the lead's, which helpers borrow */
    SolverStatus failure; /* of a helper */
};

/* Tasks are taken a few at a time while many remain, so that threads seldom meet at the counter. */
static void take_tasks(Worker *worker, CrewRun *run) {
    enum { HANDFUL = 8, PLENTY = 16 * HANDFUL };
    size_t index = 0;
    while (index < run->end && worker->status == SOLVER_OK) {
        size_t take = run->next + PLENTY < run->end ? HANDFUL : 1;
        index = atomic_fetch_add(&run->next, take);
        for (; take > 0 && index < run->end && worker_spend(worker, 0); take--) {
            run->task(worker, index++, run->context);
        }
    }
    run->next = run->end;
}

static void *help(void *argument) {
    Helper *helper = argument;
    Crew *crew = helper->crew;
    pthread_mutex_lock(&crew->lock);
    while (!crew->dismissed) {
        CrewRun *run = crew->run;
        if (run == NULL || run->next >= run->end) {
            pthread_cond_wait(&crew->posted, &crew->lock);
            continue;
        }
        crew->busy++;
        pthread_mutex_unlock(&crew->lock);
        helper->worker.memo = run->memo;
        take_tasks(&helper->worker, run);
        helper->worker.memo = (Memo){0};
        pthread_mutex_lock(&crew->lock);
        if (helper->worker.status != SOLVER_OK) {
            run->failure = helper->worker.status;
        }
        crew->busy--;
        pthread_cond_signal(&crew->finished);
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

void crew_hire(Crew *crew, Worker *lead, int helpers) {
    *crew = (Crew){.lock = PTHREAD_MUTEX_INITIALIZER,
                   .posted = PTHREAD_COND_INITIALIZER,
                   .finished = PTHREAD_COND_INITIALIZER};
    for (; crew->count < helpers; crew->count++) {
        Helper *helper = &crew->helper[crew->count];
        helper->crew = crew;
        helper->worker = worker_new(lead->board.shape, lead->hard, lead->cancel);
        helper->worker.kernel = lead->kernel;
        if (helper->worker.status != SOLVER_OK ||
            pthread_create(&helper->thread, NULL, help, helper) != 0) {
            worker_free(&helper->worker);
            break;
        }
    }
    lead->crew = crew->count > 0 ? crew : NULL;
}

void crew_dismiss(Crew *crew) {
    pthread_mutex_lock(&crew->lock);
    crew->dismissed = true;
    pthread_cond_broadcast(&crew->posted);
    pthread_mutex_unlock(&crew->lock);
    for (int i = 0; i < crew->count; i++) {
        pthread_join(crew->helper[i].thread, NULL);
        worker_free(&crew->helper[i].worker);
    }
    pthread_cond_destroy(&crew->finished);
    pthread_cond_destroy(&crew->posted);
    pthread_mutex_destroy(&crew->lock);
}

/* The lead waits only for helpers that have joined in, so on a busy machine one that is slow to
 * wake holds nothing up. */
void crew_run(Worker *lead, size_t first, size_t end, CrewTask *task, void *context) {
    CrewRun run = {task, context, end, first, lead->memo, SOLVER_OK};
    Crew *crew = lead->crew;
    if (crew == NULL) {
        take_tasks(lead, &run);
        return;
    }
    pthread_mutex_lock(&crew->lock);
    crew->run = &run;
    pthread_cond_broadcast(&crew->posted);
    pthread_mutex_unlock(&crew->lock);

    lead->crew = NULL;
    take_tasks(lead, &run);
    lead->crew = crew;

    pthread_mutex_lock(&crew->lock);
    crew->run = NULL;
    while (crew->busy > 0) {
        pthread_cond_wait(&crew->finished, &crew->lock);
    }
    pthread_mutex_unlock(&crew->lock);
    if (lead->status == SOLVER_OK) {
        lead->status = run.failure;
    }
}
