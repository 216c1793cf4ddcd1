/* From a text file's bytes to UTF-8. */
#pragma once

#include <stddef.h>

typedef enum {
    DECODE_OK,
    DECODE_NO_MEMORY,
    DECODE_WORKBOOK, /* .xlsx, .xls, .ods and their like */
    DECODE_NOT_TEXT,
    DECODE_BAD_ENCODING,
} DecodeStatus;

typedef struct {
    const char *text; /* not terminated; points into the file when that was UTF-8 already */
    size_t length;
    char *owned; /* for the caller to free */
} Decoded;

/* One encoding is chosen for the whole file, because a single CP949 name can be valid UTF-8.
 * After DECODE_BAD_ENCODING, `decoded` holds the text before the first bad byte. */
DecodeStatus encoding_decode(const char *bytes, size_t length, Decoded *decoded);
