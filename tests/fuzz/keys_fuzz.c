#include "fuzz.h"

#include "widgets/text_field.h"

#include <curses.h>

/* Bytes from 0xF8 up stand for what getch returns besides bytes. */
static int as_code(uint8_t byte) {
    static const int others[] = {ERR,       CODE_PASTE_BEGIN, CODE_PASTE_END, KEY_LEFT,
                                 KEY_RIGHT, KEY_DC,           KEY_HOME,       0xFF};
    return byte >= 0xF8 ? others[byte - 0xF8] : byte;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    free(fuzz_text(data, 0));
    KeyDecoder decoder = {0};
    TextField field = {0};
    Bindings bindings = {0};
    text_field_bind(&bindings);
    for (size_t i = 0; i < size; i++) {
        DecodedKeys keys = key_decode(&decoder, as_code(data[i]));
        for (size_t k = 0; k < keys.count; k++) {
            key_as_command(keys.items[k].code);
            text_field_handle(&field, bindings_match(&bindings, keys.items[k]));
        }
    }
    require_safe_to_show(field.text);
    require(field.cursor <= strlen(field.text));
    /* Whatever came before, a key typed after a pause gets through. */
    key_decode(&decoder, ERR);
    DecodedKeys keys = key_decode(&decoder, 'q');
    require(keys.count > 0 && keys.items[keys.count - 1].code == 'q');
    return 0;
}
