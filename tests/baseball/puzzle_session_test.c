#include "baseball/learn/lessons/course.h"
#include "baseball/puzzles/session.h"
#include "baseball/puzzles/words.h"
#include "support/test.h"

#include <stdlib.h>
#include <unistd.h>

enum { SECONDS_PER_DAY = 86400, A_MONDAY_NOON = 1798459200 /* 2026-12-28 */ };

static int days_passed;

static Microseconds test_clock(void) {
    return ((Microseconds)A_MONDAY_NOON + (Microseconds)days_passed * SECONDS_PER_DAY) *
           MICROSECONDS_PER_SECOND;
}

static App open_app(uint64_t seed) {
    setenv("TZ", "UTC", 1);
    return app_open(scratch_path("data").text, seed, test_clock);
}

static PuzzleSession *sit(App *app, PuzzleSeries series) {
    return puzzle_session_open(app, &(PuzzleOrder){series, .shape = SHAPE_CLASSIC});
}

/* No clue's guess is ever the secret. */
static void miss(PuzzleSession *session, size_t clue) {
    puzzle_session_answer(session, session->puzzle.clues[clue].guess);
}

static Phrase standing(const App *app, PuzzleSeries series) {
    return puzzle_standing(app, &(PuzzleOrder){series, .shape = SHAPE_CLASSIC});
}

TEST(a_slow_step_is_worked_out_in_the_background_and_is_the_same) {
    App app = open_app(1);
    PuzzleOrder order = {PUZZLES_BY_LEVEL, .shape = {.digits = 6, .high = 9}};
    PuzzleSession *session = puzzle_session_open(&app, &order);
    int wake[2];
    ck_assert_int_eq(pipe(wake), 0);
    while (!puzzle_session_prepare_step(session, 1, wake[1])) {
        ck_assert_int_eq(read(wake[0], &(char){0}, 1), 1);
    }
    ck_assert_uint_eq(session->step_count, 2);
    ck_assert(!session->result.helped);
    Reasoner *reasoner = puzzle_reasoner(&session->puzzle);
    ReasonStep step;
    ck_assert(reasoner_next(reasoner, &step) && reasoner_next(reasoner, &step));
    ck_assert_mem_eq(&puzzle_session_step(session, 1)->facts, &step.facts, sizeof step.facts);
    reasoner_free(reasoner);
    puzzle_session_free(session);
    app_close(&app);
}

TEST(a_run_gets_harder_and_ends_at_the_third_miss) {
    App app = open_app(1);
    PuzzleSession *run = sit(&app, PUZZLES_RUN);
    Buffer climb = {0};
    for (int solved = 0; solved < 12; solved++) {
        buffer_addf(&climb, "%.2s%d ", puzzle_levels[run->puzzle.level].value,
                    run->puzzle.shape.digits);
        ck_assert_ptr_null(puzzle_session_step(run, 0));
        puzzle_session_answer(run, run->puzzle.secret);
        puzzle_quiz.next(run);
    }
    ck_assert_str_eq(phrase_take(&climb).text, "ea3 ea3 me3 me3 me3 ha3 ha3 ha3 ex3 ex3 ex3 ex4 ");
    miss(run, 0);
    miss(run, 0);
    puzzle_session_give_up(run);
    ck_assert(!puzzle_session_run_is_over(run));
    puzzle_quiz.next(run);
    miss(run, 1);
    ck_assert(puzzle_session_run_is_over(run) && !puzzle_session_is_open(run));
    ASSERT_CONTAINS(puzzle_session_verdict(run).text, "12 solved, your best yet");

    puzzle_quiz.next(run);
    puzzle_session_answer(run, run->puzzle.secret);
    ck_assert_str_eq(puzzle_session_score(run).text, "Solved 1 · misses 0/3");
    ck_assert_str_eq(standing(&app, PUZZLES_RUN).text, "best run 12");
    puzzle_session_free(run);
    app_close(&app);
}

TEST(a_run_from_a_seed_played_before_sets_no_record) {
    for (int round = 1; round <= 2; round++) {
        App app = open_app(1);
        PuzzleSession *run = puzzle_session_open(
            &app, &(PuzzleOrder){PUZZLES_RUN, SHAPE_CLASSIC, .is_seeded = true});
        for (int solved = 0; solved < round; solved++) {
            puzzle_session_answer(run, run->puzzle.secret);
            puzzle_quiz.next(run);
        }
        ck_assert_str_eq(standing(&app, PUZZLES_RUN).text, "best run 1");
        puzzle_session_free(run);
        app_close(&app);
    }
}

