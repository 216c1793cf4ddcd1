/* Pairs: ten pairs face down. A move turns one card, named by its place from 1 to 20. In the
 * state, places count from 0. */
#pragma once

#include "yagu/frame/game/game.h"

enum {
    PAIRS_COLUMNS = 5,
    PAIRS_ROWS = 4,
    PAIRS_CARDS = PAIRS_COLUMNS * PAIRS_ROWS,
    PAIRS_FACES = PAIRS_CARDS / 2,
    PAIRS_EASY_MEMORY = 4, /* how many of the latest cards the easy computer remembers */
    PAIRS_NONE = -1,
};

typedef struct {
    int faces[PAIRS_CARDS];     /* PAIRS_NONE for one that is hidden */
    int turned_at[PAIRS_CARDS]; /* `flips` when it was last turned, or 0 if never */
    Seat turned_by[PAIRS_CARDS];
    int turns[TABLE_SEATS];
    int found[TABLE_SEATS];
    int flips;
    int turn_start[TABLE_SEATS]; /* `flips` when each seat last began a turn */
    int latest;                  /* the card turned last, or PAIRS_NONE */
    int open;                    /* the first card of a turn that is half made, or PAIRS_NONE */
    Seat seat;
    int seat_count;
    bool taken[PAIRS_CARDS];
    bool dealt;
} Pairs;

enum { REASON_PICKED_TWICE = REASON_OF_A_GAME };

extern const GameRules pairs_rules;

bool pairs_is_over(const Pairs *game);
/* Seats that share the most pairs draw. */
Outcome pairs_outcome(const Pairs *game, Seat seat);
