#include "yagu/net/address.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

enum { MAX_PORT = 65535, MAX_PORT_DIGITS = 5 };

#define DIGITS "0123456789"
#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-_" DIGITS

static bool is_made_of(const char *text, const char *characters) {
    return text[strspn(text, characters)] == '\0';
}

static bool parse_port(const char *text, int *port) {
    if (text[0] == '\0' || strlen(text) > MAX_PORT_DIGITS || !is_made_of(text, DIGITS)) {
        return false;
    }
    *port = (int)strtol(text, NULL, 10);
    return *port <= MAX_PORT;
}

/* A link-local address names its interface after a percent sign. */
static bool is_ipv6(const char *host) {
    size_t length = strcspn(host, "%");
    struct in6_addr unused;
    return inet_pton(AF_INET6, phrase("%.*s", (int)length, host).text, &unused) == 1 &&
           is_made_of(host + length + (host[length] == '%'), NAME_CHARACTERS);
}

/* The C library would take a mistyped "192.168.5" for 192.168.0.5, and call a stranger. */
static bool is_name_or_ipv4(const char *host) {
    struct in_addr unused;
    return host[0] != '\0' && is_made_of(host, DIGITS ".") ? inet_pton(AF_INET, host, &unused) == 1
                                                           : is_made_of(host, NAME_CHARACTERS);
}

bool address_parse(const char *text, Address *address) {
    Address parsed = {.port = DEFAULT_PORT};
    bool bracketed = text[0] == '[';
    const char *host = text + bracketed;
    size_t length = bracketed ? strcspn(host, "]") : strcspn(host, is_ipv6(host) ? "" : ":");
    if (length >= HOST_SIZE || (bracketed && host[length] != ']')) {
        return false;
    }
    const char *rest = host + length + bracketed;
    bool valid = false;
    if (is_made_of(text, DIGITS)) {
        valid = parse_port(text, &parsed.port);
    } else {
        memcpy(parsed.host, host, length);
        valid = (is_ipv6(parsed.host) || (!bracketed && is_name_or_ipv4(parsed.host))) &&
                (rest[0] == '\0' || (rest[0] == ':' && parse_port(rest + 1, &parsed.port)));
    }
    if (valid) {
        *address = parsed;
    }
    return valid;
}

Phrase address_text(const Address *address) {
    return phrase(strchr(address->host, ':') != NULL ? "[%s]:%d" : "%s:%d", address->host,
                  address->port);
}
