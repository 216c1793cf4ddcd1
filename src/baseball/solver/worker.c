#include "worker.h"

#include <stdlib.h>

void *worker_allocate(Worker *worker, size_t count, size_t size) {
    void *memory = malloc(count > 0 ? count * size : 1);
    if (memory == NULL) {
        worker->status = SOLVER_NO_MEMORY;
    }
    return memory;
}

bool worker_fit_memo(Worker *worker, size_t entries) {
    if (!memo_fit(&worker->memo, entries)) {
        worker->status = SOLVER_NO_MEMORY;
    }
    return worker->status == SOLVER_OK;
}

Worker worker_new(Shape shape, bool hard, const atomic_bool *cancel) {
    Worker worker = {board_of(shape), kernel_fastest(), .cancel = cancel, .hard = hard,
                     .work_left = INT64_MAX};
    size_t blocks = blocks_for(worker.board.code_count);
    size_t probes = min_size(blocks * LANES, KERNEL_MAX_SECRETS);
    worker.probes = worker_allocate(&worker, probes, sizeof *worker.probes);
    worker.blocks = worker_allocate(&worker, blocks, sizeof *worker.blocks);
    worker.reach = worker_allocate(&worker, blocks * LANES, sizeof *worker.reach);
    worker.floors = worker_allocate(&worker, blocks * LANES, sizeof *worker.floors);
    worker.entropy = worker_allocate(&worker, probes + 1, sizeof *worker.entropy);
    worker.marks = marks_new(shape.digits);
    worker.typical = calloc(probes + 1, sizeof *worker.typical);
    if (worker.marks == NULL || worker.typical == NULL) {
        worker.status = SOLVER_NO_MEMORY;
    }
    worker_spend(&worker, 0);
    return worker;
}

SolverStatus worker_free(Worker *worker) {
    for (int i = 0; i < worker->layouts.count; i++) {
        free(worker->layouts.layout[i].block);
    }
    free(worker->memo.bucket);
    free(worker->marks);
    free(worker->probes);
    free(worker->blocks);
    free(worker->reach);
    free(worker->floors);
    free(worker->entropy);
    free(worker->typical);
    return worker->status;
}

bool worker_spend(Worker *worker, size_t work) {
    if (worker->status != SOLVER_OK) {
        return false;
    }
    worker->work_left -= (int64_t)work;
    if (worker->cancel != NULL && atomic_load_explicit(worker->cancel, memory_order_relaxed)) {
        worker->status = SOLVER_CANCELLED;
    } else if (worker->work_left < 0) {
        worker->status = SOLVER_TOO_BIG;
    }
    return worker->status == SOLVER_OK;
}

bool worker_end_budget(Worker *worker, int64_t *budget) {
    bool is_whole = worker->status == SOLVER_OK;
    *budget = worker->work_left < *budget ? worker->work_left : *budget;
    worker->work_left = INT64_MAX;
    worker->status = worker->status == SOLVER_TOO_BIG ? SOLVER_OK : worker->status;
    return is_whole;
}

Secrets *worker_trail(Worker *worker, Situation situation) {
    if (worker->status != SOLVER_OK) {
        return NULL;
    }
    Secrets *trail = secrets_trail(&worker->board, situation.clues, situation.count);
    worker->status = trail[situation.count].count > 0 ? SOLVER_OK : SOLVER_CONTRADICTION;
    return trail;
}

static Lineup lineup_of(Worker *worker, const Families *families) {
    Lineup lineup = lineup_empty(worker->blocks);
    int known = worker->layouts.count;
    if (!lineup_for_families(&lineup, &worker->layouts, &worker->board, families)) {
        worker->status = SOLVER_NO_MEMORY;
    }
    /* Charging for new layouts keeps a budget's memory in bounds too. */
    worker->work_left -= worker->layouts.count > known ? WORK_PER_GUESS * (int64_t)lineup.count : 0;
    return lineup;
}

void worker_symmetries(Worker *worker, Secrets secrets, Symmetries *symmetries) {
    symmetry_find(symmetries, &worker->board, secrets, worker->marks);
    worker->work_left -= (int64_t)secrets.count * symmetries->count / 4;
    if (worker->hard) {
        symmetry_add_swaps(symmetries);
    }
}

static Lineup lineup_by_all_symmetries(Worker *worker, Secrets secrets) {
    Symmetries symmetries;
    worker_symmetries(worker, secrets, &symmetries);
    Lineup all = worker->hard ? lineup_of_secrets(worker->blocks, secrets)
                              : lineup_of(worker, &symmetries.families);
    if (symmetries.count == 0) {
        return all;
    }
    worker->work_left -= (int64_t)all.count * (WORK_PER_GUESS + symmetries.count / 16);
    Lineup distinct = lineup_empty(worker->blocks);
    for (size_t i = 0; i < all.count; i++) {
        Packed guess =
            worker->hard ? secrets.code[i] : lineup_guess(&all, worker->board.shape.digits, i);
        if (!symmetry_has_lower(&symmetries, guess)) {
            lineup_append(&distinct, worker->blocks, guess);
        }
    }
    return distinct;
}

Lineup worker_lineup(Worker *worker, Secrets secrets) {
    /* From this size on, weeding out a symmetric guess costs less than scoring it. */
    enum { MANY_SECRETS = 200 };
    if (worker->status == SOLVER_NO_MEMORY) {
        return lineup_empty(worker->blocks);
    }
    if (secrets.count >= MANY_SECRETS) {
        return lineup_by_all_symmetries(worker, secrets);
    }
    if (worker->hard) {
        return lineup_of_secrets(worker->blocks, secrets);
    }
    Census census;
    Families families;
    census_take(&census, &worker->board, secrets);
    symmetry_find_families(&families, &worker->board, secrets, &census, worker->marks);
    return lineup_of(worker, &families);
}

Probes worker_probes(Worker *worker, Secrets secrets) {
    return worker->kernel->prepare(&worker->board, secrets, worker->probes);
}
