/* The door's bounds. Callers come from several addresses of the loopback network. */
#include "porch.h"
#include "ssh/mistakes.h"
#include "yagu/base/clock.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_VISITS = 64, PATIENCE_MS = 30000 };

static void open_hasty_door(void) {
    Phrase yagu = lone_yagu();
    file_copy(HASTY_DOOR, scratch_path("yagu-door").text);
    chmod(scratch_path("yagu-door").text, S_IRWXU);
    ck_assert_int_eq(symlink(phrase("%s-guest", yagu_path()).text, scratch_path("yagu-guest").text),
                     0);
    porch_open_with(yagu.text, WORDS("--mode", "derby"));
}

static int knock(const char *from) {
    return call_port(from, (int)strtol(porch.port.text, NULL, 10));
}

/* Whether the door says something, rather than hanging up. */
static bool is_answered(int caller) {
    char greeting[4096];
    ck_assert_int_eq(poll(&(struct pollfd){caller, POLLIN, 0}, 1, PATIENCE_MS), 1);
    return read(caller, greeting, sizeof greeting) > 0;
}

static bool is_still_open(int caller) {
    return poll(&(struct pollfd){caller, POLLIN, 0}, 1, 0) == 0;
}

/* The knock that follows shows that the door has taken the signal. */
static void skip_a_minute(void) {
    pid_t door = child_of(porch.ann->process);
    ck_assert(door > 0 && kill(door, SIGUSR1) == 0 && is_answered(knock("127.0.0.9")));
}

TEST(wrong_codes_and_tickets_shut_an_address_out_for_a_minute) {
    open_hasty_door();
    last_words(ssh_run(WORDS("-b", "127.0.0.2", "root@127.0.0.1")), 255);
    Peer *guesser = ssh_from("127.0.0.2", "0000-0000-0000");
    for (int i = 2; i < MOST_MISTAKES; i++) {
        AWAIT(guesser, "That ticket is wrong.");
        ck_assert(is_answered(knock("127.0.0.2")));
        peer_type(guesser, "0000-0000-0000\n");
    }
    AWAIT(guesser, "That ticket is wrong.");
    ck_assert(!is_answered(knock("127.0.0.2")));
    peer_type(guesser, "0000-0000-0000\n");
    last_words(guesser, 255);
    ck_assert(is_answered(knock("127.0.0.3")));
    skip_a_minute();
    ck_assert(is_answered(knock("127.0.0.2")));
}

TEST(a_caller_has_two_minutes_to_give_a_name) {
    open_hasty_door();
    Peer *bo = ssh_as("Bo");
    AWAIT(porch.ann, "Bo is here.");
    int silent = knock("127.0.0.2");
    ck_assert(is_answered(silent));
    Peer *undecided = ssh_run(WORDS(porch.destination.text));
    AWAIT(undecided, "Name : ");
    skip_a_minute();
    ck_assert(is_still_open(silent));
    skip_a_minute();
    ck_assert(!is_answered(silent));
    last_words(undecided, 255);
    peer_type(porch.ann, "\n");
    AWAIT(bo, "Enter a number");
}

TEST(a_flood_of_callers_displaces_only_its_own) {
    porch_open(WORDS("--mode", "derby"));
    Peer *slow = ssh_run(WORDS(porch.destination.text));
    AWAIT(slow, "Name : ");
    int flood[MOST_VISITS];
    for (size_t i = 0; i < MOST_VISITS; i++) {
        flood[i] = knock("127.0.0.2");
        ck_assert(is_answered(flood[i]));
    }
    ck_assert(!is_answered(flood[0]));
    ck_assert(is_still_open(flood[1]));
    peer_type(slow, "Bo\n");
    AWAIT(porch.ann, "Bo is here.");
    ssh_as("Cy");
    AWAIT(porch.ann, "Cy is here.");
}

/* The flood is 24 kB more than a burst, which is three seconds' worth. No machine is too slow. */
TEST(a_stuck_guest_and_a_flooding_one_hold_up_nobody) {
    enum { LINES = 28, LENGTH = 2000 };
    porch_open(WORDS("--mode", "derby"));
    Peer *guests[3];
    for (size_t i = 0; i < COUNT_OF(guests); i++) {
        guests[i] = ssh_as(WORDS("Stuck", "Flood", "Bo")[i]);
        AWAIT(porch.ann, " is here.");
    }
    peer_type(porch.ann, "\n");
    AWAIT(guests[1], "Enter a number");
    ck_assert_int_eq(kill(guests[0]->process, SIGSTOP), 0);
    Buffer flood = {0};
    for (int i = 0; i < LINES; i++) {
        buffer_repeat(&flood, " ", LENGTH);
        buffer_add(&flood, "note 1 in\n");
    }
    buffer_add(&flood, "713\n");
    Milliseconds began = monotonic_now();
    peer_type(guests[1], flood.data);
    buffer_free(&flood);
    peer_type(guests[2], "123\n456\n713\n");
    AWAIT(porch.ann, "Bo, guess 3 : 3 strikes");
    AWAIT(guests[1], "Enter a number : 3 strikes");
    ck_assert_int_gt(monotonic_now() - began, 2000);
}
