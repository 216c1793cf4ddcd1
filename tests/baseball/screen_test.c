#include "support/terminal.h"

#include <signal.h>

static Pty *start_713(int columns, int rows, const char *language) {
    Pty *pty = pty_start(columns, rows, ARGS("--lang", language, "--draws", "7,1,3"));
    pty_next_frame(pty);
    pty_send(pty, "1");
    return pty;
}

static const struct {
    const char *language;
    const char *first_call;
    const char *solved;
    const char *again;
} wordings[] = {
    {"ko", "1볼 1스트라이크", "숫자 3개를 모두 맞혔습니다!", "게임을 새로 시작하려면 1"},
    {"en", "1 ball 1 strike", "You got all 3 digits!", "Enter 1 to start a new game"},
};

TEST_EACH(a_game_from_the_title_to_the_restart_prompt, 3 * COUNT_OF(wordings)) {
    int scale = 1 << _i / 2;
    Pty *pty = start_713(40 * scale, 12 * scale, wordings[_i % 2].language);
    pty_send(pty, "123<Enter>");
    EXPECT(pty, wordings[_i % 2].first_call);
    pty_send(pty, "145<Enter>671<Enter>216<Enter>713<Enter>");
    EXPECT(pty, wordings[_i % 2].solved);
    const char *played = scale < 4 ? "2 1 6" : wordings[_i % 2].first_call; /* tiles hold no text */
    ASSERT_CONTAINS(pty_screen(pty), played);
    pty_send(pty, "<Enter>");
    EXPECT(pty, wordings[_i % 2].again);
    pty_send(pty, "1");
    EXPECT_GONE(pty, played);
    pty_send(pty, "<Esc>2");
    ck_assert_int_eq(pty_exit_status(pty), 0);
    ck_assert(pty_is_restored(pty));
}

TEST(the_smallest_screen_cell_for_cell) {
    Pty *pty = start_713(40, 12, "ko");
    pty_send(pty, "123<Enter>456<Enter><Tab>44<Tab>7");
    EXPECT(pty, "[7]");
    ck_assert_str_eq(pty_screen(pty), " 숫자 야구 · 기본 · 3자리, 1-9     연습\n"
                                      "╭─ 투구 기록 ──────────────────────────╮\n"
                                      "│  1  1 2 3 ●·· ●·· 1볼 1스트라이크    │\n"
                                      "│  2  4 5 6 ··· ··· 낫싱               │\n"
                                      "│                                      │\n"
                                      "│                                      │\n"
                                      "│                                      │\n"
                                      "╰──────────────────────────────────────╯\n"
                                      " 숫자 입력 [7] [_] [_]                3\n"
                                      "있음 1·  2·  3·  4X  5·  6·  7·  8·  9·\n"
                                      " 1부터 9까지의 서로 다른 숫자 3개\n"
                                      " Enter 던지기 Tab 메모 Esc 메뉴 ? 도움말\n");
}

TEST(balls_are_green_and_strikes_yellow_unless_colour_is_off) {
    Pty *pty = start_713(80, 24, "en");
    EXPECT(pty, "History");
    ck_assert_int_eq(pty_colour_of(pty, "B"), 0x009933);
    ck_assert_int_eq(pty_colour_of(pty, "S"), 0xCC9900);

    pty = pty_start(80, 24, ARGS("--no-color"));
    pty_send(pty, "1");
    EXPECT(pty, "History");
    ASSERT_LACKS(pty_output(pty), "38;5");
}

TEST(a_bad_key_is_explained_at_once_and_changes_nothing) {
    Pty *pty = start_713(80, 24, "en");
    pty_send(pty, "11");
    EXPECT(pty, "The digit 1 cannot be used twice.");
    pty_send(pty, "0");
    EXPECT(pty, "0 is not in the range 1-9.");
    pty_send(pty, "z");
    EXPECT(pty, "'z' is not a digit.");
    pty_send(pty, "<Enter>");
    EXPECT(pty, "Too short");
    pty_send(pty, "234");
    EXPECT(pty, "Too long");
    pty_send(pty, "<Enter>123");
    EXPECT(pty, "already guess 1");
    pty_send(pty, "<Enter>713<Enter>");
    EXPECT(pty, "HOME RUN in 2 guesses");
}

TEST(the_guess_can_be_edited_in_the_middle) {
    Pty *pty = start_713(80, 24, "en");
    pty_send(pty, "7429<Backspace>3<Left><Left>1<Enter>");
    EXPECT(pty, "HOME RUN in 1 guess ");
}

TEST(a_long_history_scrolls) {
    Pty *pty = start_713(40, 12, "en");
    pty_send(pty, "123<Enter>124<Enter>125<Enter>126<Enter>127<Enter>128<Enter>129<Enter>");
    EXPECT(pty, "1 2 9");
    ASSERT_LACKS(pty_screen(pty), "1 2 3");
    pty_send(pty, "<PageUp>");
    EXPECT(pty, "1 2 3");
    pty_send(pty, "132<Enter>");
    EXPECT(pty, "1 3 2");
}

TEST(continue_brings_back_guesses_and_notes_after_a_kill) {
    Pty *pty = start_713(40, 12, "en");
    pty_send(pty, "123<Enter><Tab>3<Right>x<Right>m<Tab>");
    EXPECT(pty, "3✓  4X  5?");
    pty_signal(pty, SIGKILL);
    pty_exit_status(pty);

    pty = pty_start(40, 12, NO_ARGS);
    EXPECT(pty, "Continue");
    pty_send(pty, "c");
    EXPECT(pty, "3✓  4X  5?");
    pty_send(pty, "713<Enter>");
    EXPECT(pty, "HOME RUN in 2 guesses");
}

