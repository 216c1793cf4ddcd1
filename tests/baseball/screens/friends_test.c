/* The guests are rooms in this process, which call the host over loopback. */
#include "baseball/rules/baseball.h"
#include "support/stage/scene.h"
#include "yagu/base/system.h"
#include "yagu/frame/room/room.h"

#define HOST "host --listen 127.0.0.1:0 --name Ann --draws 7,1,3,2,4,6"
#define CLUB HOST " --mode derby --watch --time 120 --rounds 2"

static App guests[MOST_PLAYERS];
static size_t guest_count;
static App *host;

static void step(void) {
    room_serve(host->room, monotonic_now());
    for (size_t i = 0; i < guest_count; i++) {
        if (guests[i].room != NULL) {
            room_serve(guests[i].room, monotonic_now());
        }
    }
    system_wait(NULL, 0, 0, NULL);
}

#define UNTIL(condition)                                                                           \
    for (Milliseconds began = monotonic_now(); !(condition); step())                               \
    ck_assert_msg(monotonic_now() - began < 40000, "never: %s", #condition)

static void invite(App *app, size_t count) {
    static const char *const names[] = {"Bo", "민준", "Maximilianus", "서연", "Di"};
    for (size_t i = 0; i < guest_count; i++) {
        if (guests[i].room != NULL) {
            room_close(guests[i].room);
        }
        app_close(&guests[i]);
    }
    host = app;
    for (guest_count = 0; guest_count < count;) {
        App *guest = &guests[guest_count];
        *guest = app_open("guests", 1, app->clock);
        Name name;
        answer_name(names[guest_count++ % COUNT_OF(names)], ROOM_NAME_LIMIT, &name);
        room_join(guest, &app->room->invitation, &name);
        UNTIL(guest->room->is_in);
    }
    /* The real port and code differ each time. */
    invitation_parse("127.0.0.1:7134/7K3M-9QXT-2BHD", &app->room->invitation);
}

static void play(App *app, const char *move) {
    const Session *session = host->room->session;
    UNTIL(room_awaits_player(app->room));
    size_t moves = session->match->log.move_count;
    ck_assert(!refused(room_play(app->room, move)));
    bool awaits_call = !room_has_referee(host->room) && moves >= TWO_SEATS;
    UNTIL(session->match->log.move_count > moves + awaits_call);
}

static void nobody(App *app) {
    invite(app, 0);
}

static void versus_begun(App *app) {
    invite(app, 1);
}

static void versus_midway(App *app) {
    invite(app, 1);
    static const char *const moves[] = {"713", "456", "465", "123", "789", "145"};
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        play(i % 2 == 0 ? app : &guests[0], moves[i]);
    }
}

static void versus_alone(App *app) {
    versus_midway(app);
    room_close(guests[0].room);
    UNTIL(room_rival(app->room)->attendance == ATTENDANCE_AWAY);
}

static void versus_won(App *app) {
    versus_midway(app);
    play(app, "456");
    play(&guests[0], "671");
    UNTIL(match_is_over(app->room->session->match));
}

/* Bo's machine shows another secret than the one that it sealed. */
static void versus_cheated(App *app) {
    versus_midway(app);
    ((Baseball *)guests[0].room->session->match->state)->batters[SEAT_FIRST].target =
        (Code){3, {5, 4, 6}};
    play(app, "resign");
    UNTIL(match_is_over(app->room->session->match));
}

static void class_gathered(App *app) {
    invite(app, (size_t)room_capacity(app->room) - 1);
}

static void start(App *app) {
    UNTIL(room_allows(app->room, ROOM_START));
    ck_assert(room_do(app->room, ROOM_START) && room_do(app->room, ROOM_HURRY));
}

static void derby_midway(App *app) {
    static const char *const guesses[] = {"123", "458", "371", "718", "713"};
    class_gathered(app);
    start(app);
    if (!room_is_watching(app->room)) {
        play(app, "149");
    }
    for (size_t i = 0; i < 12; i++) {
        for (size_t guess = i % 3; guess <= i % 3 + i % 4 && guess < COUNT_OF(guesses); guess++) {
            play(&guests[i], guesses[guess]);
        }
    }
    play(&guests[12], "resign");
}

static void derby_left_to_the_host(App *app) {
    invite(app, 1);
    start(app);
    play(&guests[0], "resign");
}

