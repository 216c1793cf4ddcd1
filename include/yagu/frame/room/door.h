/* A room's way in for guests who have only an ssh client. The door is a program of its own, since
 * merely loading its library would slow every start of yagu. It ends when its socket to the host
 * does, and so also with a host that is killed. */
#pragma once

#include "yagu/base/i18n.h"
#include "yagu/base/seal.h"
#include "yagu/net/invitation.h"

#include <sys/types.h>

typedef struct Room Room;

/* What the door reads on its standard input. */
typedef struct {
    Address listen;
    Invitation room;    /* as this machine's own programs call it */
    Token key;          /* the same each time that the room is opened, and only the door's */
    bool takes_secrets; /* of its guests, which they must be told */
    Language language;
    Phrase key_path;
} DoorOrders;

/* What it answers. */
typedef struct {
    int port;    /* 0 if it could not open */
    Phrase text; /* why not, or else the fingerprint of the host's key */
} DoorReport;

typedef struct {
    pid_t program; /* 0 while there is none */
    int socket;
    DoorReport report;
} Door;

/* False, with the reason in the room's `door.report`, if it cannot be opened. */
bool door_open(Room *room);
/* The same for a room that has been resumed. True also if it had no door. */
bool door_reopen(Room *room);
