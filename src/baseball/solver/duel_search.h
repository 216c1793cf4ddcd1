/* The exact search of a duel: alpha-beta over pairs of hunts, with a sum over the calls between one
 * side's guess and the other's.
 *
 * A rival can always keep to its one sure strategy. Whatever the rival's calls then show, for each
 * of its secrets the other side is playing some strategy of its own, which is no faster than its
 * `most`. So a race of the one pace against the other is a ceiling, and the reverse race a floor.
 * The two mostly meet, and few pairs have to be searched. */
#pragma once

#include "duel_hunt.h"

/* 2 for a win and 1 for a draw, added up over every pair of secrets. */
typedef int Points;

/* The side that is to guess, and the other. */
typedef struct {
    Hunt *own;
    Hunt *rival;
    bool is_second;
} Bout;

typedef struct Verdict Verdict;

/* Results mean nothing once the worker has failed. */
typedef struct {
    Hunts hunts;
    Verdict *verdict; /* what is known of bouts; forgetting one only costs time */
    size_t verdict_count;
} DuelSearch;

/* A sixteenth of the memory is for verdicts. To be freed, even if the worker has failed. */
DuelSearch duel_search_new(Worker *worker, size_t bytes);
void duel_search_free(DuelSearch *search);

/* The points for winning against every pair. */
Points bout_full_points(Bout bout);
/* The other side's bout, once the guess has led to `sequel`. */
Bout bout_after(Bout bout, Hunt *sequel);

Points duel_points(DuelSearch *search, Bout bout);
Points duel_points_of_guess(DuelSearch *search, Bout bout, Packed guess);
/* The first, in the order of the tie-break, of the best. NULL only if the worker fails. */
const Pitch *duel_best_pitch(DuelSearch *search, Bout bout);
/* The pairs of secrets on which best play draws. */
Points duel_draws(DuelSearch *search, Bout bout);
