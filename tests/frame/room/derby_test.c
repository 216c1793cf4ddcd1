/* A derby among real programs in line mode. The secret is 713. */
#include "support/json_match.h"
#include "table.h"

static Peer *ann;
static Phrase invitation;

static Peer *arrive(const char *name) {
    Peer *guest = join_as(name, invitation.text);
    AWAIT(ann, phrase("%s is here.", name).text);
    return guest;
}

static void open_derby(void) {
    ann = host_as_ann("derby", "--draws=7,1,3,2,4,6", &invitation);
}

TEST(fewest_guesses_win_then_time_and_nobody_sees_anothers_guess) {
    open_derby();
    Peer *bo = arrive("Bo");
    Peer *cy = arrive("Cy");
    peer_type(ann, "\n458\n459\n713\n");
    AWAIT(cy, "Ann, guess 3 : 3 strikes");
    peer_type(cy, "129\n713\n");
    AWAIT(bo, "Cy, guess 1 : 1 ball\n");
    AWAIT(bo, "Cy, guess 2 : 3 strikes");
    peer_type(bo, "board\n862\n713\n");
    Peer *everyone[] = {ann, bo, cy};
    for (size_t i = 0; i < COUNT_OF(everyone); i++) {
        AWAIT(everyone[i], " 1. Cy   2 guesses, 0:");
        AWAIT(everyone[i], " 2. Bo   2 guesses, 0:");
        AWAIT(everyone[i], " : 0 3S\n 3. Ann  3 guesses, 0:");
        AWAIT(everyone[i], "The secret was 713, and every call checks out.\nCy wins!\n");
        const char *game = strstr(everyone[i]->said.data, "== Derby");
        ASSERT_CONTAINS(game, "==\nEveryone hunts the same secret at once.");
        ASSERT_LACKS(game, everyone[i] == ann ? "129" : "458");
    }
    ck_assert_str_eq(games_of("Cy").text, "win 2 713\n");
    ck_assert_str_eq(games_of("Bo").text, "loss 2 713\n");
    ASSERT_JSON(last_words(start_as("Bo", WORDS("review", "--json")), 0), "{'guess': '862'}");
}

TEST(one_who_was_away_at_the_end_gets_it_even_after_the_next_derby_has_begun) {
    open_derby();
    Peer *bo = arrive("Bo");
    Peer *cy = arrive("Cy");
    peer_type(ann, "\n\n");
    peer_type(cy, "123\n?\nstatus\n");
    AWAIT(cy, "Type board for this round");
    AWAIT(cy, "1. 123 : 1 ball 1 strike\n");
    peer_kill(cy);
    peer_type(bo, "713\n1\n246\n");
    AWAIT(ann, "Bo, guess 1 : 3 strikes");
    peer_type(ann, "end\n1\n\n");
    AWAIT(ann, "Bo wins!");
    AWAIT(ann, "Bo, guess 1 : 3 strikes");
    cy = start_as("Cy", WORDS("--resume"));
    AWAIT(cy, "The secret was 713, and every call checks out.\nBo wins!");
    AWAIT(cy, "You play from the next.");
    peer_type(ann, "quit\n");
    ASSERT_CONTAINS(last_words(bo, 0), "The secret was 246");
    ASSERT_CONTAINS(last_words(cy, 0), "Ann has left.");
    ck_assert_str_eq(games_of("Cy").text, "loss 1 713\nnone 0 246\n");
}

TEST(a_guest_who_leaves_is_out_and_the_rest_play_on) {
    open_derby();
    Peer *bo = arrive("Bo");
    peer_type(ann, "\n\n");
    AWAIT(bo, "Enter a number");
    peer_type(bo, "quit\n");
    last_words(bo, 0);
    AWAIT(ann, "Bo gave up.");
    peer_type(ann, "713\n");
    AWAIT(ann, "Ann wins!");
    ck_assert_str_eq(games_of("Bo").text, "loss 0 \n");
}

TEST(a_room_holds_thirty_and_tells_namesakes_apart) {
    open_derby();
    Peer *last = NULL;
    for (int guest = 1; guest < 30; guest++) {
        last = start_as(phrase("%d", guest).text,
                        WORDS("join", invitation.text, "--name", "Twenty characters ok"));
        AWAIT(ann, " is here.");
    }
    ASSERT_CONTAINS(last_words(join_as("Di", invitation.text), 1), "The room is full");
    peer_type(ann, "\n\n");
    peer_type(last, "713\n");
    AWAIT(ann, "Twenty characters 29, guess 1 : 3 strikes");
    peer_kill(last);
    AWAIT(ann, "Twenty characters 29 is away.");
    ASSERT_CONTAINS(last_words(join_as("Di", invitation.text), 1), "The room is full");
    join_as("Twenty characters 29", invitation.text);
    AWAIT(ann, " is here.");
}

TEST(a_new_name_between_rounds_reaches_the_standings_at_once) {
    open_derby();
    Peer *bo = arrive("Bo");
    peer_type(bo, "713\n");
    peer_type(ann, "\n\n123\n713\n");
    AWAIT(ann, "Standings after");
    peer_type(ann, "rename Bo = Robert\n");
    AWAIT(bo, "Bo is now called Robert.");
    peer_type(bo, "standings\n");
    AWAIT(bo, " 1. Robert ");
}

TEST(a_game_counts_for_one_who_plays_from_the_watching_hosts_data_folder) {
    ann = host_as_ann("derby", "--watch", &invitation);
    Peer *bo = start_as("Ann", WORDS("join", invitation.text, "--name=Bo"));
    AWAIT(ann, "Bo is here.");
    peer_type(ann, "\n\n");
    peer_type(bo, "give up\n");
    AWAIT(bo, "Standings after");
    ASSERT_JSON(last_words(start_as("Ann", WORDS("stats", "--json")), 0), "{'losses': 1}");
}
