#include "yagu/base/text.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>
#include <wchar.h>

enum {
    REPLACEMENT_CHARACTER = 0xFFFD,
    FULL_WIDTH_FIRST = 0xFF01,
    FULL_WIDTH_LAST = 0xFF5E,
    LONGEST_SEQUENCE = 4,
    QUOTE_WIDTH = 40,
    QUOTE_BYTES = 160,
};

CodePoint text_decode(const char **text) {
    unsigned char first = (unsigned char)**text;
    if (first < 0x80) {
        *text += first != '\0';
        return first;
    }
    CodePoint code_point = CODE_POINT_INVALID;
    utf8proc_ssize_t available = (utf8proc_ssize_t)strnlen(*text, LONGEST_SEQUENCE);
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)*text, available, &code_point);
    *text += size > 0 ? size : 1;
    return size > 0 ? code_point : CODE_POINT_INVALID;
}

void text_add_code_point(Buffer *buffer, CodePoint code_point) {
    uint8_t bytes[LONGEST_SEQUENCE];
    CodePoint valid = utf8proc_codepoint_valid(code_point) ? code_point : REPLACEMENT_CHARACTER;
    buffer_add_bytes(buffer, (const char *)bytes, (size_t)utf8proc_encode_char(valid, bytes));
}

bool text_is_valid(const char *text) {
    while (*text != '\0') {
        if (text_decode(&text) == CODE_POINT_INVALID) {
            return false;
        }
    }
    return true;
}

size_t text_character_size(const char *text) {
    const char *end = text;
    CodePoint previous = text_decode(&end);
    utf8proc_int32_t state = 0;
    while (previous > 0 && (unsigned char)*end >= 0x80) {
        const char *after = end;
        CodePoint next = text_decode(&after);
        if (next < 0 || utf8proc_grapheme_break_stateful(previous, next, &state)) {
            break;
        }
        previous = next;
        end = after;
    }
    return (size_t)(end - text);
}

size_t text_previous_character(const char *text, size_t offset) {
    size_t start = 0;
    for (size_t next = 0; next < offset && text[next] != '\0';) {
        start = next;
        next += text_character_size(text + next);
    }
    return start;
}

size_t text_character_count(const char *text) {
    size_t count = 0;
    for (; *text != '\0'; text += text_character_size(text)) {
        count++;
    }
    return count;
}

int text_code_point_width(CodePoint code_point) {
    /* Whatever has no width of its own is shown as a one-cell replacement mark. */
    int width = code_point < 0x7F ? 1 : wcwidth((wchar_t)code_point);
    return width < 0 ? 1 : width;
}

static int width_between(const char *start, const char *end) {
    int width = 0;
    while (start < end) {
        width += text_code_point_width(text_decode(&start));
    }
    return width;
}

int text_width(const char *text) {
    return width_between(text, text + strlen(text));
}

size_t text_fit(const char *text, int width) {
    const char *end = text;
    while (*end != '\0') {
        const char *next = end + text_character_size(end);
        width -= width_between(end, next);
        if (width < 0) {
            break;
        }
        end = next;
    }
    return (size_t)(end - text);
}

size_t text_wrap_line(const char **text, int width) {
    const char *start = *text;
    size_t length = text_fit(start, width);
    const char *newline = memchr(start, '\n', length + 1);
    if (newline != NULL || start[length] == '\0') {
        size_t paragraph = newline != NULL ? (size_t)(newline - start) : length;
        *text += paragraph + (start[paragraph] == '\n');
        return paragraph;
    }
    size_t word_end = length;
    while (word_end > 0 && start[word_end] != ' ') {
        word_end--;
    }
    if (word_end > 0) {
        length = word_end;
    } else if (length == 0) {
        length = text_character_size(start); /* no room at all, but the caller must get on */
    }
    *text += length + strspn(start + length, " ");
    return length;
}

void text_add_padded(Buffer *buffer, const char *text, int width, Align align) {
    int spare = max_int(0, width - text_width(text));
    int before = align == ALIGN_RIGHT ? spare : align == ALIGN_CENTRE ? spare / 2 : 0;
    buffer_repeat(buffer, " ", before);
    buffer_add(buffer, text);
    buffer_repeat(buffer, " ", spare - before);
}

/* Unicode calls these letters, but they draw nothing, so a name made of them would be blank. */
static bool is_hangul_filler(CodePoint code_point) {
    return code_point == 0x115F || code_point == 0x1160 || code_point == 0x3164 ||
           code_point == 0xFFA0;
}

static bool is_control(CodePoint code_point) {
    return code_point < ' ' || (code_point >= 0x7F && code_point <= 0x9F);
}

bool text_is_visible(CodePoint code_point) {
    if (is_control(code_point) || is_hangul_filler(code_point)) {
        return false;
    }
    if (code_point < 0x7F) {
        return true;
    }
    utf8proc_category_t category = utf8proc_category(code_point);
    return category != UTF8PROC_CATEGORY_CF && category != UTF8PROC_CATEGORY_ZL &&
           category != UTF8PROC_CATEGORY_ZP;
}

