/* Which puzzles a player has asked for. */
#pragma once

#include "baseball/puzzles/making/puzzle.h"

#include "yagu/frame/calendar.h"

/* PUZZLES_RATED are of whichever level suits the player's rating. */
typedef enum {
    PUZZLES_BY_LEVEL,
    PUZZLES_DAILY,
    PUZZLES_RUN,
    PUZZLES_SENT,
    PUZZLES_RATED
} PuzzleSeries;

typedef struct {
    PuzzleSeries series;
    Shape shape;
    PuzzleLevel level; /* for PUZZLES_BY_LEVEL */
    Puzzle sent;       /* for PUZZLES_SENT */
    bool is_seeded;    /* and so it is not for one that was left */
    Day day;           /* for PUZZLES_DAILY; 0 for today */
} PuzzleOrder;
