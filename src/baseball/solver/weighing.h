/* Weighs guesses by the sizes of their groups, with a weight for each size. */
#pragma once

#include "worker.h"

/* What a group of `count` secrets weighs under the stakes that it is left with. */
typedef Score Weight(Worker *worker, size_t count, Stakes stakes);

typedef struct {
    Worker *worker;
    Probes probes;
    bool dodging;
    Score *of_first;  /* by size, for the first group, whose call may be an out... */
    Score *of_others; /* ...and for any other. Freeing this frees both. */
} Weights;

/* The weights hold `sample`, which stands for the position's secrets and may be all of them, in the
 * worker's probes. */
Weights weights_make(Worker *worker, Position position, Secrets sample, Weight *weight);

/* For each guess of a block: the weight of the groups that it can lead to, or SCORE_NEVER and more
 * if it tells nothing; and a figure that is lower the more even they are. */
typedef struct {
    Score weight[LANES];
    uint32_t unevenness[LANES];
} Weighing;

/* False once the worker has to stop. */
bool weights_weigh(const Weights *weights, const Lineup *lineup, size_t block, Weighing *weighing);
