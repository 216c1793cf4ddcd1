#include "baseball/feature.h"
#include "baseball/today/daily.h"
#include "baseball/words/baseball.h"
#include "support/test.h"
#include "yagu/frame/session.h"
#include "yagu/frame/store/records.h"

#include <stdlib.h>

static const Microseconds one_day = 86400LL * MICROSECONDS_PER_SECOND;
static Microseconds now = 1798761600LL * MICROSECONDS_PER_SECOND; /* 2027-01-01, 00:00 UTC */
static App apps[2];

static Microseconds test_clock(void) {
    return now++;
}

/* One of two copies of the program on the same folder. */
static Session *open_copy(int copy, const char *setup) {
    setenv("TZ", "UTC", 1);
    apps[copy] = app_open(scratch_path("data").text, (uint64_t)copy, test_clock);
    Session *session = app_session(&apps[copy], &baseball_game);
    setup_read(&session->setup, ' ', setup);
    session->may_resume = true;
    return session;
}

static const Batter *batter_of(const Session *session) {
    return &((const Baseball *)session->match->state)->batters[SEAT_FIRST];
}

static void start(Session *session) {
    ck_assert(session_send(session, EVENT_START));
    session_step(session, WAIT_FOR_MOVE);
}

static void miss(Session *session, int times) {
    for (size_t index = 0; times > 0; index++) {
        Code guess = shape_code_at(SHAPE_CLASSIC, index);
        times -= !code_equal(guess, batter_of(session)->target) &&
                 !refused(session_play(session, code_text(guess).text));
    }
}

static void solve(Session *session) {
    ck_assert(!refused(session_play(session, code_text(batter_of(session)->target).text)));
    ck_assert_int_eq(session->phase, PHASE_SOLVED);
}

/* Each letter is a game: a digit wins in that many guesses, 'h' wins with help, 'L' gives up. */
static void play_games(Session *session, const char *games) {
    for (; *games != '\0'; games++) {
        start(session);
        if (*games == 'L') {
            session_play(session, "resign");
            ck_assert_int_eq(session->phase, PHASE_LOST);
            continue;
        }
        session_play(session, *games == 'h' ? "hint" : "note 1 in");
        miss(session, *games == 'h' ? 0 : *games - '1');
        solve(session);
    }
}

TEST(records_count_streaks_guesses_and_help_by_rule_set) {
    Session *session = open_copy(0, "");
    play_games(session, "34hL3");
    setup_put(&session->setup, "mode", "innings");
    play_games(session, "L");
    GameRecord record = store_game_record(apps[0].store, "baseball");
    ck_assert_uint_eq(record.rule_set_count, 2);
    ck_assert_str_eq(record.rule_sets[0].rule_set, "mode=innings innings=9 digits=3 range=1-9");
    const RuleSetRecord *classic = &record.rule_sets[1];
    ck_assert_mem_eq(&record.tally, (&(Tally){4, 0, 2, 0}), sizeof(Tally));
    ck_assert_mem_eq(classic->wins_by_score, ((int[]){1, 0, 2, 1, 0}), 5 * sizeof(int));
    ck_assert_int_eq(classic->streak, 1);
    ck_assert_int_eq(classic->best_streak, 3);
    ck_assert_int_eq(classic->assisted_wins, 1);
    game_record_free(&record);
}

TEST(scripted_games_are_practice_until_the_script_runs_out) {
    Session *session = open_copy(0, "");
    apps[0].draws = (DrawScript){.values = (const int[]){7, 1, 3}, .count = 3};
    play_games(session, "1");
    ck_assert_int_eq(store_tally(apps[0].store, "baseball", "").wins, 0);
    play_games(session, "1");
    ck_assert_int_eq(store_tally(apps[0].store, "baseball", "").wins, 1);
}

TEST(a_player_cannot_send_the_games_own_events) {
    Session *session = open_copy(0, "");
    ck_assert(!session_send(session, EVENT_CONTINUE));
    start(session);
    ck_assert(!session_send(session, EVENT_SOLVE));
    ck_assert_int_eq(session->phase, PHASE_GUESSING);
}

TEST(a_game_opened_by_mistake_does_not_hide_the_unfinished_one) {
    Session *session = open_copy(0, "");
    start(session);
    miss(session, 2);
    session_send(session, EVENT_BACK);
    start(session);
    session_send(session, EVENT_BACK);
    ck_assert(session_send(session, EVENT_CONTINUE));
    ck_assert_uint_eq(batter_of(session)->clue_count, 2);
}

