#include "yagu/base/ascii.h"

static const struct {
    char plain;
    const char *symbols;
} stand_ins[] = {
    {'-', "─┄╌–—−"},
    {'=', "━═"},
    {'|', "│┃║┆╎▏▕"},
    {'/', "╱"},
    {'\\', "╲"},
    {'*', "●◆★•"},
    {'o', "○◇☆🟨"},
    {'.', "·…░▁⬜"},
    {':', "▒"},
    {'>', "▶▸►→›"},
    {'<', "◀◂◄←‹"},
    {'^', "▲▴↑"},
    {'v', "▼▾↓✓"},
    {'x', "×✗🟥"},
    {'~', "≈"},
    {'_', "▂▃"},
    {'S', "♠"},
    {'H', "♥"},
    {'D', "♦"},
    {'C', "♣"},
    {'#', "■🟩"},
    {'?', "\uFFFD"},
};

enum {
    FIRST_SYMBOL = 0xB7,
    BOX_DRAWING = 0x2500,
    BLOCK_ELEMENTS = 0x2580,
    GEOMETRIC_SHAPES = 0x25A0,
};

CodePoint ascii_stand_in(CodePoint code_point) {
    if (code_point < FIRST_SYMBOL) {
        return code_point;
    }
    for (size_t i = 0; i < COUNT_OF(stand_ins); i++) {
        for (const char *symbol = stand_ins[i].symbols; *symbol != '\0';) {
            if (text_decode(&symbol) == code_point) {
                return stand_ins[i].plain;
            }
        }
    }
    if (code_point >= BOX_DRAWING && code_point < GEOMETRIC_SHAPES) {
        return code_point < BLOCK_ELEMENTS ? '+' : '#';
    }
    return code_point;
}

void ascii_print(FILE *stream, const char *text, bool ascii_only) {
    if (!ascii_only) {
        fputs(text, stream);
        return;
    }
    Buffer plain = {0};
    while (*text != '\0') {
        text_add_code_point(&plain, ascii_stand_in(text_decode(&text)));
    }
    fputs(buffer_text(&plain), stream);
    buffer_free(&plain);
}