TEST(todays_puzzle_is_everyones_and_only_its_first_try_counts) {
    App app = open_app(1);
    PuzzleSession *first = sit(&app, PUZZLES_DAILY);
    ck_assert_str_eq(puzzle_code(&first->puzzle).text, "P1CC-HBC0-4BMM-H0FA-HEWG-ZAEQ");
    miss(first, 0);
    ck_assert_ptr_nonnull(puzzle_session_step(first, 0));
    ck_assert_str_eq(standing(&app, PUZZLES_DAILY).text, "Easy");
    puzzle_session_free(first);
    app_close(&app);

    app = open_app(2);
    PuzzleSession *again = sit(&app, PUZZLES_DAILY);
    ck_assert(again->result.misses == 1 && again->result.helped);
    puzzle_session_give_up(again);
    PuzzleSession *practice = sit(&app, PUZZLES_DAILY);
    ASSERT_CONTAINS(puzzle_session_notice(practice).text, "practice");
    puzzle_session_answer(practice, practice->puzzle.secret);
    ck_assert_str_eq(standing(&app, PUZZLES_DAILY).text, "gave up");
    puzzle_session_free(again);
    puzzle_session_free(practice);
    app_close(&app);
}

TEST(the_rating_moves_with_each_first_try_and_with_nothing_else) {
    App app = open_app(1);
    PuzzleSession *session = sit(&app, PUZZLES_BY_LEVEL);
    puzzle_quiz.note(session, (NoteEdit){0});
    ck_assert_str_eq(puzzle_session_rating(session).text, "Rating 850");
    puzzle_session_answer(session, session->puzzle.secret); /* 48 * (1 - 0.571) */
    ck_assert_str_eq(puzzle_session_rating(session).text, "Rating 871 (+21)");
    PuzzleSession *again =
        puzzle_session_open(&app, &(PuzzleOrder){PUZZLES_SENT, .sent = session->puzzle});
    miss(again, 0);
    ck_assert_str_eq(puzzle_session_rating(again).text, "Rating 871");
    puzzle_session_free(again);

    days_passed++;
    puzzle_quiz.next(session);
    miss(session, 0); /* 48 * 0.600 */
    ck_assert_str_eq(puzzle_session_rating(session).text, "Rating 842 (-29)");
    miss(session, 1);
    puzzle_session_answer(session, session->puzzle.secret);
    ck_assert_str_eq(standing(&app, PUZZLES_RATED).text, "Rating 842");

    days_passed++;
    puzzle_quiz.next(session);
    puzzle_session_step(session, 0);
    puzzle_session_answer(session, session->puzzle.secret);
    ck_assert_str_eq(puzzle_session_rating(session).text, "Rating 815 (-27)");
    ck_assert_int_eq(puzzle_rating(&app, (Shape){.digits = 4, .high = 9}), 850);
    puzzle_session_free(session);
    app_close(&app);
}

TEST(finishing_a_puzzle_that_was_missed_long_ago_leaves_the_rating_alone) {
    App app = open_app(1);
    PuzzleSession *left = sit(&app, PUZZLES_DAILY);
    miss(left, 0);
    for (days_passed = 1; days_passed < 5; days_passed++) {
        PuzzleSession *other = sit(&app, PUZZLES_BY_LEVEL);
        puzzle_session_answer(other, other->puzzle.secret);
        puzzle_session_free(other);
    }
    int rating = puzzle_rating(&app, SHAPE_CLASSIC);
    puzzle_session_answer(left, left->puzzle.secret);
    ck_assert_int_eq(puzzle_rating(&app, SHAPE_CLASSIC), rating);
    puzzle_session_free(left);
    app_close(&app);
}

TEST(the_next_puzzle_follows_the_rating_up_and_down) {
    App app = open_app(1);
    PuzzleSession *session = sit(&app, PUZZLES_RATED);
    Buffer levels = {0};
    for (days_passed = 0; days_passed < 12; days_passed++) {
        buffer_addf(&levels, "%c", puzzle_levels[session->puzzle.level].value[0]);
        if (days_passed >= 7) {
            puzzle_session_give_up(session);
        }
        puzzle_session_answer(session, session->puzzle.secret);
        puzzle_quiz.next(session);
    }
    ck_assert_str_eq(phrase_take(&levels).text, "eeeeeemmmmee");
    puzzle_session_free(session);
    app_close(&app);
}

static PuzzleSession *sit_at_code(App *app, Puzzle puzzle) {
    return puzzle_session_open(app, &(PuzzleOrder){PUZZLES_SENT, .sent = puzzle});
}

static const struct {
    int days_early; /* as when a friend's day has begun first */
    bool gives_up;
    bool is_open_meanwhile;
    const char *standing;
} codes_of_today[] = {
    {0, true, false, "gave up"}, {0, true, true, "gave up"}, {0, false, false, "solved"},
    {1, true, false, "gave up"}, {1, true, true, "gave up"},
};

TEST_EACH(a_try_through_its_code_is_the_try_at_todays_puzzle, COUNT_OF(codes_of_today)) {
    App app = open_app(1);
    PuzzleSession *today = sit(&app, PUZZLES_DAILY);
    days_passed = -codes_of_today[_i].days_early;
    PuzzleSession *sent = sit_at_code(&app, today->puzzle);
    if (codes_of_today[_i].gives_up) {
        puzzle_session_give_up(sent);
    }
    puzzle_session_answer(sent, sent->puzzle.secret);
    days_passed = 0;
    if (!codes_of_today[_i].is_open_meanwhile) {
        puzzle_session_free(today);
        today = sit(&app, PUZZLES_DAILY);
        ASSERT_CONTAINS(puzzle_session_notice(today).text, "practice");
    }
    puzzle_session_answer(today, today->puzzle.secret);
    ck_assert_str_eq(standing(&app, PUZZLES_DAILY).text, codes_of_today[_i].standing);
    ck_assert_str_eq(standing(&app, PUZZLES_BY_LEVEL).text,
                     codes_of_today[_i].gives_up ? "" : "1 solved");
    puzzle_session_free(sent);
    puzzle_session_free(today);
    app_close(&app);
}

