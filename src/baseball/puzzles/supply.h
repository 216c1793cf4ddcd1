/* Where puzzles come from: the rules, the day, and the ladder of a run. */
#pragma once

#include "order.h"
#include "store.h"

#include "yagu/frame/app.h"

/* Why the set-up's rules are no good for puzzles and lessons; empty when they are. */
Phrase puzzle_read_rules(const Setup *setup, Shape *shape);
/* Those that baseball is set up with, if they will do. */
Shape puzzle_usual_rules(App *app);
/* The name under which results are kept. */
Phrase puzzle_rule_set(Shape shape);

typedef struct {
    Puzzle puzzle;
    PuzzleLevel wanted; /* the level that was aimed at */
    Phrase day;         /* empty unless it is the puzzle of a day */
} Deal;

/* The order's next puzzle, after `solved` of a run. */
Deal puzzle_supply(App *app, const PuzzleOrder *order, int solved);

/* It is worked out from every first try under those rules. */
int puzzle_rating(const App *app, Shape shape);
/* The order's own level, or the one nearest to the rating. */
PuzzleLevel puzzle_level_for(const App *app, const PuzzleOrder *order);
/* How a series stands, in a few words for a menu; may be empty. */
Phrase puzzle_standing(const App *app, const PuzzleOrder *order);
