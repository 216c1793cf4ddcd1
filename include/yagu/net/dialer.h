/* A guest's end: calls one address, and calls it again whenever the connection is lost. */
#pragma once

#include "yagu/net/fault.h"
#include "yagu/net/invitation.h"
#include "yagu/net/message.h"
#include "yagu/net/watch.h"

typedef struct Dialer Dialer;

typedef struct {
    /* The first message of each connection. */
    Message (*hello)(void *context);
    /* False if the host may not say this, which ends the connection. */
    bool (*hear)(void *context, const Message *message);
} DialerHandlers;

Dialer *dialer_open(const Invitation *invitation);
void dialer_close(Dialer *dialer);

void dialer_watch(const Dialer *dialer, Watch *watch);
/* Takes in whatever has arrived, and does whatever is due. */
void dialer_serve(Dialer *dialer, const DialerHandlers *handlers, void *context, Milliseconds now);

/* Whether the host has answered this connection's hello. */
bool dialer_is_connected(const Dialer *dialer);
/* Why the last call failed or ended; NET_FINE before that, and while connected. */
NetFault dialer_fault(const Dialer *dialer);
/* Calls that have failed or ended since the dialer was opened. */
int dialer_failures(const Dialer *dialer);
/* Does nothing unless connected. */
void dialer_send(Dialer *dialer, const Message *message);
/* The host owes an answer, so a short silence now means that the connection is dead. */
void dialer_expect_answer(Dialer *dialer, Milliseconds now);
