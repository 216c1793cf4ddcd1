/* The members of baseball_rules that have files of their own. */
#pragma once

#include "yagu/rules/baseball.h"

Refusal baseball_start(void *state, const Setup *setup, int seat_count);
Refusal baseball_apply(void *state, Seat seat, const char *move);
