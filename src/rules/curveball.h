#pragma once

#include "yagu/rules/code.h"

/* A secret that fits every clue and gives `guess` the hint that leaves the most secrets open.
 * Among equal hints it takes the one with fewer strikes, then fewer balls, so a guess is never
 * right while anything else still fits. */
Code curveball_dodge(Shape shape, const Clue *clues, size_t count, Code guess);
