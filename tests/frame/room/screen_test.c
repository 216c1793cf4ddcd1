/* One side on the full screen, the other in line mode. */
#include "support/terminal.h"
#include "table.h"

static Phrase invitation_on(Pty *pty) {
    EXPECT(pty, "Waiting ");
    const char *line = strstr(pty_screen(pty), "yagu join ") + strlen("yagu join ");
    return phrase("%.*s", (int)strcspn(line, "\n"), line);
}

TEST(a_host_plays_under_the_help_steps_out_and_continues_from_the_title) {
    Pty *pty = pty_start(80, 24, ARGS("host", "--listen", "127.0.0.1:0", "--name", "Ann"));
    Peer *bo = join_as("Bo", invitation_on(pty).text);
    EXPECT(pty, "Type your secret");
    pty_send(pty, "713<Enter>465<Enter>");
    EXPECT(pty, "as soon as it is your turn");
    peer_type(bo, "456\n");
    EXPECT(pty, "It is Bo's turn");
    pty_send(pty, "<Tab>4<Tab>?");
    EXPECT(pty, "The coach is off");
    peer_type(bo, "123\n");
    AWAIT(bo, "Enter a number : 1 ball 1 strike");
    pty_send(pty, "<Esc>");
    EXPECT(pty, "Your turn.");
    pty_send(pty, "<Esc>s");
    ck_assert_int_eq(pty_exit_status(pty), 0);
    ASSERT_CONTAINS(pty_output(pty), "yagu --resume goes on");

    pty = pty_start(80, 24, NO_ARGS);
    EXPECT(pty, "Continue: Versus a friend");
    pty_send(pty, "c");
    EXPECT(pty, "● Bo");
    ASSERT_CONTAINS(pty_screen(pty), " O ");
    pty_send(pty, "456<Enter>");
    peer_type(bo, "145\n1\n");
    EXPECT(pty, "Bo had 456, and every call checks out.");
    EXPECT(pty, "Bo wants to play again.");
    pty_send(pty, "r");
    EXPECT(pty, "Review");
    pty_send(pty, "<Esc>1");
    EXPECT(pty, "Type your secret");
    ASSERT_CONTAINS(pty_screen(pty), "Ann 1 - 0 Bo");
    peer_kill(bo);
    EXPECT(pty, "○ Bo");
}

TEST(a_game_goes_on_behind_the_question_whether_to_give_up) {
    Pty *pty = pty_start(80, 24, ARGS("host", "--listen", "127.0.0.1:0", "--name", "Ann"));
    Peer *bo = join_as("Bo", invitation_on(pty).text);
    EXPECT(pty, "Type your secret");
    peer_type(bo, "456\n");
    pty_send(pty, "713<Enter>465<Enter>");
    EXPECT(pty, "2 balls 1 strike");
    pty_send(pty, "g");
    EXPECT(pty, "Give up?");
    peer_type(bo, "123\n");
    EXPECT(pty, "1 ball 1 strike");
    pty_send(pty, "y");
    EXPECT(pty, "Ann gave up. Bo wins!");
}

TEST(a_guest_comes_in_from_the_menu_after_mending_a_wrong_code) {
    Phrase invitation;
    Peer *ann = host_as_ann("derby", "--draws=7,1,3", &invitation);
    char *last = &invitation.text[strlen(invitation.text) - 1];
    char right = *last;
    *last = right == '2' ? '3' : '2';
    Pty *pty = pty_start(80, 24, NO_ARGS);
    EXPECT(pty, "Friends");
    pty_send(pty, phrase("fj" PASTE("yagu join %s") "<Enter>", invitation.text).text);
    EXPECT(pty, "The code is wrong");
    pty_send(pty, phrase("<Backspace>%c<Enter>", right).text);
    EXPECT(pty, "Waiting for Ann to start");
    peer_type(ann, "\n458\n129\n");
    EXPECT(pty, "0    1B");
    ASSERT_LACKS(pty_screen(pty), "1 2 9");
    pty_send(pty, "713<Enter>");
    EXPECT(pty, "Waiting for the others");
    peer_type(ann, "give up\n");
    EXPECT(pty, "Guest wins!");
    pty_send(pty, "<Esc>");
    EXPECT(pty, "gives up your seat.");
    pty_send(pty, "l");
    EXPECT(pty, "Host a derby");
    AWAIT(ann, "Guest has left.");
}

TEST(a_host_opens_a_derby_from_the_menu_and_leaving_closes_it) {
    Pty *pty = pty_start(80, 24, NO_ARGS);
    EXPECT(pty, "Friends");
    pty_send(pty, "fd<Up><Up>\025"
                  "127.0.0.1:0");
    EXPECT(pty, "Listen on        127.0.0.1:0");
    pty_send(pty, "<Enter>");
    Peer *bo = join_as("Bo", invitation_on(pty).text);
    EXPECT(pty, "Press Enter to start");
    pty_send(pty, "<Enter>");
    AWAIT(bo, "Enter a number");
    pty_send(pty, "<Esc>l");
    AWAIT(bo, "Nobody wins.");
    ASSERT_CONTAINS(last_words(bo, 0), "Host has left.");
}

