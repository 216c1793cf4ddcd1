/* Two rooms in this process, on a clock that the test moves. */
#include "baseball/rules/live.h"
#include "support/test.h"
#include "yagu/base/system.h"
#include "yagu/frame/room/room.h"

#include <sqlite3.h>

enum { HOST, GUEST };

static App apps[TWO_SEATS];
static Milliseconds ahead;

static void step(void) {
    for (size_t side = 0; side < TWO_SEATS; side++) {
        if (apps[side].room != NULL) {
            room_serve(apps[side].room, monotonic_now() + ahead);
        }
    }
    system_wait(NULL, 0, 1, NULL);
}

#define UNTIL(condition)                                                                           \
    for (Milliseconds began = monotonic_now(); !(condition); step())                               \
    ck_assert_msg(monotonic_now() - began < 40000, "never: %s", #condition)

static void play(size_t side, const char *move) {
    UNTIL(room_awaits_player(apps[side].room));
    ck_assert(!refused(room_play(apps[side].room, move)));
}

static void begin(const char *first_guess) {
    apps[HOST] = app_open(scratch_path("host").text, 1, app_system_clock);
    apps[GUEST] = app_open(scratch_path("guest").text, 2, app_system_clock);
    Room *host = room_host(&apps[HOST], &(Setup){0}, &(Address){"127.0.0.1", 0}, &(Name){"Ann"},
                           &(NetFault){NET_FINE});
    room_join(&apps[GUEST], &host->invitation, &(Name){"Bo"});
    play(HOST, "713");
    play(GUEST, "456");
    play(HOST, first_guess);
    UNTIL(room_awaits_player(apps[GUEST].room));
}

static void come_back(size_t side) {
    StoredRoom stored;
    ck_assert(room_find_waiting(&apps[side], ROOMS_FRESH, &stored));
    ck_assert_ptr_nonnull(room_resume(&apps[side], &stored, &(NetFault){NET_FINE}));
}

static Outcome outcome(size_t side) {
    UNTIL(match_is_over(apps[side].room->session->match));
    return match_outcome(apps[side].room->session->match);
}

TEST(a_walkover_can_be_claimed_from_one_who_stays_away_but_not_from_one_who_thinks) {
    begin("465");
    Room *host = apps[HOST].room;
    for (int second = 0; second < 2 * CLAIM_AFTER_MS / 1000; second++, ahead += 1000) {
        step();
        ck_assert(!room_allows(host, ROOM_CLAIM));
    }
    ck_assert(room_close(apps[GUEST].room));
    UNTIL(room_rival(host)->attendance == ATTENDANCE_AWAY);
    ck_assert(!room_do(host, ROOM_CLAIM));
    ahead += CLAIM_AFTER_MS;
    step();
    ck_assert(room_do(host, ROOM_CLAIM));
    come_back(GUEST);
    ck_assert_int_eq(outcome(HOST), OUTCOME_WALKOVER);
    ck_assert_int_eq(outcome(GUEST), OUTCOME_NONE);
}

TEST(an_ending_that_has_not_arrived_keeps_the_room_for_one_more_try) {
    begin("456");
    play(GUEST, "713");
    UNTIL(match_is_over(apps[GUEST].room->session->match));
    ck_assert(room_close(apps[HOST].room)); /* before it has read the guest's secret */
    room_do(apps[GUEST].room, ROOM_LEAVE);
    ck_assert(room_close(apps[GUEST].room));
    come_back(HOST);
    ck_assert(!match_is_over(apps[HOST].room->session->match));
    come_back(GUEST);
    ck_assert_int_eq(outcome(HOST), OUTCOME_DRAW);
}

static void tamper(size_t side, const char *sql) {
    room_close(apps[GUEST].room);
    room_close(apps[HOST].room);
    sqlite3 *database = NULL;
    sqlite3_open(store_path(apps[side].store), &database);
    ck_assert_int_eq(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(database);
    come_back(HOST);
    come_back(GUEST);
}

/* Two secrets, two guesses and their calls. */
enum { MOVES = 6 };

TEST_EACH(a_side_gets_back_whatever_it_has_lost_even_its_secret, TWO_SEATS *MOVES) {
    begin("789");
    play(GUEST, "123");
    UNTIL(apps[GUEST].room->session->match->log.move_count == MOVES);
    tamper((size_t)_i % TWO_SEATS,
           phrase("DELETE FROM moves WHERE number >= %d", _i / TWO_SEATS).text);
    play(HOST, "465");
    play(GUEST, "713");
    ck_assert_int_eq(outcome(HOST), OUTCOME_LOSS);
    ck_assert_int_eq(outcome(GUEST), OUTCOME_WIN);
    for (size_t side = 0; side < TWO_SEATS; side++) {
        const Baseball *game = apps[side].room->session->match->state;
        ck_assert_int_eq(live_cheater(game), SEAT_NOBODY);
        ck_assert_str_eq(code_text(baseball_clues(game, SEAT_FIRST)->guess).text, "789");
        ck_assert_str_eq(code_text(baseball_clues(game, SEAT_SECOND)->guess).text, "123");
    }
}

TEST(a_side_that_has_come_back_makes_no_move_before_it_has_heard_from_the_other) {
    begin("789");
    room_close(apps[GUEST].room);
    room_close(apps[HOST].room);
    come_back(GUEST);
    ck_assert_int_eq(room_play(apps[GUEST].room, "123").reason, REASON_NOT_NOW);
    ck_assert(!refused(room_play(apps[GUEST].room, "resign")));
    ck_assert(!((const Baseball *)apps[GUEST].room->session->match->state)->batters[1].resigned);
    come_back(HOST);
    ck_assert_int_eq(outcome(GUEST), OUTCOME_LOSS);
    ck_assert_int_eq(outcome(HOST), OUTCOME_WIN);
}

TEST_EACH(logs_that_have_gone_different_ways_give_no_result_and_blame_nobody, TWO_SEATS) {
    begin("789");
    play(GUEST, "123");
    UNTIL(apps[GUEST].room->session->match->log.move_count == MOVES);
    tamper((size_t)_i, _i == HOST ? "UPDATE moves SET move = '@0 798' WHERE move = '@0 789'"
                                  : "UPDATE moves SET move = '@1 124' WHERE move = '@1 123'");
    for (size_t side = 0; side < TWO_SEATS; side++) {
        ck_assert_int_eq(outcome(side), OUTCOME_NONE);
        ck_assert_int_eq(room_phase(apps[side].room), ROOM_FINISHED);
    }
}

TEST(a_guest_who_has_thought_for_a_while_keeps_the_connection) {
    begin("789");
    Room *guest = apps[GUEST].room;
    guest->now -= 3000; /* as long ago as it was last served */
    ck_assert(!refused(room_play(guest, "123")));
    room_serve(guest, monotonic_now());
    ck_assert_int_eq(guest->fault, NET_FINE);
}

static Microseconds seconds_thought;

static Microseconds thinkers_clock(void) {
    return seconds_thought * MICROSECONDS_PER_SECOND;
}

TEST(each_guess_in_versus_gets_the_whole_time) {
    Setup rules = {0};
    setup_put(&rules, "time", "10");
    apps[HOST] = app_open(scratch_path("host").text, 1, thinkers_clock);
    apps[GUEST] = app_open(scratch_path("guest").text, 2, thinkers_clock);
    Room *host = room_host(&apps[HOST], &rules, &(Address){"127.0.0.1", 0}, &(Name){"Ann"},
                           &(NetFault){NET_FINE});
    room_join(&apps[GUEST], &host->invitation, &(Name){"Bo"});
    play(HOST, "713");
    seconds_thought += 60; /* a secret is not timed */
    play(GUEST, "456");
    for (size_t turn = 0; turn < 4; turn++) {
        UNTIL(host->timed == (Seat)(turn % TWO_SEATS));
        seconds_thought += 9;
        step();
        ck_assert_int_eq(room_time_left(host), 1);
        play(turn % TWO_SEATS, phrase("12%zu", turn + 3).text);
    }
    UNTIL(room_awaits_player(host));
    seconds_thought += 10;
    ck_assert_int_eq(outcome(HOST), OUTCOME_LOSS);
    ck_assert_int_eq(outcome(GUEST), OUTCOME_WIN);
}