TEST(of_two_copies_on_one_game_the_slower_catches_up) {
    Session *first = open_copy(0, "");
    Session *second = open_copy(1, "");
    start(first);
    miss(first, 1);
    ck_assert(session_send(second, EVENT_CONTINUE));
    miss(first, 2);
    ck_assert_int_eq(session_play(second, "resign").reason, REASON_OVERTAKEN);
    ck_assert_uint_eq(batter_of(second)->clue_count, 3);
    solve(second);
    ck_assert_int_eq(session_play(first, "resign").reason, REASON_OVERTAKEN);
    ck_assert_int_eq(first->phase, PHASE_SOLVED);
    Tally tally = store_tally(apps[0].store, "baseball", "");
    ck_assert_mem_eq(&tally, (&(Tally){1, 0, 0, 0}), sizeof tally);
}

static Phrase report_of(const Session *session) {
    Buffer lines = {0};
    daily_add_report(session->app, session->match, &lines);
    return phrase_take(&lines);
}

TEST(a_daily_counts_once_and_an_unfinished_one_carries_on) {
    Session *session = open_copy(0, "mode=daily");
    start(session);
    miss(session, 1);
    Session *other = open_copy(1, "mode=daily hard=on");
    start(other);
    ck_assert_uint_eq(batter_of(other)->clue_count, 1);
    solve(other);
    play_games(other, "1");
    ASSERT_CONTAINS(session_take_notice(other), "practice");
    ck_assert_int_eq(store_tally(apps[0].store, "baseball", "").wins, 1);
}

TEST(of_two_dailies_begun_together_only_one_counts) {
    Session *first = open_copy(0, "mode=daily");
    Session *second = open_copy(1, "mode=daily");
    start(first);
    start(second);
    solve(first);
    solve(second);
    ck_assert_int_eq(store_tally(apps[0].store, "baseball", "").wins, 1);
}

TEST(the_streak_at_a_dailys_end_outlives_a_loss_but_not_a_missed_day) {
    static const struct {
        int days_on;
        const char *game;
        const char *streak;
        int days_won;
    } days[] = {{0, "1", ": 1 day\n", 1},
                {1, "2", ": 2 days", 2},
                {2, "1", ": 1 day\n", 1},
                {1, "L", ": 2 days", 0},
                {1, "1", ": 3 days", 1}};
    Session *session = open_copy(0, "mode=daily");
    for (size_t i = 0; i < COUNT_OF(days); i++) {
        now += days[i].days_on * one_day;
        play_games(session, days[i].game);
        ASSERT_CONTAINS(report_of(session).text, days[i].streak);
        RuleSetRecord record = {.rule_set = "mode=daily"};
        daily_put_streak(session->app, &record);
        ck_assert_int_eq(record.streak, days[i].days_won);
    }
}

TEST(the_daily_follows_the_local_date_and_its_share_has_no_guess) {
    Session *session = open_copy(0, "mode=daily");
    setenv("TZ", "EST5", 1);
    play_games(session, "3");
    Phrase report = report_of(session);
    ASSERT_CONTAINS(report.text, "yagu 2026-12-31: 3 guesses\n");
    for (size_t i = 0; i < 3; i++) {
        ASSERT_LACKS(report.text,
                     code_text(baseball_clues(session->match->state, SEAT_FIRST)[i].guess).text);
    }
}

static const char *const rivals[] = {"easy", "normal", "perfect"};

TEST_EACH(under_the_hard_rule_the_computer_obeys_it_too, COUNT_OF(rivals)) {
    Session *session = open_copy(0, phrase("mode=versus hard=on opponent=%s", rivals[_i]).text);
    Random random = random_from_seed(4);
    for (int game = 0; game < 20; game++) {
        for (start(session); session->phase == PHASE_GUESSING;) {
            size_t moves = session->match->log.move_count;
            session_step(session, WAIT_FOR_MOVE);
            session_play(session, baseball_rules
                                      .choose_move(session->seen.state, session->seen.seat,
                                                   LEVEL_EASY, &random)
                                      .text);
            ck_assert_uint_gt(session->match->log.move_count, moves);
        }
    }
}
