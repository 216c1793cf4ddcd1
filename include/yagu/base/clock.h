/* For deadlines and animation. It never jumps, and says nothing about the date. */
#pragma once

#include <stdint.h>

typedef int64_t Milliseconds;

Milliseconds monotonic_now(void);
