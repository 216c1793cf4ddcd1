#include "yagu/base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_give_up(void *memory) {
    if (memory == NULL) {
        fputs("yagu: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}

void *memory_new(size_t count, size_t size) {
    return or_give_up(calloc(count > 0 ? count : 1, size > 0 ? size : 1));
}

void *memory_grow(void *items, size_t *capacity, size_t needed, size_t size) {
    if (items != NULL && needed <= *capacity) {
        return items;
    }
    enum { FIRST_CAPACITY = 16 };
    size_t doubled = *capacity < FIRST_CAPACITY ? FIRST_CAPACITY : *capacity * 2;
    *capacity = needed > doubled ? needed : doubled;
    return or_give_up(*capacity <= SIZE_MAX / size ? realloc(items, *capacity * size) : NULL);
}

char *memory_copy_text(const char *text) {
    return or_give_up(strdup(text));
}
