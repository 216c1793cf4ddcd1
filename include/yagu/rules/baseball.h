/* Number baseball in all its modes.
 *
 * Set-up: mode, digits, range, hard; innings; day (daily); opponent, first, second (versus).
 * Moves:  a code, which is a secret while one is missing and a guess after that;
 *         "note DIGIT blank|in|out|maybe", "assist", "hint" and "resign". */
#pragma once

#include "yagu/rules/code.h"
#include "yagu/rules/game.h"
#include "yagu/rules/seat.h"

typedef enum { MODE_CLASSIC, MODE_INNINGS, MODE_DAILY, MODE_VERSUS, MODE_CURVEBALL } Mode;
typedef enum { RIVAL_EASY, RIVAL_NORMAL, RIVAL_PERFECT, RIVAL_PERSON } Rival;
typedef enum { NOTE_BLANK, NOTE_IN, NOTE_OUT, NOTE_MAYBE, NOTE_KINDS } Note;

enum { USUAL_INNINGS = 9, MAX_INNINGS = 99, DAY_SIZE = sizeof "2000-01-01" };

/* One player's hunt for a secret. */
typedef struct {
    Name name; /* only when two people play */
    /* Empty until chosen. In Curveball, one of the numbers that fit every hint so far. */
    Code target;
    bool resigned;
    Note notes[DIGIT_COUNT];
    size_t clue_count;
    Clue clues[CODE_MAX_COUNT]; /* a repeat is not counted, so this is never too few */
} Batter;

typedef struct {
    Mode mode;
    Shape shape;
    bool hard;
    int innings; /* 0 for no limit */
    Rival rival;
    char day[DAY_SIZE];
    bool assisted;
    Batter batters[SEAT_COUNT]; /* the second only in Versus */
} Baseball;

extern const GameRules baseball_rules;

/* Reads the digits and range of a set-up, which default to the classic ones. */
Refusal baseball_read_shape(const Setup *setup, Shape *shape);

bool baseball_is_over(const Baseball *game);
bool baseball_has_two_people(const Baseball *game);
/* Whether a person is to type a secret rather than a guess. */
bool baseball_wants_secret(const Baseball *game);
/* Who types or guesses next. */
Seat baseball_seat(const Baseball *game);
/* Who made the latest guess. */
Seat baseball_last_seat(const Baseball *game);
bool batter_has_solved(const Batter *batter);
/* For the first seat, once the game is over. */
Outcome baseball_outcome(const Baseball *game);
/* Why the next batter may not play `guess`, if there is a reason. */
Refusal baseball_check_guess(const Baseball *game, Code guess);
Phrase baseball_note_move(int digit, Note note);
