/* A step of reasoning, told as an argument. */
#pragma once

#include "baseball/reasons/reasons.h"

#include "yagu/base/buffer.h"
#include "yagu/base/json.h"

/* A few sentences on one line. `clues` are the reasoner's. */
void reason_add_step(Buffer *text, Shape shape, const Clue *clues, const ReasonStep *step);
/* Every step, numbered, a line each. */
void reason_add_steps(Buffer *lines, Shape shape, const Clue *clues, size_t count);
/* These two take a reasoner of the caller's making, which they free. */
void reason_add_steps_of(Buffer *lines, Shape shape, const Clue *clues, Reasoner *reasoner);
json_t *reason_steps_json(Shape shape, const Clue *clues, Reasoner *reasoner);
json_t *digits_json(DigitSet digits);
