/* What a game of baseball between machines keeps besides the usual. See rules/live.h. */
#pragma once

#include "code.h"

#include "yagu/base/seal.h"
#include "yagu/frame/game/live.h"

enum { LIVE_GUESS_LIMIT = 999, MOST_POSED = 12, WRONG_ANSWER_SECONDS = 30 };

typedef enum {
    LIVE_GUESS,  /* CODE */
    LIVE_KEEP,   /* keep CODE SALT: this machine's secret */
    LIVE_SEAL,   /* seal SEAL: the other machine's */
    LIVE_ANSWER, /* answer STRIKES BALLS: the keeper's call in Versus */
    LIVE_TIMED,  /* timed SECONDS CODE: a guess in a derby, as its host has it */
    LIVE_SCORE,  /* score SECONDS STRIKES BALLS #MASKED: the same, as a guest has it */
    LIVE_POSE,   /* pose CLUES: a puzzle's guesses, each followed by its strikes and its balls */
    LIVE_TIME,   /* in Versus: the host finds that the next guess is too late */
    LIVE_RESIGN,
    LIVE_RESIGNED, /* a derby's host has taken this guest's resignation */
    LIVE_REVEAL,   /* reveal CODE SALT, or just the word if no secret was kept: a keeper's last */
    LIVE_VOID,     /* this and the last three are the room's own */
    /* These stay on the machine that made them. */
    LIVE_NOTE,
    LIVE_CLOSE,
    LIVE_CLAIM,
    LIVE_LOST,
    LIVE_MOVE_KINDS,
} LiveMove;

typedef enum {
    CHEAT_NONE,
    CHEAT_CHANGED_SECRET,
    CHEAT_FALSE_CALL,
    CHEAT_IMPOSSIBLE_CALLS, /* and the secret, which would say which, was never shown */
} Cheat;

/* A seat with a secret: both in Versus, and the host's in a derby. */
typedef struct {
    bool has_sealed;
    bool has_revealed;
    Seal seal;
    Cheat cheat;
    size_t false_call;  /* an index into the hunter's clues */
    Code first_fitting; /* the lowest code that fits this keeper's calls */
} Keeper;

typedef struct {
    int place_in_time; /* 1 for the first to find the secret, and 0 until it is found */
    int seconds;       /* at the latest guess */
} Runner;

typedef struct {
    bool on;
    Seat own;     /* the seat at this machine */
    bool is_late; /* and so that seat only watches */
    bool host_watches;
    Seat timekeeper; /* nobody, unless guesses in Versus are timed */
    Seat out_of_time;
    Token salt;    /* of its secret */
    Code question; /* a guess that is waiting for its call; empty if none is */
    Seat asker;
    LiveMove last_move;
    bool closed; /* by the last move */
    bool is_void;
    bool resignation_was_heard; /* of this machine, by a derby's host */
    int finishers;
    size_t posed_count;
    Clue posed[MOST_POSED];
    Keeper keepers[TWO_SEATS];
    Runner runners[LIVE_SEATS];
} Live;
