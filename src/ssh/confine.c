#include "confine.h"

#include <stddef.h>
#include <stdint.h>
#include <sys/resource.h>

#ifdef __linux__
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>
#endif

#ifndef __has_feature
#define __has_feature(feature) 0 /* NOLINT(bugprone-reserved-identifier): gcc lacks it */
#endif

enum { MOST_DESCRIPTORS = 64, LAST_WORDS_PROCESSOR_SECONDS = 5 };

#ifdef SYS_landlock_create_ruleset

/* The kernel's interface is spelled out here, since its headers are often older than it is. */
enum { RIGHTS_TO_FILES, RIGHTS_TO_PORTS, RIGHTS_TO_OTHER_PROCESSES, KINDS_OF_RIGHT };
enum { RULE_FOR_PATH = 1, RULE_FOR_PORT = 2, READ_FILE = 1 << 2, CONNECT_BY_TCP = 1 << 1 };

typedef struct {
    uint64_t rights;
    union {
        int32_t folder;
        uint64_t port;
    };
} Rule;

static int new_ruleset(const uint64_t denied[KINDS_OF_RIGHT]) {
    return (int)syscall(SYS_landlock_create_ruleset, denied, KINDS_OF_RIGHT * sizeof *denied, 0);
}

/* Each kernel knows more rights than the last, and takes none that it does not know. Asking bit by
 * bit denies also those that are newer than this program. */
static uint64_t known_rights(size_t kind) {
    uint64_t known = 0;
    for (uint64_t right = 1; right != 0; right <<= 1) {
        uint64_t denied[KINDS_OF_RIGHT] = {0};
        denied[kind] = right;
        known |= close(new_ruleset(denied)) == 0 ? right : 0;
    }
    return known;
}

static bool lock_in(const char *const *readable, int port) {
    uint64_t denied[KINDS_OF_RIGHT];
    for (size_t kind = 0; kind < KINDS_OF_RIGHT; kind++) {
        denied[kind] = known_rights(kind);
    }
    if (denied[RIGHTS_TO_FILES] == 0) {
        return true; /* this kernel has no Landlock */
    }
    int ruleset = new_ruleset(denied);
    for (; *readable != NULL; readable++) {
        Rule rule = {READ_FILE, .folder = open(*readable, O_PATH)};
        syscall(SYS_landlock_add_rule, ruleset, RULE_FOR_PATH, &rule, 0);
        close(rule.folder);
    }
    if (port != 0) {
        syscall(SYS_landlock_add_rule, ruleset, RULE_FOR_PORT,
                &(Rule){CONNECT_BY_TCP, .port = (uint64_t)port}, 0);
    }
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           syscall(SYS_landlock_restrict_self, ruleset, 0) == 0 && close(ruleset) == 0;
}

#else

static bool lock_in(const char *const *readable, int port) {
    (void)readable;
    (void)port;
    return true;
}

#endif

/* This fails only where the limit is lower already. */
static void limit(int resource, rlim_t warned_at, rlim_t most) {
    setrlimit(resource, &(struct rlimit){warned_at, most});
}

bool confine(const char *const *readable, int port) {
#if !__has_feature(address_sanitizer) && !defined(__SANITIZE_ADDRESS__) /* which maps terabytes */
    limit(RLIMIT_DATA, (rlim_t)CONFINED_MEGABYTES << 20, (rlim_t)CONFINED_MEGABYTES << 20);
#endif
    limit(RLIMIT_CPU, CONFINED_PROCESSOR_SECONDS,
          CONFINED_PROCESSOR_SECONDS + LAST_WORDS_PROCESSOR_SECONDS);
    limit(RLIMIT_NOFILE, MOST_DESCRIPTORS, MOST_DESCRIPTORS);
    limit(RLIMIT_FSIZE, 0, 0);
    limit(RLIMIT_CORE, 0, 0);
    return lock_in(readable, port);
}
