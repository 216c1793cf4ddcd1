/* What a guest needs to get in: where the room is, and its code. */
#pragma once

#include "yagu/net/address.h"

#include <stdint.h>

enum { ROOM_CODE_LENGTH = 12, ROOM_KEY_SIZE = 32 };

/* 60 random bits in Crockford's base 32: capitals and digits, without I, L, O and U. */
typedef struct {
    char text[ROOM_CODE_LENGTH + 1];
} RoomCode;

typedef struct {
    uint8_t bytes[ROOM_KEY_SIZE];
} RoomKey;

typedef struct {
    Address address;
    RoomCode code;
} Invitation;

typedef enum {
    INVITATION_OK,
    INVITATION_NO_CODE,
    INVITATION_BAD_CODE,
    INVITATION_BAD_ADDRESS,
} InvitationStatus;

RoomCode room_code_new(void);
/* Ignores case, hyphens and spaces, and reads O as 0, I and L as 1, and U as V. */
bool room_code_parse(const char *text, RoomCode *code);
/* The handshake's key. It takes some milliseconds on purpose, as would each guess at the code. */
RoomKey room_code_stretch(const RoomCode *code);

/* Finds ADDRESS:PORT/CODE anywhere in a message, as chat_text_search does. */
InvitationStatus invitation_parse(const char *text, Invitation *invitation);
/* "192.168.0.5:7134/7K3M-9QXT-2BHD" */
Phrase invitation_text(const Invitation *invitation);
/* The line to paste into a shell. */
Phrase invitation_command(const Invitation *invitation);
/* The same for an ssh client, with the address of a door. */
Phrase invitation_ssh_command(const Invitation *invitation);
