/* Rules that choose a guess by the sizes of the groups it makes, looking no further. */
#pragma once

#include "strategy.h"
#include "worker.h"

enum { LOG_FRACTION_BITS = 20 };

/* libm's log2 may round differently from one machine to the next, which could change a guess. */
uint64_t fixed_log2(uint64_t value);

/* `rule` is entropy, parts or minimax. Ties are broken as everywhere. */
Packed heuristic_guess(Worker *worker, Secrets secrets, StrategyRule rule);
