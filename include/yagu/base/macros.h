/* The few things C has no words for. */
#pragma once

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Lets the compiler check a printf-like function's arguments against its format. */
#define PRINTF_LIKE(format_index, first_argument)                                                  \
    __attribute__((format(printf, format_index, first_argument)))

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

/* When the bounds cross, as they do on a screen with no room, `low` wins. */
static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}

/* `value` brought into 0..count-1 by going round, for cursors that wrap. */
static inline int wrap_int(int value, int count) {
    return count > 0 ? (value % count + count) % count : 0;
}
