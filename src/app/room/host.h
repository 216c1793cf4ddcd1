/* What the two files of a host share. */
#pragma once

#include "parts.h"

#include "yagu/net/hub.h"

/* What is known of a guest since it last said hello. */
typedef struct {
    int round;     /* that it said it was in */
    int moves_had; /* of that round */
    int has_ended; /* the last round that it has to its end */
    int wants;     /* the round that it is ready for */
    bool welcomed;
    bool told_goodbye;
    uint32_t news; /* a bit for each place that it must be told of */
    Stream stream;
} Guest;

typedef struct {
    Hub *hub;
    Guest guests[ROOM_CAPACITY]; /* the first is the host's own place, and unused */
} Host;

static inline bool is_taken(const Room *room, int place) {
    return room->stored.members[place].token[0] != '\0';
}

/* HubHandlers.admit, with the room for its context. */
int host_admit(void *context, const Message *hello, Denial *denial);
