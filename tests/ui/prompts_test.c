/* "?" at each kind of prompt in line mode, and what its menus and listings hold. */
#include "support/terminal.h"

#include <ctype.h>

#define ANN "2\nAnn\n\n\n\n"
#define CLASS "~/class.csv\n"

static const struct {
    const char *command; /* and perhaps one option */
    const char *before;  /* the answers that lead to the prompt */
    const char *help;
} prompts[] = {
    {"baseball", "", "Type quit to leave"},
    {"baseball", "", "Type status"},
    {"baseball --mode=versus", "", "Both sides keep a secret"},
    {"baseball --mode=reverse", "", "Think of a number"},
    {"dice", "a\nb\n", "Twins"},
    {"br31", "", "Whoever says 31 loses, and"},
    {"rps --players=a,b", "", "Rock beats scissors"},
    {"highlow", "h\n", "least bet"},
    {"updown", "", "Seven tries"},
    {"pairs", "1\n", "Type status"},
    {"bingo", "", "Type status"},
    {"baseball", "give up\n", "1 starts a new game."},
    {"baseball", "123\ngames\n", "drop 2"},
    {"race", "a,b\n", "1 to 1000 rounds"},
    {"challenge", "", "your friend is to find"},
    {"arcade", "", "number or letter"},
    {"loops", "", "5. Pyramid"},
    {"loops", "5\n", "from 1 to 40"},
    {"loops", "5\n3\n", "from 0 to 1"},
    {"grades", "", "number or letter"},
    {"grades", "2\nAnn\n", "a score from 0 to 100"},
    {"grades", ANN "n\n1\n", "a new number"},
    {"grades", ANN "7\n", "2. Name"},
    {"grades", ANN "4\n", "from 1 to 1"},
    {"grades", "s\n", "from 0 to 3"},
    {"grades", "s\n2\n", "from 1 to 3"},
    {"grades", ANN "i\n" CLASS, "already, answer 3"},
    {"grades", "c\n" CLASS, "letter or heading"},
    {"grades", "c\n" CLASS "C\n", "from 1 to 5"},
    {"grades", "c\n" CLASS "C\n1\n", "full marks"},
    {"query", "", "end it with a semicolon"},
    {"learn", "", "number or letter"},
    {"learn", "c\n", "3. Counting"},
    {"learn", "c\n1\n", "The answer is one digit"},

    {"puzzle", "", "fits every clue"},
    {"season", "", "Play the next game"},
    {"puzzle --run", "", "A wrong answer is a miss"},
    {"puzzle", "give up\n", "starts the next one"},
};

static Run answer(const char *command, const char *folder, const char *input) {
    file_copy(fixture_path("class.csv").text, scratch_path("class.csv").text);
    int length = (int)strcspn(command, " ");
    return run_yagu(input, ARGS(phrase("%.*s", length, command).text, "--strict", "--seed=1",
                                phrase("--data-dir=%s", scratch_path(folder).text).text,
                                command[length] != '\0' ? command + length + 1 : NULL));
}

TEST_EACH(a_prompt_explains_itself_and_asks_again, COUNT_OF(prompts)) {
    const char *plain = answer(prompts[_i].command, "a", prompts[_i].before).out;
    Run run = answer(prompts[_i].command, "b", phrase("%s?\n도움말\n", prompts[_i].before).text);
    size_t shared = 0;
    while (plain[shared] != '\0' && plain[shared] == run.out[shared]) {
        shared++;
    }
    ASSERT_CONTAINS(run.out + shared, prompts[_i].help);
    ASSERT_CONTAINS(strstr(run.out + shared, prompts[_i].help) + 1, prompts[_i].help);
    ck_assert_str_eq(run.err, "");
    ck_assert_int_eq(run.status, 0);
}

/* Each ends the program, or the bad answer after it would be refused. */
static const char *const ways_out[][2] = {
    {"baseball", "123\ngames\nquit\n"},
    {"challenge", "quit\n"},
    {"arcade", "quit\n"},
    {"loops", "quit\n"},
    {"grades", "quit\n"},
    {"query", "나가기\n"},
    {"puzzle", "why\nquit\n"},
    {"puzzle --run", "나가기\n"},
    {"puzzle", "give up\nquit\n"},
    {"learn", "c\n2\nwhy\nquit\nquit\nquit\n"},
};

TEST_EACH(one_word_leaves_games_puzzles_lessons_and_menus, COUNT_OF(ways_out)) {
    Run run = answer(ways_out[_i][0], "a", phrase("%sbad;\n", ways_out[_i][1]).text);
    ck_assert_str_eq(run.err, "");
    ck_assert_int_eq(run.status, 0);
}

