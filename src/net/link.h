/* One connection: a greeting, the handshake, and then encrypted messages, each in a frame that
 * begins with its length. It bounds what the other end can make this one hold or do. */
#pragma once

#include "noise.h"

#include "yagu/net/fault.h"
#include "yagu/net/invitation.h"
#include "yagu/net/message.h"
#include "yagu/net/watch.h"

enum {
    /* A host sends a beat this often, and a guest answers each. */
    BEAT_MS = 5500,
    /* How long anything that should come at once may take. */
    PATIENCE_MS = 2500,
    HANDSHAKE_MS = 5000,
};

typedef struct Link Link;

/* Takes the socket over. The guest is the initiator. */
Link *link_open(int socket, NoiseRole role, const RoomKey *key, Milliseconds now);
/* Sets `*link` to NULL, which it may already be. */
void link_close(Link **link);

void link_watch(const Link *link, Watch *watch);
/* The next message, if a whole one has come. It is valid until the next call. */
bool link_receive(Link *link, Milliseconds now, Message *message);
/* When the last message or beat was read; at first, when the link was opened. */
Milliseconds link_last_heard(const Link *link);
/* Whether the handshake is done. That alone proves nothing to a host: a recording can do it. */
bool link_is_secure(const Link *link);
/* Once there is one, nothing more is received. */
NetFault link_fault(const Link *link);

/* These only queue; link_flush sends as much as the socket will take. */
void link_send(Link *link, const Message *message);
void link_send_beat(Link *link);
void link_flush(Link *link);
bool link_is_congested(const Link *link);

/* Closing a socket with unread input can destroy the last words sent on it. After this the link
 * sends what it has, and drops what comes until the other end hangs up. */
void link_part(Link *link, Milliseconds now);
