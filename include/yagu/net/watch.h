/* What to sleep on. Nothing in this layer blocks: whoever owns the event loop gathers a Watch,
 * sleeps until one of its sockets is ready or its deadline comes, and then serves the room. */
#pragma once

#include "yagu/base/clock.h"

#include <poll.h>
#include <stddef.h>

enum { WATCH_LIMIT = 128 };

/* Start from `Watch watch = {0}`. */
typedef struct {
    struct pollfd sockets[WATCH_LIMIT];
    size_t count;
    Milliseconds deadline; /* 0 for none */
} Watch;

void watch_socket(Watch *watch, int socket, short events);
void watch_until(Watch *watch, Milliseconds deadline);
/* As poll takes it: -1 when there is no deadline. */
int watch_timeout(const Watch *watch, Milliseconds now);
