/* Real programs playing through a relay that splits, delays and cuts, while they are killed at
 * random and brought back. Each side's stored game is then compared with the others'. */
#pragma once

#include "yagu/base/buffer.h"

#include <stdint.h>

typedef struct {
    int games;
    int cuts;
    int kills;
    Phrase fault; /* empty if every side ended with the same games, made of the moves typed */
} OrdealReport;

/* One room in `folder`, which must be new: two games of Versus or, for one seed in four, a derby
 * of three. */
OrdealReport ordeal_run(const char *folder, uint64_t seed);
