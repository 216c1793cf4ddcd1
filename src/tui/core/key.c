#include "core/key.h"

#include <ctype.h>
#include <curses.h>

enum { ESCAPE = 27, DELETE_BYTE = 127, LAST_BYTE = 0xFF };

static const struct {
    int from;
    CodePoint to;
} special_keys[] = {
    {KEY_UP, PRESS_UP},         {KEY_DOWN, PRESS_DOWN},
    {KEY_LEFT, PRESS_LEFT},     {KEY_RIGHT, PRESS_RIGHT},
    {KEY_PPAGE, PRESS_PAGE_UP}, {KEY_NPAGE, PRESS_PAGE_DOWN},
    {KEY_HOME, PRESS_HOME},     {KEY_END, PRESS_END},
    {KEY_ENTER, PRESS_ENTER},   {'\n', PRESS_ENTER},
    {'\r', PRESS_ENTER},        {'\t', PRESS_TAB},
    {KEY_BTAB, PRESS_BACK_TAB}, {KEY_BACKSPACE, PRESS_BACKSPACE},
    {'\b', PRESS_BACKSPACE},    {DELETE_BYTE, PRESS_BACKSPACE},
    {KEY_DC, PRESS_DELETE},     {'L' - '@', PRESS_CTRL_L},
    {'U' - '@', PRESS_CTRL_U},  {KEY_F(1), PRESS_F1},
    {KEY_F(2), PRESS_F2},
};

bool key_is_character(CodePoint code) {
    return code < PRESS_UP;
}

/* Pasted text can only ever be text: its line breaks and tabs are white space, and its other keys
 * are dropped. */
static void emit(const KeyDecoder *decoder, DecodedKeys *keys, CodePoint code) {
    if (decoder->pasting && (code == PRESS_ENTER || code == PRESS_TAB)) {
        code = code == PRESS_ENTER ? '\n' : ' ';
    }
    if (!decoder->pasting || key_is_character(code) || code == PRESS_GARBLED) {
        keys->items[keys->count++] = (Key){code, decoder->pasting};
    }
}

static size_t sequence_length(unsigned char lead) {
    return lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : lead >= 0xC0 ? 2 : 1;
}

static void take_high_byte(KeyDecoder *decoder, DecodedKeys *keys, int byte) {
    decoder->bytes[decoder->length++] = (char)byte;
    if (decoder->length == sequence_length((unsigned char)decoder->bytes[0])) {
        decoder->bytes[decoder->length] = '\0';
        decoder->length = 0;
        const char *text = decoder->bytes;
        CodePoint code = text_decode(&text);
        emit(decoder, keys, code == CODE_POINT_INVALID ? PRESS_GARBLED : code);
    }
}

/* A sequence that terminfo does not know, such as Ctrl-Up on some terminals, must not run as
 * Esc and letters. Returns whether `code` belonged to one. */
static bool continue_escape(KeyDecoder *decoder, DecodedKeys *keys, int code) {
    EscapeState state = decoder->escape;
    decoder->escape = ESCAPE_NONE;
    if (state == ESCAPE_SEEN && (code == '[' || code == 'O')) {
        decoder->escape = ESCAPE_SEQUENCE;
        return true;
    }
    if (state == ESCAPE_SEEN) {
        emit(decoder, keys, PRESS_ESCAPE);
    } else if (state == ESCAPE_SEQUENCE && code >= ' ' && code <= '~') {
        decoder->escape = code < '@' ? ESCAPE_SEQUENCE : ESCAPE_NONE;
        return true;
    }
    return false;
}

static void take_code(KeyDecoder *decoder, DecodedKeys *keys, int code) {
    if (code == ESCAPE) {
        decoder->escape = ESCAPE_SEEN;
    } else if (code == CODE_PASTE_BEGIN || code == CODE_PASTE_END) {
        decoder->pasting = code == CODE_PASTE_BEGIN;
    } else if (code >= CODE_KEYPAD_BASE + '0' && code <= CODE_KEYPAD_BASE + '9') {
        emit(decoder, keys, code - CODE_KEYPAD_BASE);
    } else if (code >= ' ' && code < DELETE_BYTE) {
        emit(decoder, keys, code);
    } else if (code > DELETE_BYTE && code <= LAST_BYTE) {
        take_high_byte(decoder, keys, code);
    }
    for (size_t i = 0; i < COUNT_OF(special_keys); i++) {
        if (special_keys[i].from == code) {
            emit(decoder, keys, special_keys[i].to);
        }
    }
}

DecodedKeys key_decode(KeyDecoder *decoder, int code) {
    DecodedKeys keys = {0};
    if (continue_escape(decoder, &keys, code) || code == ERR) {
        return keys;
    }
    bool is_continuation = code >= 0x80 && code < 0xC0;
    if (decoder->length > 0 && !is_continuation) {
        decoder->length = 0;
        emit(decoder, &keys, PRESS_GARBLED);
    }
    take_code(decoder, &keys, code);
    return keys;
}

CodePoint key_as_command(CodePoint code) {
    /* The two-set keyboard, for the jamo from ㄱ to ㅣ. Those that take two keys are spaces. */
    static const char two_set[] = "rr s  eef       aqq ttdwwczxvgkoiojpuph   yn   bm l";
    enum { FIRST_JAMO = 0x3131 };
    if (code >= FIRST_JAMO && code < FIRST_JAMO + (int)sizeof two_set - 1 &&
        two_set[code - FIRST_JAMO] != ' ') {
        return two_set[code - FIRST_JAMO];
    }
    CodePoint folded = key_is_character(code) ? text_fold_code_point(code) : code;
    return folded < DELETE_BYTE ? tolower(folded) : folded;
}
