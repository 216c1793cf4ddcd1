/* Allocation for small things. A program that cannot get a few bytes cannot draw an error
 * either, so these end it with a message; every answered move is already saved by then. Code
 * that asks for megabytes calls malloc itself and reports the failure. */
#pragma once

#include <stddef.h>

/* Zeroed memory for `count` items. */
__attribute__((returns_nonnull)) void *memory_new(size_t count, size_t size);

/* Returns `items`, moved if need be, with room for at least `needed` of them. */
__attribute__((returns_nonnull)) void *memory_grow(void *items, size_t *capacity, size_t needed,
                                                   size_t size);

__attribute__((returns_nonnull)) char *memory_copy_text(const char *text);
