/* Number baseball's own reasons for a refusal. */
#pragma once

#include "yagu/frame/game/refusal.h"

enum {
    REASON_TOO_SHORT = REASON_OF_A_GAME, /* value: digits wanted */
    REASON_TOO_LONG,                     /* value: digits wanted */
    REASON_REPEATED_DIGIT,               /* value */
    REASON_DIGIT_OUT_OF_RANGE,           /* value, low, high */
    REASON_RANGE_TOO_SMALL,              /* value: digits wanted; low, high */
    REASON_LEADING_ZERO,
    REASON_NOT_A_CLUE,
    REASON_NOT_A_CALL,
    REASON_AMBIGUOUS_COUNTS,
    REASON_AMBIGUOUS_PLACES,
    REASON_AMBIGUOUS_GUESS,
    REASON_AMBIGUOUS_B,      /* value: its count */
    REASON_CONTRADICTS_CALL, /* value: index of the earlier guess */
    REASON_IMPOSSIBLE_CALL,  /* no secret would fit it and the others */
    REASON_NOT_ASKED,        /* a call for a guess that was not made */
    REASON_NOTHING_TO_UNDO,
    REASON_NO_MEMORY,
    REASON_NOTHING_TO_FIND,
    REASON_VERSUS_IS_FOR_PEOPLE, /* when it is given names */
};

/* The value of a REASON_NOT_NOW for help that is asked for in a live game, and in the season. */
enum { COACH_IS_OFF = 1, COACH_IS_OFF_IN_SEASON };
