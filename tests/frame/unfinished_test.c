/* Games that are left, played twice over, or played while another program holds the database. */
#include "baseball/feature.h"
#include "baseball/rules/baseball.h"
#include "baseball/today/daily.h"
#include "support/test.h"
#include "yagu/frame/record_words.h"
#include "yagu/frame/session.h"
#include "yagu/frame/unfinished.h"

#include <sqlite3.h>
#include <stdlib.h>

static const Microseconds one_day = 86400LL * MICROSECONDS_PER_SECOND;
static Microseconds now = 1798761600LL * MICROSECONDS_PER_SECOND;
static App apps[3];

static Microseconds test_clock(void) {
    return now++;
}

static Session *open_copy(int copy, uint64_t seed, const char *setup) {
    setenv("TZ", "UTC", 1);
    apps[copy] = app_open(scratch_path("data").text, seed, test_clock);
    store_set_patience(apps[copy].store, 0);
    Session *session = app_session(&apps[copy], &baseball_game);
    setup_read(&session->setup, ' ', setup);
    return session;
}

static const Batter *batter_of(const Session *session) {
    return &((const Baseball *)session->match->state)->batters[SEAT_FIRST];
}

static void start_and_miss(Session *session, size_t times) {
    session_send(session, EVENT_BACK);
    ck_assert(session_send(session, EVENT_START));
    session_step(session, WAIT_FOR_MOVE);
    for (size_t index = 0; batter_of(session)->clue_count < times; index++) {
        Code guess = shape_code_at(SHAPE_CLASSIC, index);
        if (!code_equal(guess, batter_of(session)->target)) {
            ck_assert(!refused(session_play(session, code_text(guess).text)));
        }
    }
}

static void solve(Session *session) {
    ck_assert(!refused(session_play(session, code_text(batter_of(session)->target).text)));
}

static void win(Session *session) {
    start_and_miss(session, 0);
    solve(session);
}

static int wins(void) {
    return store_tally(apps[0].store, "baseball", "").wins;
}

static Unfinished list_of(const Session *session) {
    return unfinished_read(session->app, session->game);
}

static Phrase progress_of(const Session *session) {
    Unfinished list = list_of(session);
    Buffer text = {0};
    for (size_t i = 0; i < list.count; i++) {
        buffer_join(&text, ", ",
                    unfinished_words(session->app, session->game, list.items[i]).progress.text);
    }
    return phrase_take(&text);
}