TEST(giving_up_asks_first_shows_the_secret_and_counts_as_a_loss) {
    Pty *pty = pty_start(80, 24, NO_ARGS);
    pty_send(pty, "1g");
    EXPECT(pty, "Give up?");
    pty_send(pty, "<Enter>");
    EXPECT_GONE(pty, "Give up?");
    ASSERT_CONTAINS(pty_screen(pty), "Your guess");
    pty_send(pty, "gy");
    EXPECT(pty, "The secret was ");
    pty_send(pty, "<Esc>r");
    EXPECT(pty, "No streak");
    ASSERT_CONTAINS(pty_screen(pty), "Won 0  Lost 1");
}

TEST(modes_sets_the_rules_and_refuses_an_impossible_range) {
    Pty *pty = pty_start(80, 24, NO_ARGS);
    pty_send(pty, "m25<Down><Down><Right><Down>02<Enter>");
    EXPECT(pty, "The range 0-2 does not hold 4 different digits.");
    pty_send(pty, "09<Down><Down><Down> <Enter>");
    EXPECT(pty, "5 innings · 4 digits, 0-9 · Hard mode");
}

TEST(settings_take_effect_at_once_and_are_kept_but_flags_are_not) {
    Pty *pty = pty_start(80, 24, ARGS("--ascii"));
    pty_send(pty, "s<Right>");
    EXPECT(pty, "언어");
    pty_send(pty, "<Esc>2");
    ck_assert_int_eq(pty_exit_status(pty), 0);

    pty = pty_start(80, 24, NO_ARGS);
    EXPECT(pty, "새 게임");
    ASSERT_CONTAINS(pty_screen(pty), "▸");
    pty_send(pty, "1?<F2>");
    EXPECT(pty, "An example: the secret is 713");
}

TEST(assists_are_off_until_asked_for_and_hints_come_in_two_steps) {
    Pty *pty = start_713(80, 24, "en");
    pty_send(pty, "456<Enter>");
    EXPECT(pty, "Nothing");
    ASSERT_LACKS(pty_screen(pty), "120");
    pty_send(pty, "h");
    EXPECT(pty, "456 got nothing");
    ASSERT_LACKS(pty_screen(pty), "Best guess:");
    pty_send(pty, "h");
    EXPECT(pty, "Best guess:");
    pty_send(pty, "al");
    EXPECT(pty, "982  983  987");
}

TEST(an_estimate_becomes_exact_without_a_key) {
    Pty *pty = pty_start(80, 24, ARGS("--digits=4", "--draws=1,2,3,4"));
    pty_send(pty, "1"
                  "1567<Enter>hh");
    EXPECT(pty, "guesses to go, on");
    ASSERT_LACKS(pty_screen(pty), "estimate");
}

TEST(a_review_leads_to_a_retry_as_practice) {
    Pty *pty = start_713(80, 24, "en");
    pty_send(pty, "123<Enter>145<Enter>671<Enter>216<Enter>713<Enter>r<Up><Up>");
    EXPECT(pty, "713 would have saved 1.00 guesses");
    ASSERT_CONTAINS(pty_screen(pty), "504 →  36");
    pty_send(pty, "<Enter>713<Enter>");
    EXPECT(pty, "HOME RUN in 4 guesses");
    ASSERT_CONTAINS(pty_screen(pty), "Practice");
}

TEST(a_past_game_is_reviewed_from_the_records) {
    run_yagu("123\nhint\ngive up\n2\n", ARGS("--seed", "records"));
    Pty *pty = pty_start(80, 24, NO_ARGS);
    pty_send(pty, "r<Enter>");
    EXPECT(pty, "Lost*");
    pty_send(pty, "<Enter>");
    EXPECT(pty, "123 was as good as any guess.");
}

TEST(in_versus_the_histories_stand_side_by_side) {
    Pty *pty = pty_start(80, 24, ARGS("--opponent", "perfect", "--draws", "7,1,3"));
    pty_send(pty, "958");
    EXPECT(pty, "Your secret");
    ASSERT_LACKS(pty_screen(pty), "9 5 8");
    pty_send(pty, "<Enter>123<Enter>");
    EXPECT(pty, "2  _ _ _");
    ASSERT_CONTAINS(pty_screen(pty), "Computer");
    pty_send(pty, "713<Enter>");
    EXPECT(pty, "1 new game");
}

TEST(the_title_says_what_continue_would_bring_back) {
    run_yagu("123\n", ARGS("--innings", "5", "--draws", "7,1,3"));
    Pty *pty = pty_start(80, 24, NO_ARGS);
    EXPECT(pty, "Continue: 5 innings");
    pty_send(pty, "<Down>");
    EXPECT(pty, "New game: Classic");
    pty_send(pty, "<Enter>");
    EXPECT(pty, "Your unfinished game is kept.");
}

TEST(the_smallest_window_keeps_the_history_beside_the_daily_result) {
    Pty *pty = pty_start(40, 12, ARGS("--mode", "daily", "--digits", "5"));
    pty_send(pty, "12345<Enter>gy");
    EXPECT(pty, "Daily streak: 1 day");
    ASSERT_CONTAINS(pty_screen(pty), "1 2 3 4 5");
}

TEST(the_smallest_window_with_a_ballpark_has_calls_in_words_and_a_home_run_in_lights) {
    Pty *pty = pty_start(120, 33, ARGS("--mode", "classic", "--draws", "7,1,3"));
    EXPECT(pty, "Your guess");
    pty_send(pty, "123<Enter>145<Enter>");
    EXPECT(pty, "1 ball 1 strike");
    EXPECT(pty, "●·· ··· 1 ball");
    pty_send(pty, "713<Enter>");
    EXPECT(pty, "HOME RUN");
    EXPECT(pty, "▄  ▄  ▄▄  ▄   ▄ ▄▄▄▄");
}
