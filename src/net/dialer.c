#include "yagu/net/dialer.h"

#include "link.h"
#include "lookup.h"

#include "yagu/base/memory.h"

#include <sodium.h>
#include <stdlib.h>
#include <unistd.h>

enum { FIRST_PAUSE_MS = 20, LONGEST_PAUSE_MS = 1500, LOOKUP_MS = 15000 };

typedef enum {
    CALL_RESTING,
    CALL_LOOKING_UP,
    CALL_CONNECTING,
    CALL_SHAKING_HANDS,
    CALL_SAID_HELLO,
    CALL_CONNECTED,
} CallStage;

struct Dialer {
    Address address;
    RoomKey key;
    CallStage stage;
    Milliseconds deadline; /* of the stage */
    Milliseconds pause;    /* before the next call */
    Endpoints endpoints;
    bool knows_endpoints; /* and not all of them have failed since */
    size_t trying;
    int socket; /* of the lookup or the call, until there is a link */
    Link *link;
    int failures;
    NetFault fault;
    NetFault most_telling; /* among the endpoints tried so far in this call */
};

Dialer *dialer_open(const Invitation *invitation) {
    Dialer *dialer = memory_new(1, sizeof *dialer);
    dialer->address = invitation->address;
    dialer->key = room_code_stretch(&invitation->code);
    dialer->pause = FIRST_PAUSE_MS;
    dialer->socket = NO_SOCKET;
    return dialer;
}

static void hang_up(Dialer *dialer) {
    link_close(&dialer->link);
    if (dialer->socket != NO_SOCKET) {
        close(dialer->socket);
        dialer->socket = NO_SOCKET;
    }
}

void dialer_close(Dialer *dialer) {
    if (dialer != NULL) {
        hang_up(dialer);
        sodium_memzero(dialer, sizeof *dialer);
        free(dialer);
    }
}

static void enter(Dialer *dialer, CallStage stage, Milliseconds deadline) {
    dialer->stage = stage;
    dialer->deadline = deadline;
}

/* On to the host's next address at once, or, after the last, to a pause that grows. */
static void give_up(Dialer *dialer, NetFault fault, Milliseconds now) {
    bool was_connected = dialer->stage == CALL_CONNECTED;
    hang_up(dialer);
    dialer->most_telling = fault > dialer->most_telling ? fault : dialer->most_telling;
    if (!was_connected && ++dialer->trying < dialer->endpoints.count) {
        enter(dialer, CALL_RESTING, now);
        return;
    }
    dialer->knows_endpoints = was_connected; /* or the name may lead elsewhere by now */
    dialer->failures++;
    dialer->fault = dialer->most_telling;
    dialer->most_telling = NET_FINE;
    dialer->trying = 0;
    enter(dialer, CALL_RESTING, now + dialer->pause);
    dialer->pause = dialer->pause * 2 < LONGEST_PAUSE_MS ? dialer->pause * 2 : LONGEST_PAUSE_MS;
}

static void call(Dialer *dialer, Milliseconds now) {
    NetFault fault = NET_NO_SOCKET;
    if (!dialer->knows_endpoints) {
        dialer->socket = lookup_start(&dialer->address);
        enter(dialer, CALL_LOOKING_UP, now + LOOKUP_MS);
    } else {
        dialer->socket = socket_connect(&dialer->endpoints.items[dialer->trying], &fault);
        enter(dialer, CALL_CONNECTING, now + HANDSHAKE_MS);
    }
    if (dialer->socket == NO_SOCKET) {
        give_up(dialer, fault, now);
    }
}

/* A name server that has stopped answering leaves the earlier endpoints to be tried. */
static void serve_lookup(Dialer *dialer, Milliseconds now) {
    Endpoints found = {0};
    if (!lookup_take(dialer->socket, &found) && now < dialer->deadline) {
        return;
    }
    dialer->endpoints = found.count > 0 ? found : dialer->endpoints;
    dialer->knows_endpoints = dialer->endpoints.count > 0;
    if (dialer->knows_endpoints) {
        hang_up(dialer);
        call(dialer, now);
    } else {
        give_up(dialer, NET_UNKNOWN_HOST, now);
    }
}

