#include "support/test.h"
#include "yagu/net/message.h"

#define TOKEN "000102030405060708090a0b0c0d0e0f"

/* Version 2 of the protocol. Changing a line here means a new version. */
static const struct {
    const char *wire;
    Message message;
} spellings[] = {
    {"hello\t" TOKEN "\t2\t보라", {MESSAGE_HELLO, 2, .token = {TOKEN}, .text = "보라"}},
    {"have\t999999", {MESSAGE_HAVE, .round = 999999}},
    {"ready\t3", {MESSAGE_READY, .round = 3}},
    {"deny\t1", {MESSAGE_DENY, .number = DENIAL_SHUT}},
    {"welcome\t29\tmode=derby\ndigits=4",
     {MESSAGE_WELCOME, .place = 29, .text = "mode=derby\ndigits=4"}},
    {"member\t2\t5\t", {MESSAGE_MEMBER, .number = 2, .place = 5, .text = ""}},
    {"round\t" TOKEN "\t3\t5\t7\t1\tAnn\nBo", {MESSAGE_ROUND, 3, 5, 1, {TOKEN}, "Ann\nBo", 7}},
    {"ask\t" TOKEN "\t3\t0\t0\t0\t", {MESSAGE_ASK, 3, .token = {TOKEN}, .text = ""}},
    {"back\t1\t0\t1\t713", {MESSAGE_BACK, .round = 1, .place = 1, .text = "713"}},
    {"move\t1\t4\t0\t1S1B", {MESSAGE_MOVE, .round = 1, .number = 4, .text = "1S1B"}},
    {"result\t2\t3\t1 Bo\n0 Cy", {MESSAGE_RESULT, 2, 3, .text = "1 Bo\n0 Cy"}},
    {"soon\t30", {MESSAGE_SOON, .number = 30}},
    {"clock\t2\t615", {MESSAGE_CLOCK, .round = 2, .number = 615}},
    {"bye", {.kind = MESSAGE_BYE}},
};

TEST_EACH(each_message_has_one_spelling, COUNT_OF(spellings)) {
    Buffer written = {0};
    message_write(&spellings[_i].message, &written);
    ck_assert_str_eq(buffer_text(&written), spellings[_i].wire);
    Message read;
    ck_assert(message_parse(spellings[_i].wire, written.length, &read));
    buffer_clear(&written);
    message_write(&read, &written);
    ck_assert_str_eq(buffer_text(&written), spellings[_i].wire);
    buffer_free(&written);
}

static const char *const malformed[] = {
    "",
    "hi",
    "bye\t",
    "byebye",
    "have",
    "have\t",
    "have\t-1",
    "have\t01",
    "have\t1000000",
    "have\t99999999999999999999",
    "have\t1 ",
    "have\t1\t1",
    "move\t1\t1\t0",
    "welcome\t32\tx",
    "hello\tabc\t0\tx",
    "move\t1\t1\t0\t\033[2J",
    "move\t1\t1\t0\ta\tb",
    "move\t1\t1\t0\t\xff",
    "move\t1\t1\t0\t\xc2\x9b",
};

TEST_EACH(anything_else_is_refused, COUNT_OF(malformed)) {
    Message read;
    ck_assert(!message_parse(malformed[_i], strlen(malformed[_i]), &read));
}

TEST(a_nul_cannot_hide_the_rest) {
    static const char wire[] = "move\t1\t1\t0\t713\0more";
    Message read;
    ck_assert(!message_parse(wire, sizeof wire - 1, &read));
}