/* The guests take more and more guesses from `first` on, and the last gives up. */
static void play_round(App *app, const char *secret, size_t first) {
    static const char *const misses[] = {"458", "451", "129", "371"};
    start(app);
    for (size_t i = 0; i < guest_count; i++) {
        size_t guest = (first + i) % guest_count;
        for (size_t miss = 0; miss <= i / 3; miss++) {
            play(&guests[guest], misses[miss]);
        }
        play(&guests[guest], i + 1 < guest_count ? secret : "resign");
    }
    if (!room_is_watching(app->room)) {
        play(app, "456");
        play(app, secret);
    }
    UNTIL(!room_awaits_player(guests[0].room) && room_phase(guests[0].room) != ROOM_PLAYING);
}

static void one_round(App *app) {
    invite(app, 10);
    play_round(app, "713", 0);
}

static void two_rounds(App *app) {
    one_round(app);
    play_round(app, "246", 2);
}

static void second_round_midway(App *app) {
    one_round(app);
    start(app);
    for (size_t i = 0; i < guest_count; i++) {
        play(&guests[i], i % 2 == 0 ? "429" : "716");
        play(&guests[i], i % 3 == 0 ? "246" : "645");
    }
}

static void puzzle_begun(App *app) {
    invite(app, 3);
    start(app);
    play(&guests[1], "123");
}

static const Scene finished_derby = {"", HOST " --mode derby", "ey", .arrange = derby_midway};

static const Scene friends[] = {
    {"menu", "", "f"},
    {"host_form", "", "fd"},
    {"join_form", "", "fjnonsense<Enter>"},
    {"invitation", HOST, .arrange = nobody, .every_size = true},
    {"help", HOST " --mode derby", "?", .arrange = nobody},
    {"secret", HOST, "71", .arrange = versus_begun, .hides = "71"},
    {"versus", HOST, "<Tab>4<Tab>45", .arrange = versus_midway, .every_size = true},
    {"away", HOST, "<Esc>", .arrange = versus_alone},
    {"versus_won", HOST, .arrange = versus_won, .every_size = true},
    {"versus_cheated", HOST, .arrange = versus_cheated, .every_size = true},
    {"waiting_room", HOST " --mode derby", .arrange = class_gathered},
    {"derby", HOST " --mode derby", .arrange = derby_midway, .every_size = true,
     .stores_large = true, .hides = "458"},
    {"derby_mid_pitch", HOST " --mode derby", "<Midway>731<Enter>", .arrange = derby_midway},
    {"derby_found", HOST " --mode derby", "713<Enter>", .arrange = derby_midway},
    {"esc_during_the_last_call", HOST " --mode derby", "<Midway>713<Enter><Esc>",
     .arrange = derby_left_to_the_host},
    {"derby_over", HOST " --mode derby", "ey", .arrange = derby_midway},
    {"projector", CLUB, .arrange = derby_midway, .every_size = true, .stores_large = true,
     .hides = "458"},
    {"projector_second_round", CLUB, .arrange = second_round_midway, .hides = "429"},
    {"projector_paged", CLUB, "<Midway><PageDown>", .arrange = derby_midway, .shows = "2/2"},
    {"projector_turning", CLUB, "<Midway*26>", .arrange = derby_midway, .shows = "2/2"},
    {"countdown", CLUB, "<Enter>", .arrange = one_round},
    {"own_place", HOST " --mode derby", .arrange = one_round, .every_size = true},
    {"podium", HOST " --mode derby --watch --rounds 2", "<Midway*32>", .arrange = two_rounds,
     .every_size = true, .stores_large = true},
    {"commonest_mistake", CLUB, "t", .arrange = one_round},
    {"mistake_closed", CLUB, "t<Esc>", .arrange = one_round, .shows = "9 of 10 home",
     .hides = "Leave the room"},
    {"members", CLUB, "m<Down*3>nMax<Enter><Down>x<Up><Enter>", .arrange = one_round,
     .hides = "Maximilianus "},
    {"anyones_review", CLUB, "m<Down*5>r", .arrange = one_round},
    {"puzzle_race", "host --listen 127.0.0.1:0 --name Ann --mode puzzle", "987<Enter>",
     .arrange = puzzle_begun},
    {"derby_replay", "replay", "<Right*9>", .earlier = &finished_derby},
};

AREA(friends)
