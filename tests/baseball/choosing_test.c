/* The rules of thumb as the coach names them, the opening book, and the lessons on choosing. */
#include "baseball/coach/splits_words.h"
#include "baseball/learn/lessons/course.h"
#include "support/json_match.h"
#include "support/terminal.h"

#include <stdlib.h>

static Code classic(const char *text) {
    Code code;
    ck_assert(!refused(code_parse(SHAPE_CLASSIC, text, &code)));
    return code;
}

TEST(a_hint_names_the_rule_before_the_figures) {
    const char *hint = run_yagu("", ARGS("hint", "123=1B")).out;
    ASSERT_CONTAINS(hint, "Best guess: 245\nMove one: ");
    ASSERT_JSON(run_yagu("", ARGS("hint", "123=2S", "124=2S", "--json")).out, "{'rule': 'probe'}");
    /* With four digits the best reply to this call keeps two, so no rule is named. */
    ASSERT_JSON(run_yagu("", ARGS("hint", "0123=3S", "--json")).out, "{'rule': null}");
}

static Thumb rule_in_review(const Clue *clues, size_t count) {
    Situation situation = {SHAPE_CLASSIC, clues, .count = count};
    ReviewStep steps[3];
    ck_assert_int_eq(review_game(situation, EFFORT_QUICK, NULL, steps), SOLVER_OK);
    return splits_at(situation, count - 1, steps).rule;
}

TEST(a_review_names_a_rule_unless_the_worse_guess_follows_it_too) {
    Clue clues[3] = {{classic("123"), {.balls = 1}}, {classic("456"), {.balls = 1}}};
    ck_assert_int_eq(rule_in_review(clues, 2), THUMB_MOVE);
    clues[1] = (Clue){classic("415"), {0}};
    ck_assert_int_eq(rule_in_review(clues, 2), THUMB_MOVE);
    clues[2] = (Clue){classic("456"), {.balls = 1}};
    ck_assert_int_eq(rule_in_review(clues, 3), THUMB_FRESH);
    const Clue both_follow[] = {
        {classic("127"), {.balls = 1}}, {classic("268"), {0}}, {classic("759"), {1, 1}}};
    ck_assert_int_eq(rule_in_review(both_follow, 3), THUMB_NONE);
}

static const struct {
    Shape shape;
    int total; /* of perfect play */
} books[] = {
    {{.digits = 3, .low = 1, .high = 9}, .total = 2337},
    {{.digits = 3, .low = 0, .high = 9}, .total = 3575},
};

TEST_EACH(the_best_of_each_page_adds_up_to_perfect_play, COUNT_OF(books)) {
    Book book;
    ck_assert(book_open(&book, books[_i].shape, false));
    double total = (double)shape_code_count(book.shape);
    for (int index = 0; index < book.page_count; index++) {
        BookPage page = book_page(&book, index, NULL);
        total += page.entries[0].expected * (double)page.candidates;
        for (size_t i = 0; i < page.count; i++) {
            Dilemma dilemma = {book.shape, book.hard, {book.clues[index]}, .count = 1};
            Judgement reviewed;
            ck_assert(dilemma_judge(&dilemma, page.entries[i].guess, &reviewed));
            ck_assert(page.entries[i].exact);
            ck_assert_double_eq_tol(page.entries[i].expected, reviewed.step.expected_played, 1e-6);
            ck_assert(i == 0 || page.entries[i - 1].expected <= page.entries[i].expected);
        }
        free(page.entries);
    }
    ck_assert_double_eq_tol(total, books[_i].total, 1e-5);
}

