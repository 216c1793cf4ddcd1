#include "support/program.h"

TEST(hint_takes_the_rules_from_the_guesses_and_says_so) {
    Run run = run_yagu("", ARGS("hint", "682=1S", "614=1B", "206=2B", "738=0", "780=1B"));
    ASSERT_CONTAINS(run.out, "Best guess: 042\n");
    ASSERT_CONTAINS(run.err, "3 digits, 0-9");
    run = run_yagu("", ARGS("hint", "--json", "1234=0", "5678=3S"));
    ASSERT_CONTAINS(run.out, "{\"candidates\": 4,");
    ASSERT_CONTAINS(run.err, "4 digits, 1-9");
    ck_assert_str_eq(run_yagu("", ARGS("hint", "123=1B1S")).err, "");
}

TEST(hint_infers_nothing_that_it_was_told) {
    ASSERT_CONTAINS(run_yagu("", ARGS("hint", "--range=1-9", "012=0")).err, "not in the range");
    ASSERT_CONTAINS(run_yagu("", ARGS("hint", "--digits=3", "1234=0")).err, "it takes 3 digits");
    ASSERT_CONTAINS(run_yagu("", ARGS("hint", "1234=0", "567=0")).err, "'567=0': Too short");
}

TEST(hint_reads_standard_input_for_a_dash) {
    Run run = run_yagu("\xEF\xBB\xBF"
                       "6 8 2 = 1A0B\r\n\r\n614 1볼\n206=2B 738=0 A 0 B",
                       ARGS("hint", "-", "780=-1"));
    ASSERT_CONTAINS(run.out, "Best guess: 042\n");
    ck_assert_int_eq(run_yagu("123=what\n", ARGS("hint", "-")).status, 2);
    Buffer many = {0};
    buffer_repeat(&many, "123=0\n", 1001);
    ASSERT_CONTAINS(run_yagu(many.data, ARGS("hint", "-")).err, "at most 1000 hints");
    buffer_free(&many);
}

TEST(hint_joins_what_the_shell_cut_apart) {
    ASSERT_CONTAINS(run_yagu("", ARGS("hint", "123=1볼", "1스트라이크", "145", "1B")).out,
                    "10 numbers still fit.");
}

TEST(a_lone_b_among_bulls_and_cows_is_ambiguous) {
    Run run = run_yagu("", ARGS("hint", "145=1B", "123=1B1C"));
    ASSERT_CONTAINS(run.err, "1B0C");
    ck_assert_int_eq(run.status, 2);
}
