#include "widgets/text_field.h"

#include "yagu/base/i18n.h"

#include <string.h>

void text_field_set(TextField *field, const char *text) {
    size_t length = strlen(text);
    length = length > TEXT_FIELD_LIMIT ? text_previous_character(text, TEXT_FIELD_LIMIT) : length;
    memmove(field->text, text, length);
    field->text[length] = '\0';
    field->cursor = length;
    field->replaces = false;
}

void text_field_bind(Bindings *bindings) {
    bind_group(bindings, KEYS_TEXT, NULL);
    bind_group(bindings, KEYS_ERASE, tr("erase"));
    bind_help_only(bindings);
    bind_group(bindings, KEYS_HORIZONTAL, NULL);
    bind_group(bindings, KEYS_PAGES, NULL);
}

static void remove_bytes(TextField *field, size_t start, size_t end) {
    memmove(field->text + start, field->text + end, strlen(field->text + end) + 1);
    field->cursor = start;
}

static const char *insert(TextField *field, CodePoint typed) {
    if (typed == CODE_POINT_INVALID) {
        return tr("That key is not UTF-8. Check the terminal's encoding.");
    }
    if (!text_is_visible(typed)) {
        return NULL;
    }
    if (field->replaces) {
        text_field_set(field, "");
    }
    Buffer encoded = {0};
    text_add_code_point(&encoded, typed);
    char *at = field->text + field->cursor;
    bool fits = strlen(field->text) + encoded.length <= TEXT_FIELD_LIMIT;
    if (fits) {
        memmove(at + encoded.length, at, strlen(at) + 1);
        memcpy(at, encoded.data, encoded.length);
        field->cursor += encoded.length;
    }
    buffer_free(&encoded);
    return fits ? NULL : tr("That is too much text.");
}

const char *text_field_handle(TextField *field, Input input) {
    if (input.request == REQUEST_TYPE) {
        return insert(field, input.value == '\n' ? ' ' : input.value);
    }
    size_t before = text_previous_character(field->text, field->cursor);
    size_t after = field->cursor + text_character_size(field->text + field->cursor);
    switch (input.request) {
    case REQUEST_LEFT:
    case REQUEST_RIGHT:
        field->cursor = input.request == REQUEST_LEFT ? before : after;
        break;
    case REQUEST_HOME:
    case REQUEST_END:
        field->cursor = input.request == REQUEST_HOME ? 0 : strlen(field->text);
        break;
    case REQUEST_ERASE:
        remove_bytes(field, before, field->cursor);
        break;
    case REQUEST_DELETE:
        remove_bytes(field, field->cursor, after);
        break;
    case REQUEST_CLEAR:
        text_field_set(field, "");
        break;
    default:
        return NULL;
    }
    field->replaces = false;
    return NULL;
}

void text_field_draw(const TextField *field, Pane line) {
    int cursor_x = text_width(field->text) - text_width(field->text + field->cursor);
    int start = min_int(0, line.width - 2 - cursor_x); /* leaves room to compose a syllable */
    pane_text(line, start, 0, field->replaces ? STYLE_CURSOR : STYLE_STRONG, field->text);
    pane_place_cursor(line, start + cursor_x, 0);
}
