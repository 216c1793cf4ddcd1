/* Why a room could not be opened or reached. The sentences are in frame/room/words.h. */
#pragma once

typedef enum {
    NET_FINE,

    /* Listening */
    NET_PORT_IN_USE,
    NET_PORT_FORBIDDEN,
    NET_NOT_OUR_ADDRESS,

    /* Connecting, from the fault that says least about the other end to the one that says most */
    NET_NO_SOCKET,
    NET_UNKNOWN_HOST,
    NET_UNREACHABLE,
    NET_REFUSED,
    NET_TIMED_OUT,
    NET_CUT,
    NET_NOT_YAGU,
    NET_OTHER_VERSION,
    NET_WRONG_CODE,
    NET_BAD_MESSAGE,

    /* The host's own answers */
    NET_ROOM_FULL,
    NET_DOOR_SHUT,
    NET_SEAT_MOVED, /* the same guest has come in again from elsewhere */
    NET_ROOM_CLOSED,
    NET_REMOVED,
    NET_REPLACED, /* the host has given the place to someone on another machine */

    NET_UNREADABLE_GAME, /* the room's game is stored, but does not replay */

    NET_FAULT_COUNT,
} NetFault;
