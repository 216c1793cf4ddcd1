/* Two rooms in this process, on a clock that the test moves. */
#include "support/test.h"
#include "yagu/app/room.h"
#include "yagu/base/system.h"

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

static void play(size_t side, Duty duty, const char *move) {
    UNTIL(room_duty(apps[side].room) == duty);
    ck_assert(!refused(room_play(apps[side].room, move)));
}

static void begin(const char *first_guess) {
    apps[HOST] = app_open(scratch_path("host").text, 1, app_system_clock);
    apps[GUEST] = app_open(scratch_path("guest").text, 2, app_system_clock);
    Room *host = room_host(&apps[HOST], &(Setup){0}, &(Address){"127.0.0.1", 0}, &(Name){"Ann"},
                           &(NetFault){NET_FINE});
    room_join(&apps[GUEST], &host->invitation, &(Name){"Bo"});
    play(HOST, DUTY_SECRET, "713");
    play(GUEST, DUTY_SECRET, "456");
    play(HOST, DUTY_GUESS, first_guess);
    UNTIL(room_duty(apps[GUEST].room) == DUTY_GUESS);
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

TEST(the_win_can_be_claimed_from_one_who_stays_away_but_not_from_one_who_thinks) {
    begin("456");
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
    ck_assert_int_eq(outcome(HOST), OUTCOME_WIN);
    ck_assert_int_eq(outcome(GUEST), OUTCOME_LOSS);
}

TEST(an_ending_that_has_not_arrived_keeps_the_room_for_one_more_try) {
    begin("456");
    play(GUEST, DUTY_GUESS, "713");
    UNTIL(match_is_over(apps[GUEST].room->session->match));
    ck_assert(room_close(apps[HOST].room)); /* before it has read the guest's secret */
    room_do(apps[GUEST].room, ROOM_LEAVE);
    ck_assert(room_close(apps[GUEST].room));
    come_back(HOST);
    ck_assert(!match_is_over(apps[HOST].room->session->match));
    come_back(GUEST);
    ck_assert_int_eq(outcome(HOST), OUTCOME_DRAW);
}

/* As a power cut might: all but the two seals. */
static void lose_moves(size_t side) {
    room_close(apps[GUEST].room);
    room_close(apps[HOST].room);
    sqlite3 *database = NULL;
    sqlite3_open(store_path(apps[side].store), &database);
    ck_assert_int_eq(sqlite3_exec(database, "DELETE FROM moves WHERE number > 1", NULL, NULL, NULL),
                     SQLITE_OK);
    sqlite3_close(database);
    come_back(HOST);
    come_back(GUEST);
}

TEST(a_hint_that_was_lost_is_given_again) {
    begin("789");
    UNTIL(((Baseball *)apps[HOST].room->session->seen.state)->batters[SEAT_FIRST].clue_count == 1);
    lose_moves(GUEST);
    play(GUEST, DUTY_GUESS, "713");
    ck_assert_int_eq(outcome(GUEST), OUTCOME_WIN);
    ck_assert_int_eq(outcome(HOST), OUTCOME_LOSS);
}

TEST_EACH(a_side_that_has_lost_moves_it_sent_says_so_and_loses, TWO_SEATS) {
    begin("789");
    play(GUEST, DUTY_GUESS, "123");
    UNTIL(((Baseball *)apps[HOST].room->session->seen.state)->batters[SEAT_SECOND].clue_count == 1);
    lose_moves((size_t)_i);
    ck_assert_int_eq(outcome((size_t)_i), OUTCOME_LOSS);
    ck_assert_int_eq(apps[_i].room->fault, NET_OUT_OF_STEP);
    ck_assert_int_eq(outcome((size_t)!_i), OUTCOME_WIN);
}
