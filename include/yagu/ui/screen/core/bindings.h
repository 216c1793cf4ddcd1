/* A screen says which keys work now, and that one list drives input, the key bar and the help.
 * Keys come in groups with fixed meanings, so the same key does the same thing everywhere. */
#pragma once

#include "yagu/ui/screen/core/key.h"

typedef enum {
    REQUEST_NONE,
    REQUEST_UP,
    REQUEST_DOWN,
    REQUEST_LEFT,
    REQUEST_RIGHT,
    REQUEST_PAGE_UP,
    REQUEST_PAGE_DOWN,
    REQUEST_HOME,
    REQUEST_END,
    REQUEST_CONFIRM,
    REQUEST_BACK,
    REQUEST_NEXT,
    REQUEST_PREVIOUS,
    REQUEST_TOGGLE,
    REQUEST_ERASE,
    REQUEST_DELETE,
    REQUEST_CLEAR,
    REQUEST_RUN,
    REQUEST_WORD_LEFT,
    REQUEST_WORD_RIGHT,
    REQUEST_WORD_ERASE,
    REQUEST_WORD_DELETE,
    REQUEST_PASTE, /* a field takes all of its text or none */
    REQUEST_TYPE,  /* value: the code point, or CODE_POINT_INVALID */
    REQUEST_PICK,  /* value: whatever the screen bound the key to */
    /* The frame handles these itself. */
    REQUEST_CLOSE,
    REQUEST_HELP,
    REQUEST_LANGUAGE,
    REQUEST_REDRAW,
} Request;

typedef struct {
    Request request;
    int value;
    const char *text; /* for REQUEST_PASTE, as in Key */
} Input;

/* 1 for Right, -1 for Left, and 0 for any other request. */
static inline int input_rightward(Input input) {
    return (input.request == REQUEST_RIGHT) - (input.request == REQUEST_LEFT);
}

/* 1 for Up, -1 for Down, and 0 for any other request. */
static inline int input_upward(Input input) {
    return (input.request == REQUEST_UP) - (input.request == REQUEST_DOWN);
}

/* 1 for Tab, -1 for Shift-Tab, and else 0. */
static inline int input_onward(Input input) {
    return (input.request == REQUEST_NEXT) - (input.request == REQUEST_PREVIOUS);
}

typedef enum {
    KEYS_VERTICAL,
    KEYS_HORIZONTAL,
    KEYS_ARROWS,
    KEYS_PAGES, /* with Home and End */
    KEYS_ENTER,
    KEYS_BACK, /* Esc, and q outside text */
    KEYS_TAB,
    KEYS_SPACE,
    KEYS_RUN,
    KEYS_ERASE, /* Backspace, Delete and Ctrl-U */
    KEYS_WORDS, /* moving and erasing by words */
    /* Every character is REQUEST_TYPE, even one that is bound to something else. This group and
     * the next also take pastes. */
    KEYS_TEXT,
    /* Digits and unbound characters are REQUEST_TYPE, so a field can say why not. */
    KEYS_DIGITS,
    KEYS_CLOSE, /* those of KEYS_BACK, for a screen that has no use of its own for them */
    KEYS_HELP,
    KEYS_LANGUAGE,
    KEYS_REDRAW,
    KEYS_PICK,
} KeyGroup;

typedef struct {
    KeyGroup group;
    char key; /* for KEYS_PICK */
    int value;
    const char *label; /* translated; NULL keeps it out of the bar and the help */
    bool help_only;
} Binding;

enum { MAX_BINDINGS = 40 };

/* Add the most useful first: a narrow key bar drops them from the end. */
typedef struct {
    Binding items[MAX_BINDINGS];
    size_t count;
} Bindings;

/* Esc or a letter that is bound twice keeps its first meaning, in the key bar too. */
void bind_group(Bindings *bindings, KeyGroup group, const char *label);
void bind_pick(Bindings *bindings, char key, int value, const char *label);
/* Keeps the binding just added off the key bar, for keys that the screen itself shows. */
void bind_help_only(Bindings *bindings);

bool bindings_have(const Bindings *bindings, KeyGroup group);
Input bindings_match(const Bindings *bindings, Key key);
/* "Enter", "↑↓", "h" */
Phrase binding_key_name(const Bindings *bindings, const Binding *binding);
