#include "yagu/base/base64.h"

#include "yagu/base/memory.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

void base64_add(Buffer *buffer, const char *text) {
    size_t length = strlen(text);
    size_t size = sodium_base64_encoded_len(length, sodium_base64_VARIANT_ORIGINAL);
    char *encoded = memory_new(size, 1);
    sodium_bin2base64(encoded, size, (const uint8_t *)text, length, sodium_base64_VARIANT_ORIGINAL);
    buffer_add(buffer, encoded);
    free(encoded);
}
