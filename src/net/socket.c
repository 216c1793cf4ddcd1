#include "socket.h"

#include "yagu/base/system.h"

#include <errno.h>
#include <netdb.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

static socklen_t size_of(const Endpoint *endpoint) {
    return endpoint->any.sa_family == AF_INET ? sizeof endpoint->v4 : sizeof endpoint->v6;
}

bool endpoint_from(const struct sockaddr *address, Endpoint *endpoint) {
    if (address == NULL || (address->sa_family != AF_INET && address->sa_family != AF_INET6)) {
        return false;
    }
    *endpoint = (Endpoint){.v6.sin6_family = address->sa_family};
    memcpy(endpoint, address, size_of(endpoint));
    return true;
}

Address endpoint_address(const Endpoint *endpoint) {
    bool is_v4 = endpoint->any.sa_family == AF_INET;
    Address address = {.port = ntohs(is_v4 ? endpoint->v4.sin_port : endpoint->v6.sin6_port)};
    getnameinfo(&endpoint->any, size_of(endpoint), address.host, sizeof address.host, NULL, 0,
                NI_NUMERICHOST);
    return address;
}

bool endpoint_is_wildcard(const Endpoint *endpoint) {
    struct in6_addr v6 = endpoint->v6.sin6_addr; /* musl's macro cannot take a const one */
    return endpoint->any.sa_family == AF_INET ? endpoint->v4.sin_addr.s_addr == INADDR_ANY
                                              : IN6_IS_ADDR_UNSPECIFIED(&v6);
}

static void set_option(int socket, int level, int name, int value) {
    setsockopt(socket, level, name, &value, sizeof value);
}

/* A move is a few bytes, and must not wait for more to join it. */
static int prepare(int socket) {
    if (socket >= 0) {
        system_adopt(socket);
        set_option(socket, IPPROTO_TCP, TCP_NODELAY, 1);
    }
    return socket >= 0 ? socket : NO_SOCKET;
}

/* Reusing the address lets a host that was killed have its port back at once. A guest's socket
 * allows it too, or one that had been given the host's port would keep the host out. */
static int open_socket(const Endpoint *endpoint, NetFault *fault) {
    int opened = prepare(socket(endpoint->any.sa_family, SOCK_STREAM, 0));
    *fault = opened == NO_SOCKET ? NET_NO_SOCKET : NET_FINE;
    if (opened != NO_SOCKET) {
        set_option(opened, SOL_SOCKET, SO_REUSEADDR, 1);
    }
    return opened;
}

int socket_listen(const Endpoint *endpoint, NetFault *fault) {
    int listener = open_socket(endpoint, fault);
    if (listener == NO_SOCKET) {
        return NO_SOCKET;
    }
    if (endpoint->any.sa_family == AF_INET6) {
        set_option(listener, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    }
    if (bind(listener, &endpoint->any, size_of(endpoint)) == 0 &&
        listen(listener, SOMAXCONN) == 0) {
        return listener;
    }
    *fault = errno == EADDRINUSE ? NET_PORT_IN_USE
             : errno == EACCES   ? NET_PORT_FORBIDDEN
                                 : NET_NOT_OUR_ADDRESS;
    close(listener);
    return NO_SOCKET;
}

int socket_accept(int listener) {
    return prepare(accept(listener, NULL, NULL));
}

static NetFault connect_fault(int error) {
    return error == ECONNREFUSED ? NET_REFUSED
           : error == ETIMEDOUT  ? NET_TIMED_OUT
           : error == ECONNRESET ? NET_CUT
                                 : NET_UNREACHABLE;
}

int socket_connect(const Endpoint *endpoint, NetFault *fault) {
    int caller = open_socket(endpoint, fault);
    if (caller == NO_SOCKET || connect(caller, &endpoint->any, size_of(endpoint)) == 0 ||
        errno == EINPROGRESS) {
        return caller;
    }
    *fault = connect_fault(errno);
    close(caller);
    return NO_SOCKET;
}

bool socket_is_connected(int socket, NetFault *fault) {
    int error = 0;
    bool settled = poll(&(struct pollfd){.fd = socket, .events = POLLOUT}, 1, 0) > 0;
    if (settled) {
        getsockopt(socket, SOL_SOCKET, SO_ERROR, &error, &(socklen_t){sizeof error});
    }
    *fault = error != 0 ? connect_fault(error) : NET_FINE;
    return settled && error == 0;
}

Endpoint socket_endpoint(int socket) {
    Endpoint endpoint = {.v6 = {0}};
    getsockname(socket, &endpoint.any, &(socklen_t){sizeof endpoint});
    return endpoint;
}

static long moved_or_over(ssize_t moved) {
    return moved > 0 ? moved : moved < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : -1;
}

long socket_send(int socket, const void *bytes, size_t length) {
    return moved_or_over(send(socket, bytes, length, MSG_NOSIGNAL));
}

long socket_receive(int socket, void *bytes, size_t room) {
    return moved_or_over(recv(socket, bytes, room, 0));
}

void socket_wake_at(int socket, int bytes) {
    set_option(socket, SOL_SOCKET, SO_RCVLOWAT, bytes);
}
