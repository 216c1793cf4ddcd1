/* A host and a port, as people write them. Nothing here touches the network. */
#pragma once

#include "yagu/base/buffer.h"

#include <stdbool.h>

enum { DEFAULT_PORT = 7134, HOST_SIZE = 256 };

typedef struct {
    char host[HOST_SIZE]; /* a name or a number; empty for all of this machine's interfaces */
    int port;
} Address;

/* Reads HOST, HOST:PORT, :PORT, PORT, an IPv6 address, or one in brackets with or without a port.
 * `*address` is set only on success. */
bool address_parse(const char *text, Address *address);
Phrase address_text(const Address *address);
