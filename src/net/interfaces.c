#include "interfaces.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <string.h>

typedef enum {
    REACH_NONE,
    REACH_THIS_MACHINE,
    REACH_ITS_CONTAINERS,
    REACH_ONE_CABLE, /* 169.254.x.x */
    REACH_IPV6,
    REACH_TUNNEL,
    REACH_NETWORK,
} Reach;

static bool is_for_containers(const char *name) {
    static const char *const prefixes[] = {"docker", "br-", "bridge", "virbr",  "veth",
                                           "vmnet",  "lxc", "lxd",    "podman", "vboxnet"};
    for (size_t i = 0; i < COUNT_OF(prefixes); i++) {
        if (strncmp(name, prefixes[i], strlen(prefixes[i])) == 0) {
            return true;
        }
    }
    return false;
}

int interface_rank(const char *name, unsigned flags, const Endpoint *endpoint) {
    enum { SELF_ASSIGNED_PREFIX = 169 << 8 | 254 };
    bool is_v6 = endpoint->any.sa_family == AF_INET6;
    struct in6_addr v6 = endpoint->v6.sin6_addr; /* musl's macro cannot take a const one */
    if ((flags & IFF_UP) == 0 || (flags & IFF_RUNNING) == 0 || (flags & IFF_LOOPBACK) != 0 ||
        (is_v6 && IN6_IS_ADDR_LINKLOCAL(&v6))) {
        return REACH_NONE;
    }
    if (is_for_containers(name)) {
        return REACH_ITS_CONTAINERS;
    }
    if (is_v6) {
        return REACH_IPV6;
    }
    if (ntohl(endpoint->v4.sin_addr.s_addr) >> 16 == SELF_ASSIGNED_PREFIX) {
        return REACH_ONE_CABLE;
    }
    return (flags & IFF_POINTOPOINT) != 0 ? REACH_TUNNEL : REACH_NETWORK;
}

Address interfaces_best_address(const Endpoint *wildcard) {
    Address best = {.host = "127.0.0.1"};
    int best_rank = REACH_THIS_MACHINE;
    struct ifaddrs *all = NULL;
    if (getifaddrs(&all) == 0) {
        for (const struct ifaddrs *each = all; each != NULL; each = each->ifa_next) {
            Endpoint endpoint;
            bool served = endpoint_from(each->ifa_addr, &endpoint) &&
                          (endpoint.any.sa_family == AF_INET || wildcard->any.sa_family != AF_INET);
            int rank = served ? interface_rank(each->ifa_name, each->ifa_flags, &endpoint) : 0;
            if (rank > best_rank) {
                best = endpoint_address(&endpoint);
                best_rank = rank;
            }
        }
        freeifaddrs(all);
    }
    best.port = endpoint_address(wildcard).port;
    return best;
}
