/* Rules that choose a guess by the sizes of the groups it makes, looking no further. */
#pragma once

#include "worker.h"
#include "yagu/solver/strategy.h"

/* `rule` is any but STRATEGY_OPTIMAL. Ties are broken as everywhere. */
Packed heuristic_guess(Worker *worker, Secrets secrets, StrategyRule rule);
/* By entropy, but among only a sample of the secrets themselves. */
Packed heuristic_rough_guess(Worker *worker, Secrets secrets);
