#include "core/bindings.h"
#include "support/test.h"

#include <curses.h>

/* The keys as text, with <N> for the Nth special key. */
static Phrase decoded(const char *bytes) {
    KeyDecoder decoder = {0};
    Buffer text = {0};
    for (size_t i = 0; i <= strlen(bytes); i++) {
        DecodedKeys keys = key_decode(&decoder, bytes[i] != '\0' ? (unsigned char)bytes[i] : ERR);
        for (size_t k = 0; k < keys.count; k++) {
            CodePoint code = keys.items[k].code;
            if (key_is_character(code)) {
                text_add_code_point(&text, code);
            } else {
                buffer_add(&text, code == PRESS_ESCAPE    ? "<esc>"
                                  : code == PRESS_GARBLED ? "<bad>"
                                                          : "<key>");
            }
        }
    }
    return phrase_take(&text);
}

static const char *const streams[][2] = {
    {"a가", "a가"},          {"\xB0\xA1z", "<bad><bad>z"}, /* 가 in CP949 */
    {"\xEAxyz", "<bad>xyz"}, {"\xED\xA0\x80z", "<bad>z"},  /* a surrogate */
    {"\033", "<esc>"},       {"\033\033q", "<esc><esc>q"},
    {"\033[1;7Aq", "q"},     {"\xEA\033\t", "<bad><esc><key>"},
};

TEST_EACH(bytes_become_keys_and_bad_ones_swallow_nothing, COUNT_OF(streams)) {
    Phrase keys = decoded(streams[_i][0]);
    ck_assert_str_eq(keys.text, streams[_i][1]);
}

TEST(every_two_set_jamo_is_its_letter_key) {
    const char *jamo = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖQＨ";
    for (const char *letter = "qwertyuiopasdfghjklzxcvbnmqwertopqh"; *letter != '\0'; letter++) {
        ck_assert_int_eq(key_as_command(text_decode(&jamo)), *letter);
    }
}

TEST(a_text_field_gets_the_letters_that_are_commands_elsewhere) {
    Bindings bindings = {0};
    bind_group(&bindings, KEYS_BACK, NULL);
    ck_assert_int_eq(bindings_match(&bindings, (Key){0x3142, false}).request, REQUEST_BACK);
    ck_assert_int_eq(bindings_match(&bindings, (Key){'q', true}).request, REQUEST_NONE);
    bind_group(&bindings, KEYS_TEXT, NULL);
    ck_assert_int_eq(bindings_match(&bindings, (Key){0x3142, false}).value, 0x3142);
    ck_assert_int_eq(bindings_match(&bindings, (Key){PRESS_ESCAPE, false}).request, REQUEST_BACK);
}
