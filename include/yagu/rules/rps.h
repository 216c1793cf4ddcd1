/* Rock-paper-scissors and its sequel, 묵찌빠. A move is a hand: "scissors", "rock" or "paper".
 * The person's is held back until the computer has chosen too. The set-up has "mode" ("plain" or
 * "mukjjippa"), "best-of" and "level". */
#pragma once

#include "yagu/rules/level.h"
#include "yagu/rules/seat.h"

/* In the Korean order, in which each beats the one before it. */
typedef enum { HAND_SCISSORS, HAND_ROCK, HAND_PAPER, HAND_COUNT } Hand;
typedef enum { RPS_PLAIN, RPS_MUKJJIPPA } RpsMode;

enum { RPS_MOST_ROUNDS = 99, RPS_THROWS_KEPT = 48 };

typedef struct {
    Hand hands[SEAT_COUNT];
    Seat attacker; /* going into the throw */
    Seat scorer;
} Throw;

/* What both sides have seen. */
typedef struct {
    RpsMode mode;
    Seat attacker; /* neither, except in 묵찌빠 once a throw has been won */
    int points[SEAT_COUNT];
    int throw_count;
    Throw throws[RPS_THROWS_KEPT]; /* the latest first */
} RpsTable;

typedef struct {
    RpsTable table;
    Level level;
    int best_of;
    Hand held; /* the person's, while `is_holding` */
    bool is_holding;
} Rps;

extern const GameRules rps_rules;

const char *hand_move(Hand hand);
Seat throw_winner(const Throw *throw);
bool rps_is_over(const Rps *game);
/* For the person, once the game is over. */
Outcome rps_outcome(const Rps *game);

/* The computer's hand for `seat`. It is handed the table, on which no held hand lies. */
Hand rps_choose(const RpsTable *table, Seat seat, Level level, Random *random);
