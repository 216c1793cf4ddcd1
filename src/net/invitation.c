#include "yagu/net/invitation.h"

#include "yagu/base/base32.h"
#include "yagu/base/seal.h"
#include "yagu/base/text.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Little memory and many passes, so that hosting stays light. These are part of the protocol. */
enum { STRETCH_PASSES = 16, STRETCH_BYTES = 1 << 20 };

RoomCode room_code_new(void) {
    crypto_prepare();
    RoomCode code = {0};
    for (size_t i = 0; i < ROOM_CODE_LENGTH; i++) {
        code.text[i] = base32_symbol((int)randombytes_uniform(BASE32_VALUES));
    }
    return code;
}

bool room_code_parse(const char *text, RoomCode *code) {
    Phrase folded = text_fold(text);
    RoomCode parsed = {0};
    size_t length = 0;
    for (const char *at = folded.text; *at != '\0'; at++) {
        if (*at == '-' || *at == ' ') {
            continue;
        }
        int value = base32_value(*at);
        if (length == ROOM_CODE_LENGTH || value == BASE32_NO_SYMBOL) {
            return false;
        }
        parsed.text[length++] = base32_symbol(value);
    }
    if (length == ROOM_CODE_LENGTH) {
        *code = parsed;
    }
    return length == ROOM_CODE_LENGTH;
}

RoomKey room_code_stretch(const RoomCode *code) {
    static const uint8_t salt[crypto_pwhash_SALTBYTES + 1] = "yagu room code 1";
    crypto_prepare();
    RoomKey key;
    if (crypto_pwhash(key.bytes, sizeof key.bytes, code->text, ROOM_CODE_LENGTH, salt,
                      STRETCH_PASSES, STRETCH_BYTES, crypto_pwhash_ALG_ARGON2ID13) != 0) {
        fputs("yagu: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return key;
}

InvitationStatus invitation_parse(const char *text, Invitation *invitation) {
    static const char around[] = " '\"`";
    Phrase folded = text_fold(text);
    char *command = strstr(folded.text, "join ");
    char *address = command != NULL ? command + strlen("join ") : folded.text;
    address += strspn(address, around);
    char *code = strchr(address, '/');
    if (code == NULL) {
        return INVITATION_NO_CODE;
    }
    *code++ = '\0';
    code[strcspn(code, around + 1)] = '\0';

    Invitation parsed;
    if (!address_parse(address, &parsed.address) || parsed.address.host[0] == '\0' ||
        parsed.address.port == 0) {
        return INVITATION_BAD_ADDRESS;
    }
    if (!room_code_parse(code, &parsed.code)) {
        return code[0] == '\0' ? INVITATION_NO_CODE : INVITATION_BAD_CODE;
    }
    *invitation = parsed;
    return INVITATION_OK;
}

Phrase invitation_text(const Invitation *invitation) {
    const char *code = invitation->code.text;
    return phrase("%s/%.4s-%.4s-%.4s", address_text(&invitation->address).text, code, code + 4,
                  code + 8);
}

/* Some shells take the brackets of an IPv6 address for a pattern of file names. */
Phrase invitation_command(const Invitation *invitation) {
    Phrase text = invitation_text(invitation);
    return phrase(text.text[0] == '[' ? "yagu join '%s'" : "yagu join %s", text.text);
}
