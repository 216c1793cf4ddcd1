/* Guests with yagu and guests by ssh in one evening. */
#include "porch.h"

static Peer *arrive(Peer *guest, const char *name) {
    AWAIT(porch.ann, phrase("%s is here.", name).text);
    return guest;
}

static void start_round(void) {
    peer_type(porch.ann, "\n\n");
    AWAIT(porch.ann, "== ");
}

TEST(both_kinds_of_guest_share_an_evening_through_a_cut_and_a_late_arrival) {
    porch_open(WORDS("--mode=derby", "--rounds=2"));
    Peer *bo = arrive(join_as("Bo", porch.invitation.text), "Bo");
    Peer *cy = arrive(ssh_as("Christopher Lee"), "Christopher Lee");
    Phrase ticket = ticket_of(cy);
    start_round();
    peer_type(cy, "713\n");
    peer_type(bo, "123\n713\n1\n");
    Pty *di = ssh_on_terminal(80, 24, "", "");
    go_in_as(di, "Di");
    AWAIT(porch.ann, "Di is here.");
    peer_type(porch.ann, "123\n456\n713\n1\n");
    AWAIT(cy, "Standings after");
    AWAIT(porch.ann, "Press Enter to start");

    start_round();
    peer_type(cy, "1\n123\n");
    AWAIT(porch.ann, "Christopher Lee, guess 1 : ");
    peer_kill(cy);
    AWAIT(porch.ann, "Christopher Lee is away.");
    EXPECT(di, "Find the secret!");
    pty_send(di, "246<Enter>");
    peer_type(bo, "123\n456\n246\n");
    cy = ssh_as(phrase("%s\n246", ticket.text).text);
    peer_type(porch.ann, "give up\n");

    static const char table[] = " 1. Christopher Lee   1st  2nd : 6 points\n"
                                " 2. Bo                2nd  3rd : 4 points\n"
                                " 2. Di                     1st : 4 points\n"
                                " 4. Ann               3rd    - : 1 point\n";
    AWAIT(porch.ann, table);
    AWAIT(bo, table);
    AWAIT(cy, table);
    EXPECT(di, "1st of 4");
    peer_type(porch.ann, "quit\n");
    last_words(porch.ann, 0);
    ck_assert_str_eq(games_of("Ann").text, "loss 3 713\nloss 0 246\n");

    const char *parting = strstr(last_words(cy, 0), "\nyagu · ");
    ASSERT_CONTAINS(parting, "Won · Guesses 1\n🟨🟨🟨 3S\nyagu replay R");
    ASSERT_CONTAINS(parting, "Lost · Guesses 2\n");
    ASSERT_CONTAINS(parting, table);
    ck_assert_int_eq(pty_exit_status(di), 0);
    ASSERT_CONTAINS(pty_screen(di), table);
    ASSERT_LACKS(strstr(pty_screen(di), "yagu · ") + 1,
                 "yagu · "); /* none for the round it watched */
}

TEST(a_removed_guest_gets_back_neither_by_ticket_nor_by_name) {
    porch_open(WORDS("--mode=derby"));
    Peer *bo = arrive(ssh_as("Bo"), "Bo");
    Peer *cy = arrive(ssh_as("Cy"), "Cy");
    Phrase removed = ticket_of(bo);
    Phrase kept = ticket_of(cy);
    peer_kill(cy);
    peer_type(porch.ann, "remove Bo\n");
    ASSERT_CONTAINS(last_words(bo, 1), "The host has removed");
    ASSERT_LACKS(bo->said.data, "To come back");
    ASSERT_CONTAINS(last_words(ssh_as("Bob"), 1), "The host has closed the door.");
    ssh_as(kept.text);
    AWAIT(porch.ann, "Cy has come back.");
    peer_type(porch.ann, "door\n");
    AWAIT(porch.ann, "The door is open");
    ASSERT_CONTAINS(last_words(ssh_as(removed.text), 1), "The host has removed");
    ASSERT_CONTAINS(last_words(ssh_as("Bo"), 1), "The host has removed");
}

TEST(a_guest_cannot_give_the_hosts_orders_and_a_lost_ticket_is_the_hosts_to_make_good) {
    porch_open(WORDS("--mode=derby", "--watch"));
    Peer *bo = arrive(ssh_as("Bo\n713"), "Bo");
    start_round();
    AWAIT(bo, "Standings after");
    peer_kill(bo);
    AWAIT(porch.ann, "Bo is away.");
    bo = arrive(ssh_as("Bo"), "Bo 2");
    peer_type(bo, "place Bo 2 = Bo\n");
    AWAIT(bo, "Only the host can do that.");
    peer_type(porch.ann, "place Bo 2 = Bo\n");
    AWAIT(bo, "Bo 2 is now called Bo.");
}
