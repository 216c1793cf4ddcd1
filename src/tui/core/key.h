/* Turns what getch returns into keys. The bytes are decoded here because get_wch, given one bad
 * byte, swallows the keys that follow. */
#pragma once

#include "yagu/base/text.h"

/* A typed character is its own code point; these lie past the last of them. */
enum {
    PRESS_UP = 0x110000,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_ENTER,
    PRESS_ESCAPE,
    PRESS_TAB,
    PRESS_BACK_TAB,
    PRESS_BACKSPACE,
    PRESS_DELETE,
    PRESS_CTRL_L,
    PRESS_CTRL_U,
    PRESS_F1,
    PRESS_F2,
    PRESS_GARBLED, /* bytes that are not UTF-8 */
};

/* Codes for define_key, past any that curses or terminfo hand out. */
enum { CODE_PASTE_BEGIN = 0x7000, CODE_PASTE_END, CODE_KEYPAD_BASE = 0x7100 };

typedef struct {
    CodePoint code;
    bool pasted;
} Key;

typedef enum { ESCAPE_NONE, ESCAPE_SEEN, ESCAPE_SEQUENCE } EscapeState;

/* Start from `KeyDecoder decoder = {0}`. */
typedef struct {
    char bytes[5];
    size_t length;
    EscapeState escape;
    bool pasting;
} KeyDecoder;

typedef struct {
    Key items[3];
    size_t count;
} DecodedKeys;

/* Pass each result of getch, the ERR that ends a burst included. */
DecodedKeys key_decode(KeyDecoder *decoder, int code);

bool key_is_character(CodePoint code);
/* What the key would have been without an input method or Caps Lock: ㅂ and Q are both q. */
CodePoint key_as_command(CodePoint code);
