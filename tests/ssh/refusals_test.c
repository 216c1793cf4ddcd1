/* All that ssh can ask for besides the game. Forwarding is aimed only at the test's own listener.
 */
#include "porch.h"
#include "yagu/net/listener.h"

#include <stdlib.h>
#include <unistd.h>

enum { SSH_FAILED = 255 };

TEST(commands_and_subsystems_are_refused) {
    porch_open(WORDS("--mode", "derby"));
    Phrase mark = scratch_path("mark");
    Peer *command = ssh_run(WORDS(porch.destination.text, "touch", mark.text));
    ASSERT_CONTAINS(last_words(command, SSH_FAILED), "exec request failed");
    ck_assert_int_ne(access(mark.text, F_OK), 0);
    Peer *subsystem = ssh_run(WORDS("-s", porch.destination.text, "sftp"));
    ASSERT_CONTAINS(last_words(subsystem, SSH_FAILED), "subsystem request failed");
}

TEST(every_kind_of_forwarding_is_refused) {
    porch_open(WORDS("--mode", "derby"));
    int port = 0;
    int listener = own_listener(&port);
    Phrase target = phrase("127.0.0.1:%d", port);
    Peer *outward = ssh_run(WORDS("-W", target.text, porch.destination.text));
    ASSERT_CONTAINS(last_words(outward, SSH_FAILED), "stdio forwarding failed");

    Phrase socket = scratch_path("socket");
    const Phrase inward[] = {phrase("127.0.0.1:0:%s", target.text),
                             phrase("%s:%s", socket.text, target.text)};
    for (size_t i = 0; i < COUNT_OF(inward); i++) {
        Peer *guest = ssh_run(
            WORDS("-o", "ExitOnForwardFailure=yes", "-NR", inward[i].text, porch.destination.text));
        ASSERT_CONTAINS(last_words(guest, SSH_FAILED), "remote port forwarding failed");
    }
    ck_assert_int_ne(access(socket.text, F_OK), 0);

    setenv("DISPLAY", phrase("127.0.0.1:%d", port - 6000).text, 1);
    Peer *windows = ssh_run(WORDS("-Y", "-o", "XAuthLocation=none", porch.destination.text));
    AWAIT(windows, "X11 forwarding request failed");
    ck_assert_int_lt(listener_accept(listener, &(Address){.port = 0}), 0);
}

TEST(a_connection_has_one_session) {
    porch_open(WORDS("--mode", "derby"));
    Phrase shared = scratch_path("shared");
    AWAIT(ssh_run(WORDS("-M", "-S", shared.text, porch.destination.text)), "Name : ");
    AWAIT(ssh_run(WORDS("-S", shared.text, porch.destination.text)), "Session open refused");
}

TEST(the_code_is_read_as_in_an_invitation_and_a_wrong_one_is_told) {
    porch_open(WORDS("--mode", "derby"));
    Phrase sloppy = phrase("%.4s%s", porch.destination.text, porch.destination.text + 5);
    for (char *at = sloppy.text; *at != '@'; at++) {
        *at = *at >= 'A' ? (char)(*at - 'A' + 'a') : *at;
    }
    AWAIT(ssh_run(WORDS(sloppy.text)), "Name : ");
    Phrase wrong = porch.destination;
    wrong.text[13] = wrong.text[13] == '2' ? '3' : '2';
    const char *said = last_words(ssh_run(WORDS(wrong.text)), SSH_FAILED);
    ASSERT_CONTAINS(said, "The code is wrong.");
    ASSERT_LACKS(said, "Name");
}
