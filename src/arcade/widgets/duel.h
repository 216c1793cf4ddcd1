/* The board of a game played in rounds between two seats: a corner for each, the score between
 * them, and below, the ruling, the past rounds and the buttons. The game draws the pictures. */
#pragma once

#include "board.h"
#include "button_row.h"

typedef struct {
    Phrase caption; /* under the picture */
    int points;
} Corner;

typedef struct {
    Phrase shown[TWO_SEATS];
    Seat winner;
} PastRound;

typedef struct {
    Corner corners[TWO_SEATS];
    Seat starred;   /* or SEAT_NOBODY */
    Phrase heading; /* above the score */
    Phrase ruling;
    int rounds_played;
    int rounds_hidden; /* 1 while the latest is still being shown */
    PastRound (*past)(const void *state, int age);
    Menu buttons;
    const List *cursor;
} Duel;

typedef struct {
    Pane pictures[TWO_SEATS];
    int scale; /* 0 leaves each picture 19 by 5 cells; otherwise that many times 26 by 10 */
} DuelPictures;

DuelPictures duel_draw(const ViewContext *context, const Duel *duel, Pane body);
