#include "tickets.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HALF_DIGITS = TICKET_DIGITS / 2, HALVES = 1000000, MOST_REMEMBERED = 128, HEXADECIMAL = 16 };

static struct {
    Token key;
    Pass given[MOST_REMEMBERED]; /* the newest takes the place of the oldest */
    size_t count;
} desk;

void tickets_open(const Token *key) {
    crypto_prepare();
    desk.key = *key;
}

void tickets_forget(void) {
    sodium_memzero(&desk, sizeof desk);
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

static const Pass *find_given(const Token *token) {
    for (const Pass *pass = desk.given; pass < desk.given + MOST_REMEMBERED; pass++) {
        if (token_equal(&pass->token, token)) {
            return pass;
        }
    }
    return NULL;
}

static Pass give_ticket(const char *name) {
    Pass pass;
    do {
        pass = pass_of(phrase("%06u", (unsigned)randombytes_uniform(HALVES)).text);
    } while (find_given(&pass.token) != NULL);
    answer_name(name, ROOM_NAME_LIMIT, &pass.name);
    return desk.given[desk.count++ % MOST_REMEMBERED] = pass;
}

Pass tickets_claim(const char *answer) {
    Phrase digits = {""};
    if (!is_ticket(answer, &digits)) {
        return give_ticket(answer);
    }
    Pass pass = pass_of(digits.text);
    if (sodium_memcmp(pass.ticket, digits.text, sizeof pass.ticket) != 0) {
        return (Pass){.kind = PASS_WRONG_TICKET};
    }
    const Pass *given = find_given(&pass.token);
    pass = given != NULL ? *given : pass;
    pass.kind = PASS_BACK;
    return pass;
}
