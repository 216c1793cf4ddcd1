/* Whole games over ssh, without a terminal. */
#include "porch.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

TEST(a_guest_plays_versus_and_leaves_with_the_result_and_a_code_that_replays) {
    porch_open(WORDS("--mode", "versus", "--hard"));
    peer_type(porch.ann, "123\n456\n789\n");
    Peer *bo = ssh_run(WORDS(porch.destination.text));
    peer_type(bo, "\r\nBo\r\n987\r\n12\r\n124\r\n123\r\n2\r\n"); /* a slip is not the end */
    const char *said = last_words(bo, 0);
    ASSERT_CONTAINS(said, "your secret is kept on the host's machine");
    ASSERT_CONTAINS(said, "Ann had 123, and every call checks out.\nBo wins!");
    ASSERT_CONTAINS(said, "Won · Guesses 2\n");
    ASSERT_LACKS(said, "To come back");
    const char *code = strstr(said, "yagu replay ") + strlen("yagu replay ");
    Run replay = run_yagu("", ARGS("replay", phrase("%.*s", (int)strcspn(code, "\n"), code).text));
    ASSERT_CONTAINS(replay.out, "Hard mode");
    ASSERT_CONTAINS(replay.out, "124\n2 strikes\n");
    ASSERT_CONTAINS(replay.out, "123\n3 strikes\n");
    ASSERT_CONTAINS(last_words(porch.ann, 0), "Bo has left.");
    ck_assert_str_eq(games_of("Ann").text, "loss 2 987\n");
}

TEST(a_ticket_brings_back_seat_and_secret_and_nothing_else_does) {
    porch_open(WORDS("--mode", "versus"));
    peer_type(porch.ann, "123\n456\n");
    Peer *bo = ssh_as("Bo\n987\n124");
    Phrase ticket = ticket_of(bo);
    AWAIT(bo, "2 strikes");
    peer_kill(bo);
    AWAIT(porch.ann, "Bo is away");

    ASSERT_CONTAINS(last_words(ssh_as("Bo"), 1), "The room is full. If a seat was yours, come in");
    for (size_t i = 0; i < 2; i++) { /* a slip in either half */
        Phrase wrong = ticket;
        wrong.text[i * 13] = wrong.text[i * 13] == '1' ? '2' : '1';
        AWAIT(ssh_as(wrong.text), "That ticket is wrong.");
    }
    AWAIT(ssh_as(ticket.text + 1), "That ticket is wrong.");

    bo = ssh_from("127.0.0.2", ticket.text);
    peer_type(porch.ann, "789\n");
    AWAIT(bo, "Ann guesses 789 : 2 balls 1 strike");
    /* This connection is not known to be cut, and gives way all the same. */
    Peer *again = ssh_as(ticket.text);
    last_words(bo, 255);
    peer_type(again, "123\n");
    AWAIT(porch.ann, "Bo had 987, and every call checks out.\nBo wins!");
    ck_assert_str_eq(games_of("Ann").text, "loss 2 987\n");
}

TEST(a_cut_between_games_keeps_the_seat_and_the_score) {
    porch_open(WORDS("--mode", "versus"));
    peer_type(porch.ann, "123\n456\n");
    Peer *bo = ssh_as("Bo\n987\n123");
    Phrase ticket = ticket_of(bo);
    AWAIT(bo, "Enter 1 to start a new game");
    peer_kill(bo);
    AWAIT(porch.ann, "Bo is away");
    bo = ssh_as(ticket.text);
    AWAIT(bo, "Score : Bo 1 - 0 Ann");
    peer_type(bo, "1\n654\n321\n");
    peer_type(porch.ann, "1\n321\n789\n");
    AWAIT(bo, "Score : Bo 2 - 0 Ann");
    peer_end_input(bo);
    ASSERT_CONTAINS(strstr(last_words(bo, 0), "yagu replay ") + 1, "yagu replay ");
}

TEST(the_door_ends_with_its_host_and_comes_back_with_the_same_key_and_tickets) {
    porch_open(WORDS("--mode", "derby"));
    Porch first = porch;
    Peer *bo = ssh_as("Bo");
    Phrase ticket = ticket_of(bo);
    AWAIT(porch.ann, "Bo is here.");
    peer_type(porch.ann, "\n");
    peer_type(bo, "123\n");
    AWAIT(bo, "1 ball 1 strike");
    Peer *undecided = ssh_run(WORDS(porch.destination.text));
    AWAIT(undecided, "Name : ");
    peer_kill(porch.ann);
    ASSERT_CONTAINS(last_words(bo, 0), phrase("for your name : %s\n", ticket.text).text);
    ASSERT_LACKS(bo->said.data, "host's machine");
    last_words(undecided, 255);
    ck_assert_int_eq(call_port("127.0.0.1", (int)strtol(first.port.text, NULL, 10)), -1);

    Phrase key = scratch_path("Ann/ssh_host_key");
    struct stat file;
    ck_assert(stat(key.text, &file) == 0 && (file.st_mode & 0777) == 0600);
    porch_reopen();
    ck_assert_str_eq(porch.fingerprint.text, first.fingerprint.text);
    ssh_as(phrase("%s\n713", ticket.text).text);
    AWAIT(porch.ann, "Bo, guess 2 : 3 strikes");
    Peer *keygen = peer_run(WORDS("ssh-keygen", "-lf"), WORDS(scratch_path("known_hosts").text));
    ASSERT_CONTAINS(last_words(keygen, 0), first.fingerprint.text);
}

TEST(there_is_no_door_unless_it_is_asked_for) {
    Peer *ann = peer_run(WORDS(yagu_path(), "--data-dir", scratch_path("Ann").text),
                         WORDS("host", "--listen", "127.0.0.1:0"));
    AWAIT(ann, "Waiting for a friend");
    ck_assert_int_eq(child_of(ann->process), 0);
    ck_assert_int_ne(access(scratch_path("Ann/ssh_host_key").text, F_OK), 0);
}

TEST(a_missing_door_and_a_damaged_key_are_named) {
    const char *const *host = WORDS("host", "--ssh", "--listen", "127.0.0.1:0");
    ASSERT_CONTAINS(last_words(peer_run(WORDS(lone_yagu().text), host), 1), "Install libssh");
    Phrase key = scratch_path(".local/share/yagu/ssh_host_key");
    file_write(key.text, "half a key", 10);
    ASSERT_CONTAINS(last_words(peer_run(WORDS(yagu_path()), host), 1), "cannot be read");
    Buffer kept = file_read(key.text);
    ck_assert_str_eq(phrase_take(&kept).text, "half a key");
}
