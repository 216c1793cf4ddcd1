/* The operand of replay, review and share. */
#pragma once

#include "command.h"

/* All of them as one text, since a code may be typed in groups. The caller frees it. */
Buffer finished_operands(const Invocation *invocation);
/* The finished game that an ID or a code names, and without either the last: of `game` only, unless
 * that is NULL. The caller frees `*match`, which is NULL after a complaint. */
ExitStatus finished_read(const Invocation *invocation, const Game *game, Match **match);
