/* What every game offers to the frame. A game is its set-up and a list of moves, each a short
 * piece of text; applying them in order always rebuilds the same state. */
#pragma once

#include "yagu/base/buffer.h"
#include "yagu/base/random.h"
#include "yagu/rules/answer.h"
#include "yagu/rules/refusal.h"
#include "yagu/rules/setup.h"

typedef enum {
    TURN_DEAL, /* chance, before play: made at once, and not worth saving by itself */
    TURN_CHANCE,
    TURN_COMPUTER,
    TURN_PERSON,
    TURN_OVER,
} Turn;

typedef enum { OUTCOME_WIN, OUTCOME_DRAW, OUTCOME_LOSS } Outcome;

static inline Outcome outcome_opposite(Outcome outcome) {
    return outcome == OUTCOME_WIN    ? OUTCOME_LOSS
           : outcome == OUTCOME_LOSS ? OUTCOME_WIN
                                     : OUTCOME_DRAW;
}

enum { MAX_PLAYERS = 100 };

typedef struct {
    const char *name; /* points into the state */
    Outcome outcome;
} PlayerResult;

typedef struct {
    Outcome outcome; /* for the person, or the first of several */
    int score;       /* guesses, points, chips: whatever the game counts */
    bool assisted;
    char secret[8];      /* what had to be found, if anything */
    char opening[8];     /* the person's first move, where that is interesting */
    size_t player_count; /* 0 unless the players have names, all different */
    PlayerResult players[MAX_PLAYERS];
} Result;

typedef struct {
    int low;
    int high;
} DrawRange;

/* The state is plain data without pointers, zeroed before `start`, so it can be copied and
 * compared byte for byte. */
typedef struct {
    const char *id;
    size_t state_size;
    /* Absent keys take defaults, so a set-up can be checked one answer at a time. */
    Refusal (*start)(void *state, const Setup *setup);
    Turn (*turn)(const void *state);
    /* Makes the move for whoever's turn it is; never called on TURN_OVER. It checks everything,
     * since moves also come from the database, and a refusal changes nothing. */
    Refusal (*apply)(void *state, const char *move);
    /* The move on a turn of chance or of the computer. */
    Phrase (*automatic_move)(const void *state, Random *random);
    /* Any legal move for the person, such that play made of these comes to an end. */
    Phrase (*random_move)(const void *state, Random *random);
    /* Fills in a zeroed result on TURN_OVER. */
    void (*result)(const void *state, Result *result);
    /* What `--draws` may script, or NULL if nothing. */
    DrawRange (*draw_range)(const void *state);
} GameRules;
