/* What host and guest say to each other once the handshake is done. docs/network.md has the
 * meaning of each message. On the wire one is a word and its fields, with tabs between. */
#pragma once

#include "yagu/base/buffer.h"
#include "yagu/base/seal.h"

#include <stdbool.h>

enum {
    PROTOCOL_VERSION = 2,
    ROOM_CAPACITY = 32, /* places: the players, a host who watches, and one to spare */
    MESSAGE_NUMBER_LIMIT = 999999,
};

typedef enum {
    /* From a guest */
    MESSAGE_HELLO, /* token, round: its latest, text: its name */
    MESSAGE_READY, /* round: the one that it wants to play */
    /* From the host */
    MESSAGE_DENY,    /* number: a Denial */
    MESSAGE_WELCOME, /* place: the guest's own, text: the rules */
    MESSAGE_MEMBER,  /* place, number: an Attendance, text: the name, and a line for a new one */
    MESSAGE_RESULT,  /* round, number: how many raced, text: "PLACE NAME" lines */
    MESSAGE_SOON,    /* number: tenths of a second until the next round */
    MESSAGE_CLOCK,   /* round, number: tenths of a second for which the clock has run */
    MESSAGE_ASK,     /* like MESSAGE_ROUND, from a host that may have lost some of that game */
    /* From either */
    MESSAGE_ROUND, /* token: a check of the `number` moves that it has heard in that round, told:
                    * the moves that it has to tell, place: the guest's seat, text: the names */
    MESSAGE_MOVE,  /* round, number: the moves told before it, place: the seat, text: the move */
    MESSAGE_BACK,  /* the same, for a move of the listener's own that the listener has lost */
    MESSAGE_HAVE,  /* round: one that it has no more to say of */
    MESSAGE_BYE,
    MESSAGE_KINDS,
} MessageKind;

typedef enum {
    DENIAL_FULL,
    DENIAL_SHUT,
    DENIAL_MOVED,
    DENIAL_CLOSED,
    DENIAL_REMOVED,
    DENIAL_REPLACED,
    DENIAL_KINDS
} Denial;

/* The fields that a kind does not have are zero. */
typedef struct {
    MessageKind kind;
    int round;
    int number;
    int place;        /* below ROOM_CAPACITY */
    Token token;      /* in a hello, chosen by the guest as the key to its seat */
    const char *text; /* valid UTF-8 whose only control character is the newline */
    int told;
} Message;

/* `bytes[length]` must be a NUL. The message's text points into `bytes`. */
bool message_parse(const char *bytes, size_t length, Message *message);
void message_write(const Message *message, Buffer *bytes);
