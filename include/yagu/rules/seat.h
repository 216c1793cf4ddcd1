/* The two sides of a game. Against the computer, the person has the first seat. */
#pragma once

#include "yagu/rules/game.h"

typedef enum { SEAT_FIRST, SEAT_SECOND, SEAT_COUNT, SEAT_NEITHER = SEAT_COUNT } Seat;

static inline Seat seat_other(Seat seat) {
    return seat == SEAT_FIRST ? SEAT_SECOND : SEAT_FIRST;
}

/* The seat with the greater amount, or neither when they are level. */
static inline Seat seat_ahead(int first, int second) {
    return first > second ? SEAT_FIRST : second > first ? SEAT_SECOND : SEAT_NEITHER;
}

static inline Outcome seat_outcome(Seat seat, Seat winner) {
    return winner == SEAT_NEITHER ? OUTCOME_DRAW : winner == seat ? OUTCOME_WIN : OUTCOME_LOSS;
}
