/* Each way of not getting in has its own message. */
#include "net/relay.h"
#include "table.h"

#include <sys/socket.h>
#include <unistd.h>

#define CODE "7K3M-9QXT-2BHD"

TEST(a_wrong_code_and_silent_callers_neither_get_in_nor_keep_the_guest_out) {
    Phrase invitation;
    Peer *ann = host_as_ann("versus", NULL, &invitation);
    int port = invitation_port(invitation.text);
    for (int i = 0; i < 100; i++) {
        ck_assert_int_ge(write(loopback_connect(port), "yagu\2\0", (size_t)i % 7), 0);
    }
    Peer *eve = join_as("Eve", invitation_through("/" CODE, port).text);
    ASSERT_CONTAINS(last_words(eve, 1), "The code is wrong");
    for (char *at = strchr(invitation.text, '/'); *at != '\0'; at++) {
        *at = (char)(*at == '0' ? 'o' : *at == '1' ? 'l' : *at >= 'A' ? *at + 'a' - 'A' : *at);
    }
    join_as("Bo", invitation.text);
    AWAIT(ann, "Bo is here.");
    ASSERT_LACKS(ann->said.data, "Eve");
    ASSERT_CONTAINS(last_words(start_as("Eve", WORDS("join", "--resume")), 1), "no unfinished");
}

TEST(a_port_in_use_and_a_refused_connection) {
    int port = 0;
    int listener = loopback_listen(&port);
    Peer *host = start_as("Ann", WORDS("host", "--listen", phrase("127.0.0.1:%d", port).text));
    ASSERT_CONTAINS(last_words(host, 1), "The port is in use");
    close(listener);
    ASSERT_CONTAINS(last_words(join_as("Bo", invitation_through("/" CODE, port).text), 1),
                    "was refused. Check the address");
}

static const char *const answers[][2] = {
    {"yagu\1", "another version of yagu"}, {"HTTP/1.1 400", "is not yagu"}, {"", "timed out"}};

TEST_EACH(what_answers_is_named, COUNT_OF(answers)) {
    int port = 0;
    int listener = loopback_listen(&port);
    Peer *guest = join_as("Bo", invitation_through("/" CODE, port).text);
    int caller = accept(listener, NULL, NULL);
    ck_assert_int_ge(write(caller, answers[_i][0], strlen(answers[_i][0])), 0);
    ASSERT_CONTAINS(last_words(guest, 1), answers[_i][1]);
}

static const struct {
    const char *const *arguments;
    const char *message;
} misuses[] = {
    {WORDS("join"), "ADDRESS:PORT/CODE"},
    {WORDS("join", "127.0.0.1:1/7K3M"), "12 letters and digits"},
    {WORDS("join", "127.0.0.1:99999/" CODE), "a name or number and a port"},
    {WORDS("host", "--listen", "127.0.0.1:0", "--name", "Twenty-one characters"), "--name"},
    {WORDS("host", "--listen", "127.0.0.1:0", "--rounds", "3"), "Try --mode derby"},
    {WORDS("host", "--listen", "127.0.0.1:0", "--watch"), "--watch does not go with --mode versus"},
    {WORDS("host", "--listen", "127.0.0.1:0", "--mode=derby", "--best-of=3"), "Try --mode versus"},
    {WORDS("host", "--listen", "127.0.0.1:0", "--mode=derby", "--level=hard"), "--mode puzzle"},
    {WORDS("host", "--listen", "127.0.0.1:0", "--mode=puzzle", "--outs=3"), "--outs does not go"},
    {WORDS("host", "--listen", "127.0.0.1:0", "--mode=puzzle", "--digits=2", "--range=0-1",
           "--no-leading-zero"),
     "only one number"},
    {WORDS("host", "--listen", "127.0.0.1:0", "--time", "0"), "1 to 3600"},
    {WORDS("standings", "--csv", "--json"), "--csv"},
    {WORDS("standings", "last"), "not the ID of an evening"},
    {WORDS("host", "--listen", "127.0.0.1:x"), "--listen"},
    {WORDS("host", "--listen", "127.0.0.1:0", "--mode", "daily"), "versus|derby"},
    {WORDS("host", "--listen", "127.0.0.1:0", "--digits", "5", "--range", "1-4"), "1-4"},
};

TEST_EACH(bad_usage_exits_with_2, COUNT_OF(misuses)) {
    ASSERT_CONTAINS(last_words(start_as("Ann", misuses[_i].arguments), 2), misuses[_i].message);
}
