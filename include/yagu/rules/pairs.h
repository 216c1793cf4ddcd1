/* Pairs: ten pairs face down. A move turns one card, named by its place from 1 to 20. In the
 * state, places count from 0. */
#pragma once

#include "yagu/rules/game.h"
#include "yagu/rules/level.h"
#include "yagu/rules/seat.h"

enum {
    PAIRS_COLUMNS = 5,
    PAIRS_ROWS = 4,
    PAIRS_CARDS = PAIRS_COLUMNS * PAIRS_ROWS,
    PAIRS_FACES = PAIRS_CARDS / 2,
    PAIRS_EASY_MEMORY = 4, /* how many of the latest cards the easy computer remembers */
    PAIRS_NONE = -1,
};

typedef struct {
    int faces[PAIRS_CARDS];
    int turned_at[PAIRS_CARDS]; /* `flips` when it was last turned, or 0 if never */
    Seat turned_by[PAIRS_CARDS];
    int turns[SEAT_COUNT];
    int found[SEAT_COUNT];
    int flips;
    int round_start; /* `flips` when the person last began a turn */
    int latest;      /* the card turned last, or PAIRS_NONE */
    int open;        /* the first card of a turn that is half made, or PAIRS_NONE */
    Seat seat;
    Level level;
    bool taken[PAIRS_CARDS];
    bool versus;
    bool dealt;
} Pairs;

/* All that a player at the table can know. The computer chooses from this and nothing else. */
typedef struct {
    int faces[PAIRS_CARDS]; /* PAIRS_NONE if never seen, or forgotten */
    int open;
    bool can_turn[PAIRS_CARDS];
} PairsMemory;

extern const GameRules pairs_rules;

PairsMemory pairs_remember(const Pairs *game, Level level);
/* The place to turn next. */
int pairs_choose(const PairsMemory *memory, Random *random);

/* A miss, the computer's too, stays face up until the person begins another turn. So there is
 * always time to learn it, with no need of a clock. */
bool pairs_is_face_up(const Pairs *game, int place);
bool pairs_is_over(const Pairs *game);
Outcome pairs_outcome(const Pairs *game);
