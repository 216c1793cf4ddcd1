/* What the files of a host share. */
#pragma once

#include "parts.h"

#include "yagu/net/hub.h"

/* What the host has said of a round: it asks while it may lack some, and offers once it does not.
 */
typedef enum { OPENING_NONE, OPENING_ASKED, OPENING_OFFERED } Opening;

/* What is known of a guest since it last said hello. */
typedef struct {
    int latest;              /* the last round that it said it had */
    int has_ended;           /* the last round that it has no more to say of */
    int wants;               /* the round that it is ready for */
    int results_told;        /* up to this round */
    Milliseconds start_told; /* as Room.starts_at */
    Microseconds clock_told; /* as StoredRoom.started */
    bool welcomed;
    bool told_goodbye;
    uint32_t news; /* a bit for each place that it must be told of */
    /* The two go through their rounds in order, from the first that either may lack a part of. */
    Stream stream;
    Opening opening;
} Guest;

typedef struct {
    Hub *hub;
    Guest guests[ROOM_CAPACITY]; /* the first is the host's own place, and unused */
    Milliseconds opened_at;
    int round_at_opening;
    int announced; /* the last round whose result is in the evening, under the present names */
    Milliseconds waits_until; /* for the rest of a referee's guests, while behind; or 0 */
} Host;

static inline bool is_taken(const Room *room, int place) {
    return room->stored.members[place].token[0] != '\0';
}

/* admission.c */

/* HUB_DENIED if there is no such member. */
int host_place_named(const Room *room, const char *entrant);
/* Empty for one who has been removed. */
const char *host_name_shown(const Room *room, const char *entrant);
int host_place_shown(const Room *room, const char *name);
/* HubHandlers.admit, with the room for its context. */
int host_admit(void *context, const Message *hello, Denial *denial);

/* host.c */

/* The guest's place is free again, and it is out of the game. */
void host_see_off(Room *room, int place, NetFault why);

/* host_news.c: all that guests are told besides moves */

/* Brings the room's members and its evening up to date. */
void host_gather_news(Room *room);
/* False while there is more, which must come before the guest's games do. */
bool host_tell_news(Room *room, int place);
void host_tell_clock(Room *room, int place);

/* host_rounds.c */

/* A message about a game. False if it breaks the rules. */
bool host_hear_of_game(Room *room, int place, const Message *message);
void host_tell_rounds(Room *room, int place);
/* Whether a guest and the host have been through every round that either has. */
bool host_is_through_with(const Room *room, int place);
/* Whether it wants the next game, and could be given it. */
bool host_finds_ready(const Room *room, int place);
/* Goes on, if the host was behind and has now heard from its guests. */
void host_catch_up(Room *room);
void host_watch_catching_up(const Room *room, Watch *watch);
/* Whoever has left a referee's game, or has ended it for themselves, is out of it. */
void host_resign_leavers(Room *room);
