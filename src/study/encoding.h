/* From a file's bytes to UTF-8. */
#pragma once

#include "yagu/study/class_list.h"

typedef struct {
    const char *text; /* not terminated; points into the file when that was UTF-8 already */
    size_t length;
    char *owned; /* for the caller to free */
} Decoded;

/* One encoding is chosen for the whole file, because a single CP949 name can be valid UTF-8.
 * After LIST_BAD_ENCODING, `decoded` holds the text before the first bad byte. */
ListCause encoding_decode(const char *bytes, size_t length, Decoded *decoded);
