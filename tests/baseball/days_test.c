/* A day is the player's own calendar day, however long it is. */
#include "baseball/coach/coach.h"
#include "baseball/feature.h"
#include "baseball/puzzles/session.h"
#include "baseball/rules/baseball.h"
#include "baseball/today/choice.h"
#include "baseball/today/daily.h"
#include "support/test.h"
#include "yagu/frame/calendar.h"
#include "yagu/frame/session.h"

#include <stdlib.h>

/* Written out, so that no zone files are needed. The last two change their clocks at midnight. */
#define SEOUL "KST-9"
#define NEW_YORK "EST5EDT,M3.2.0,M11.1.0"
#define SANTIAGO "CLT4CLST,M9.1.6/24,M4.1.6/24"
#define HAVANA "CST5CDT,M3.2.0/0,M11.1.0/1"

static Microseconds now;
static App app;

static Microseconds test_clock(void) {
    return now;
}

static void set_clock(const char *local) {
    struct tm parts = {.tm_isdst = -1};
    ck_assert_ptr_nonnull(strptime(local, "%Y-%m-%d %H:%M", &parts));
    now = (Microseconds)mktime(&parts) * MICROSECONDS_PER_SECOND;
}

static const struct {
    const char *zone;
    const char *from;
    int days;
    int minutes_later;
} midnights[] = {
    {SEOUL, "2026-12-31 21:05", 1, 175},
    {SEOUL, "2026-12-31 00:00", 0, 0},
    {NEW_YORK, "2026-03-07 23:30", 1, 30},
    {NEW_YORK, "2026-03-07 23:30", 2, 30 + 23 * 60},
    {NEW_YORK, "2026-11-01 00:30", 1, 30 + 24 * 60},
    {SANTIAGO, "2026-09-05 22:00", 1, 120},
    {SANTIAGO, "2026-04-04 22:00", 1, 180},
    {HAVANA, "2026-10-31 22:00", 1, 120},
};

TEST_EACH(a_day_begins_when_the_date_changes, COUNT_OF(midnights)) {
    setenv("TZ", midnights[_i].zone, 1);
    set_clock(midnights[_i].from);
    ck_assert_int_eq(calendar_midnight(now, midnights[_i].days) - now,
                     midnights[_i].minutes_later * 60LL * MICROSECONDS_PER_SECOND);
}

static void open_app_at(const char *local) {
    setenv("TZ", NEW_YORK, 1);
    set_clock(local);
    app = app_open(scratch_path("data").text, 1, test_clock);
}

static Session *begin(const char *mode) {
    Session *session = app_session(&app, &baseball_game);
    setup_put(&session->setup, "mode", mode);
    session_send(session, EVENT_BACK);
    ck_assert(session_send(session, EVENT_START));
    session_step(session, WAIT_FOR_MOVE);
    return session;
}

static void win(Session *session) {
    const Baseball *game = session->match->state;
    ck_assert(!refused(session_play(session, code_text(game->batters[SEAT_FIRST].target).text)));
}

static const Day march_7 = 20519;

static void assert_done(DayItem item, bool is_in_time) {
    DayResult result = store_day(app.store, march_7);
    ck_assert(result.items[item].is_done && result.items[item].is_late != is_in_time);
    ck_assert(result.keeps_streak == is_in_time);
    ck_assert_int_eq(day_points(&result), is_in_time ? ITEM_POINTS : 0);
    ck_assert_int_eq(store_streak(app.store, march_7 + 1).days, is_in_time);
}

/* Of a game begun at 23:50 on the 7th. */
static const struct {
    const char *time;
    bool counts;
} endings[] = {
    {"2026-03-07 23:59", true},  {"2026-03-08 00:59", true},  {"2026-03-08 01:00", false},
    {"2026-03-08 20:00", false}, {"2026-03-25 00:10", false},
};

TEST_EACH(a_daily_counts_only_on_its_day_or_just_over_midnight, 2 * COUNT_OF(endings)) {
    bool counts = endings[_i / 2].counts;
    open_app_at("2026-03-07 23:50");
    Session *session = begin("daily");
    ck_assert(!refused(session_play(session, "note 1 out")));
    set_clock(endings[_i / 2].time);
    if (_i % 2 == 1) {
        app_close(&app);
        open_app_at(endings[_i / 2].time);
        session = app_session(&app, &baseball_game);
        ck_assert(session_send(session, EVENT_CONTINUE));
        ck_assert(session->match->log.practice != counts);
    }
    win(session);
    ck_assert((session_take_notice(session) == NULL) == counts);
    Phrase series = daily_series(&session->match->setup);
    ck_assert_int_eq(store_series_streak(app.store, series.text, march_7 + 1).days, counts);
    assert_done(DAY_DAILY, counts);
    app_close(&app);
}

TEST_EACH(so_does_the_puzzle_of_a_day, COUNT_OF(endings)) {
    open_app_at("2026-03-07 23:50");
    PuzzleSession *session =
        puzzle_session_open(&app, &(PuzzleOrder){PUZZLES_DAILY, .shape = SHAPE_CLASSIC});
    set_clock(endings[_i].time);
    puzzle_session_answer(session, session->puzzle.secret);
    ck_assert((strstr(puzzle_session_verdict(session).text, "late") == NULL) == endings[_i].counts);
    assert_done(DAY_PUZZLE, endings[_i].counts);
    puzzle_session_free(session);
    app_close(&app);
}

TEST_EACH(and_its_choice, COUNT_OF(endings)) {
    open_app_at("2026-03-07 23:50");
    DayChoice choice;
    choice_open(&choice, &app, march_7);
    set_clock(endings[_i].time);
    Situation situation = {SHAPE_CLASSIC, choice.clues, .count = CHOICE_CLUES};
    Advice best;
    ck_assert_int_eq(advice_find(situation, EFFORT_QUICK, NULL, &best), SOLVER_OK);
    ck_assert(!refused(choice_quiz.answer(&choice, code_text(best.guess).text)));
    assert_done(DAY_CHOICE, endings[_i].counts);
    app_close(&app);
}

TEST(remembered_assists_stay_out_of_a_daily_that_counts_until_help_is_taken) {
    open_app_at("2026-03-07 12:00");
    app.settings.values[setting_named("assists")] = true;
    ck_assert(coach_assists_unasked(begin("classic")));
    Session *daily = begin("daily");
    ck_assert(!coach_assists_unasked(daily));
    ck_assert(!refused(session_play(daily, "assist")) && coach_assists_unasked(daily));
    win(daily);
    ck_assert(coach_assists_unasked(begin("daily")));
    app_close(&app);
}
