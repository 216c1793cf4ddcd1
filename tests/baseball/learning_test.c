/* Puzzles and the course, through the real program. */
#include "support/json_match.h"
#include "support/terminal.h"

/* Its clues are 961=1B, 714=1S and 957=1B1S, and its answer is 756. */
#define HARD "puzzle", "--seed", "1", "--level", "hard"
#define HARD_CODE "P1CC-GXDA-7MHN-JAT6-NF"

TEST(line_mode_explains_a_wrong_answer_and_then_the_solution) {
    Run run = run_yagu("123\nhint\n756\n2\n", ARGS(HARD));
    ck_assert_int_eq(run.status, 0);
    ASSERT_CONTAINS(run.out, "123 breaks clue 2: 714 would have got 1 ball, but it got 1 strike.");
    ASSERT_CONTAINS(run.out, "756 is right, with help.");
    ASSERT_CONTAINS(run.out, "so 6 is third.\n");
    ASSERT_CONTAINS(run.out, "yagu play " HARD_CODE);
    ASSERT_CONTAINS(run_yagu("0\n", ARGS("learn")).out, "Hard puzzle (1 solved)");
}

TEST(a_puzzle_and_its_notes_pass_from_one_front_end_to_the_other) {
    Pty *pty = pty_start(80, 24, ARGS(HARD));
    pty_send(pty, "\tx");
    pty_send(pty, "<Esc>");
    EXPECT(pty, "Find it.");
    pty_send(pty, "<Esc>");
    ck_assert_int_eq(pty_exit_status(pty), 0);
    Run run = run_yagu("메모 7 1 o\nquit\n", ARGS("puzzle", "--level", "hard"));
    ASSERT_CONTAINS(run.out, "Continuing where you left off.");
    ASSERT_CONTAINS(run.out, " 3. 957  1 ball 1 strike\nNotes : 1 out\n");
    ASSERT_CONTAINS(run_yagu("", ARGS("play", HARD_CODE)).out, "Notes : 1 out, 7 in (first)\n");
    ASSERT_LACKS(run_yagu("", ARGS("puzzle", "--level", "hard", "--seed", "2")).out, "Notes");
}

TEST(a_friend_plays_the_code_in_korean) {
    Run run = run_yagu("123\n포기\n", ARGS("play", HARD_CODE, "--lang", "ko"));
    ASSERT_CONTAINS(run.out, " 3. 957  1볼 1스트라이크\n");
    ASSERT_CONTAINS(run.out, "123은 2번 단서와 어긋납니다.");
    ASSERT_CONTAINS(run.out, "정답은 756입니다.");
}

TEST(json_is_the_puzzle_that_the_seed_would_play) {
    Run run = run_yagu("", ARGS(HARD, "--json"));
    ASSERT_JSON(run.out, "{'digits': 3, 'range': '1-9'}");
    ASSERT_JSON(run.out, "{'guess': '957', 'balls': 1, 'strikes': 1}");
    ASSERT_JSON(run.out, "{'secret': '756', 'steps': [{}, '...']}");
    ck_assert_str_eq(run_yagu("", ARGS("puzzle", HARD_CODE, "--json")).out, run.out);
}

TEST(a_worksheet_keeps_the_answers_for_last) {
    const char *sheet = run_yagu("", ARGS(HARD, "--print", "3")).out;
    ASSERT_CONTAINS(sheet, "\n3. Hard\n");
    ck_assert_ptr_nonnull(strchr(sheet, '\f'));
    ck_assert(strstr(sheet, "756") > strchr(sheet, '\f'));
}

TEST(a_worksheet_can_rise_from_easy_to_hard) {
    const char *sheet = run_yagu("", ARGS("puzzle", "--seed=1", "--print=6", "--up-to=hard")).out;
    static const char *const titles[] = {"1. Easy",   "2. Easy", "3. Medium",
                                         "4. Medium", "5. Hard", "6. Hard"};
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        ASSERT_CONTAINS(sheet, titles[i]);
    }
}

static const struct {
    const char *arguments[7];
    const char *cause;
} refusals[] = {
    {{"puzzle", "--run", "--json"}, "--run does not go with --json"},
    {{"puzzle", "--up-to=hard"}, "goes with --print"},
    {{"puzzle", "--print=4", "--level=hard", "--up-to=easy"}, "not be easier"},
    {{"puzzle", "--print", "201"}, "from 1 to 200"},
    {{"puzzle", "P1CC-GXDA-7MHN-JAT6-NG"}, "mistyped"},
    {{"puzzle", HARD_CODE, "--digits", "4"}, "leave out --digits"},
    {{"learn", "--digits", "2", "--range", "0-1", "--no-leading-zero"}, "only one number"},
};

TEST_EACH(bad_usage_names_its_cause, COUNT_OF(refusals)) {
    Run run = run_yagu("", refusals[_i].arguments);
    ck_assert_int_eq(run.status, 2);
    ASSERT_CONTAINS(run.err, refusals[_i].cause);
}

TEST(a_lesson_in_line_mode_is_remembered) {
    const char *answers = "c\n1\n0\n1\n0\n1\n2\n3\n0\n1\n2\n3\n";
    Run run = run_yagu(answers, ARGS("learn", "--seed", "1"));
    ASSERT_CONTAINS(run.out, "Not 0.");
    ASSERT_CONTAINS(run.out, "Lesson finished.");
    ASSERT_CONTAINS(run_yagu("0\n", ARGS("learn")).out, "1 of 12 lessons");
}

TEST(a_code_pasted_on_the_title_opens_its_puzzle) {
    Pty *pty = pty_start(80, 24, NO_ARGS);
    pty_send(pty, PASTE("yagu play " HARD_CODE));
    EXPECT(pty, "Puzzle · Hard");
    pty_send(pty, "756<Enter>");
    EXPECT(pty, "961 got only balls");
}