bool text_is_joiner(CodePoint code_point) {
    return code_point == 0x200C || code_point == 0x200D;
}

bool text_is_space(CodePoint code_point) {
    if (code_point < 0x80) {
        return code_point == ' ' || (code_point >= '\t' && code_point <= '\r');
    }
    utf8proc_category_t category = utf8proc_category(code_point);
    return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP;
}

bool text_is_dash(CodePoint code_point) {
    enum { MINUS_SIGN = 0x2212 };
    return code_point == MINUS_SIGN || utf8proc_category(code_point) == UTF8PROC_CATEGORY_PD;
}

void text_add_clean(Buffer *buffer, const char *text) {
    while (*text != '\0') {
        CodePoint code_point = text_decode(&text);
        if (text_is_space(code_point)) {
            buffer_add(buffer, " ");
        } else if (is_control(code_point)) {
            text_add_code_point(buffer, REPLACEMENT_CHARACTER);
        } else if (text_is_visible(code_point)) {
            text_add_code_point(buffer, code_point);
        }
    }
}

Phrase text_quote(const char *text) {
    Buffer clean = {0};
    text_add_clean(&clean, text);
    size_t shown = text_fit(buffer_text(&clean), QUOTE_WIDTH);
    if (shown > QUOTE_BYTES) { /* combining marks take bytes but no cells */
        shown = text_previous_character(clean.data, QUOTE_BYTES);
    }
    Phrase quote =
        phrase("%.*s%s", (int)shown, buffer_text(&clean), shown < clean.length ? "..." : "");
    buffer_free(&clean);
    return quote;
}

static void add_trimmed(Buffer *buffer, const char *text) {
    text += strspn(text, " ");
    size_t length = strlen(text);
    while (length > 0 && text[length - 1] == ' ') {
        length--;
    }
    buffer_add_bytes(buffer, text, length);
}

/* The library sorts a run of combining marks in quadratic time, so it is given a long run in
 * pieces. Unicode's stream-safe format puts the limit at 30, far past what any language writes. */
static size_t composable_size(const char *text) {
    enum { MOST_MARKS = 30 };
    const char *end = text;
    for (int marks = 0; *end != '\0' && marks < MOST_MARKS;) {
        CodePoint code_point = text_decode(&end);
        utf8proc_category_t category = utf8proc_category(code_point);
        marks =
            category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME ? marks + 1 : 0;
    }
    return (size_t)(end - text);
}

void text_add_composed(Buffer *buffer, const char *text) {
    /* ASCII is composed as it stands, all but a last character that a mark may follow. */
    while (text[0] != '\0' && (unsigned char)text[0] < 0x80 && (unsigned char)text[1] < 0x80) {
        buffer_add_bytes(buffer, text++, 1);
    }
    for (size_t size = 0; *text != '\0'; text += size) {
        size = composable_size(text);
        uint8_t *composed = NULL;
        /* NFC, not NFKC, which would turn "ㅋㅠ" into "큐". */
        utf8proc_ssize_t length = utf8proc_map((const uint8_t *)text, (utf8proc_ssize_t)size,
                                               &composed, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
        buffer_add_bytes(buffer, length >= 0 ? (const char *)composed : text,
                         length >= 0 ? (size_t)length : size);
        free(composed);
    }
}

void text_add_name(Buffer *buffer, const char *text) {
    Buffer clean = {0};
    Buffer composed = {0};
    text_add_clean(&clean, text);
    text_add_composed(&composed, buffer_text(&clean));
    add_trimmed(buffer, buffer_text(&composed));
    buffer_free(&composed);
    buffer_free(&clean);
}

/* Unicode keeps the digits of each script in a row from 0 to 9, and some rows adjoin. */
static int digit_value(CodePoint digit) {
    int before = 0;
    while (utf8proc_category(digit - before - 1) == UTF8PROC_CATEGORY_ND) {
        before++;
    }
    return before % 10;
}

CodePoint text_fold_code_point(CodePoint code_point) {
    if (code_point > '9' && utf8proc_category(code_point) == UTF8PROC_CATEGORY_ND) {
        return '0' + digit_value(code_point);
    }
    if (code_point >= FULL_WIDTH_FIRST && code_point <= FULL_WIDTH_LAST) {
        return code_point - FULL_WIDTH_FIRST + '!';
    }
    return text_is_space(code_point) ? ' ' : code_point;
}

Phrase text_fold(const char *text) {
    Buffer name = {0};
    Buffer folded = {0};
    text_add_name(&name, text);
    for (const char *at = buffer_text(&name); *at != '\0';) {
        text_add_code_point(&folded, utf8proc_tolower(text_fold_code_point(text_decode(&at))));
    }
    buffer_free(&name);
    return phrase_take(&folded);
}
