#pragma once

#include "command.h"

/* As one text, since a code may be typed in groups. The caller frees it. */
Buffer operands_joined(const Invocation *invocation);

/* Complains of the first operand past `most`. */
ExitStatus operands_check_count(const Invocation *invocation, size_t most);
