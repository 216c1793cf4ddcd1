#include "yagu/net/message.h"

#include "yagu/base/text.h"

#include <string.h>

typedef enum {
    FIELD_TOKEN = 1 << 0,
    FIELD_ROUND = 1 << 1,
    FIELD_NUMBER = 1 << 2,
    FIELD_TOLD = 1 << 3,
    FIELD_PLACE = 1 << 4,
    FIELD_TEXT = 1 << 5,
    FIELDS_OF_A_MOVE = FIELD_ROUND | FIELD_NUMBER | FIELD_PLACE | FIELD_TEXT,
    FIELDS_OF_A_ROUND = FIELDS_OF_A_MOVE | FIELD_TOKEN | FIELD_TOLD,
} MessageField;

/* The fields travel in the order of the enum above. */
static const struct {
    const char *word;
    unsigned fields;
} forms[MESSAGE_KINDS] = {
    [MESSAGE_HELLO] = {"hello", FIELD_TOKEN | FIELD_ROUND | FIELD_TEXT},
    [MESSAGE_HAVE] = {"have", FIELD_ROUND},
    [MESSAGE_READY] = {"ready", FIELD_ROUND},
    [MESSAGE_DENY] = {"deny", FIELD_NUMBER},
    [MESSAGE_WELCOME] = {"welcome", FIELD_PLACE | FIELD_TEXT},
    [MESSAGE_MEMBER] = {"member", FIELD_NUMBER | FIELD_PLACE | FIELD_TEXT},
    [MESSAGE_RESULT] = {"result", FIELD_ROUND | FIELD_NUMBER | FIELD_TEXT},
    [MESSAGE_SOON] = {"soon", FIELD_NUMBER},
    [MESSAGE_CLOCK] = {"clock", FIELD_ROUND | FIELD_NUMBER},
    [MESSAGE_ASK] = {"ask", FIELDS_OF_A_ROUND},
    [MESSAGE_ROUND] = {"round", FIELDS_OF_A_ROUND},
    [MESSAGE_MOVE] = {"move", FIELDS_OF_A_MOVE},
    [MESSAGE_BACK] = {"back", FIELDS_OF_A_MOVE},
    [MESSAGE_BYE] = {"bye", 0},
};

static bool has(const Message *message, MessageField field) {
    return (forms[message->kind].fields & field) != 0;
}

void message_write(const Message *message, Buffer *bytes) {
    buffer_add(bytes, forms[message->kind].word);
    if (has(message, FIELD_TOKEN)) {
        buffer_addf(bytes, "\t%s", message->token.text);
    }
    if (has(message, FIELD_ROUND)) {
        buffer_addf(bytes, "\t%d", message->round);
    }
    if (has(message, FIELD_NUMBER)) {
        buffer_addf(bytes, "\t%d", message->number);
    }
    if (has(message, FIELD_TOLD)) {
        buffer_addf(bytes, "\t%d", message->told);
    }
    if (has(message, FIELD_PLACE)) {
        buffer_addf(bytes, "\t%d", message->place);
    }
    if (has(message, FIELD_TEXT)) {
        buffer_addf(bytes, "\t%s", message->text);
    }
}

/* Each reader starts on the tab before its field, and leaves `*at` just after the field. */

static bool read_token(const char **at, Token *token) {
    if (**at != '\t') {
        return false;
    }
    const char *start = *at + 1;
    *at = start + strcspn(start, "\t");
    return token_parse(phrase("%.*s", (int)(*at - start), start).text, token);
}

/* A number has one spelling, so a message has one too. */
static bool read_number(const char **at, int most, int *number) {
    if (**at != '\t') {
        return false;
    }
    const char *start = ++*at;
    for (; **at >= '0' && **at <= '9' && *number <= most; ++*at) {
        *number = *number * 10 + (**at - '0');
    }
    return *at > start && *number <= most && (start[0] != '0' || *at == start + 1);
}

static bool read_text(const char **at, const char **text) {
    if (**at != '\t') {
        return false;
    }
    *text = ++*at;
    for (CodePoint next; (next = text_decode(at)) != 0;) {
        bool is_control = next < ' ' || (next >= 0x7F && next <= 0x9F);
        if (next == CODE_POINT_INVALID || (is_control && next != '\n')) {
            return false;
        }
    }
    return true;
}

static bool read_kind(const char **at, MessageKind *kind) {
    size_t length = strcspn(*at, "\t");
    for (*kind = 0; *kind < MESSAGE_KINDS; ++*kind) {
        if (strlen(forms[*kind].word) == length && memcmp(*at, forms[*kind].word, length) == 0) {
            *at += length;
            return true;
        }
    }
    return false;
}

bool message_parse(const char *bytes, size_t length, Message *message) {
    const char *at = bytes;
    *message = (Message){0};
    return read_kind(&at, &message->kind) &&
           (!has(message, FIELD_TOKEN) || read_token(&at, &message->token)) &&
           (!has(message, FIELD_ROUND) ||
            read_number(&at, MESSAGE_NUMBER_LIMIT, &message->round)) &&
           (!has(message, FIELD_NUMBER) ||
            read_number(&at, MESSAGE_NUMBER_LIMIT, &message->number)) &&
           (!has(message, FIELD_TOLD) || read_number(&at, MESSAGE_NUMBER_LIMIT, &message->told)) &&
           (!has(message, FIELD_PLACE) || read_number(&at, ROOM_CAPACITY - 1, &message->place)) &&
           (!has(message, FIELD_TEXT) || read_text(&at, &message->text)) && at == bytes + length;
}
