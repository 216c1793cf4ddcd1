#include "net/interfaces.h"
#include "net/lookup.h"
#include "support/test.h"
#include "yagu/net/invitation.h"

#include <net/if.h>
#include <sodium.h>

/* Nothing in this file opens a connection: the addresses are only text. */
static const struct {
    const char *typed;
    const char *meant; /* NULL if refused */
} addresses[] = {
    {"192.168.0.5:80", "192.168.0.5:80"},
    {"192.168.0.5", "192.168.0.5:7134"},
    {"my-laptop.local:65535", "my-laptop.local:65535"},
    {":0", ":0"},
    {"9000", ":9000"},
    {"::1", "[::1]:7134"},
    {"[::1]", "[::1]:7134"},
    {"[fe80::1%eth0]:9", "[fe80::1%eth0]:9"},
    {"", NULL},
    {"host:", NULL},
    {"host:65536", NULL},
    {"host:-1", NULL},
    {"host:1:2", NULL},
    {"192.168.5:80", NULL},
    {"192.168.0.256", NULL},
    {"[::1", NULL},
    {"[::1]9", NULL},
    {"[name]:9", NULL},
    {"two words", NULL},
    {"\033[2J:9", NULL},
};

TEST_EACH(addresses_are_read_as_written, COUNT_OF(addresses)) {
    Address address;
    ck_assert_int_eq(address_parse(addresses[_i].typed, &address), addresses[_i].meant != NULL);
    if (addresses[_i].meant != NULL) {
        ck_assert_str_eq(address_text(&address).text, addresses[_i].meant);
    }
}

static const struct {
    const char *typed;
    InvitationStatus status;
    const char *command;
} invitations[] = {
    {"10.0.0.1:9/7K3M-9QXT-01VD", INVITATION_OK, "yagu join 10.0.0.1:9/7K3M-9QXT-01VD"},
    {"10.0.0.1:9/7k3m9qxtOlud", INVITATION_OK, "yagu join 10.0.0.1:9/7K3M-9QXT-01VD"},
    {" $ yagu join pc/７K3M 9QXT oIVD\n", INVITATION_OK, "yagu join pc:7134/7K3M-9QXT-01VD"},
    {"yagu join '[::1]:9/7K3M-9QXT-01VD'", INVITATION_OK, "yagu join '[::1]:9/7K3M-9QXT-01VD'"},
    {"١٠.٠.٠.١:٩/٧K٣M–٩QXT–٠١VD", INVITATION_OK, "yagu join 10.0.0.1:9/7K3M-9QXT-01VD"},
    {"10.0.0.1:9/7ㅏ3ㅡ-9ㅂㅌㅅ-01ㅍㅇ", INVITATION_OK, "yagu join 10.0.0.1:9/7K3M-9QXT-01VD"},
    {"ㅔㅊ:9/홧뷁-012", INVITATION_OK, "yagu join pc:9/GHKT-QNPF-R012"},
    {"old:1/0000-0000-0000, no: my–pc:9/7K3M-9QXT-01VD", INVITATION_OK,
     "yagu join my-pc:9/7K3M-9QXT-01VD"},
    {"fdab:1::5/7K3M-9QXT-01VD", INVITATION_OK, "yagu join '[fdab:1::5]:7134/7K3M-9QXT-01VD'"},
    {"here:_pc:9/7K3M-9QXT-01VD_", INVITATION_OK, "yagu join pc:9/7K3M-9QXT-01VD"},
    {"so...-pc:9/7K3M-9QXT-01VD", INVITATION_OK, "yagu join pc:9/7K3M-9QXT-01VD"},
    {"see https://example.com/abcdefghjkmn", INVITATION_NO_CODE, NULL},
    {"well yes/no maybe later", INVITATION_NO_CODE, NULL},
    {"Come: 999.10.0.0.1:9/7K3M-9QXT-01VD", INVITATION_BAD_ADDRESS, NULL},
    {"Come: 10.0.0.1:9a/7K3M-9QXT-01VD", INVITATION_NO_CODE, NULL},
    {"Come: 10.0.0.1:9/7K3M-9QXT.", INVITATION_BAD_CODE, NULL},
    {"10.0.0.1:9", INVITATION_NO_CODE, NULL},
    {"10.0.0.1:9/", INVITATION_NO_CODE, NULL},
    {"10.0.0.1:9/7K3M-9QXT-01V", INVITATION_BAD_CODE, NULL},
    {"10.0.0.1:9/7K3M-9QXT-01VDD", INVITATION_BAD_CODE, NULL},
    {"10.0.0.1:9/7K3M-9QXT-01V!", INVITATION_BAD_CODE, NULL},
    {"10.0.0.1:0/7K3M-9QXT-01VD", INVITATION_BAD_ADDRESS, NULL},
    {":9/7K3M-9QXT-01VD", INVITATION_BAD_ADDRESS, NULL},
};

