/* From an address as it was typed to the endpoints that it stands for. */
#pragma once

#include "socket.h"

enum { MAX_ENDPOINTS = 8 };

typedef struct {
    size_t count; /* 0 for an unknown host */
    Endpoint items[MAX_ENDPOINTS];
} Endpoints;

/* IPv4 comes first, as the likelier to work. An empty host gives the wildcards, and there IPv6
 * comes first, since it serves both. This may wait for a name server. */
Endpoints lookup_now(const Address *address);

/* The same on another thread. The descriptor becomes readable when the answer is in, and may be
 * closed at any time. NO_SOCKET on failure. */
int lookup_start(const Address *address);
/* False if there is no answer yet. */
bool lookup_take(int lookup, Endpoints *endpoints);
