/* Which guesses look best, going by what groups of their sizes typically cost. It is all done in
 * whole numbers, and samples are seeded, so every machine agrees. */
#pragma once

#include "worker.h"

/* An estimate is a score times this. */
enum { ESTIMATE_SCALE = 256 };

/* What good play typically scores with so many secrets. */
Score ranking_estimate(Worker *worker, size_t count, Stakes stakes);

typedef struct {
    Packed guess;
    Score estimate; /* of the groups that it leads to */
} Prospect;

/* Writes the best guesses, up to `width` of them, from the best on, and returns how many: at least
 * one, unless the worker fails. The position may not be plain. */
size_t ranking_best(Worker *worker, Position position, Prospect *best, size_t width);

/* The best guess if that can be found with about so much work. Otherwise the best of a sample of
 * the guesses, judged on a sample of the secrets. It is not charged to the worker. */
Packed ranking_quick_guess(Worker *worker, Position position, size_t work);
