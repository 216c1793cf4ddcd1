/* The ways terminals really behave, and the ways a program can leave one broken. */
#include "support/terminal.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>

static Pty *start_guessing(void) {
    Pty *pty = pty_start(80, 24, ARGS("--draws", "7,1,3"));
    EXPECT(pty, "New game");
    pty_send(pty, "1");
    EXPECT(pty, "Your guess");
    return pty;
}

static const char *const ways_to_type_713[] = {
    "\xEA"
    "713\r", /* half a character */
    "\xB0\xA1\xC7\xD1"
    "713\n",                    /* CP949 */
    "\033Ow\033Oq\033Os\033OM", /* the numeric keypad */
    "72\b1"
    "9\177"
    "3\r",      /* both backspaces */
    "７１３\r", /* full-width */
    "\023"
    "713\r",          /* Ctrl-S */
    "\033[1;6q713\r", /* a key that terminfo does not know */
    PASTE("7 1\r３\n") "\r",
    PASTE("q9g\r")
        PASTE("4567") "713\r", /* a paste is only ever text, and is taken whole or not at all */
    "7" ALT("2") ALT("q") ALT("<Backspace>") ALT("<Enter>") ALT("ㅂ") "13\r",
};

TEST_EACH(keys_get_through, COUNT_OF(ways_to_type_713)) {
    Pty *pty = start_guessing();
    pty_send(pty, ways_to_type_713[_i]);
    EXPECT(pty, "HOME RUN in 1 guess ");
}

TEST(a_paste_runs_no_menu_command) {
    Pty *pty = pty_start(80, 24, NO_ARGS);
    EXPECT(pty, "New game");
    pty_send(pty, PASTE("1q2\r") "s");
    EXPECT(pty, "Animation");
}

TEST(commands_work_with_the_korean_input_method_left_on) {
    Pty *pty = start_guessing();
    pty_send(pty, "ㅗ");
    EXPECT(pty, "Best guess");
    pty_send(pty, "ㅂㅂㅂ"); /* out of the hint and the game, and one too many */
    EXPECT(pty, "Press 2 to quit.");
    pty_send(pty, "<Down>ㅂ");
    ck_assert_int_eq(pty_exit_status(pty), 0);
}

TEST(a_lone_escape_goes_back_whatever_escdelay_says) {
    setenv("ESCDELAY", "600000", 1);
    Pty *pty = start_guessing();
    pty_send(pty, BARE_ESC);
    EXPECT(pty, "Continue");
}

TEST(the_game_survives_shrinking_to_nothing_and_ignores_lines_and_columns) {
    setenv("LINES", "5", 1);
    setenv("COLUMNS", "20", 1);
    Pty *pty = start_guessing();
    pty_send(pty, "123<Enter>71");
    EXPECT(pty, "7 1 _");
    pty_resize(pty, 30, 8);
    EXPECT(pty, "Too small: 30x8.");
    ASSERT_CONTAINS(pty_screen(pty), "40x12");
    pty_resize(pty, 1, 1);
    pty_next_frame(pty);
    pty_resize(pty, 100, 28);
    EXPECT(pty, "7 1 _");
    ASSERT_CONTAINS(pty_screen(pty), "1 ball 1 strike");
}

TEST(no_resize_is_missed) {
    Pty *pty = start_guessing();
    for (int i = 0; i < 200; i++) {
        pty_resize(pty, 20 + i % 19, 5 + i % 7);
        EXPECT(pty, phrase("%dx%d.", 20 + i % 19, 5 + i % 7).text);
    }
}

TEST(a_key_repaints_only_what_changed) {
    Pty *pty = start_guessing();
    pty_forget_output(pty);
    pty_send(pty, "7");
    EXPECT(pty, "7 _ _");
    ASSERT_LACKS(pty_output(pty), "History");
    ASSERT_LACKS(pty_output(pty), "\033[2J");
}

static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT};

TEST_EACH(every_signal_leaves_the_terminal_as_it_was, COUNT_OF(endings)) {
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    Pty *pty = start_guessing();
    ck_assert(!pty_is_restored(pty));
    pty_signal(pty, endings[_i]);
    ck_assert_int_eq(pty_exit_status(pty), 128 + endings[_i]);
    ck_assert(pty_is_restored(pty));
}

TEST(it_leaves_when_the_window_closes_even_with_sighup_ignored) {
    Pty *pty = pty_start_script(80, 24, "trap '' HUP; exec \"$0\"");
    EXPECT(pty, "New game");
    pty_hang_up(pty);
    ck_assert_int_le(pty_exit_status(pty), 1);
}

TEST(ctrl_z_gives_the_terminal_back_and_fg_repaints) {
    Pty *pty = pty_start_script(80, 24, "set -m; \"$0\" --draws 7,1,3; echo shell; read x; fg");
    EXPECT(pty, "New game");
    pty_send(pty, "171");
    EXPECT(pty, "7 1 _");
    pty_send(pty, "\032");
    EXPECT(pty, "shell");
    ck_assert(pty_is_restored(pty));
    pty_send(pty, "\n");
    EXPECT(pty, "7 1 _");
    pty_send(pty, PASTE("q") PASTE("3") "\r");
    EXPECT(pty, "HOME RUN");
}