TEST(a_command_out_of_its_time_is_not_read_as_a_number) {
    ASSERT_CONTAINS(answer("baseball --mode=versus", "a", "포기\n").err, "not the time");
    ASSERT_CONTAINS(answer("baseball", "b", "취소\n").err, "not the time");
}

TEST(the_restart_prompt_takes_only_its_two_numbers) {
    ck_assert_int_eq(answer("baseball", "a", "give up\nquit\n").status, 2);
}

TEST(a_puzzle_that_was_quit_is_still_open) {
    run_yagu("quit\n", ARGS("puzzle", "--daily"));
    ASSERT_LACKS(run_yagu("", ARGS("puzzle", "--daily")).out, "practice");
}

TEST(a_drill_and_the_offer_of_one_explain_themselves) {
    run_yagu("123\n125\n794\n2\n", ARGS("--seed", "1"));
    Pty *pty = pty_start(80, 40, ARGS("learn", "progress", "--plain"));
    pty_send(pty, "?<Enter>");
    EXPECT(pty, "Type y for yes.");
    pty_send(pty, "y<Enter>?<Enter>");
    EXPECT(pty, "Type a guess, hint, a note");
    pty_send(pty, "quit<Enter>");
    ck_assert_int_eq(pty_exit_status(pty), 0);
}

TEST(a_room_explains_itself_while_it_waits) {
    Pty *pty = pty_start(80, 40, ARGS("host", "--plain", "--mode=derby", "--listen=127.0.0.1:0"));
    pty_send(pty, "?<Enter>");
    EXPECT(pty, "Type board for this round");
    pty_send(pty, "quit<Enter>");
    ck_assert_int_eq(pty_exit_status(pty), 0);
}

TEST(the_other_questions_for_a_person_explain_themselves) {
    Pty *pty = pty_start(80, 40, ARGS("bingo", "--plain", "--players=a,b"));
    EXPECT(pty, "Pass the keyboard");
    pty_send(pty, "?<Enter>");
    EXPECT(pty, "Type quit to leave.");

    file_write(scratch_path("old.csv").text, "", 0);
    pty = pty_start(80, 40, ARGS("grades", "--plain"));
    pty_send(pty, "e<Enter>?<Enter>");
    EXPECT(pty, "the path of a CSV file");
    pty_send(pty, "~/old.csv<Enter>?<Enter>");
    EXPECT(pty, "Type y for yes.");
}

TEST(a_script_may_give_a_question_mark_as_a_name) {
    ASSERT_CONTAINS(run_yagu("?\n1\n", ARGS("race", "--draws=9")).out, "\n? : -\n");
    ASSERT_CONTAINS(run_yagu("select '\n?\n' = char(10, 63, 10) as same;\n", ARGS("query")).out,
                    " 1");
}

TEST(a_person_is_helped_once_before_a_question_mark_becomes_a_name) {
    Pty *pty = pty_start(80, 24, ARGS("race", "--plain", "--strict", "--draws=9"));
    pty_send(pty, "?<Enter>");
    EXPECT(pty, "Names of up to 5 characters");
    pty_send(pty, "?<Enter>1<Enter>");
    EXPECT(pty, "\n? : -");
}

TEST(the_arcade_lists_games_first_and_only_the_records_of_what_was_played) {
    const char *out = run_yagu("b\ngive up\n2\n0\n", ARGS("arcade")).out;
    ASSERT_CONTAINS(out, "== Arcade ==\nb. Number baseball\nd. Dice duel\n");
    ASSERT_CONTAINS(out, "8. Bingo\n1. Loop patterns\n2. Grade report\n9. Query console\n0. ");
    ASSERT_CONTAINS(out, "b. Number baseball       Won 0  Lost 1\nd. Dice duel\n");
}

enum { PATTERN_COUNT = 9 };

TEST_EACH(a_loop_listing_declares_every_name_it_uses, PATTERN_COUNT) {
    const char *out = run_yagu(phrase("%d\n3\n1\n", _i + 1).text, ARGS("loops")).out;
    ASSERT_CONTAINS(out, "\nint n=3, ");
    const char *code = strstr(out, "\nint ") + 1;
    size_t declaration = strcspn(code, ";");
    Phrase known = phrase(" for printf putchar %.*s ", (int)declaration, code);
    for (char *each = known.text; *each != '\0'; each++) {
        *each = isalpha((unsigned char)*each) ? *each : ' ';
    }
    for (code += declaration; *code != '}'; code++) {
        size_t length = strspn(code, "abcdefghijklmnopqrstuvwxyz");
        if (*code == '"') {
            code = strchr(code + 1, '"');
        } else if (length > 0) {
            ASSERT_CONTAINS(known.text, phrase(" %.*s ", (int)length, code).text);
            code += length - 1;
        }
    }
}
