/* A search for positions too large to prove. It finds a real strategy, near the best.
 *
 * Small sets are searched exactly. In any other, the `width` guesses that rank best are each
 * played out at width 1. The better part of them are played out again at a greater width, and so
 * on until one is left. So a result depends only on the position and the width: the memo table
 * holds nothing but proven bounds, and threads only share out the guesses of a round. */
#pragma once

#include "worker.h"

Packed beam_guess(Worker *worker, Position position, int width);
/* The score of the strategy that plays beam_guess in every position... */
Score beam_score(Worker *worker, Position position, int width);
/* ...and of the one that does so after this guess. */
Score beam_score_of_guess(Worker *worker, Position position, Packed guess, int width);