static const char *const poor_terminals[][2] = {
    {NULL, "TERM is not set"},
    {"", "TERM is not set"},
    {"dumb", "cannot address the cursor"},
    {"no-such-terminal",
     "no terminfo entry for 'no-such-terminal', so yagu is in line mode. Install"},
};

TEST_EACH(a_terminal_that_cannot_address_the_cursor_gets_line_mode, COUNT_OF(poor_terminals)) {
    const char *term = poor_terminals[_i][0];
    unsetenv("COLORTERM");
    ck_assert_int_eq(term != NULL ? setenv("TERM", term, 1) : unsetenv("TERM"), 0);
    /* A newterm that fails keeps one block, and curses has no call to free it. */
    const char *known_leak = "leak:new_prescr\n";
    file_write(scratch_path("leaks").text, known_leak, strlen(known_leak));
    setenv("LSAN_OPTIONS",
           phrase("print_suppressions=0:suppressions=%s", scratch_path("leaks").text).text, 1);
    Pty *pty = pty_start(100, 24, ARGS("--draws", "7,1,3"));
    EXPECT(pty, poor_terminals[_i][1]);
    pty_send(pty, "713\n2\n");
    ck_assert_int_eq(pty_exit_status(pty), 0);
    ASSERT_CONTAINS(pty_screen(pty), "3 strikes");
    ASSERT_LACKS(pty_output(pty), "\033");
}

static const char *const simple_terminals[] = {"vt100", "linux", "screen", "xterm"};

TEST_EACH(terminals_with_few_colours_or_none_can_play, COUNT_OF(simple_terminals)) {
    setenv("TERM", simple_terminals[_i], 1);
    Pty *pty = start_guessing();
    pty_send(pty, "713<Enter>");
    EXPECT(pty, "HOME RUN");
}

/* The endings keep these unknown on a machine that has every entry. */
static const char *const new_terminals[] = {"xterm-ghostty.2", "xterm-kitty.2", "foot.2", "tmux.2"};

TEST_EACH(a_terminal_with_no_entry_borrows_one_in_full_colour, COUNT_OF(new_terminals)) {
    setenv("TERM", new_terminals[_i], 1);
    Pty *pty = start_guessing();
    ASSERT_CONTAINS(pty_output(pty), "38;5;");
}

static const char *const eight_colour_terminals[] = {"xterm", "screen", "linux"};

TEST_EACH(pictures_keep_their_colours_when_there_are_eight, COUNT_OF(eight_colour_terminals)) {
    setenv("TERM", eight_colour_terminals[_i], 1);
    Pty *pty = pty_start(80, 24, NO_ARGS);
    EXPECT(pty, "New game");
    ASSERT_CONTAINS(pty_output(pty), "\033[32m\033[42m"); /* grass */
    ASSERT_CONTAINS(pty_output(pty), "\033[33m\033[43m"); /* dirt */
}

#define ASK_BACKGROUND "\033]11;?"

static int accent_after(Pty *pty, const char *answer) {
    pty_send(pty, answer);
    pty_send(pty, "1");
    EXPECT(pty, "Your guess");
    return pty_colour_of(pty, "┏");
}

TEST(a_white_terminal_gets_the_light_theme_unless_one_was_chosen) {
    const char *white = "\033]11;rgb:ffff/ffff/ffff\033\\";
    Pty *pty = pty_start(80, 24, NO_ARGS);
    EXPECT(pty, "New game"); /* with the question unanswered */
    ASSERT_CONTAINS(pty_output(pty), ASK_BACKGROUND);
    int dark = accent_after(pty, "\033]11;rgb:1e1e/1e1e/2e2e\a");
    pty = pty_start(80, 24, NO_ARGS);
    EXPECT(pty, "New game");
    ck_assert_int_ne(accent_after(pty, white), dark);
    pty_send(pty, "<Esc>s<Down><Left>");
    EXPECT(pty, "◂ Dark ▸");
    pty = pty_start(80, 24, NO_ARGS);
    EXPECT(pty, "New game");
    ASSERT_LACKS(pty_output(pty), ASK_BACKGROUND);
}

TEST(a_late_answer_about_the_background_does_not_reach_the_shell) {
    Pty *pty = pty_start_script(80, 24, "\"$0\"; echo shell; read line; echo \"read [$line]\"");
    pty_send_late(pty, "\033]11;rgb:cccc/cccc/cccc\033\\");
    EXPECT(pty, "New game");
    pty_send(pty, "q");
    EXPECT(pty, "shell");
    ASSERT_CONTAINS(pty_output(pty), "\033[c");
    pty_send(pty, "ls\n");
    EXPECT(pty, "read [ls]");
    ASSERT_LACKS(pty_output(pty), "rgb");
}

