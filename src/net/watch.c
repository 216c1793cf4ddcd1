#include "yagu/net/watch.h"

void watch_socket(Watch *watch, int socket, short events) {
    if (events != 0 && watch->count < WATCH_LIMIT) {
        watch->sockets[watch->count++] = (struct pollfd){.fd = socket, .events = events};
    }
}

void watch_until(Watch *watch, Milliseconds deadline) {
    if (watch->deadline == 0 || deadline < watch->deadline) {
        watch->deadline = deadline > 0 ? deadline : 1;
    }
}

int watch_timeout(const Watch *watch, Milliseconds now) {
    return watch->deadline == 0 ? -1 : watch->deadline > now ? (int)(watch->deadline - now) : 0;
}
