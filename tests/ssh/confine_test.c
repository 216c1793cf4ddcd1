/* What the programs hold, and what the kernel lets them do. */
#include "porch.h"
#include "ssh/confine.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/syscall.h>
#endif

enum { LANDLOCK_FILES = 1, LANDLOCK_PORTS = 4, LANDLOCK_SIGNALS = 6 };

static long landlock_version(void) {
#ifdef SYS_landlock_create_ruleset
    return syscall(SYS_landlock_create_ruleset, NULL, 0, 1);
#else
    return 0;
#endif
}

/* A letter for each thing that worked. */
static Phrase try_things(int own_port, int other_port) {
    Buffer worked = {0};
    buffer_add(&worked, open(scratch_path("open/words").text, O_RDONLY) >= 0 ? "a" : "");
    buffer_add(&worked, call_port("127.0.0.1", own_port) >= 0 ? "b" : "");
    buffer_add(&worked, kill(getppid(), 0) == 0 ? "S" : "");
    buffer_add(&worked, call_port("127.0.0.1", other_port) >= 0 ? "P" : "");
    buffer_add(&worked, open(scratch_path("grades").text, O_RDONLY) >= 0 ? "R" : "");
    buffer_add(&worked, open(scratch_path("open/words").text, O_WRONLY) >= 0 ? "W" : "");
    buffer_add(&worked, unlink(scratch_path("grades").text) == 0 ? "D" : "");
    return phrase_take(&worked);
}

TEST(the_kernel_denies_all_that_its_landlock_can) {
    mkdir(scratch_path("open").text, S_IRWXU);
    file_write(scratch_path("open/words").text, "x", 1);
    file_write(scratch_path("grades").text, "x", 1);
    int ports[2];
    own_listener(&ports[0]);
    own_listener(&ports[1]);
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    Phrase worked = {""};
    if (fork() == 0) {
        if (confine(WORDS(scratch_path("open").text), ports[0])) {
            worked = try_things(ports[0], ports[1]);
        }
        _exit(write(ends[1], &worked, sizeof worked) < 0);
    }
    close(ends[1]);
    ck_assert_int_eq(read(ends[0], &worked, sizeof worked), sizeof worked);
    long version = landlock_version();
    ck_assert_str_eq(worked.text, version >= LANDLOCK_SIGNALS ? "ab"
                                  : version >= LANDLOCK_PORTS ? "abS"
                                  : version >= LANDLOCK_FILES ? "abSP"
                                                              : "abSPRWD");
}

static const char *about(pid_t process, const char *command) {
    return last_words(
        peer_run(WORDS("sh", "-c"), WORDS(phrase("cd /proc/%d && %s", process, command).text)), 0);
}

TEST(a_connection_and_its_guest_are_confined_and_hold_nothing_of_the_hosts) {
    file_write(scratch_path("grades").text, "x", 1);
    ck_assert_int_ge(open(scratch_path("grades").text, O_RDONLY), 0); /* the host inherits it */
    porch_open(WORDS("--mode", "derby"));
    AWAIT(ssh_run(WORDS("-o", "SetEnv=TERMINFO=/tmp TMUX=1 LANG=en_GB", porch.destination.text)),
          "Name : ");
    pid_t connection = child_of(child_of(porch.ann->process));
    const pid_t processes[] = {connection, child_of(connection)};
    for (size_t i = 0; i < COUNT_OF(processes); i++) {
        const char *limits = about(processes[i], "tr -s ' ' <limits");
        ASSERT_CONTAINS(limits, "Max cpu time 600 605 ");
        ASSERT_CONTAINS(limits, "Max file size 0 0 ");
        ASSERT_CONTAINS(about(processes[i], "cat status"),
                        landlock_version() > 0 ? "NoNewPrivs:\t1" : "NoNewPrivs:");
        ASSERT_LACKS(about(processes[i], "ls -l fd/ && cat maps"), scratch_path("").text);
    }
    ck_assert_str_eq(about(processes[1], "xargs -0 <environ"), "TERM=dumb LANG=en_US.UTF-8\n");
}

static bool has_symbol(const char *program, const char *symbol) {
    Peer *search =
        peer_run(WORDS("sh", "-c", "nm \"$0\" | grep -qE \" $1(@|$)\"", program), WORDS(symbol));
    return peer_exit_status(search) == 0;
}

TEST(a_guests_program_lacks_the_rest_of_yagu_and_yagu_lacks_libssh) {
    static const char *const rest[] = {
        "cli_main",           "arcade_feature",      "tools_feature",        "baseball_feature",
        "codes_open",         "door_open",           "lobby_screen_open",    "friends_screen_open",
        "join_screen_open",   "records_screen_open", "settings_screen_open", "puzzle_screen_open",
        "season_screen_open", "today_open"};
    for (size_t i = 0; i < COUNT_OF(rest); i++) {
        ck_assert_msg(has_symbol(yagu_path(), rest[i]), "yagu has no %s", rest[i]);
        ck_assert_msg(!has_symbol(phrase("%s-guest", yagu_path()).text, rest[i]),
                      "the guest has %s", rest[i]);
    }
    ck_assert(has_symbol(phrase("%s-door", yagu_path()).text, "ssh_[a-z_]*new"));
    ck_assert(!has_symbol(yagu_path(), "ssh_[a-z_]*new"));
}
