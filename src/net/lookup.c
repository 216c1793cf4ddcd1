#include "lookup.h"

#include "yagu/base/memory.h"
#include "yagu/base/system.h"

#include <netdb.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static void add_family(Endpoints *endpoints, const struct addrinfo *found, int family) {
    for (; found != NULL && endpoints->count < MAX_ENDPOINTS; found = found->ai_next) {
        if (found->ai_family == family) {
            endpoints->count += endpoint_from(found->ai_addr, &endpoints->items[endpoints->count]);
        }
    }
}

Endpoints lookup_now(const Address *address) {
    bool anywhere = address->host[0] == '\0';
    struct addrinfo wanted = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV | AI_PASSIVE};
    struct addrinfo *found = NULL;
    Endpoints endpoints = {0};
    if (getaddrinfo(anywhere ? NULL : address->host, phrase("%d", address->port).text, &wanted,
                    &found) == 0) {
        add_family(&endpoints, found, anywhere ? AF_INET6 : AF_INET);
        add_family(&endpoints, found, anywhere ? AF_INET : AF_INET6);
        freeaddrinfo(found);
    }
    return endpoints;
}

/* The thread owns this and shares nothing, so nobody has to wait for a slow name server. */
typedef struct {
    Address address;
    int answer;
} Errand;

static void *run_errand(void *context) {
    Errand errand = *(Errand *)context;
    free(context);
    Endpoints endpoints = lookup_now(&errand.address);
    socket_send(errand.answer, &endpoints, sizeof endpoints);
    close(errand.answer);
    return NULL;
}

int lookup_start(const Address *address) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_DGRAM, 0, ends) != 0) {
        return NO_SOCKET;
    }
    system_adopt(ends[0]);
    system_adopt(ends[1]);
    Errand *errand = memory_new(1, sizeof *errand);
    *errand = (Errand){*address, ends[1]};

    sigset_t all; /* signals are for the thread that draws */
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    pthread_t thread;
    if (pthread_create(&thread, NULL, run_errand, errand) == 0) {
        pthread_detach(thread);
    } else {
        run_errand(errand);
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return ends[0];
}

bool lookup_take(int lookup, Endpoints *endpoints) {
    return socket_receive(lookup, endpoints, sizeof *endpoints) == (long)sizeof *endpoints;
}
