/* The operand of replay, review and share. */
#pragma once

#include "command.h"

/* The finished game that the operand names, and without one the last: of `game` only, unless that
 * is NULL. The caller frees `*match`, which is NULL after a complaint. */
ExitStatus finished_read(const Invocation *invocation, const Game *game, Match **match);
