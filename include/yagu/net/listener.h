/* A listening socket, which never blocks. */
#pragma once

#include "yagu/net/address.h"
#include "yagu/net/fault.h"

/* Negative, with `*fault` set, on failure. */
int listener_open(const Address *address, NetFault *fault);
/* Where to call it: the port that was given out, at the likeliest interface. */
Address listener_address(int listener);
/* Negative if nobody is calling. */
int listener_accept(int listener, Address *caller);
