/* "?" at each kind of prompt in line mode, and what its menus and listings hold. */
#include "support/terminal.h"

#include <ctype.h>

static const struct {
    const char *command;
    const char *before; /* the answers that lead to the prompt */
    const char *help;
} prompts[] = {
    {"baseball", "", "Type quit to leave"},
    {"baseball", "give up\n", "1 starts a new game."},
    {"baseball", "123\ngames\n", "drop 2"},
    {"race", "a,b\n", "1 to 1000 rounds"},
    {"challenge", "", "your friend is to find"},
    {"arcade", "", "number or letter"},
    {"loops", "", "from 0 to 9"},
    {"grades", "", "number or letter"},
    {"grades", "2\nAnn\n", "a score from 0 to 100"},
    {"grades", "2\nAnn\n\n\n\nn\n1\n", "a new number"},
    {"query", "", "end it with a semicolon"},
    {"learn", "", "number or letter"},
    {"puzzle", "", "fits every clue"},
    {"puzzle", "give up\n", "from 1 to 2"},
};

static Run answer(const char *command, const char *folder, const char *input) {
    return run_yagu(input, ARGS(command, "--strict", "--seed=1",
                                phrase("--data-dir=%s", scratch_path(folder).text).text));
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

TEST(a_script_may_give_a_question_mark_as_a_name) {
    ASSERT_CONTAINS(run_yagu("?\n1\n", ARGS("race", "--draws=9")).out, "\n? : -\n");
    ASSERT_CONTAINS(run_yagu("select '\n?\n' = char(10, 63, 10) as same;\n", ARGS("query")).out,
                    " 1");
}

TEST(a_person_is_helped_once_before_a_question_mark_becomes_a_name) {
    Pty *pty = pty_start(80, 24, ARGS("race", "--plain", "--strict", "--draws=9"));
    pty_send(pty, "?" ENTER);
    EXPECT(pty, "Names of up to 5 characters");
    pty_send(pty, "?" ENTER "1" ENTER);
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
