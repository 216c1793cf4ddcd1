/* Rules that choose a guess by the sizes of the groups it makes, looking no further. */
#pragma once

#include "worker.h"
#include "yagu/solver/strategy.h"

/* `rule` is any but STRATEGY_OPTIMAL. Ties are broken as everywhere. */
Packed heuristic_guess(Worker *worker, Secrets secrets, StrategyRule rule);
/* The entropy rule's guess if that takes no more than about `work`. Otherwise the best of a sample
 * of the guesses, judged on a sample of the secrets; the samples are the same on every run. */
Packed heuristic_guess_within(Worker *worker, Secrets secrets, size_t work);
