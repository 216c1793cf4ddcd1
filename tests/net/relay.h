/* A bad network in a process of its own, between two ports of 127.0.0.1. It ends with its parent.
 * Also the plain sockets that tests call with. Nothing here needs Check, so benchmarks use it. */
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct {
    uint64_t seed;
    int largest_piece;     /* bytes passed on at a time; 0 for no splitting */
    int longest_delay;     /* milliseconds before each piece */
    const char *recording; /* a file for all that passes, or NULL */
} RelayHabits;

typedef struct {
    int port;
    pid_t process;
    int orders;
} Relay;

typedef enum {
    RELAY_CUT,           /* closes the connections there are */
    RELAY_SWALLOW,       /* leaves them open and passes nothing more, like a cable pulled out */
    RELAY_GARBLE,        /* changes one bit of the next piece */
    RELAY_BEGIN_CUTTING, /* at random, about once in two thousand bytes */
} RelayOrder;

Relay relay_start(int target_port, RelayHabits habits);
/* Returns once the order has been carried out, with the number of cuts made so far. */
int relay_order(Relay relay, RelayOrder order);
void relay_stop(Relay relay);

/* Blocking sockets. A listener gets a free port. */
int loopback_listen(int *port);
int loopback_connect(int port);