static sqlite3 *lock(void) {
    sqlite3 *database = NULL;
    ck_assert(store_create(apps[0].store));
    ck_assert_int_eq(sqlite3_open(store_path(apps[0].store), &database), SQLITE_OK);
    ck_assert_int_eq(sqlite3_exec(database, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    return database;
}

TEST(whole_games_and_settings_made_under_a_lock_are_saved_at_the_end) {
    Session *session = open_copy(1, 1, "");
    open_copy(0, 0, "");
    sqlite3 *holder = lock();
    win(session);
    win(session);
    start_and_miss(session, 2);
    settings_turn(&apps[1].settings, apps[1].store, SETTING_THEME, 1);
    ck_assert_int_eq(store_fault(apps[1].store), STORE_BUSY);
    sqlite3_close(holder);
    app_close(&apps[1]);
    ck_assert_int_eq(wins(), 2);
    ck_assert_str_eq(progress_of(open_copy(2, 2, "")).text, "2 guesses made");
    settings_load(&apps[0].settings, apps[0].store);
    ck_assert_int_eq(apps[0].settings.values[SETTING_THEME], THEME_LIGHT);
}

TEST(the_list_shows_games_as_they_are_even_while_they_cannot_be_saved) {
    Session *session = open_copy(0, 0, "");
    start_and_miss(session, 1);
    start_and_miss(session, 4);
    sqlite3 *holder = lock();
    solve(session);
    start_and_miss(session, 2);
    start_and_miss(session, 3);
    session_send(session, EVENT_BACK);
    ck_assert_str_eq(progress_of(session).text, "3 guesses made, 2 guesses made, 1 guess made");
    Unfinished list = list_of(session);
    session_drop(session, list.items[2]);
    session_drop(session, list.items[0]);
    ck_assert_str_eq(progress_of(session).text, "2 guesses made");
    ck_assert_int_eq(wins(), 1);
    sqlite3_close(holder);
    app_save(&apps[0]);
    ck_assert(session_choose(session, list.items[1]) && session_send(session, EVENT_CONTINUE));
    ck_assert_uint_eq(batter_of(session)->clue_count, 2);
    solve(session);
    ck_assert_str_eq(progress_of(session).text, "");
    ck_assert_int_eq(wins(), 2);
}

TEST(unsaved_moves_give_way_to_those_that_another_copy_stored) {
    Session *slow = open_copy(0, 0, "");
    start_and_miss(slow, 1);
    sqlite3 *holder = lock();
    ck_assert(!refused(session_play(slow, "note 1 in")));
    sqlite3_close(holder);
    Session *quick = open_copy(1, 1, "");
    ck_assert(session_send(quick, EVENT_CONTINUE));
    solve(quick);
    app_save(&apps[0]);
    ck_assert(app_is_saved(&apps[0]));
    Tally tally = store_tally(apps[0].store, "baseball", "");
    ck_assert_mem_eq(&tally, (&(Tally){1, 0, 0, 0}), sizeof tally);
}

TEST(dropping_a_daily_gives_no_second_try) {
    Session *session = open_copy(0, 0, "mode=daily");
    start_and_miss(session, 2);
    session_send(session, EVENT_BACK);
    session_drop(session, list_of(session).items[0]);
    ck_assert(!session_can_continue(session));
    session->may_resume = true;
    start_and_miss(session, 0);
    ck_assert_uint_eq(batter_of(session)->clue_count, 2);
}

TEST(a_daily_begun_under_a_lock_is_the_days_one_try) {
    Session *session = open_copy(0, 0, "mode=daily");
    session->may_resume = true;
    sqlite3 *holder = lock();
    start_and_miss(session, 2);
    start_and_miss(session, 0);
    ck_assert_uint_eq(batter_of(session)->clue_count, 2);
    session_play(session, "resign");
    win(session);
    ck_assert(session->match->log.practice);
    sqlite3_close(holder);
    app_save(&apps[0]);
    Tally tally = store_tally(apps[0].store, "baseball", "");
    ck_assert_mem_eq(&tally, (&(Tally){0, 0, 1, 0}), sizeof tally);
}

static const char *const twins[] = {"mode=daily", "mode=classic"};

TEST_EACH(a_game_whose_secret_was_shown_in_another_is_practice, 2 * COUNT_OF(twins)) {
    Session *first = open_copy(0, 7, twins[_i / 2]);
    start_and_miss(first, 1);
    Session *second = open_copy(1, _i / 2 == 0 ? 8 : 7, twins[_i / 2]);
    start_and_miss(second, 0);
    ck_assert(second->match->log.practice);
    session_play(second, "resign");
    if (_i % 2 == 1) {
        first = open_copy(2, 9, "");
        ck_assert(session_send(first, EVENT_CONTINUE));
        ck_assert(first->match->log.practice);
    }
    solve(first);
    ASSERT_CONTAINS(session_take_notice(first), "practice");
    ck_assert_int_eq(wins(), 0);
    win(second); /* a fresh seed counts, but the day's secret is still known */
    ck_assert_int_eq(wins(), _i / 2);
}

TEST(a_seed_played_again_is_practice_but_does_not_spoil_another_days_daily) {
    win(open_copy(0, 7, ""));
    win(open_copy(1, 7, "mode=innings"));
    ck_assert_int_eq(wins(), 1);
    win(open_copy(2, 7, "mode=daily"));
    ck_assert_int_eq(wins(), 2);
}

TEST(the_records_and_the_end_screen_have_one_streak) {
    static const struct {
        int days_on;
        const char *hard; /* NULL for a day without a game */
        int streak;
        int best;
    } days[] = {
        {0, "off", 1, 1}, {2, "off", 1, 1}, {1, "on", 2, 2}, {1, NULL, 2, 2}, {1, NULL, 0, 2}};
    Session *session = open_copy(0, 0, "mode=daily");
    for (size_t i = 0; i < COUNT_OF(days); i++) {
        now += days[i].days_on * one_day;
        if (days[i].hard != NULL) {
            setup_put(&session->setup, "hard", days[i].hard);
            win(session);
            Buffer lines = {0};
            daily_add_report(&apps[0], session->match, &lines);
            ASSERT_CONTAINS(phrase_take(&lines).text, phrase("streak: %d ", days[i].streak).text);
        }
        GameRecord record = record_read(&apps[0], session->game);
        ck_assert_uint_gt(record.rule_set_count, 0);
        for (size_t set = 0; set < record.rule_set_count; set++) {
            ck_assert_int_eq(record.rule_sets[set].streak, days[i].streak);
            ck_assert_int_eq(record.rule_sets[set].best_streak, days[i].best);
        }
        game_record_free(&record);
    }
}
