#include "support/test.h"
#include "yagu/base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

enum { PIPES = 40, LONG_MS = 20000 };

TEST(a_pipe_never_blocks_and_is_not_inherited) {
    int ends[2];
    ck_assert(system_pipe(ends));
    for (int i = 0; i < 2; i++) {
        ck_assert_int_ne(fcntl(ends[i], F_GETFL) & O_NONBLOCK, 0);
        ck_assert_int_ne(fcntl(ends[i], F_GETFD) & FD_CLOEXEC, 0);
    }
    ck_assert(!system_adopt(-1));
}

TEST(a_wait_marks_just_the_ready_ones_among_many) {
    struct pollfd watched[PIPES + 1] = {[PIPES] = {.fd = -1, .events = POLLIN, .revents = POLLIN}};
    int ends[PIPES][2];
    for (int i = 0; i < PIPES; i++) {
        ck_assert(system_pipe(ends[i]));
        watched[i] = (struct pollfd){.fd = ends[i][0], .events = POLLIN};
    }
    ck_assert_int_eq(system_wait(watched, PIPES + 1, 1, NULL), 0);
    ck_assert_int_eq(write(ends[3][1], "x", 1), 1);
    close(ends[PIPES - 1][1]);
    ck_assert_int_eq(system_wait(watched, PIPES + 1, -1, NULL), 2);
    for (int i = 0; i <= PIPES; i++) {
        ck_assert_int_eq(watched[i].revents != 0, i == 3 || i == PIPES - 1);
    }
}

TEST(a_wait_tells_writable_from_readable) {
    int ends[2];
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
    struct pollfd watched = {.fd = ends[0], .events = POLLIN | POLLOUT};
    ck_assert_int_eq(system_wait(&watched, 1, LONG_MS, NULL), 1);
    ck_assert_int_eq(watched.revents, POLLOUT);
    ck_assert_int_eq(write(ends[1], "x", 1), 1);
    ck_assert_int_eq(system_wait(&watched, 1, LONG_MS, NULL), 1);
    ck_assert_int_eq(watched.revents, POLLIN | POLLOUT);
}

TEST(a_wait_reports_a_terminal_that_has_gone) {
    int window = posix_openpt(O_RDWR | O_NOCTTY);
    ck_assert(window >= 0 && grantpt(window) == 0 && unlockpt(window) == 0);
    struct pollfd watched = {.fd = open(ptsname(window), O_RDWR | O_NOCTTY), .events = POLLIN};
    ck_assert_int_eq(write(window, "x\n", 2), 2);
    ck_assert_int_eq(system_wait(&watched, 1, LONG_MS, NULL), 1);
    ck_assert_int_eq(watched.revents, POLLIN);
    close(window);
    ck_assert_int_eq(system_wait(&watched, 1, LONG_MS, NULL), 1);
    ck_assert_int_ne(watched.revents & POLLHUP, 0);
}

static void ignore(int signal_number) {
    (void)signal_number;
}

TEST(a_signal_that_came_while_blocked_ends_the_next_wait) {
    sigset_t blocked;
    sigset_t sleeping_mask;
    sigemptyset(&blocked);
    sigaddset(&blocked, SIGUSR1);
    sigprocmask(SIG_BLOCK, &blocked, &sleeping_mask);
    signal(SIGUSR1, ignore);
    raise(SIGUSR1);
    struct pollfd nothing = {.fd = -1};
    ck_assert_int_eq(system_wait(&nothing, 1, 1, NULL), 0);
    int ready = system_wait(&nothing, 1, LONG_MS, &sleeping_mask);
    int cause = errno;
    ck_assert_int_eq(ready, -1);
    ck_assert_int_eq(cause, EINTR);
}
