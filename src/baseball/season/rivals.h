/* Who plays in the season, and how. */
#pragma once

#include "baseball/solver/opponent.h"

#include "yagu/frame/words/seen.h"

enum { DIVISIONS = 3, DIVISION_RIVALS = 5 };

/* The secrets that a rival keeps. */
typedef enum {
    TASTE_ANY,
    TASTE_RISING,
    TASTE_FALLING,
    TASTE_SEVEN,
    TASTE_ODD,
    TASTE_LOW,
    TASTE_PEAK,
    TASTES
} Taste;

/* A row of rivals.def, or you. */
typedef struct {
    const char *key;
    const char *name;
    const char *opening;
    OpponentLevel level;
    Taste taste;
    const char *greeting;
    const char *on_winning;
    const char *on_losing;
} Character;

/* You, and then the rivals. */
extern const Character characters[1 + DIVISIONS * DIVISION_RIVALS];
#define YOU (&characters[0])

/* NULL if there is none. */
const Character *character_find(const char *key);
const char *character_name(const Character *character);
/* What it says after a game that went so for it, or with OUTCOME_NONE before one. */
Phrase character_remark(const Character *rival, Outcome outcome);
bool taste_allows(Taste taste, Code secret);
Code character_secret(const Character *character, Random *random);
/* As opponent_guess. It knows only what `seen` holds, which is never the secret that it hunts. */
SolverStatus character_guess(const Character *character, const Seen *seen, Random *random,
                             const atomic_bool *cancel, Code *guess);
