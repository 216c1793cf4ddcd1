#include "yagu/net/invitation.h"

#include "yagu/base/base32.h"
#include "yagu/base/chat_text.h"
#include "yagu/base/seal.h"

#include <ctype.h>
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

/* The length of the code that `text` begins with, or 0. Other words may follow it. */
static size_t read_code(const char *text, RoomCode *code) {
    RoomCode parsed = {0};
    const char *at = text;
    for (size_t i = 0; i < ROOM_CODE_LENGTH; i++) {
        at += strspn(at, "- ");
        int value = base32_value(*at++);
        if (value == BASE32_NO_SYMBOL) {
            return 0;
        }
        parsed.text[i] = base32_symbol(value);
    }
    if (base32_value(*at) != BASE32_NO_SYMBOL) {
        return 0;
    }
    *code = parsed;
    return (size_t)(at - text);
}

bool room_code_parse(const char *text, RoomCode *code) {
    size_t length = read_code(text, code);
    return length > 0 && text[length] == '\0';
}

static Phrase room_code_text(const RoomCode *code) {
    return phrase("%.4s-%.4s-%.4s", code->text, code->text + 4, code->text + 8);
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

static bool is_in_address(char character) {
    return isalnum(character) || strchr(".-_:%", character) != NULL;
}

/* Where the address that ends at `end` begins. It is never cut to make it valid, since the tail of
 * a mistyped address may be a stranger's. */
static size_t address_start(const char *plain, size_t end) {
    size_t start = end;
    bool is_in_brackets = false;
    for (; start > 0 && (is_in_address(plain[start - 1]) || plain[start - 1] == ']'); start--) {
        if (plain[start - 1] == ']' && plain[start] != ':' && start != end) {
            break;
        }
        is_in_brackets = is_in_brackets || plain[start - 1] == ']';
    }
    return is_in_brackets && start > 0 && plain[start - 1] == '[' ? start - 1 : start;
}

/* The length of what a message has set before the address with no space: "_", "so..." or "at:". */
static size_t lead_in_length(const char *address) {
    size_t marks = strspn(address, ".-_");
    const char *word_end = address + marks + strspn(address + marks, "abcdefghijklmnopqrstuvwxyz");
    size_t dots = strspn(word_end, ".");
    const char *second_colon = word_end[0] == ':' ? strchr(word_end + 1, ':') : NULL;
    if (second_colon != NULL && second_colon != word_end + 1 &&
        second_colon == strrchr(address, ':')) {
        return (size_t)(word_end + 1 - address);
    }
    return dots > 1 ? (size_t)(word_end - address) + dots : marks;
}

/* With no port, ADDRESS/CODE looks like a link, or like "yes/no maybe later". So it counts only
 * where nothing else could be meant. */
static bool is_meant_as_address(const char *plain, size_t start, size_t end) {
    static const char command[] = "join";
    size_t port = end;
    while (port > start && isdigit(plain[port - 1])) {
        port--;
    }
    size_t before = start;
    while (before > 0 && !isalnum(plain[before - 1])) {
        before--;
    }
    bool has_port = port < end && port > start && plain[port - 1] == ':';
    bool follows_command = before >= strlen(command) &&
                           strncmp(plain + before - strlen(command), command, strlen(command)) == 0;
    return plain[end + 1] != '/' && (has_port || follows_command || before == 0);
}

typedef struct {
    Invitation invitation;
    InvitationStatus fault; /* of the last thing that looked like one */
} Search;

static size_t read_at_slash(const char *plain, size_t at, void *found) {
    Search *search = found;
    size_t start = plain[at] == '/' ? address_start(plain, at) : at;
    if (start == at || !is_meant_as_address(plain, start, at)) {
        return 0;
    }
    Phrase address = phrase("%.*s", (int)(at - start), plain + start);
    const char *bare = address.text;
    while (lead_in_length(bare) > 0) {
        bare += lead_in_length(bare);
    }
    Invitation parsed;
    if (!address_parse(bare, &parsed.address) || parsed.address.host[0] == '\0' ||
        parsed.address.port == 0) {
        search->fault = INVITATION_BAD_ADDRESS;
        return 0;
    }
    size_t length = read_code(plain + at + 1, &parsed.code);
    if (length == 0) {
        search->fault = plain[at + 1] == '\0' ? INVITATION_NO_CODE : INVITATION_BAD_CODE;
        return 0;
    }
    search->invitation = parsed;
    return 1 + length;
}

InvitationStatus invitation_parse(const char *text, Invitation *invitation) {
    Search search = {.fault = INVITATION_NO_CODE};
    if (!chat_text_search(text, read_at_slash, &search)) {
        return search.fault;
    }
    *invitation = search.invitation;
    return INVITATION_OK;
}

Phrase invitation_text(const Invitation *invitation) {
    return phrase("%s/%s", address_text(&invitation->address).text,
                  room_code_text(&invitation->code).text);
}

/* Some shells take the brackets of an IPv6 address for a pattern of file names. */
Phrase invitation_command(const Invitation *invitation) {
    Phrase text = invitation_text(invitation);
    return phrase(text.text[0] == '[' ? "yagu join '%s'" : "yagu join %s", text.text);
}

Phrase invitation_ssh_command(const Invitation *invitation) {
    return phrase("ssh -p %d %s@%s", invitation->address.port,
                  room_code_text(&invitation->code).text, invitation->address.host);
}