TEST(the_book_is_printed_for_the_rules_in_play) {
    ASSERT_JSON(run_yagu("", ARGS("learn", "openings", "--json")).out,
                "{'balls': 1, 'strikes': 1, 'guesses': [{'guess': '145', 'expected': 3.25, "
                "'kind': 'keep one digit in place, add two new ones'}, {'guess': '245'}, '...']}");
    ASSERT_JSON(run_yagu("", ARGS("learn", "openings", "--json", "--hard")).out,
                "{'balls': 0, 'strikes': 2, 'guesses': [{'guess': '124'}]}");
    Run run = run_yagu("", ARGS("learn", "openings", "--digits", "2", "--repeats", "--lang", "ko"));
    ASSERT_CONTAINS(run.out, "하나는 새 숫자로, 하나는 겹치는 숫자로\n");
    ASSERT_CONTAINS(run_yagu("", ARGS("learn", "drills", "--json")).err, "only for");
}

TEST(the_quiz_asks_each_page_and_counts_as_no_lesson) {
    Buffer typed = {0};
    buffer_add(&typed, "o\ny\n123\n");
    buffer_repeat(&typed, "987\n935\n729\n312\n321\n", BOOK_QUESTIONS);
    Run run = run_yagu(typed.data, ARGS("learn", "--seed", "1", "--no-strict"));
    buffer_free(&typed);
    ASSERT_CONTAINS(run.out, "You can do better than 123.");
    ASSERT_CONTAINS(run.out, "Question 8 of 8");
    ASSERT_CONTAINS(run.out, "935 is right!\nMove one: ");
    ASSERT_CONTAINS(run.out, "Quiz finished.");
    ASSERT_CONTAINS(run_yagu("0\n", ARGS("learn")).out, "0 of 12 lessons");
}

static Microseconds stopped_clock(void) {
    return 1;
}

/* What a lesson teaches must be marked right, and the first guess again never is. */
static void answer_by_the_rule(Course *course) {
    Dilemma dilemma = course->questions[course->question].dilemma;
    Situation situation = dilemma_situation(&dilemma);
    situation.hard = dilemma.rival > 0; /* no probing in a close race */
    Guidance guidance = thumb_guidance(situation);
    course_quiz.answer(course, code_text(dilemma.clues[0].guess).text);
    ck_assert_int_eq(course->reply, REPLY_WRONG);
    Random random = random_from_seed((uint64_t)course->question);
    Code guess;
    do {
        guess = shape_draw_code(course->shape, &random);
    } while (!thumb_allows(&guidance, guess));
    course_quiz.answer(course, code_text(guess).text);
    ck_assert_int_eq(course->reply, REPLY_RIGHT);
}

TEST_EACH(the_rules_answer_the_lessons_on_choosing, 8) {
    App app = app_open(scratch_path("data").text, (uint64_t)_i, stopped_clock);
    for (Lesson lesson = LESSON_SECOND_GUESS; lesson < LESSON_COUNT; lesson++) {
        Course course;
        course_begin(&course, &app, lesson, (Shape){.digits = 3, .low = _i % 2, .high = 9});
        ck_assert(course.rules_gave_way == (_i % 2 == 0));
        while (course_quiz.stage(&course) != QUIZ_OVER) {
            ck_assert(!course_has_finished(&app, lesson));
            course_quiz.next(&course);
            answer_by_the_rule(&course);
        }
        ck_assert(course_has_finished(&app, lesson));
    }
    app_close(&app);
}

TEST(a_race_is_scored_as_by_hand) {
    Dilemma five_left = {
        SHAPE_CLASSIC,
        .clues = {{classic("123"), {.strikes = 2}}, {classic("124"), {.strikes = 2}}}, .count = 2,
        .rival = 1};
    static const struct {
        int rival;
        const char *guess;
        double score;
    } scores[] = {{1, "127", 1.0 / 10}, {1, "567", 0}, {2, "127", 4.0 / 20}, {2, "567", 3.0 / 20}};
    for (size_t i = 0; i < COUNT_OF(scores); i++) {
        Judgement judgement;
        five_left.rival = scores[i].rival;
        ck_assert(dilemma_judge(&five_left, classic(scores[i].guess), &judgement));
        ck_assert_double_eq_tol(judgement.step.chance_played, scores[i].score, 1e-12);
        ck_assert(judgement.is_right == (i % 2 == 0));
    }
}
