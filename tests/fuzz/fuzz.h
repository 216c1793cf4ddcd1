/* What the libFuzzer targets share. docs/testing.md says how to run them. */
#pragma once

#include "yagu/base/text.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's own name
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds) {
    if (!holds) {
        abort();
    }
}

/* The input as a string of exactly its own size, so that reading past it is caught. To be freed. */
static inline char *fuzz_text(const uint8_t *data, size_t size) {
    static bool has_locale;
    has_locale = has_locale || setlocale(LC_CTYPE, "C.UTF-8") != NULL;
    return strndup((const char *)data, size);
}

static inline void require_safe_to_show(const char *text) {
    while (*text != '\0') {
        CodePoint code_point = text_decode(&text);
        require(code_point == '\n' || text_is_visible(code_point));
    }
}
