/* What hint, review and solve have in common. */
#pragma once

#include "command.h"

#include "yagu/words/coach.h"

#define SHAPE_OPTIONS                                                                              \
    {"digits",       FIELD_NUMBER,           .note = TR_LATER("How long the secret is."),          \
     .initial = "3", .low = CODE_MIN_DIGITS, .high = CODE_MAX_DIGITS},                             \
    {                                                                                              \
        "range", FIELD_RANGE, .note = TR_LATER("Which digits may be used."), .initial = "1-9"      \
    }

#define EXACT_OPTION                                                                               \
    { "exact", FIELD_SWITCH, .note = TR_LATER("Wait for exact figures in games of 4 or 5 digits.") }

ExitStatus read_shape_options(const Invocation *invocation, Shape *shape);
Effort read_effort_option(const Invocation *invocation);
/* After an estimate, says on standard error whether --exact would help. */
void explain_estimate(const Invocation *invocation, Shape shape, size_t candidates);
ExitStatus complain_of_memory(void);
const char *json_boolean(bool value);
