#include "yagu/rules/code.h"

#include <ctype.h>
#include <string.h>

Refusal shape_check(Shape shape) {
    if (shape.digits < CODE_MIN_DIGITS || shape.digits > CODE_MAX_DIGITS) {
        return (Refusal){REASON_OUT_OF_RANGE, shape.digits, CODE_MIN_DIGITS, CODE_MAX_DIGITS};
    }
    if (shape.low < 0 || shape.high >= DIGIT_COUNT) {
        return (Refusal){.reason = REASON_OUT_OF_RANGE, .low = 0, .high = DIGIT_COUNT - 1};
    }
    if (shape.high - shape.low + 1 < shape.digits) {
        return (Refusal){REASON_RANGE_TOO_SMALL, shape.digits, shape.low, shape.high};
    }
    return ACCEPTED;
}

bool shape_parse_range(const char *text, Shape *shape) {
    Phrase folded = text_fold(text);
    const unsigned char *range = (const unsigned char *)folded.text;
    if (strlen(folded.text) != 3 || !isdigit(range[0]) || !isdigit(range[2]) ||
        (range[1] != '-' && range[1] != '~') || range[0] > range[2]) {
        return false;
    }
    shape->low = range[0] - '0';
    shape->high = range[2] - '0';
    return true;
}

size_t shape_code_count(Shape shape) {
    size_t count = 1;
    for (int place = 0; place < shape.digits; place++) {
        count *= (size_t)(shape.high - shape.low + 1 - place);
    }
    return count;
}

Code shape_code_at(Shape shape, size_t index) {
    uint8_t unused[DIGIT_COUNT] = {0};
    size_t unused_count = 0;
    for (int digit = shape.low; digit <= shape.high; digit++) {
        unused[unused_count++] = (uint8_t)digit;
    }
    /* Each unused digit heads an equal block of the codes that remain. */
    Code code = {0};
    size_t block = shape_code_count(shape);
    for (; code.length < shape.digits && unused_count > 0; unused_count--) {
        block /= unused_count;
        size_t pick = index / block;
        index %= block;
        code.digit[code.length++] = unused[pick];
        memmove(unused + pick, unused + pick + 1, unused_count - pick - 1);
    }
    return code;
}

Code shape_draw_code(Shape shape, Random *random) {
    Code code = {0};
    while (code.length < shape.digits) {
        int digit = random_draw(random, shape.low, shape.high);
        if (!code_has_digit(code, digit)) {
            code.digit[code.length++] = (uint8_t)digit;
        }
    }
    return code;
}

Hint code_score(Code secret, Code guess) {
    unsigned in_secret = 0;
    for (size_t place = 0; place < secret.length; place++) {
        in_secret |= 1U << secret.digit[place];
    }
    Hint hint = {0};
    for (size_t place = 0; place < guess.length; place++) {
        if (guess.digit[place] == secret.digit[place]) {
            hint.strikes++;
        } else if (in_secret & 1U << guess.digit[place]) {
            hint.balls++;
        }
    }
    return hint;
}

bool code_equal(Code a, Code b) {
    return a.length == b.length && memcmp(a.digit, b.digit, a.length) == 0;
}

bool code_has_digit(Code code, int digit) {
    return memchr(code.digit, digit, code.length) != NULL;
}

CodeText code_text(Code code) {
    CodeText result = {{0}};
    for (size_t place = 0; place < code.length && place < CODE_MAX_DIGITS; place++) {
        result.text[place] = (char)('0' + code.digit[place]);
    }
    return result;
}

size_t code_first_clash(Code code, const Clue *clues, size_t count) {
    size_t index = 0;
    while (index < count && hint_equal(code_score(code, clues[index].guess), clues[index].hint)) {
        index++;
    }
    return index;
}

bool code_fits(Code code, const Clue *clues, size_t count) {
    return code_first_clash(code, clues, count) == count;
}

static bool is_digit(CodePoint code_point) {
    return code_point >= '0' && code_point <= '9';
}

static bool is_separator(CodePoint code_point) {
    return code_point == ' ' || code_point == ',';
}

Refusal code_check_digit(Shape shape, Code partial, CodePoint typed) {
    if (!is_digit(typed)) {
        return refuse_value(REASON_NOT_A_DIGIT, typed);
    }
    int digit = typed - '0';
    if (partial.length >= shape.digits) {
        return refuse_value(REASON_TOO_LONG, shape.digits);
    }
    if (digit < shape.low || digit > shape.high) {
        return (Refusal){REASON_DIGIT_OUT_OF_RANGE, digit, shape.low, shape.high};
    }
    if (code_has_digit(partial, digit)) {
        return refuse_value(REASON_REPEATED_DIGIT, digit);
    }
    return ACCEPTED;
}

/* Stray characters and the length come first: "1123" is too long before it is a repeat. */
static Refusal check_outline(Shape shape, const char *text) {
    int digits = 0;
    while (*text != '\0') {
        CodePoint typed = text_fold_code_point(text_decode(&text));
        if (!is_digit(typed) && !is_separator(typed)) {
            return refuse_value(REASON_NOT_A_DIGIT, typed);
        }
        digits += is_digit(typed);
    }
    if (digits == 0) {
        return refuse(REASON_EMPTY);
    }
    if (digits != shape.digits) {
        return refuse_value(digits < shape.digits ? REASON_TOO_SHORT : REASON_TOO_LONG,
                            shape.digits);
    }
    return ACCEPTED;
}

Refusal code_parse(Shape shape, const char *text, Code *code) {
    Refusal refusal = check_outline(shape, text);
    Code parsed = {0};
    while (!refused(refusal) && *text != '\0') {
        CodePoint typed = text_fold_code_point(text_decode(&text));
        if (is_separator(typed)) {
            continue;
        }
        refusal = code_check_digit(shape, parsed, typed);
        if (!refused(refusal)) {
            parsed.digit[parsed.length++] = (uint8_t)(typed - '0');
        }
    }
    if (!refused(refusal)) {
        *code = parsed;
    }
    return refusal;
}

bool hint_equal(Hint a, Hint b) {
    return a.balls == b.balls && a.strikes == b.strikes;
}
