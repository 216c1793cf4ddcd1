/* What the files of baseball's rules share. */
#pragma once

#include "yagu/rules/baseball.h"

Refusal baseball_start(void *state, const Setup *setup, int seat_count);
Refusal baseball_apply(void *state, Seat seat, const char *move);

/* In clues.c. */
Refusal baseball_check_guess(const Baseball *game, Seat seat, Code guess);
void baseball_add_clue(Baseball *game, Seat seat, Clue clue);
/* Keeps the first `count` of the seat's clues. */
void baseball_drop_clues(Baseball *game, Seat seat, size_t count);

/* In answers.c. */
Refusal baseball_apply_answer(Baseball *game, Seat seat, const char *move);
Refusal baseball_apply_undo(Baseball *game, Seat seat);
