#include "yagu/study/encoding.h"

#include "yagu/base/text.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

enum { SAMPLE_BYTES = 4096, END_OF_FILE_MARK = 0x1A };

typedef struct {
    const char *mark;
    size_t size;
    const char *encoding; /* NULL for what is not text */
} Signature;

static const Signature signatures[] = {
    {"PK\x03\x04", 4, NULL},         {"\xD0\xCF\x11\xE0", 4, NULL},   {"\xEF\xBB\xBF", 3, "UTF-8"},
    {"\xFF\xFE\0\0", 4, "UTF-32LE"}, {"\0\0\xFE\xFF", 4, "UTF-32BE"}, {"\xFF\xFE", 2, "UTF-16LE"},
    {"\xFE\xFF", 2, "UTF-16BE"},
};

static const Signature *find_signature(const char *bytes, size_t length) {
    for (size_t i = 0; i < COUNT_OF(signatures); i++) {
        const Signature *signature = &signatures[i];
        if (length >= signature->size && memcmp(bytes, signature->mark, signature->size) == 0) {
            return signature;
        }
    }
    return NULL;
}

/* Digits and separators in UTF-16 have a zero byte, and always on the same side. */
static const char *unmarked_utf16(const char *bytes, size_t length) {
    size_t sample = length < SAMPLE_BYTES ? length : SAMPLE_BYTES;
    size_t zeros[2] = {0};
    for (size_t i = 0; i < sample; i++) {
        zeros[i % 2] += bytes[i] == '\0';
    }
    if (zeros[0] + zeros[1] <= sample / 8) {
        return NULL;
    }
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

typedef struct {
    size_t valid;         /* bytes before the first that is not UTF-8 */
    size_t first_foreign; /* bytes before the first that is not ASCII */
    bool has_hangul_word; /* two syllables with at most spaces between */
} Scan;

static Scan scan(const char *bytes, size_t length) {
    Scan found = {0};
    bool after_syllable = false;
    while (found.valid < length) {
        if ((unsigned char)bytes[found.valid] < 0x80) {
            found.first_foreign += found.first_foreign == found.valid;
            after_syllable = after_syllable && bytes[found.valid] == ' ';
            found.valid++;
            continue;
        }
        char sequence[5] = ""; /* the file has no terminator to stop text_decode */
        memcpy(sequence, bytes + found.valid, length - found.valid < 4 ? length - found.valid : 4);
        const char *end = sequence;
        CodePoint code_point = text_decode(&end);
        if (code_point == CODE_POINT_INVALID) {
            break;
        }
        bool is_syllable = code_point >= 0xAC00 && code_point <= 0xD7A3;
        found.has_hangul_word |= is_syllable && after_syllable;
        after_syllable = is_syllable;
        found.valid += (size_t)(end - sequence);
    }
    return found;
}

static DecodeStatus convert(const char *encoding, const char *bytes, size_t length,
                            Decoded *decoded) {
    size_t room = length + length / 2 + 1; /* at worst two bytes become three */
    char *text = malloc(room);
    *decoded = (Decoded){.text = text != NULL ? text : "", .owned = text};
    if (text == NULL) {
        return DECODE_NO_MEMORY;
    }
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        return DECODE_BAD_ENCODING;
    }
    char *input = NULL; /* iconv only reads it, but takes no const */
    memcpy(&input, &bytes, sizeof input);
    char *output = text;
    iconv(converter, &input, &length, &output, &room);
    iconv_close(converter);
    decoded->length = (size_t)(output - text);
    return length == 0 ? DECODE_OK : DECODE_BAD_ENCODING;
}

static DecodeStatus decode_unmarked(const char *bytes, size_t length, Decoded *decoded) {
    const char *utf16 = unmarked_utf16(bytes, length);
    if (utf16 != NULL) {
        return convert(utf16, bytes, length, decoded) == DECODE_OK ? DECODE_OK : DECODE_NOT_TEXT;
    }
    if (memchr(bytes, '\0', length) != NULL) {
        return DECODE_NOT_TEXT;
    }
    Scan as_utf8 = scan(bytes, length);
    *decoded = (Decoded){.text = bytes, .length = as_utf8.valid};
    if (as_utf8.valid == length) {
        return DECODE_OK;
    }
    if (as_utf8.has_hangul_word) {
        return DECODE_BAD_ENCODING; /* damaged UTF-8, which CP949 would turn into nonsense */
    }
    DecodeStatus cause = convert("CP949", bytes, length, decoded);
    Scan as_cp949 = scan(decoded->text, decoded->length);
    if (cause == DECODE_OK && !as_cp949.has_hangul_word) {
        /* A Western code page: the first two letters of "Ángel" are one CP949 syllable. */
        decoded->length = as_cp949.first_foreign;
        return DECODE_BAD_ENCODING;
    }
    return cause;
}

DecodeStatus encoding_decode(const char *bytes, size_t length, Decoded *decoded) {
    *decoded = (Decoded){.text = ""};
    const Signature *signature = find_signature(bytes, length);
    DecodeStatus cause = DECODE_WORKBOOK;
    if (signature == NULL) {
        cause = decode_unmarked(bytes, length, decoded);
    } else if (signature->encoding != NULL) {
        bytes += signature->size;
        length -= signature->size;
        if (strcmp(signature->encoding, "UTF-8") == 0) {
            *decoded = (Decoded){.text = bytes, .length = scan(bytes, length).valid};
            cause = decoded->length == length ? DECODE_OK : DECODE_BAD_ENCODING;
        } else {
            cause = convert(signature->encoding, bytes, length, decoded);
        }
    }
    if (cause != DECODE_OK) {
        return cause;
    }
    if (decoded->length > 0 && decoded->text[decoded->length - 1] == END_OF_FILE_MARK) {
        decoded->length--;
    }
    return memchr(decoded->text, '\0', decoded->length) == NULL ? DECODE_OK : DECODE_NOT_TEXT;
}
