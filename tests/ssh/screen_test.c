/* The full screen over ssh. */
#include "porch.h"

#include <signal.h>

TEST(a_guest_has_its_size_notes_and_review_and_is_cut_off_and_comes_back) {
    porch_open(WORDS("--mode", "versus"));
    peer_type(porch.ann, "123\n456\n789\n");
    Pty *pty = ssh_on_terminal(80, 24, "", "");
    Phrase ticket = go_in_as(pty, "Bo");
    ASSERT_CONTAINS(pty_output(pty), "your secret is kept on the host's machine");
    EXPECT(pty, "Type your secret");
    pty_send(pty, "987<Enter>124<Enter>");
    EXPECT(pty, "2 balls 1 strike");
    pty_send(pty, "<Tab>4<Tab>");
    EXPECT(pty, " O ");
    pty_resize(pty, 30, 8);
    EXPECT(pty, "40x12");
    pty_signal(pty, SIGKILL);
    AWAIT(porch.ann, "Bo is away");

    pty = ssh_on_terminal(120, 40, "", "");
    pty_send(pty, phrase("%s<Enter>", ticket.text).text);
    EXPECT(pty, "Your turn.");
    pty_send(pty, "123<Enter>");
    EXPECT(pty, "Bo wins!");
    pty_send(pty, "r");
    EXPECT(pty, "Review");
    pty_send(pty, "<Esc>");
    EXPECT(pty, "Bo wins!");
    peer_type(porch.ann, "2\n");
    ck_assert_int_eq(pty_exit_status(pty), 0);
    ASSERT_CONTAINS(pty_screen(pty), "Won · Guesses 2");
    ASSERT_CONTAINS(pty_screen(pty), "yagu replay R");
    ck_assert(pty_is_restored(pty));
}

TEST(the_hosts_form_opens_the_door_and_a_small_screen_keeps_the_lines_whole) {
    Pty *pty = pty_start(80, 24, NO_ARGS);
    EXPECT(pty, "Friends");
    pty_send(pty, "fv");
    EXPECT(pty, "Guests by ssh");
    pty_send(pty, "<Up*2><Ctrl-U>127.0.0.1:0<Up><Right>");
    EXPECT(pty, "Listen on        127.0.0.1:0 ");
    pty_send(pty, "<Enter>");
    EXPECT(pty, "Anywhere else: ssh -p ");
    EXPECT(pty, "Fingerprint:   SHA256:");
    pty_resize(pty, 40, 12);
    EXPECT(pty, "● Host");
    ASSERT_LACKS(pty_screen(pty), "Anywhere");
    ASSERT_CONTAINS(pty_screen(pty), "@127.0.0.1\n");
}

TEST(ctrl_c_steps_out_and_ctrl_z_does_nothing) {
    porch_open(WORDS("--mode", "derby"));
    Pty *pty = ssh_on_terminal(80, 24, "", "");
    Phrase ticket = go_in_as(pty, "Bo");
    EXPECT(pty, "Waiting room");
    pty_send(pty, "\032?");
    EXPECT(pty, "Help");
    pty_send(pty, "\003");
    ck_assert_int_eq(pty_exit_status(pty), 0);
    ASSERT_CONTAINS(pty_screen(pty), phrase("for your name : %s", ticket.text).text);
    ck_assert(pty_is_restored(pty));
}

TEST(the_language_is_the_clients_if_yagu_has_it) {
    porch_open(WORDS("--mode", "derby"));
    ASSERT_CONTAINS(pty_screen(ssh_on_terminal(80, 24, "", "-o SetEnv=LANG=de_DE")), "Name :");
    Pty *pty = ssh_on_terminal(80, 24, "", "-o 'SetEnv=LC_ALL=ko_KR.UTF-8 LANG=en_US'");
    go_in_as(pty, "보라");
    EXPECT(pty, "대기실");
    AWAIT(porch.ann, "보라 is here.");
    pty_send(pty, "<F2>");
    EXPECT(pty, "Waiting room");
}

TEST(a_terminals_name_and_size_are_only_what_is_allowed) {
    porch_open(WORDS("--mode", "derby"));
    ssh_on_terminal(1000, 200, "TERM=../../v/vt52", "");
    pid_t guest = child_of(child_of(child_of(porch.ann->process)));
    Peer *look = peer_run(WORDS("sh", "-c", "xargs -0 <$0/environ; stty size <$0/fd/0"),
                          WORDS(phrase("/proc/%d", guest).text));
    ck_assert_str_eq(last_words(look, 0), "TERM=xterm-256color LANG=en_US.UTF-8\n100 300\n");

    Pty *pty = ssh_on_terminal(80, 24, "TERM=dumb", "");
    go_in_as(pty, "Bo");
    EXPECT(pty, "Waiting for Ann to start");
    ASSERT_LACKS(pty_output(pty), "\033");
}
