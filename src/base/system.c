#include "yagu/base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <sys/random.h>
#endif

/* macOS has no ppoll, and its poll cannot watch a terminal. The tests build this branch on every
 * system, by defining WAIT_WITH_PSELECT. */
#if defined(__APPLE__) || defined(WAIT_WITH_PSELECT)

static bool is_gone_terminal(int descriptor) {
    int waiting = 0;
    if (ioctl(descriptor, FIONREAD, &waiting) != 0) {
        return errno == EIO || errno == ENXIO || errno == EBADF;
    }
    return waiting == 0 && isatty(descriptor);
}

static short events_of(int descriptor, fd_set *readable, fd_set *writable) {
    int events = FD_ISSET(descriptor, writable) ? POLLOUT : 0;
    if (FD_ISSET(descriptor, readable)) {
        events |= is_gone_terminal(descriptor) ? POLLIN | POLLHUP : POLLIN;
    }
    return (short)events;
}

static int wait_until(struct pollfd *watched, size_t count, const struct timespec *limit,
                      const sigset_t *sleeping_mask) {
    fd_set readable;
    fd_set writable;
    FD_ZERO(&readable);
    FD_ZERO(&writable);
    int highest = -1;
    for (struct pollfd *one = watched; one < watched + count; one++) {
        one->revents = 0;
        if (one->fd >= FD_SETSIZE) {
            errno = EINVAL;
            return -1;
        }
        if (one->fd >= 0 && (one->events & POLLIN) != 0) {
            FD_SET(one->fd, &readable);
        }
        if (one->fd >= 0 && (one->events & POLLOUT) != 0) {
            FD_SET(one->fd, &writable);
        }
        highest = one->fd > highest ? one->fd : highest;
    }
    if (pselect(highest + 1, &readable, &writable, NULL, limit, sleeping_mask) < 0) {
        return -1;
    }
    int ready = 0;
    for (struct pollfd *one = watched; one < watched + count; one++) {
        if (one->fd >= 0) {
            one->revents = events_of(one->fd, &readable, &writable);
            ready += one->revents != 0;
        }
    }
    return ready;
}

#else

static int wait_until(struct pollfd *watched, size_t count, const struct timespec *limit,
                      const sigset_t *sleeping_mask) {
    return ppoll(watched, (nfds_t)count, limit, sleeping_mask);
}

#endif

int system_wait(struct pollfd *watched, size_t count, int timeout_ms,
                const sigset_t *sleeping_mask) {
    struct timespec limit = {timeout_ms / 1000, timeout_ms % 1000 * 1000000L};
    return wait_until(watched, count, timeout_ms < 0 ? NULL : &limit, sleeping_mask);
}

bool system_adopt(int descriptor) {
    int flags = fcntl(descriptor, F_GETFL);
    return flags >= 0 && fcntl(descriptor, F_SETFL, flags | O_NONBLOCK) == 0 &&
           fcntl(descriptor, F_SETFD, FD_CLOEXEC) == 0;
}

/* macOS has no pipe2. */
bool system_pipe(int ends[2]) {
    if (pipe(ends) == 0) {
        if (system_adopt(ends[0]) && system_adopt(ends[1])) {
            return true;
        }
        close(ends[0]);
        close(ends[1]);
    }
    ends[0] = ends[1] = -1;
    return false;
}

bool system_socket_pair(int ends[2]) {
    return socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 &&
           fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 && fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

Phrase system_path_beside(const char *name) {
    char link[PATH_MAX] = "/proc/self/exe";
#ifdef __APPLE__
    _NSGetExecutablePath(link, &(uint32_t){sizeof link});
#endif
    char own[PATH_MAX];
    return realpath(link, own) != NULL
               ? phrase("%.*s/%s", (int)(strrchr(own, '/') - own), own, name)
               : (Phrase){""};
}

bool system_entropy(void *bytes, size_t length) {
    return getentropy(bytes, length) == 0;
}
