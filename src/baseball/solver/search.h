/* The exact search: branch and bound over sets of secrets.
 *
 * cost(set) = the least, over all guesses, of |set| + the costs of the groups the guess makes.
 *
 * Functions that take a `limit` return the exact cost if it is below the limit, and otherwise
 * some floor that is at least the limit. `turns` is the most guesses that any secret may take. */
#pragma once

#include "worker.h"

/* How large a memo table suits a search from a set of `count` secrets. */
size_t search_memo_entries(Shape shape, size_t count);

Cost search_cost(Worker *worker, Secrets secrets, int turns, Cost limit);
Cost search_cost_of_guess(Worker *worker, Secrets secrets, int turns, Packed guess, Cost limit);

/* The first guess, in the order of the tie-break, that achieves the set's exact `cost`. */
Packed search_first_best(Worker *worker, Secrets secrets, int turns, Cost cost);

/* The same over scores, for games with stakes. These leave to the faster search above every
 * position that can be won for certain. */

/* The scores of larger sets would not fit into the memo table. */
enum { STAKES_MAX_SECRETS = 10000 };

Score stakes_score(Worker *worker, Position position, Score limit);
Score stakes_score_of_guess(Worker *worker, Position position, Packed guess, Score limit);
Packed stakes_first_best(Worker *worker, Position position, Score score);
