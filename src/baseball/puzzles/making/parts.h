/* What the making of puzzles and of exercises share. */
#pragma once

#include "puzzle.h"

/* A clue about `secret` that does not name it. Half are one change away from one of the `earlier`,
 * as a player's guesses are, which gives the technique of comparing something to work on. */
Clue draw_clue(Shape shape, Code secret, const Clue *earlier, size_t count, Random *random);

typedef struct {
    Shape shape;
    const Clue *clues;
    size_t count; /* at most PUZZLE_MAX_CLUES */
    Facts facts;  /* must hold of it too */
    Code except;  /* may be empty */
} Wanted;

/* The lowest such number, in microseconds even among a million. False if there is none. */
bool search_code(const Wanted *wanted, Code *found);

/* All that the named techniques add to `known`, when each may use `most_clues` clues. */
Facts grade_follow(const Puzzle *puzzle, size_t most_clues, Facts known);
/* Whether every place has its digit. */
bool grade_is_solved(Shape shape, const Facts *known);
PuzzleLevel grade_level(const Puzzle *puzzle);
