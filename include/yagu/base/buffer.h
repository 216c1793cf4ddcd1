/* Two ways to build text: a Buffer grows, a Phrase is short and needs no freeing. */
#pragma once

#include "yagu/base/macros.h"

#include <stddef.h>

/* Start from `Buffer buffer = {0}`. */
typedef struct {
    char *data;
    size_t length;
    size_t capacity;
} Buffer;

void buffer_add(Buffer *buffer, const char *text);
void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t length);
void buffer_addf(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
/* Like buffer_addf, with a newline after. */
void buffer_linef(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_repeat(Buffer *buffer, const char *text, int times);
/* Adds `text`, after `separator` unless the buffer is empty. */
void buffer_join(Buffer *buffer, const char *separator, const char *text);
/* Never NULL. Valid until the buffer next changes. */
const char *buffer_text(const Buffer *buffer);
void buffer_clear(Buffer *buffer);
void buffer_free(Buffer *buffer);

enum { PHRASE_SIZE = 512 };

/* Passed by value, so `draw(phrase("%d", n).text)` is safe; keep no pointer into a temporary. */
typedef struct {
    char text[PHRASE_SIZE];
} Phrase;

/* Text that does not fit is cut between code points. */
Phrase phrase(const char *format, ...) PRINTF_LIKE(1, 2);
/* The contents of a buffer as a phrase. The buffer is freed. */
Phrase phrase_take(Buffer *buffer);
