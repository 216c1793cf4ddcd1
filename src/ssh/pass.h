/* What passes between the door and a guest's program. */
#pragma once

#include "yagu/base/seal.h"
#include "yagu/frame/game/answer.h"
#include "yagu/net/invitation.h"

/* The guest's socket to the door, which the door closes when the room has ended. */
enum { DOOR_SOCKET = 3 };
/* For getting as far as a name, and again for reading the ticket. */
enum { ENTRY_SECONDS = 120 };

/* The door speaks first. */
typedef struct {
    Invitation room;
    bool takes_secrets;
} Briefing;

/* The guest then sends a Phrase, which is a name or a ticket, until it gets a pass. */
typedef enum { PASS_NEW, PASS_BACK, PASS_WRONG_TICKET } PassKind;

enum { TICKET_DIGITS = 12 };

typedef struct {
    PassKind kind;
    char ticket[TICKET_DIGITS + 1];
    Token token; /* of the seat */
    Token key;   /* as in StoredRoom */
    Name name;   /* empty if the door has forgotten it; the host has not */
} Pass;

/* Whether an answer is meant as a ticket, though a digit may be missing. Its digits go to `digits`.
 */
bool is_ticket(const char *answer, Phrase *digits);
