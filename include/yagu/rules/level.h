/* How well the computer plays an arcade game: the set-up's "level". */
#pragma once

#include "yagu/rules/setup.h"

typedef enum { LEVEL_EASY, LEVEL_STRONG } Level;

/* Easy when the set-up does not say. */
Refusal level_read(const Setup *setup, Level *level);