TEST(a_guess_that_comes_just_after_the_end_is_no_answer_to_it) {
    Pty *pty = pty_start(80, 24, ARGS("host", "--listen", "127.0.0.1:0", "--mode", "derby"));
    Peer *bo = join_as("Bo", invitation_on(pty).text);
    EXPECT(pty, "Press Enter to start");
    pty_send(pty, "<Enter>");
    AWAIT(bo, "Enter a number");
    pty_send(pty, "ey123?");
    EXPECT(pty, "The coach is off");
    pty_send(pty, "<Esc>");
    EXPECT(pty, "Nobody wins.");
}

TEST(a_secret_typed_in_line_mode_is_not_shown) {
    Phrase invitation;
    Peer *ann = host_as_ann("versus", NULL, &invitation);
    Pty *pty = pty_start(80, 24, ARGS("join", invitation.text, "--plain"));
    EXPECT(pty, "Choose your secret number :");
    pty_send(pty, "456<Enter>");
    AWAIT(ann, "has chosen a secret");
    peer_type(ann, "713\n129\n");
    EXPECT(pty, "Enter a number :");
    pty_send(pty, "789<Enter>");
    EXPECT(pty, "Enter a number : 789\n1 strike");
    ASSERT_LACKS(pty_screen(pty), "456");
}

TEST(the_end_of_input_steps_out_of_a_waiting_room) {
    Pty *pty = pty_start(80, 24, ARGS("host", "--listen", "127.0.0.1:0", "--plain"));
    EXPECT(pty, "Waiting for a friend");
    pty_send(pty, "\004");
    ck_assert_int_eq(pty_exit_status(pty), 0);
    ASSERT_CONTAINS(pty_output(pty), "yagu --resume goes on");
}

TEST(a_guest_who_is_reading_a_review_is_brought_into_the_next_round) {
    Phrase invitation;
    Peer *ann = host_as_ann("derby", "--draws=7,1,3,2,4,6", &invitation);
    Pty *pty = pty_start(80, 24, ARGS("join", invitation.text));
    EXPECT(pty, "Waiting for Ann to start");
    peer_type(ann, "\n\n713\n1\n");
    EXPECT(pty, "Find the secret!");
    pty_send(pty, "123<Enter>713<Enter>");
    EXPECT(pty, "2nd of 2");
    EXPECT(pty, "Standings");
    pty_send(pty, "r");
    EXPECT(pty, "Review");
    peer_type(ann, "\n");
    EXPECT(pty, "Get ready");
    pty_send(pty, "<Esc>");
    EXPECT(pty, "Leave the room?");
    EXPECT(pty, "Find the secret!");
    pty_send(pty, "246<Enter>");
    AWAIT(ann, "Guest, guess 1 : 3 strikes");
}

TEST(a_slip_in_line_mode_neither_starts_a_round_nor_stops_the_host_from_ending_it) {
    Pty *pty = pty_start(
        80, 24, ARGS("host", "--listen", "127.0.0.1:0", "--plain", "--mode", "derby", "--watch"));
    Peer *bo = join_as("Bo", invitation_on(pty).text);
    EXPECT(pty, "Press Enter to start");
    pty_send(pty, "membres<Enter>");
    EXPECT(pty, "Type ? for help.");
    pty_send(pty, "<Enter><Enter>");
    AWAIT(bo, "Enter a number");
    pty_send(pty, "bord<Enter>end<Enter>");
    AWAIT(bo, "The secret was");
}

TEST(a_stray_2_in_the_next_round_does_not_leave_the_room) {
    Phrase invitation;
    Peer *ann = host_as_ann("derby", "--draws=7,1,3,2,4,6", &invitation);
    Pty *pty = pty_start(80, 40, ARGS("join", invitation.text, "--plain"));
    EXPECT(pty, "Waiting for Ann to start");
    peer_type(ann, "\n\nend\n1\n\n\n");
    EXPECT(pty, "Enter 1 to start");
    AWAIT(ann, "Standings after");
    peer_type(ann, "123\n");
    EXPECT(pty, "Ann, guess 1");
    pty_send(pty, "2<Enter>246<Enter>");
    AWAIT(ann, "Guest, guess 1 : 3 strikes");
}

TEST(one_who_comes_between_rounds_sees_the_standings) {
    Phrase invitation;
    Peer *ann = host_as_ann("derby", "--draws=7,1,3", &invitation);
    peer_type(join_as("Bo", invitation.text), "713\n");
    peer_type(ann, "\ngive up\n");
    AWAIT(ann, "Standings after");
    EXPECT(pty_start(80, 24, ARGS("join", invitation.text)), "Standings");
}

TEST(the_smallest_window_shows_a_whole_call_beside_the_board) {
    Peer *ann = start_as("Ann", WORDS("host", "--listen=127.0.0.1:0", "--mode=derby", "--digits=6",
                                      "--draws=1,2,3,4,5,6"));
    Phrase invitation = peer_invitation(ann);
    Pty *pty = pty_start(40, 12, ARGS("join", invitation.text));
    peer_type(ann, "\n\n");
    EXPECT(pty, "Find the secret!");
    pty_send(pty, "132789<Enter>");
    EXPECT(pty, "132789 2B1S");
}
