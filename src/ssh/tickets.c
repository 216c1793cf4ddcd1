#include "tickets.h"

#include "callers.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HALF_DIGITS = TICKET_DIGITS / 2, HALVES = 1000000, MOST_HOLDERS = 256, HEXADECIMAL = 16 };

typedef struct {
    Pass pass;
    Address address; /* at its last visit */
} Holder;

static struct {
    Token key;
    Holder holders[MOST_HOLDERS]; /* the newest takes the place of the oldest */
    size_t given;
} desk;

void tickets_open(const Token *key) {
    crypto_prepare();
    desk.key = *key;
}

void tickets_forget(void) {
    sodium_memzero(&desk.key, sizeof desk.key);
    sodium_memzero(desk.holders,
                   (desk.given < MOST_HOLDERS ? desk.given : MOST_HOLDERS) * sizeof(Holder));
}

static Token derive(const char *purpose, const char *drawn) {
    return token_derive(phrase("%s %.*s", purpose, HALF_DIGITS, drawn).text, &desk.key);
}

static Pass pass_of(const char *drawn) {
    Pass pass = {.token = derive("token", drawn), .key = derive("key", drawn)};
    unsigned long long signature =
        strtoull(phrase("%.12s", derive("signature", drawn).text).text, NULL, HEXADECIMAL);
    snprintf(pass.ticket, sizeof pass.ticket, "%.*s%06llu", HALF_DIGITS, drawn, signature % HALVES);
    return pass;
}

static Holder *holder_of(const Token *token) {
    for (Holder *holder = desk.holders; holder < desk.holders + MOST_HOLDERS; holder++) {
        if (token_equal(&holder->pass.token, token)) {
            return holder;
        }
    }
    return NULL;
}

static Pass hand_over(Pass pass, const Address *caller) {
    Holder *holder = holder_of(&pass.token);
    if (holder == NULL) {
        holder = &desk.holders[desk.given++ % MOST_HOLDERS];
    } else {
        pass.name = holder->pass.name;
    }
    *holder = (Holder){pass, *caller};
    return pass;
}

Pass tickets_claim(const char *answer, const Address *caller) {
    Phrase digits = {""};
    if (is_ticket(answer, &digits)) {
        Pass pass = pass_of(digits.text);
        pass.kind = PASS_BACK;
        return sodium_memcmp(pass.ticket, digits.text, sizeof pass.ticket) == 0
                   ? hand_over(pass, caller)
                   : (Pass){.kind = PASS_WRONG_TICKET};
    }
    if (caller_is_barred(caller)) {
        return (Pass){.kind = PASS_BARRED};
    }
    Pass pass;
    do {
        pass = pass_of(phrase("%06u", (unsigned)randombytes_uniform(HALVES)).text);
    } while (holder_of(&pass.token) != NULL);
    answer_name(answer, PLAYER_NAME_LIMIT, &pass.name);
    return hand_over(pass, caller);
}

void tickets_bar(const Token *token) {
    const Holder *holder = holder_of(token);
    if (holder != NULL) {
        caller_bar(&holder->address);
    }
}
