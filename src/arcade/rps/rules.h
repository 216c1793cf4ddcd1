/* Rock-paper-scissors and its sequel, 묵찌빠. A move is a hand: "scissors", "rock" or "paper".
 * The first seat's is held back until the second has chosen too. The set-up has "mode" ("plain"
 * or "mukjjippa") and "best-of". */
#pragma once

#include "yagu/frame/game/game.h"

/* In the Korean order, in which each beats the one before it. */
typedef enum { HAND_SCISSORS, HAND_ROCK, HAND_PAPER, HAND_COUNT } Hand;
typedef enum { RPS_PLAIN, RPS_MUKJJIPPA } RpsMode;

enum { RPS_MOST_ROUNDS = 99, RPS_THROWS_KEPT = 48 };

typedef struct {
    Hand hands[TWO_SEATS];
    Seat attacker; /* going into the throw */
    Seat scorer;
} Throw;

typedef struct {
    RpsMode mode;
    int best_of;
    Seat attacker; /* neither, except in 묵찌빠 once a throw has been won */
    int points[TWO_SEATS];
    int throw_count;
    Throw throws[RPS_THROWS_KEPT]; /* the latest first */
    Hand held;                     /* the first seat's, while `is_holding` */
    bool is_holding;
} Rps;

extern const GameRules rps_rules;

static inline Seat throw_winner(const Throw *throw) {
    int step =
        wrap_int((int) throw->hands[SEAT_FIRST] - (int) throw->hands[SEAT_SECOND], HAND_COUNT);
    return step == 0 ? SEAT_NOBODY : step == 1 ? SEAT_FIRST : SEAT_SECOND;
}

const char *hand_move(Hand hand);
bool rps_is_over(const Rps *game);
Seat rps_leader(const Rps *game);

/* The computer's hand for `seat`. */
Hand rps_choose(const Rps *game, Seat seat, Level level, Random *random);
