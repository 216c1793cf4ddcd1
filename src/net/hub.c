#include "yagu/net/hub.h"

#include "link.h"
#include "socket.h"

#include "yagu/base/memory.h"
#include "yagu/net/listener.h"

#include <errno.h>
#include <sodium.h>
#include <stdlib.h>
#include <unistd.h>

/* Few enough at a time that a flood of callers keeps neither the game nor the keys waiting. */
enum { ACCEPTS_AT_ONCE = 16, ACCEPT_PAUSE_MS = 250 };

struct Hub {
    int listener;
    Address address;
    RoomKey key;
    Link *callers[HUB_CALLER_LIMIT];
    Link *guests[ROOM_CAPACITY];
    Milliseconds last_beat;
    Milliseconds accepts_again; /* 0 unless the system has run out of descriptors */
};

Hub *hub_open(const Address *address, const RoomCode *code, NetFault *fault) {
    int listener = listener_open(address, fault);
    if (listener == NO_SOCKET) {
        return NULL;
    }
    Hub *hub = memory_new(1, sizeof *hub);
    hub->listener = listener;
    hub->address = listener_address(listener);
    hub->key = room_code_stretch(code);
    return hub;
}

void hub_close(Hub *hub) {
    if (hub == NULL) {
        return;
    }
    hub_flush(hub);
    close(hub->listener);
    for (size_t i = 0; i < HUB_CALLER_LIMIT; i++) {
        link_close(&hub->callers[i]);
    }
    for (size_t i = 0; i < ROOM_CAPACITY; i++) {
        link_close(&hub->guests[i]);
    }
    sodium_memzero(hub, sizeof *hub);
    free(hub);
}

Address hub_address(const Hub *hub) {
    return hub->address;
}

/* Callers */

/* A real guest gets through the handshake with its first bytes, so it is the last to go. */
static bool goes_before(const Link *a, const Link *b) {
    return link_is_secure(a) != link_is_secure(b) ? link_is_secure(b)
                                                  : link_last_heard(a) < link_last_heard(b);
}

/* A newcomer always gets a slot, so filling them all keeps nobody out. */
static Link **add_caller(Hub *hub, Link *link) {
    Link **slot = &hub->callers[0];
    for (size_t i = 1; i < HUB_CALLER_LIMIT && *slot != NULL; i++) {
        if (hub->callers[i] == NULL || goes_before(hub->callers[i], *slot)) {
            slot = &hub->callers[i];
        }
    }
    link_close(slot);
    *slot = link;
    return slot;
}

void hub_dismiss(Hub *hub, int place, Milliseconds now) {
    if (hub->guests[place] != NULL) {
        link_part(hub->guests[place], now);
        add_caller(hub, hub->guests[place]);
        hub->guests[place] = NULL;
    }
}

static void deny(Link *link, Denial denial, Milliseconds now) {
    link_send(link, &(Message){.kind = MESSAGE_DENY, .number = (int)denial});
    link_part(link, now);
}

/* A guest's earlier connection, dead or not, changes places with the new one. */
static void seat_caller(Hub *hub, Link **caller, int place, Milliseconds now) {
    Link *earlier = hub->guests[place];
    hub->guests[place] = *caller;
    *caller = earlier;
    if (earlier != NULL) {
        deny(earlier, DENIAL_MOVED, now);
    }
}

static void serve_caller(Hub *hub, Link **caller, const HubHandlers *handlers, void *context,
                         Milliseconds now) {
    Message hello;
    if (!link_receive(*caller, now, &hello)) {
        if (link_fault(*caller) != NET_FINE || now - link_last_heard(*caller) >= HANDSHAKE_MS) {
            link_close(caller);
        }
        return;
    }
    if (hello.kind != MESSAGE_HELLO) {
        link_close(caller);
        return;
    }
    Denial denial = DENIAL_FULL;
    int place = handlers->admit(context, &hello, &denial);
    if (place == HUB_DENIED) {
        deny(*caller, denial, now);
    } else {
        seat_caller(hub, caller, place, now);
    }
}

