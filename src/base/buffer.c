#include "yagu/base/buffer.h"

#include "yagu/base/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Lengthens the text by `extra` bytes and returns where they go. */
static char *extend(Buffer *buffer, size_t extra) {
    buffer->data = memory_grow(buffer->data, &buffer->capacity, buffer->length + extra + 1, 1);
    char *start = buffer->data + buffer->length;
    buffer->length += extra;
    buffer->data[buffer->length] = '\0';
    return start;
}

void buffer_add_bytes(Buffer *buffer, const char *bytes, size_t length) {
    memcpy(extend(buffer, length), bytes, length);
}

void buffer_add(Buffer *buffer, const char *text) {
    buffer_add_bytes(buffer, text, strlen(text));
}

PRINTF_LIKE(2, 0) static void add_formatted(Buffer *buffer, const char *format, va_list arguments) {
    va_list measuring;
    va_copy(measuring, arguments);
    char unused[1];
    int length = vsnprintf(unused, sizeof unused, format, measuring);
    va_end(measuring);
    if (length > 0) {
        vsnprintf(extend(buffer, (size_t)length), (size_t)length + 1, format, arguments);
    }
}

void buffer_addf(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_formatted(buffer, format, arguments);
    va_end(arguments);
}

void buffer_linef(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_formatted(buffer, format, arguments);
    va_end(arguments);
    buffer_add(buffer, "\n");
}

void buffer_repeat(Buffer *buffer, const char *text, int times) {
    for (int i = 0; i < times; i++) {
        buffer_add(buffer, text);
    }
}

void buffer_join(Buffer *buffer, const char *separator, const char *text) {
    if (buffer->length > 0) {
        buffer_add(buffer, separator);
    }
    buffer_add(buffer, text);
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->length > 0 ? buffer->data : "";
}

void buffer_clear(Buffer *buffer) {
    buffer->length = 0;
}

void buffer_free(Buffer *buffer) {
    free(buffer->data);
    *buffer = (Buffer){0};
}

/* Removes the last code point, which the cut may have left incomplete. */
static void drop_cut_code_point(char *text) {
    size_t end = strlen(text) - 1;
    while (end > 0 && ((unsigned char)text[end] & 0xC0) == 0x80) {
        end--;
    }
    text[end] = '\0';
}

Phrase phrase(const char *format, ...) {
    Phrase result;
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(result.text, sizeof result.text, format, arguments);
    va_end(arguments);
    if (length >= PHRASE_SIZE) {
        drop_cut_code_point(result.text);
    }
    return result;
}

Phrase phrase_take(Buffer *buffer) {
    Phrase result = phrase("%s", buffer_text(buffer));
    buffer_free(buffer);
    return result;
}
