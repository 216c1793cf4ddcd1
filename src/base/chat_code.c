#include "yagu/base/chat_code.h"

#include "yagu/base/base32.h"
#include "yagu/base/text.h"

#include <ctype.h>
#include <string.h>

enum { SYMBOL_BITS = 5, HEAD_SYMBOLS = 2, CHECK_SYMBOLS = 4 };
enum {
    HEAD_BITS = HEAD_SYMBOLS * SYMBOL_BITS,
    CHECK_BITS = CHECK_SYMBOLS * SYMBOL_BITS,
    MAX_BITS = CHAT_CODE_MAX_SYMBOLS * SYMBOL_BITS - CHECK_BITS,
    CHECK_POLYNOMIAL = 0x18359F,
};
/* A short code may be read aloud. A long one is left as one word, for a double click to select. */
enum { GROUP = 4, GROUPED_SYMBOLS = 24 };
enum { SEARCHED_BYTES = 8192 };

static uint32_t bit_at(const uint8_t *symbols, size_t index) {
    return (uint32_t)symbols[index / SYMBOL_BITS] >> (SYMBOL_BITS - 1 - index % SYMBOL_BITS) & 1U;
}

/* A 20-bit CRC, which misses no mistake that lies within four symbols in a row. */
static void write_check(const uint8_t *symbols, size_t count, uint8_t check[CHECK_SYMBOLS]) {
    uint32_t remainder = (1U << CHECK_BITS) - 1;
    for (size_t i = 0; i < count * SYMBOL_BITS; i++) {
        remainder = remainder << 1 ^ bit_at(symbols, i) << CHECK_BITS;
        remainder ^= remainder >> CHECK_BITS != 0 ? CHECK_POLYNOMIAL : 0U;
    }
    for (size_t i = CHECK_SYMBOLS; i-- > 0; remainder /= BASE32_VALUES) {
        check[i] = (uint8_t)(remainder % BASE32_VALUES);
    }
}

static size_t bits_for(uint32_t count) {
    size_t bits = 0;
    while (UINT64_C(1) << bits < count) {
        bits++;
    }
    return bits;
}

static uint32_t next_mask(ChatCode *code, size_t bits) {
    return code->is_masked ? (uint32_t)(random_next(&code->mask) % (UINT64_C(1) << bits)) : 0;
}

void chat_code_mask(ChatCode *code, uint64_t salt) {
    code->is_masked = true;
    code->mask = random_from_seed(salt);
}

ChatCode chat_code_new(ChatCodeKind kind, int version) {
    ChatCode code = {.kind = kind, .version = version};
    chat_code_put(&code, (uint32_t)base32_value((char)kind), BASE32_VALUES);
    chat_code_put(&code, (uint32_t)version, BASE32_VALUES);
    return code;
}

void chat_code_put(ChatCode *code, uint32_t value, uint32_t count) {
    size_t bits = bits_for(count);
    code->is_broken = code->is_broken || value >= count || code->bit_count + bits > MAX_BITS;
    value ^= next_mask(code, bits);
    for (; !code->is_broken && bits-- > 0; code->bit_count++) {
        size_t shift = SYMBOL_BITS - 1 - code->bit_count % SYMBOL_BITS;
        code->symbols[code->bit_count / SYMBOL_BITS] |= (uint8_t)((value >> bits & 1U) << shift);
    }
}

Phrase chat_code_text(const ChatCode *code) {
    ChatCode whole = *code;
    size_t count = (code->bit_count + SYMBOL_BITS - 1) / SYMBOL_BITS;
    write_check(whole.symbols, count, whole.symbols + count);
    count += CHECK_SYMBOLS;
    Buffer text = {0};
    for (size_t i = 0; i < count && !code->is_broken; i++) {
        bool starts_group = i > 0 && i % GROUP == 0 && count <= GROUPED_SYMBOLS;
        buffer_addf(&text, "%s%c", starts_group ? "-" : "", base32_symbol(whole.symbols[i]));
    }
    return phrase_take(&text);
}

