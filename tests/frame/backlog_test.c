/* Whatever is done while nothing can be saved is read back at once, and stored when it can be. */
#include "baseball/feature.h"
#include "baseball/learn/drills/round.h"
#include "baseball/learn/lessons/course.h"
#include "baseball/learn/progress/analyser.h"
#include "baseball/puzzles/session.h"
#include "support/test.h"
#include "tools/query/history_store.h"
#include "yagu/frame/session.h"
#include "yagu/frame/unfinished.h"

#include <sqlite3.h>
#include <stdlib.h>

enum { NO_HURRY_MS = 60000 };

static App app;

static Microseconds test_clock(void) {
    static Microseconds now = 1798459200LL * MICROSECONDS_PER_SECOND;
    return now++;
}

static void open_app(uint64_t seed) {
    setenv("TZ", "UTC", 1);
    app = app_open(scratch_path("data").text, seed, test_clock);
    store_set_patience(app.store, 0);
}

static Session *play(const char *secret, const char *const *guesses) {
    Session *session = app_session(&app, &baseball_game);
    session_send(session, EVENT_BACK);
    ck_assert(session_send(session, EVENT_START));
    ck_assert(!refused(match_apply(session->match, secret)));
    for (; *guesses != NULL; guesses++) {
        ck_assert(!refused(session_play(session, *guesses)));
    }
    return session;
}

static PuzzleSession *sit(PuzzleSeries series) {
    return puzzle_session_open(&app, &(PuzzleOrder){series, .shape = SHAPE_CLASSIC});
}

static void solve(PuzzleSeries series) {
    PuzzleSession *session = sit(series);
    puzzle_session_answer(session, session->puzzle.secret);
    puzzle_session_free(session);
}

static void finish_a_lesson(void) {
    Course course;
    course_begin(&course, &app, LESSON_SCORING, SHAPE_CLASSIC);
    for (int digit = 0; !course_is_finished(&course); digit = (digit + 1) % DIGIT_COUNT) {
        course_quiz.next(&course);
        course_quiz.answer(&course, phrase("%d", digit).text);
    }
}

static void answer_a_drill(void) {
    DrillRound round = drill_round_open(&app, MISTAKE_NONE);
    ck_assert(round.match != NULL &&
              !refused(drill_quiz.answer(&round, code_text(round.played).text)));
    drill_round_close(&round);
}

static void do_some_of_everything(void) {
    PuzzleSession *today = sit(PUZZLES_DAILY);
    puzzle_session_give_up(today);
    puzzle_session_free(today);
    solve(PUZZLES_DAILY);
    solve(PUZZLES_RUN);
    finish_a_lesson();
    answer_a_drill();
    Session *session = play("456", (const char *[]){"resign", NULL});
    session_drop(session, unfinished_read(&app, session->game).items[0]);
    store_put_setting(app.store, "name", "Ann");
    store_add_query(app.store, "SELECT 1");
}

static Phrase standing(PuzzleSeries series) {
    return puzzle_standing(&app, &(PuzzleOrder){series, .shape = SHAPE_CLASSIC});
}

static Phrase all_that_is_known(void) {
    Progress progress = progress_read(&app);
    Buffer text = store_get_setting(app.store, "name");
    buffer_addf(&text, "; %s; %s; %s; %d lessons; %d due; %d lost; %zu unfinished",
                standing(PUZZLES_DAILY).text, standing(PUZZLES_RUN).text,
                standing(PUZZLES_BY_LEVEL).text, course_finished_count(&app), progress.drills_due,
                store_tally(app.store, "baseball", "").losses,
                unfinished_read(&app, &baseball_game).count);
    Buffer query = store_get_query(app.store, 1);
    buffer_add(&text, query.length > 0 ? "; " : "");
    buffer_add(&text, phrase_take(&query).text);
    progress_free(&progress);
    return phrase_take(&text);
}

TEST(everything_done_under_a_lock_is_read_back_and_then_saved) {
    static const char after[] =
        "Ann; gave up; best run 1; 1 solved; 1 lessons; 0 due; 1 lost; 0 unfinished; SELECT 1";
    open_app(1);
    play("456", (const char *[]){"123", "321", "456", NULL});
    play("456", (const char *[]){"123", NULL});
    analyser_run(&(Analyser){0}, &app, NO_HURRY_MS);
    ck_assert_str_eq(all_that_is_known().text,
                     "; Easy; ; ; 0 lessons; 1 due; 0 lost; 1 unfinished");
    sqlite3 *holder = NULL;
    sqlite3_open(store_path(app.store), &holder);
    ck_assert_int_eq(sqlite3_exec(holder, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);

    do_some_of_everything();
    ck_assert(!app_is_saved(&app) && store_fault(app.store) == STORE_BUSY);
    ck_assert_str_eq(all_that_is_known().text, after);
    sqlite3_close(holder);
    app_close(&app);
    open_app(2);
    ck_assert_str_eq(all_that_is_known().text, after);
    app_close(&app);
}

TEST(a_puzzle_given_up_stays_so_where_there_can_be_no_database) {
    file_write(scratch_path("data").text, "", 0);
    open_app(1);
    PuzzleSession *today = sit(PUZZLES_DAILY);
    puzzle_session_give_up(today);
    puzzle_session_free(today);
    solve(PUZZLES_DAILY);
    ck_assert_str_eq(standing(PUZZLES_DAILY).text, "gave up");
    ck_assert_int_eq(store_fault(app.store), STORE_NOT_A_FOLDER);
    app_close(&app);
}

TEST(an_answer_that_was_seen_never_counts_though_nothing_could_be_saved) {
    open_app(1);
    ck_assert(store_create(app.store));
    sqlite3 *lock = NULL;
    sqlite3_open(store_path(app.store), &lock);
    ck_assert_int_eq(sqlite3_exec(lock, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    for (int run = 0; run < 2; run++) {
        PuzzleSession *session = sit(PUZZLES_DAILY);
        ck_assert_int_eq(session->is_practice, run == 1);
        puzzle_session_give_up(session);
        puzzle_session_free(session);
        setup_put(&app_session(&app, &baseball_game)->setup, "mode", "daily");
        Session *daily = play("713", (const char *[]){"resign", NULL});
        ck_assert_int_eq(daily->match->log.practice, run == 1);
        app_close(&app);
        sqlite3_close(lock);
        lock = NULL;
        open_app(2);
    }
    app_close(&app);
}

TEST(printing_the_answer_to_todays_puzzle_gives_it_up) {
    open_app(1);
    puzzle_session_note_answer_shown(&app, &(PuzzleOrder){PUZZLES_DAILY, .shape = SHAPE_CLASSIC});
    PuzzleSession *session = sit(PUZZLES_DAILY);
    ck_assert(session->is_practice);
    puzzle_session_free(session);
    app_close(&app);
}
