#include "support/test.h"
#include "yagu/base/json.h"
#include "yagu/base/text.h"

static const char decomposed[] = "\u1100\u1161\u1102\u1161"; /* 가나 */

static Phrase through(void (*add)(Buffer *, const char *), const char *text) {
    Buffer buffer = {0};
    add(&buffer, text);
    return phrase_take(&buffer);
}

TEST(characters_are_counted_as_a_person_would) {
    ck_assert_uint_eq(text_character_count("가나다라마"), 5);
    ck_assert_uint_eq(text_character_count(decomposed), 2);
    ck_assert_uint_eq(text_character_count("e\u0301"), 1);
    ck_assert_uint_eq(text_previous_character(decomposed, strlen(decomposed)), 6);
}

TEST(hangul_is_two_cells_and_is_never_cut_in_half) {
    ck_assert_int_eq(text_width("a가"), 3);
    ck_assert_int_eq(text_width(decomposed), 4);
    ck_assert_uint_eq(text_fit("a가나", 4), 4);
    ck_assert_uint_eq(text_fit("가", 1), 0);
}

TEST(a_bad_byte_is_skipped_alone) {
    const char *text = "\xEA"
                       "1";
    ck_assert_int_eq(text_decode(&text), CODE_POINT_INVALID);
    ck_assert_int_eq(text_decode(&text), '1');
    ck_assert(!text_is_valid("\xB0\xA1"));
}

TEST(cleaning_leaves_nothing_that_moves_the_cursor) {
    Phrase clean =
        through(text_add_clean, "a\rb\tc\nd\be\033f\xE2\x80\xAEg\u200Bh\xC2\x9B"); // NOLINT
    ck_assert_str_eq(clean.text, "a b c d\uFFFDe\uFFFDfgh\uFFFD");
}

static const char *const names[][2] = {{decomposed, "가나"},
                                       {"Rene\u0301", "René"},
                                       {"ㅋㅠ", "ㅋㅠ"},
                                       {"\u3164\u115F\u1160", ""},
                                       {"\u3000 a b ", "a b"}};

TEST_EACH(names_are_composed_and_trimmed, COUNT_OF(names)) {
    Phrase name = through(text_add_name, names[_i][0]);
    ck_assert_str_eq(name.text, names[_i][1]);
}

TEST(answers_fold_to_plain_lower_case) {
    Phrase folded = text_fold(" ＹEs１ ");
    ck_assert_str_eq(folded.text, "yes1");
}

TEST(lines_wrap_between_words_and_always_advance) {
    const char *text = "one two three\n가나다";
    ck_assert_uint_eq(text_wrap_line(&text, 8), 7);
    ck_assert_uint_eq(text_wrap_line(&text, 8), 5);
    ck_assert_uint_eq(text_wrap_line(&text, 1), 3);
    ck_assert_str_eq(text, "나다");
}

TEST(long_text_is_cut_between_code_points) {
    Buffer buffer = {0};
    buffer_repeat(&buffer, "가", 400);
    ASSERT_CONTAINS(text_quote(buffer.data).text, "가...");
    ck_assert(text_is_valid(phrase_take(&buffer).text));
}

TEST(json_strings_keep_text_as_text) {
    Buffer json = {0};
    json_write(&json, json_of_text("\"\\\n\033\177가\xFF\U000E0001"));
    ck_assert_str_eq(json.data, "\"\\\"\\\\\\n\\u001B\\u007F가\uFFFD\\uDB40\\uDC01\"");
    buffer_free(&json);
}

/* Sorting the whole run would put every dot below first, and take quadratic time. */
TEST(an_endless_run_of_marks_is_composed_in_pieces) {
    Buffer marks = {0};
    Buffer composed = {0};
    buffer_repeat(&marks, "\u0301\u0323", 1000);
    text_add_composed(&composed, marks.data);
    ck_assert_uint_eq(composed.length, marks.length);
    ck_assert_int_eq(strstr(composed.data, "\u0301") - composed.data, 15 * strlen("\u0323"));
    buffer_free(&marks);
    buffer_free(&composed);
}