uint32_t chat_code_take(ChatCode *code, uint32_t count) {
    size_t bits = bits_for(count);
    uint32_t value = 0;
    code->is_broken = code->is_broken || code->cursor + bits > code->bit_count;
    for (size_t i = 0; i < bits && !code->is_broken; i++) {
        value = value << 1 | bit_at(code->symbols, code->cursor++);
    }
    value ^= next_mask(code, bits);
    code->is_broken = code->is_broken || value >= count;
    return code->is_broken ? 0 : value;
}

bool chat_code_is_used_up(const ChatCode *code) {
    bool is_padding = !code->is_broken && code->bit_count - code->cursor < SYMBOL_BITS;
    for (size_t i = code->cursor; i < code->bit_count && is_padding; i++) {
        is_padding = bit_at(code->symbols, i) == 0;
    }
    return is_padding;
}

static bool ends_in_check(const ChatCode *code, size_t count) {
    uint8_t check[CHECK_SYMBOLS];
    if (count < HEAD_SYMBOLS + CHECK_SYMBOLS) {
        return false;
    }
    write_check(code->symbols, count - CHECK_SYMBOLS, check);
    return memcmp(check, code->symbols + count - CHECK_SYMBOLS, CHECK_SYMBOLS) == 0;
}

/* A code may be broken over lines and have other words after it, so it ends with the first word
 * that makes its check hold. */
static bool read_from(const char *text, ChatCode *code) {
    *code = (ChatCode){0};
    size_t count = 0;
    for (text += strspn(text, " '\"`");; text++) {
        int value = base32_value(*text);
        if (value >= 0 && count < CHAT_CODE_MAX_SYMBOLS) {
            code->symbols[count++] = (uint8_t)value;
        } else if (value < 0 && *text != '-' && ends_in_check(code, count)) {
            break;
        } else if (*text != '-' && *text != ' ') {
            return false;
        }
    }
    code->kind = (ChatCodeKind)base32_symbol(code->symbols[0]);
    code->version = code->symbols[1];
    code->cursor = HEAD_BITS;
    code->bit_count = (count - CHECK_SYMBOLS) * SYMBOL_BITS;
    return true;
}

/* Lower-case ASCII; 0 for one of the unseen characters that chats slip in. Any other that cannot be
 * part of a code becomes a quotation mark. */
static int plain_character(CodePoint typed) {
    enum { FIRST_DASH = 0x2010, LAST_DASH = 0x2015 };
    if (typed == '\n' || typed == '\r' || typed == '\t') {
        return ' ';
    }
    if (typed >= ' ' && typed <= '~') {
        return tolower(typed);
    }
    if (typed >= FIRST_DASH && typed <= LAST_DASH) {
        return '-';
    }
    return typed == CODE_POINT_INVALID || text_is_visible(typed) ? '"' : 0;
}

static Buffer plain_text(const char *text) {
    Buffer plain = {0};
    for (int last = ' '; *text != '\0' && plain.length < SEARCHED_BYTES;) {
        int next = plain_character(text_fold_code_point(text_decode(&text)));
        if (next != 0 && (next != ' ' || last != ' ')) {
            buffer_addf(&plain, "%c", next);
            last = next;
        }
    }
    return plain;
}

ChatCodeStatus chat_code_parse(const char *text, ChatCode *code) {
    static const char command[] = "play ";
    Buffer plain = plain_text(text);
    const char *start = buffer_text(&plain);
    while (start != NULL && !read_from(start, code)) {
        start = strstr(start, command);
        start = start != NULL ? start + strlen(command) : NULL;
    }
    ChatCodeStatus status = start != NULL      ? CHAT_CODE_OK
                            : plain.length > 0 ? CHAT_CODE_MISTYPED
                                               : CHAT_CODE_EMPTY;
    buffer_free(&plain);
    return status;
}