static PuzzleSession *leave_and_come_back(App *app, PuzzleSession *session) {
    static uint64_t seed = 100;
    PuzzleOrder order = session->order;
    puzzle_session_free(session);
    app_close(app);
    *app = open_app(seed++);
    return puzzle_session_open(app, &order);
}

static const PuzzleSeries every_series[] = {PUZZLES_BY_LEVEL, PUZZLES_DAILY, PUZZLES_RUN,
                                            PUZZLES_SENT};

TEST_EACH(a_puzzle_that_is_left_comes_back_with_its_notes, COUNT_OF(every_series)) {
    App app = open_app(1);
    PuzzleSession *session = puzzle_session_open(
        &app, &(PuzzleOrder){every_series[_i], SHAPE_CLASSIC,
                             .sent = puzzle_make(SHAPE_CLASSIC, PUZZLE_EASY, 5)});
    puzzle_quiz.note(session, (NoteEdit){7, ANYWHERE, NOTE_OUT});
    puzzle_quiz.note(session, (NoteEdit){9, 2, NOTE_MAYBE});
    Phrase code = puzzle_code(&session->puzzle);
    session = leave_and_come_back(&app, session);
    ck_assert_str_eq(puzzle_code(&session->puzzle).text, code.text);
    ck_assert_int_eq(notes_get(&session->notes, 7, ANYWHERE), NOTE_OUT);
    ck_assert_int_eq(notes_get(&session->notes, 9, 2), NOTE_MAYBE);
    puzzle_session_answer(session, session->puzzle.secret);
    session = leave_and_come_back(&app, session);
    ck_assert_int_eq(notes_get(&session->notes, 7, ANYWHERE), NOTE_BLANK);
    puzzle_session_free(session);
    app_close(&app);
}

TEST(a_run_that_is_left_goes_on_until_its_third_miss) {
    App app = open_app(1);
    PuzzleSession *run = sit(&app, PUZZLES_RUN);
    miss(run, 0);
    puzzle_session_answer(run, run->puzzle.secret);
    run = leave_and_come_back(&app, run);
    Phrase second = puzzle_code(&run->puzzle);
    run = leave_and_come_back(&app, run);
    ck_assert_str_eq(puzzle_code(&run->puzzle).text, second.text);
    ck_assert_str_eq(puzzle_session_score(run).text, "Solved 1 · misses 1/3");

    PuzzleSession *single = sit(&app, PUZZLES_BY_LEVEL);
    ck_assert(!single->is_resumed);
    puzzle_session_free(single);
    PuzzleSession *peek = sit_at_code(&app, run->puzzle);
    puzzle_session_give_up(peek);
    puzzle_session_free(peek);
    run = leave_and_come_back(&app, run);
    ck_assert_str_eq(puzzle_session_score(run).text, "Solved 1 · misses 2/3");
    miss(run, 0);
    ASSERT_CONTAINS(puzzle_session_verdict(run).text, "1 solved, your best yet");
    run = leave_and_come_back(&app, run);
    ck_assert_str_eq(puzzle_session_score(run).text, "Solved 0 · misses 0/3");
    puzzle_session_free(run);
    app_close(&app);
}

static const Shape lesson_shapes[] = {
    {.digits = 3, .low = 1, .high = 9},
    {.digits = 4, .low = 1, .high = 6, .repeats = true},
    {.digits = 2, .low = 1, .high = 2},
};

static void take_lesson(Course *course) {
    do {
        course_quiz.next(course);
        for (int digit = 0; course->reply != REPLY_RIGHT; digit++) {
            ck_assert_int_lt(digit, DIGIT_COUNT);
            ck_assert(!course_has_finished(course->app, course->lesson));
            course_quiz.answer(course, phrase("%d", digit).text);
        }
    } while (!course_is_finished(course));
}

TEST_EACH(every_lesson_on_reasoning_can_be_finished_and_is_remembered, COUNT_OF(lesson_shapes)) {
    App app = open_app(3);
    for (Lesson lesson = 0; !lesson_is_on_choosing(lesson); lesson++) {
        ck_assert_int_eq(course_next_lesson(&app), lesson);
        Course course;
        course_begin(&course, &app, lesson, lesson_shapes[_i]);
        ck_assert(shape_equal(course.shape, lesson_shapes[_i]) != course.rules_gave_way);
        take_lesson(&course);
    }
    app_close(&app);
    app = open_app(4);
    ck_assert_int_eq(course_finished_count(&app), LESSON_SECOND_GUESS);
    app_close(&app);
}