static const char *const selections[][3] = {
    {"baseball", "<Down>", "▸ v  Season"},
    {"baseball", "s<Down>", "▸ Theme"},
    {"baseball", "1g", "▸ n  No"},
    {"baseball", "1<Tab><Right>", "·  ·  ·  ·  ·  ·  ·  · │"},
    {"grades", "+<Down>", "English"},
    {"arcade", "<Down>", "▸ d  Dice duel"},
    {"br31", "<Enter><Right>", "▸2 Two"},
};

TEST_EACH(the_hidden_cursor_rests_on_the_selection, COUNT_OF(selections)) {
    Pty *pty = pty_start(80, 24, ARGS(selections[_i][0]));
    pty_next_frame(pty);
    pty_send(pty, selections[_i][1]);
    const char *wanted = selections[_i][2];
    while (strncmp(pty_text_at_cursor(pty), wanted, strlen(wanted)) != 0) {
        ck_assert(pty_next_frame(pty));
    }
}

TEST(a_secret_stays_hidden_after_ctrl_z_and_fg_in_line_mode) {
    /* As an interactive shell does, this one turns the echo on for itself. */
    Pty *pty = pty_start_script(80, 24,
                                "set -m; \"$0\" --plain --mode versus; stty echo; "
                                "echo shell; read x; (while stty -a | grep -q ' echo '; "
                                "do :; done </dev/tty; echo hidden) & fg %1");
    EXPECT(pty, "Choose your secret");
    pty_send(pty, "\032");
    EXPECT(pty, "shell");
    pty_send(pty, "\n");
    EXPECT(pty, "\nhidden");
    pty_forget_output(pty);
    pty_send(pty, "713\n");
    EXPECT(pty, "Enter a number");
    ASSERT_LACKS(pty_output(pty), "713");
}

TEST(a_korean_locale_without_utf8_gets_english_in_ascii_and_the_reason) {
    setenv("LANG", "ko_KR.EUC-KR", 1);
    Pty *pty = pty_start(80, 24, NO_ARGS);
    EXPECT(pty, "New game");
    ASSERT_CONTAINS(pty_screen(pty), "Korean needs UTF-8, and the locale is EUC-KR.");
    for (const char *byte = pty_output(pty); *byte != '\0'; byte++) {
        ck_assert_uint_lt((unsigned char)*byte, 0x80);
    }
    ASSERT_CONTAINS(run_yagu("", NO_ARGS).err, "Korean needs UTF-8");
    Run asked = run_yagu("", ARGS("--lang", "ko"));
    ASSERT_CONTAINS(asked.out, "숫자 야구");
    ck_assert_str_eq(asked.err, "");
}

TEST(an_unknown_option_is_named_and_not_its_value) {
    Run run = run_yagu("", ARGS("--tries", "3"));
    ck_assert_str_eq(run.err, "yagu: Unknown option --tries. Try 'yagu --help'.\n");
    ck_assert_int_eq(run.status, 2);
    ASSERT_CONTAINS(run_yagu("", ARGS("-n", "3", "bingo")).err, "Unknown option -n.");
    ASSERT_CONTAINS(run_yagu("", ARGS("--plain", "3")).err, "Unknown command '3'");
}

TEST(the_last_inning_lost_amid_typing_stays_on_the_screen) {
    Pty *pty = pty_start(80, 24, ARGS("--innings", "2", "--draws", "7,1,3"));
    EXPECT(pty, "Your guess");
    pty_send(pty, "456<Enter>789<Enter>1234<Enter><F1>");
    EXPECT(pty, "Help · ");
    pty_send(pty, "<Esc>");
    EXPECT(pty, "1 new game");
}

TEST(a_key_that_stands_alone_answers_the_ending_however_soon_it_comes) {
    Pty *pty = start_guessing();
    pty_send(pty, "713<Enter>2");
    ck_assert_int_eq(pty_exit_status(pty), 0);
}

TEST(the_c_locale_gets_english_in_ascii) {
    setenv("LANG", "C", 1);
    Pty *pty = start_guessing();
    for (const char *byte = pty_output(pty); *byte != '\0'; byte++) {
        ck_assert_uint_lt((unsigned char)*byte, 0x80);
    }
}

TEST(korean_lines_up_in_a_locale_that_was_never_generated) {
    setenv("LANG", "ko_KR.UTF-8", 1);
    Pty *pty = pty_start(40, 12, ARGS("--draws", "7,1,3"));
    pty_send(pty, "1456<Enter>");
    EXPECT(pty, "낫싱               │\n");
}

TEST(a_hostile_name_moves_nothing_and_hangul_never_wraps) {
    Pty *pty = pty_start(41, 12, ARGS("--opponent", "person"));
    // NOLINTNEXTLINE(misc-misleading-bidirectional): the override is what is being tested
    pty_send(pty, "<Down>" PASTE("a\tb\xE2\x80\xAE\u200Bc"));
    EXPECT(pty, "a bc");
    pty_send(pty, "<Ctrl-U>가나다라마바사아자차카타파<Up>");
    EXPECT(pty, "가나다라마바사아…█ │\n");
}

TEST(the_background_is_the_terminals_own) {
    Pty *pty = start_guessing();
    ck_assert_int_eq(pty_colour_of(pty, "H"), -1);
    ASSERT_LACKS(pty_output(pty), "\033[40m");
}
