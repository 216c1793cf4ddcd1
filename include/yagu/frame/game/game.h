/* What every game offers to the frame. A game is its set-up and a list of moves, each a short
 * piece of text; applying them in order always rebuilds the same state. */
#pragma once

#include "yagu/base/buffer.h"
#include "yagu/base/random.h"
#include "yagu/frame/game/answer.h"
#include "yagu/frame/game/live.h"
#include "yagu/frame/game/refusal.h"
#include "yagu/frame/game/seat.h"
#include "yagu/frame/game/setup.h"

/* How well a move is chosen. */
typedef enum { LEVEL_EASY, LEVEL_NORMAL, LEVEL_STRONG } Level;

/* How a game went for one seat. */
typedef struct {
    Outcome outcome;
    int score; /* guesses, points, chips: whatever the game counts */
    bool assisted;
    char secret[8];  /* what had to be found, if anything */
    char opening[8]; /* the seat's first move, where that is interesting */
    int place;       /* in a race: from 1, and 0 for one who did not finish */
    bool has_raced;  /* in one that counts, even if that left the seat with no outcome */
} Result;

typedef struct {
    int low;
    int high;
} DrawRange;

/* The state is plain data without pointers, zeroed before `start`, so it can be copied and
 * compared byte for byte. Members from `chance_move` on may be left out. */
typedef struct {
    const char *id;
    size_t state_size;
    /* Absent keys take defaults, so a set-up can be checked one answer at a time. */
    Refusal (*start)(void *state, const Setup *setup, int seat_count);
    /* SEAT_NOBODY once the game is over. It must give the same for a state that was observed. */
    Seat (*to_move)(const void *state);
    /* It checks everything, since moves also come from the database, and a refusal changes
     * nothing. `seat` is the one to move, unless the game takes moves out of turn. */
    Refusal (*apply)(void *state, Seat seat, const char *move);
    /* A move for `seat` from what it has observed, such that play made of these comes to an end.
     * This is the computer's play. It may be NULL where no seat ever moves. */
    Phrase (*choose_move)(const void *state, Seat seat, Level level, Random *random);
    Result (*result)(const void *state, Seat seat);

    /* The move of the dealer or of chance. */
    Phrase (*chance_move)(const void *state, Random *random);
    /* Blanks, in a copy of the state, all that `seat` may not see. */
    void (*observe)(void *state, Seat seat);
    /* What `--draws` may script. */
    DrawRange (*draw_range)(const void *state);
    /* For a state that ends in a flexible array: the room that each move may add to it. */
    size_t size_per_move;
    bool takes_moves_out_of_turn;
    const LiveRules *live; /* for a game that can be played in a room */
} GameRules;