TEST_EACH(invitations_are_read_as_pasted_or_heard, COUNT_OF(invitations)) {
    Invitation invitation;
    ck_assert_int_eq(invitation_parse(invitations[_i].typed, &invitation), invitations[_i].status);
    if (invitations[_i].status == INVITATION_OK) {
        ck_assert_str_eq(invitation_command(&invitation).text, invitations[_i].command);
    }
}

static const char *const dressings[][2] = {
    {"", "."},
    {"**", "**"},
    {"(", ")"},
    {"[", "]"},
    {"_", "_"},
    {"`", "`"},
    {"<http://", ">"},
    {"“", "”"},
    {"Come join me: ", ""},
    {"", " see you there"},
    {"here:", "!"},
    {"so...", "..."},
    {"join me—", "—now"},
    {"주소:", "으로 와"},
    {"[9:41] 12/25 Ann: ", "\nand/or later"},
};

TEST_EACH(an_invitation_is_found_however_a_chat_has_dressed_it, COUNT_OF(dressings)) {
    static const char *const addresses_sent[] = {"10.0.0.1:9", "my-pc.local:7134", "[fd00::1]:9"};
    for (size_t i = 0; i < 2 * COUNT_OF(addresses_sent); i++) {
        Invitation sent = {.code = {"7K3M9QXT01VD"}};
        Invitation read;
        ck_assert(address_parse(addresses_sent[i / 2], &sent.address));
        Phrase line = i % 2 == 0 ? invitation_text(&sent) : invitation_command(&sent);
        Phrase message = phrase("%s%s%s", dressings[_i][0], line.text, dressings[_i][1]);
        ck_assert_msg(invitation_parse(message.text, &read) == INVITATION_OK, "%s", message.text);
        ck_assert_str_eq(invitation_text(&read).text, invitation_text(&sent).text);
    }
}

TEST(every_place_of_a_new_code_takes_all_32_characters) {
    bool seen[ROOM_CODE_LENGTH][128] = {0};
    int different = 0;
    for (int i = 0; i < 2000; i++) {
        RoomCode code = room_code_new();
        RoomCode again;
        ck_assert(room_code_parse(code.text, &again));
        ck_assert_str_eq(again.text, code.text);
        for (size_t place = 0; place < ROOM_CODE_LENGTH; place++) {
            different += !seen[place][(size_t)code.text[place]];
            seen[place][(size_t)code.text[place]] = true;
        }
    }
    ck_assert_int_eq(different, ROOM_CODE_LENGTH * 32);
}

/* From the reference program: argon2 'yagu room code 1' -id -t 16 -k 1024 -p 1 -r */
TEST(a_code_gives_the_same_key_in_every_release) {
    RoomKey key = room_code_stretch(&(RoomCode){"7K3M9QXT01VD"});
    char hex[2 * ROOM_KEY_SIZE + 1];
    sodium_bin2hex(hex, sizeof hex, key.bytes, sizeof key.bytes);
    ck_assert_str_eq(hex, "2015f5c88a06270c7e7b5080ad5c2d28e92e60496ea02961d3d41233f542ed09");
}

static int rank(const char *name, unsigned flags, const char *number, bool is_default) {
    Address address;
    ck_assert(address_parse(number, &address));
    Endpoints endpoints = lookup_now(&address);
    return interface_rank(name, flags, &endpoints.items[0], is_default);
}

TEST(the_address_shown_is_the_one_a_friend_is_likeliest_to_reach) {
    const unsigned up = IFF_UP | IFF_RUNNING;
    const int falling[] = {
        rank("br-lan", up, "192.168.0.4", true),
        rank("eth0", up, "2001:db8::4", true),
        rank("cni0", up, "10.88.0.1", false),
        rank("tun0", up | IFF_POINTOPOINT, "10.8.0.2", false),
        rank("wlan0", up, "2001:db8::5", false),
        rank("eth0", up, "169.254.3.4", true),
        rank("docker0", up, "172.17.0.1", false),
        rank("eth0", IFF_UP, "192.168.0.6", true),
    };
    for (size_t i = 1; i < COUNT_OF(falling); i++) {
        ck_assert_int_gt(falling[i - 1], falling[i]);
    }
    ck_assert_int_eq(rank("wlan0", up, "fe80::1", true), 0);
    ck_assert_int_eq(rank("lo", up | IFF_LOOPBACK, "127.0.0.1", true), 0);
}
