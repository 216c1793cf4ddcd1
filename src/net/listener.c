#include "yagu/net/listener.h"

#include "interfaces.h"
#include "lookup.h"

int listener_open(const Address *address, NetFault *fault) {
    Endpoints endpoints = lookup_now(address);
    int listener = NO_SOCKET;
    *fault = NET_UNKNOWN_HOST;
    for (size_t i = 0; i < endpoints.count && *fault != NET_FINE && *fault != NET_PORT_IN_USE;
         i++) {
        listener = socket_listen(&endpoints.items[i], fault);
    }
    return listener;
}

Address listener_address(int listener) {
    Endpoint bound = socket_endpoint(listener);
    return endpoint_is_wildcard(&bound) ? interfaces_best_address(&bound)
                                        : endpoint_address(&bound);
}

int listener_accept(int listener, Address *caller) {
    int socket = socket_accept(listener);
    Endpoint endpoint = {.v6 = {0}};
    getpeername(socket, &endpoint.any, &(socklen_t){sizeof endpoint});
    *caller = endpoint_address(&endpoint);
    return socket;
}
