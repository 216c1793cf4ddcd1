#include "yagu/ui/screen/core/bindings.h"

typedef struct {
    CodePoint key;
    Request request;
} Meaning;

static const struct {
    const char *name;
    Meaning meanings[5];
} groups[KEYS_PICK + 1] = {
    [KEYS_VERTICAL] = {"↑↓", {{PRESS_UP, REQUEST_UP}, {PRESS_DOWN, REQUEST_DOWN}}},
    [KEYS_HORIZONTAL] = {"←→", {{PRESS_LEFT, REQUEST_LEFT}, {PRESS_RIGHT, REQUEST_RIGHT}}},
    [KEYS_ARROWS] = {"←↑↓→",
                     {{PRESS_UP, REQUEST_UP},
                      {PRESS_DOWN, REQUEST_DOWN},
                      {PRESS_LEFT, REQUEST_LEFT},
                      {PRESS_RIGHT, REQUEST_RIGHT}}},
    [KEYS_PAGES] = {"PgUp PgDn",
                    {{PRESS_PAGE_UP, REQUEST_PAGE_UP},
                     {PRESS_PAGE_DOWN, REQUEST_PAGE_DOWN},
                     {PRESS_HOME, REQUEST_HOME},
                     {PRESS_END, REQUEST_END}}},
    [KEYS_ENTER] = {"Enter", {{PRESS_ENTER, REQUEST_CONFIRM}}},
    [KEYS_BACK] = {"Esc", {{PRESS_ESCAPE, REQUEST_BACK}, {'q', REQUEST_BACK}}},
    [KEYS_TAB] = {"Tab", {{PRESS_TAB, REQUEST_NEXT}, {PRESS_BACK_TAB, REQUEST_PREVIOUS}}},
    [KEYS_SPACE] = {"Space", {{' ', REQUEST_TOGGLE}}},
    [KEYS_RUN] = {"F5", {{PRESS_F5, REQUEST_RUN}}},
    [KEYS_ERASE] = {"Bksp",
                    {{PRESS_BACKSPACE, REQUEST_ERASE},
                     {PRESS_DELETE, REQUEST_DELETE},
                     {PRESS_CTRL_U, REQUEST_CLEAR}}},
    [KEYS_WORDS] = {"Alt+bfd",
                    {{PRESS_WORD_LEFT, REQUEST_WORD_LEFT},
                     {PRESS_WORD_RIGHT, REQUEST_WORD_RIGHT},
                     {PRESS_WORD_BACKSPACE, REQUEST_WORD_ERASE},
                     {PRESS_WORD_DELETE, REQUEST_WORD_DELETE}}},
    [KEYS_TEXT] = {.name = "abc"},
    [KEYS_DIGITS] = {.name = "0-9"},
    [KEYS_CLOSE] = {"Esc", {{PRESS_ESCAPE, REQUEST_CLOSE}, {'q', REQUEST_CLOSE}}},
    [KEYS_HELP] = {"?", {{'?', REQUEST_HELP}, {PRESS_F1, REQUEST_HELP}}},
    [KEYS_LANGUAGE] = {"F2", {{PRESS_F2, REQUEST_LANGUAGE}}},
    [KEYS_REDRAW] = {"Ctrl-L", {{PRESS_CTRL_L, REQUEST_REDRAW}}},
};

static void add(Bindings *bindings, Binding binding) {
    for (size_t i = 0; i < bindings->count; i++) {
        const Binding *earlier = &bindings->items[i];
        if (earlier->group == binding.group && earlier->key == binding.key &&
            (binding.group == KEYS_BACK || binding.group == KEYS_PICK)) {
            binding.label = NULL;
        }
    }
    if (bindings->count < MAX_BINDINGS) {
        bindings->items[bindings->count++] = binding;
    }
}

void bind_group(Bindings *bindings, KeyGroup group, const char *label) {
    add(bindings, (Binding){.group = group, .label = label});
}

void bind_pick(Bindings *bindings, char key, int value, const char *label) {
    add(bindings, (Binding){.group = KEYS_PICK, .key = key, .value = value, .label = label});
}

void bind_help_only(Bindings *bindings) {
    bindings->items[bindings->count - 1].help_only = true;
}

bool bindings_have(const Bindings *bindings, KeyGroup group) {
    for (size_t i = 0; i < bindings->count; i++) {
        if (bindings->items[i].group == group) {
            return true;
        }
    }
    return false;
}

static Input match_command(const Bindings *bindings, CodePoint command) {
    for (size_t i = 0; i < bindings->count; i++) {
        const Binding *binding = &bindings->items[i];
        if (binding->group == KEYS_PICK && binding->key == command) {
            return (Input){REQUEST_PICK, .value = binding->value};
        }
        for (const Meaning *each = groups[binding->group].meanings; each->key != 0; each++) {
            if (each->key == command) {
                return (Input){.request = each->request};
            }
        }
    }
    return (Input){.request = REQUEST_NONE};
}

Input bindings_match(const Bindings *bindings, Key key) {
    if (key.code == PRESS_PASTE) {
        bool has_field = bindings_have(bindings, KEYS_TEXT) || bindings_have(bindings, KEYS_DIGITS);
        return (Input){has_field ? REQUEST_PASTE : REQUEST_NONE, .text = key.text};
    }
    bool is_typed = key_is_character(key.code) || key.code == PRESS_GARBLED;
    CodePoint typed = key.code == PRESS_GARBLED ? CODE_POINT_INVALID : key.code;
    if (is_typed && bindings_have(bindings, KEYS_TEXT)) {
        return (Input){REQUEST_TYPE, .value = typed};
    }
    Input input = match_command(bindings, key_as_command(key.code));
    if (input.request == REQUEST_NONE && is_typed && bindings_have(bindings, KEYS_DIGITS)) {
        return (Input){REQUEST_TYPE, .value = text_fold_code_point(typed)};
    }
    return input;
}

Phrase binding_key_name(const Bindings *bindings, const Binding *binding) {
    if (binding->group == KEYS_PICK) {
        return phrase("%c", binding->key);
    }
    bool question_mark_is_text = binding->group == KEYS_HELP && bindings_have(bindings, KEYS_TEXT);
    return phrase("%s", question_mark_is_text ? "F1" : groups[binding->group].name);
}
