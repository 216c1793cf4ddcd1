/* Puzzles tried, runs, and the lessons finished. */
#pragma once

#include "yagu/frame/store/matches.h"

typedef enum { PUZZLE_OPEN, PUZZLE_SOLVED, PUZZLE_FAILED } PuzzleOutcome;

/* A puzzle is known by its code and, if it was the puzzle of a day, by that day. */
typedef struct {
    Phrase code;
    const char *day; /* "" for any other puzzle */
    Phrase rules;
    const char *level;
} PuzzleKey;

typedef struct {
    PuzzleOutcome outcome;
    int misses;
    bool helped;
    Phrase notes;
    bool is_late; /* its day was over */
} PuzzleResult;

enum { RUN_MISSES = 3 };

typedef struct {
    Phrase first; /* the code of its first puzzle, by which it is known */
    Phrase rules;
    Phrase code; /* of the puzzle in hand; empty between two */
    int solved;
    int misses;
    int best; /* of other runs */
} PuzzleRun;

/* Open, with no misses, for one that was never tried. A try through its code is a try at a day's
 * puzzle too, and the other way round. */
PuzzleResult store_puzzle_result(Store *store, PuzzleKey key);
/* Either may be NULL. Only the first try counts: a result that is not open stays as it is. */
void store_put_puzzle(Store *store, PuzzleKey key, const PuzzleResult *result, const PuzzleRun *run,
                      Microseconds now);
/* The code of the last one left open, outside any run; empty if there is none. */
Phrase store_left_puzzle(Store *store, const char *rules, const char *level);
/* The last that was left. Its `first` is empty if there is none. */
PuzzleRun store_left_run(Store *store, const char *rules);
int store_puzzles_solved(Store *store, const char *rules, const char *level);
PuzzleOutcome store_puzzle_of_day(Store *store, const char *rules, const char *day);
/* The oldest first. A try is right if it had no miss and no help. */
typedef void TryVisitor(void *context, const char *level, bool is_right);
void store_each_first_try(Store *store, const char *rules, TryVisitor *visit, void *context);

int store_best_run(Store *store, const char *rules);

bool store_lesson_is_finished(Store *store, const char *name);
void store_put_lesson(Store *store, const char *name, Microseconds now);
