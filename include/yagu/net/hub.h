/* The host's end: a listening socket, the callers who have yet to prove that they know the code,
 * and a connection for each guest's place. */
#pragma once

#include "yagu/net/fault.h"
#include "yagu/net/invitation.h"
#include "yagu/net/message.h"
#include "yagu/net/watch.h"

enum { HUB_CALLER_LIMIT = 64, HUB_DENIED = -1 };

typedef struct Hub Hub;

typedef struct {
    /* The place for the guest who says `hello`, or HUB_DENIED with `*denial` set. */
    int (*admit)(void *context, const Message *hello, Denial *denial);
    /* False if a guest may not say this, which ends its connection. */
    bool (*hear)(void *context, int place, const Message *message);
} HubHandlers;

/* NULL, with `*fault` set, on failure. */
Hub *hub_open(const Address *address, const RoomCode *code, NetFault *fault);
void hub_close(Hub *hub);
/* Where guests should call: the port that was given out, at the likeliest interface. */
Address hub_address(const Hub *hub);

void hub_watch(const Hub *hub, Watch *watch);
/* Takes in whatever has arrived, and does whatever is due. */
void hub_serve(Hub *hub, const HubHandlers *handlers, void *context, Milliseconds now);

bool hub_is_connected(const Hub *hub, int place);
/* False while the guest is away, or slow to take what it has been sent. */
bool hub_can_send(const Hub *hub, int place);
/* Messages wait for hub_flush, so that several travel together. */
void hub_send(Hub *hub, int place, const Message *message);
void hub_flush(Hub *hub);
/* Hangs up once what was sent has gone. */
void hub_dismiss(Hub *hub, int place, Milliseconds now);
