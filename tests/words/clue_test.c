#include "support/test.h"

#include "yagu/words/clue.h"
#include "yagu/words/notation.h"

static void assert_reads_as(const char *text, int strikes, int balls) {
    Hint hint = {9, 9};
    ck_assert_msg(!refused(hint_parse(SHAPE_CLASSIC, text, &hint)), "'%s' was refused", text);
    ck_assert_msg(hint.strikes == strikes && hint.balls == balls, "'%s' was read as %dS %dB", text,
                  hint.strikes, hint.balls);
}

static Reason reason_for(const char *text) {
    return hint_parse(SHAPE_CLASSIC, text, &(Hint){0}).reason;
}

/* One strike, and two balls. */
static const char *const halves[][2] = {
    {"1S", "2B"},
    {"1스", "2볼"},
    {"1스트라이크", "2볼"},
    {"1 strike", "2 balls"},
    {"1A", "2B"},
    {"1h", "2b"},
    {"1 EAT", "2 BITE"},
    {"1 Hit", "2 Blows"},
    {"1ヒット", "2ブロー"},
    {"1ﾋｯﾄ", "2ﾌﾞﾛｰ"},
    {"１イート", "２バイト"},
    {"1 bull", "2 cows"},
    {"1B", "2C"},
    {"１Ｂ", "２ｃ"},
    {"1b", "2 cows"},
    {"+1", "-2"},
    {"＋１", "－２"},
    {"+ 1", "− 2"},
    {"S1", "B2"},
    {"스트라이크 1", "볼 2"},
    {"ヒット1", "ブロー2"},
};

TEST_EACH(every_notation_is_read_in_either_order_and_any_spacing, COUNT_OF(halves)) {
    static const char *const gaps[] = {"", " ", ", ", "\t", "\u3000", " and "};
    for (size_t i = 0; i < COUNT_OF(gaps); i++) {
        assert_reads_as(phrase("%s%s%s", halves[_i][0], gaps[i], halves[_i][1]).text, 1, 2);
        assert_reads_as(phrase(" %s%s%s ", halves[_i][1], gaps[i], halves[_i][0]).text, 1, 2);
    }
}

TEST(a_count_of_zero_may_be_left_out_and_nothing_has_many_names) {
    static const char *const nothing[] = {"0",       "낫싱", "아웃",  "OUT",
                                          "Nothing", "0A0B", "+0 -0", "0B"};
    for (size_t i = 0; i < COUNT_OF(nothing); i++) {
        assert_reads_as(nothing[i], 0, 0);
    }
    assert_reads_as("2B", 0, 2);
    assert_reads_as("2C", 0, 2);
    assert_reads_as("-1", 0, 1);
    assert_reads_as("2 bulls", 2, 0);
    assert_reads_as("홈런", 3, 0);
}

TEST(what_could_mean_two_things_is_refused_as_such) {
    ck_assert_int_eq(reason_for("1 2"), REASON_AMBIGUOUS_COUNTS);
    ck_assert_int_eq(reason_for("12"), REASON_AMBIGUOUS_COUNTS);
    ck_assert_int_eq(reason_for("1-2"), REASON_AMBIGUOUS_COUNTS);
    ck_assert_int_eq(reason_for("1 bull 2B"), REASON_AMBIGUOUS_B);
    notation_use(NOTATION_BULLS);
    ck_assert_int_eq(reason_for("1B"), REASON_AMBIGUOUS_B);
    assert_reads_as("1B0C", 1, 0);
    assert_reads_as("1B2S", 2, 1);
    notation_use(NOTATION_BALLS_FIRST);
}

TEST(what_is_no_hint_is_refused) {
    static const char *const texts[] = {"",    "1",  "B",     "1B1B",   "1S1A",         "1S2",
                                        "11S", "1X", "1S B2", "1B2C3S", "1 ball 1 cow", "\xff"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        ck_assert_msg(reason_for(texts[i]) == REASON_NOT_A_HINT, "'%s'", texts[i]);
    }
}

TEST(a_clue_is_a_guess_then_a_sign_or_a_space_then_its_hint) {
    static const char *const texts[] = {"123=1S2B", "1 2 3 = 1S 2B", "123: 1A2B", "１２３ +1 -2"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Clue clue = {0};
        ck_assert(!refused(clue_parse(SHAPE_CLASSIC, texts[i], &clue)));
        ck_assert_str_eq(clue_letters(clue).text, "123=2B1S");
    }
    ck_assert_int_eq(clue_parse(SHAPE_CLASSIC, "1 2 3", &(Clue){0}).reason, REASON_NOT_A_CLUE);
}
