/* What Linux, macOS and the BSDs do differently. Besides it, only ssh/confine.c asks which system
 * it is on. */
#pragma once

#include "yagu/base/buffer.h"

#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stddef.h>

/* Sleeps until a descriptor is ready, a signal is handled or the time is up, and returns as `poll`
 * does. A negative descriptor is skipped and a negative timeout never ends. `sleeping_mask`, unless
 * NULL, is the signal mask for the length of the sleep.
 *
 * `events` may hold POLLIN and POLLOUT. Systems differ on how they report a closed or failed
 * descriptor, so take any `revents` as a reason to read or write, and let that call tell. A
 * terminal that has gone always gives POLLHUP. */
int system_wait(struct pollfd *watched, size_t count, int timeout_ms,
                const sigset_t *sleeping_mask);

/* Makes a descriptor fit for a loop around system_wait: it never blocks, and programs started
 * later do not inherit it. Call it on what `socket` and `accept` return. */
bool system_adopt(int descriptor);

/* A pipe with both ends adopted. After a failure both ends are -1. */
bool system_pipe(int ends[2]);

/* Two joined sockets, which do block, and which programs started later do not inherit. */
bool system_socket_pair(int ends[2]);

/* The path that `name` has from the folder of the running program. Empty if that is unknown. */
Phrase system_path_beside(const char *name);

/* Up to 256 unpredictable bytes. */
bool system_entropy(void *bytes, size_t length);
