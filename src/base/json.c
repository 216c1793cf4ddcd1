#include "yagu/base/json.h"

#include "yagu/base/text.h"

static void add_escape(Buffer *buffer, CodePoint code_point) {
    enum { FIRST_ASTRAL = 0x10000, HIGH_SURROGATE = 0xD800, LOW_SURROGATE = 0xDC00 };
    if (code_point < FIRST_ASTRAL) {
        buffer_addf(buffer, "\\u%04x", (unsigned)code_point);
        return;
    }
    unsigned offset = (unsigned)code_point - FIRST_ASTRAL;
    buffer_addf(buffer, "\\u%04x\\u%04x", HIGH_SURROGATE + (offset >> 10),
                LOW_SURROGATE + (offset & 0x3FF));
}

void json_add_string(Buffer *buffer, const char *text) {
    buffer_add(buffer, "\"");
    while (*text != '\0') {
        CodePoint code_point = text_decode(&text);
        if (code_point == '"' || code_point == '\\') {
            buffer_addf(buffer, "\\%c", (char)code_point);
        } else if (code_point == '\n') {
            buffer_add(buffer, "\\n");
        } else if (code_point == CODE_POINT_INVALID || text_is_visible(code_point)) {
            text_add_code_point(buffer, code_point);
        } else {
            add_escape(buffer, code_point);
        }
    }
    buffer_add(buffer, "\"");
}

const char *json_boolean(bool value) {
    return value ? "true" : "false";
}