static void serve_connecting(Dialer *dialer, Milliseconds now) {
    NetFault fault = NET_FINE;
    if (socket_is_connected(dialer->socket, &fault)) {
        dialer->link = link_open(dialer->socket, NOISE_INITIATOR, &dialer->key, now);
        dialer->socket = NO_SOCKET;
        enter(dialer, CALL_SHAKING_HANDS, now + HANDSHAKE_MS);
    } else if (fault != NET_FINE || now >= dialer->deadline) {
        give_up(dialer, fault != NET_FINE ? fault : NET_TIMED_OUT, now);
    }
}

static NetFault denial_fault(int denial) {
    static const NetFault faults[DENIAL_KINDS] = {
        [DENIAL_FULL] = NET_ROOM_FULL,   [DENIAL_SHUT] = NET_DOOR_SHUT,
        [DENIAL_MOVED] = NET_SEAT_MOVED, [DENIAL_CLOSED] = NET_ROOM_CLOSED,
        [DENIAL_REMOVED] = NET_REMOVED,  [DENIAL_REPLACED] = NET_REPLACED,
    };
    return denial < DENIAL_KINDS ? faults[denial] : NET_BAD_MESSAGE;
}

static NetFault take_messages(Dialer *dialer, const DialerHandlers *handlers, void *context,
                              Milliseconds now) {
    for (Message message; link_receive(dialer->link, now, &message);) {
        if (message.kind == MESSAGE_DENY) {
            return denial_fault(message.number);
        }
        if (dialer->stage == CALL_SHAKING_HANDS) {
            return NET_BAD_MESSAGE;
        }
        enter(dialer, CALL_CONNECTED, now + BEAT_MS + PATIENCE_MS);
        dialer->fault = dialer->most_telling = NET_FINE;
        if (!handlers->hear(context, &message)) {
            return NET_BAD_MESSAGE;
        }
        dialer->pause = FIRST_PAUSE_MS;
    }
    return link_fault(dialer->link);
}

static void serve_link(Dialer *dialer, const DialerHandlers *handlers, void *context,
                       Milliseconds now) {
    Milliseconds heard_before = link_last_heard(dialer->link);
    NetFault fault = take_messages(dialer, handlers, context, now);
    if (dialer->stage == CALL_CONNECTED && link_last_heard(dialer->link) > heard_before) {
        dialer->deadline = now + BEAT_MS + PATIENCE_MS;
    }
    if (fault != NET_FINE || now >= dialer->deadline) {
        give_up(dialer, fault != NET_FINE ? fault : NET_TIMED_OUT, now);
        return;
    }
    if (dialer->stage == CALL_SHAKING_HANDS && link_is_secure(dialer->link)) {
        Message hello = handlers->hello(context);
        link_send(dialer->link, &hello);
        dialer->stage = CALL_SAID_HELLO;
    }
    link_flush(dialer->link);
}

void dialer_serve(Dialer *dialer, const DialerHandlers *handlers, void *context, Milliseconds now) {
    if (dialer->stage == CALL_RESTING && now >= dialer->deadline) {
        call(dialer, now);
    }
    if (dialer->stage == CALL_LOOKING_UP) {
        serve_lookup(dialer, now);
    }
    if (dialer->stage == CALL_CONNECTING) {
        serve_connecting(dialer, now);
    }
    if (dialer->link != NULL) {
        serve_link(dialer, handlers, context, now);
    }
}

void dialer_watch(const Dialer *dialer, Watch *watch) {
    watch_until(watch, dialer->deadline);
    if (dialer->link != NULL) {
        link_watch(dialer->link, watch);
    } else if (dialer->socket != NO_SOCKET) {
        watch_socket(watch, dialer->socket, dialer->stage == CALL_CONNECTING ? POLLOUT : POLLIN);
    }
}

bool dialer_is_connected(const Dialer *dialer) {
    return dialer->stage == CALL_CONNECTED;
}

NetFault dialer_fault(const Dialer *dialer) {
    return dialer->fault;
}

int dialer_failures(const Dialer *dialer) {
    return dialer->failures;
}

void dialer_send(Dialer *dialer, const Message *message) {
    if (dialer_is_connected(dialer)) {
        link_send(dialer->link, message);
        link_flush(dialer->link);
    }
}

void dialer_expect_answer(Dialer *dialer, Milliseconds now) {
    if (dialer_is_connected(dialer) && now + PATIENCE_MS < dialer->deadline) {
        dialer->deadline = now + PATIENCE_MS;
    }
}