static void accept_callers(Hub *hub, const HubHandlers *handlers, void *context, Milliseconds now) {
    hub->accepts_again = now < hub->accepts_again ? hub->accepts_again : 0;
    for (int i = 0; i < ACCEPTS_AT_ONCE && hub->accepts_again == 0; i++) {
        int socket = socket_accept(hub->listener);
        if (socket == NO_SOCKET) {
            hub->accepts_again = errno == EMFILE || errno == ENFILE ? now + ACCEPT_PAUSE_MS : 0;
            return;
        }
        Link **caller = add_caller(hub, link_open(socket, NOISE_RESPONDER, &hub->key, now));
        serve_caller(hub, caller, handlers, context, now);
    }
}

/* Guests */

static void serve_guest(Hub *hub, int place, const HubHandlers *handlers, void *context,
                        Milliseconds now) {
    Link **guest = &hub->guests[place];
    for (Message message; *guest != NULL && link_receive(*guest, now, &message);) {
        if (!handlers->hear(context, place, &message)) {
            link_close(guest);
        }
    }
    if (*guest != NULL && link_fault(*guest) != NET_FINE) {
        link_close(guest);
    }
}

/* One beat for the whole room. Whoever has said nothing since the one before is gone. */
static void beat(Hub *hub, Milliseconds now) {
    for (size_t place = 0; place < ROOM_CAPACITY; place++) {
        Link **guest = &hub->guests[place];
        if (*guest != NULL && link_last_heard(*guest) < hub->last_beat) {
            link_close(guest);
        } else if (*guest != NULL) {
            link_send_beat(*guest);
        }
    }
    hub->last_beat = now;
}

void hub_serve(Hub *hub, const HubHandlers *handlers, void *context, Milliseconds now) {
    for (size_t i = 0; i < HUB_CALLER_LIMIT; i++) {
        if (hub->callers[i] != NULL) {
            serve_caller(hub, &hub->callers[i], handlers, context, now);
        }
    }
    accept_callers(hub, handlers, context, now);
    for (int place = 0; place < ROOM_CAPACITY; place++) {
        serve_guest(hub, place, handlers, context, now);
    }
    if (now - hub->last_beat >= BEAT_MS) {
        beat(hub, now);
    }
}

void hub_watch(const Hub *hub, Watch *watch) {
    if (hub->accepts_again == 0) {
        watch_socket(watch, hub->listener, POLLIN);
    } else {
        watch_until(watch, hub->accepts_again);
    }
    for (size_t i = 0; i < HUB_CALLER_LIMIT; i++) {
        if (hub->callers[i] != NULL) {
            link_watch(hub->callers[i], watch);
            watch_until(watch, link_last_heard(hub->callers[i]) + HANDSHAKE_MS);
        }
    }
    for (size_t place = 0; place < ROOM_CAPACITY; place++) {
        if (hub->guests[place] != NULL) {
            link_watch(hub->guests[place], watch);
            watch_until(watch, hub->last_beat + BEAT_MS);
        }
    }
}

bool hub_is_connected(const Hub *hub, int place) {
    return hub->guests[place] != NULL;
}

bool hub_can_send(const Hub *hub, int place) {
    return hub_is_connected(hub, place) && !link_is_congested(hub->guests[place]);
}

void hub_send(Hub *hub, int place, const Message *message) {
    if (hub_is_connected(hub, place)) {
        link_send(hub->guests[place], message);
    }
}

void hub_flush(Hub *hub) {
    for (size_t place = 0; place < ROOM_CAPACITY; place++) {
        if (hub->guests[place] != NULL) {
            link_flush(hub->guests[place]);
        }
    }
    for (size_t i = 0; i < HUB_CALLER_LIMIT; i++) {
        if (hub->callers[i] != NULL) {
            link_flush(hub->callers[i]);
        }
    }
}
