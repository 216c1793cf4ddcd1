/* TCP sockets that never block and never raise SIGPIPE. */
#pragma once

#include "yagu/net/address.h"
#include "yagu/net/fault.h"

#include <netinet/in.h>
#include <sys/socket.h>

enum { NO_SOCKET = -1 };

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} Endpoint;

/* False for a family other than IPv4 and IPv6. */
bool endpoint_from(const struct sockaddr *address, Endpoint *endpoint);
Address endpoint_address(const Endpoint *endpoint);
bool endpoint_is_wildcard(const Endpoint *endpoint);

/* These return NO_SOCKET on failure. The IPv6 wildcard takes IPv4 callers too. */
int socket_listen(const Endpoint *endpoint, NetFault *fault);
int socket_accept(int listener);
/* Only begins the call; socket_is_connected says how it went. */
int socket_connect(const Endpoint *endpoint, NetFault *fault);
/* False with `*fault` NET_FINE while the call is still going through. */
bool socket_is_connected(int socket, NetFault *fault);
Endpoint socket_endpoint(int socket);

/* Both return the bytes moved, 0 if none can be just now, and -1 once the connection is over. */
long socket_send(int socket, const void *bytes, size_t length);
long socket_receive(int socket, void *bytes, size_t room);
/* Fewer than `bytes` bytes will not wake poll, though they can still be read. */
void socket_wake_at(int socket, int bytes);
