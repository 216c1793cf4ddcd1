/* Evenings among real programs in line mode. The secrets are 713, 246 and 589. */
#include "support/json_match.h"
#include "table.h"

#include <signal.h>
#include <string.h>

static Peer *ann;
static Phrase invitation;

#define OPEN(...)                                                                                  \
    open_room(WORDS("host", "--listen=127.0.0.1:0", "--name=Ann", "--draws=7,1,3,2,4,6,5,8,9",     \
                    __VA_ARGS__))

static void open_room(const char *const *arguments) {
    ann = start_as("Ann", arguments);
    invitation = peer_invitation(ann);
    ck_assert_msg(invitation.text[0] != '\0', "%s", buffer_text(&ann->said));
}

static Peer *arrive_from(const char *machine, const char *name, const char *known_as) {
    Peer *guest = start_as(machine, WORDS("join", invitation.text, "--name", name));
    AWAIT(ann, phrase("%s is here.", known_as).text);
    return guest;
}

static Peer *arrive(const char *name) {
    return arrive_from(name, name, name);
}

static void start_round(void) {
    peer_type(ann, "\n\n");
    AWAIT(ann, "== ");
}

/* Returns once the host has them all, which fixes the order of those who are level. */
static void guess(Peer *guest, const char *name, const char *guesses) {
    int count = (int)strlen(guesses) / 4;
    peer_type(guest, guesses);
    AWAIT(ann, phrase("%s, guess %d : ", name, count).text);
}

static const char *standings_of(const char *machine, const char *option) {
    return last_words(start_as(machine, WORDS("standings", option)), 0);
}

TEST(places_add_up_to_the_same_standings_and_podium_on_every_machine) {
    OPEN("--mode=derby", "--rounds=3", "--watch");
    Peer *bo = arrive("Bo");
    Peer *cy = arrive("Christopher Lee");
    Peer *di = arrive("=1+1");
    static const char *const rounds[][3] = {{"713\n", "123\n456\n713\n", "123\n713\n"},
                                            {"1\n123\n456\n246\n", "1\n246\n", "1\n123\n246\n"},
                                            {"1\ngive up\n", "1\n123\n589\n", "1\n589\n"}};
    for (size_t round = 0; round < COUNT_OF(rounds); round++) {
        start_round();
        peer_type(bo, rounds[round][0]);
        peer_type(cy, rounds[round][1]);
        peer_type(di, rounds[round][2]);
        AWAIT(ann, "Standings after");
    }
    AWAIT(cy, "Round 3 of 3\n");
    AWAIT(cy, "Your place : 2nd of 3\n");
    static const char table[] = " 1. =1+1              2nd  2nd  1st : 7 points\n"
                                " 2. Christopher Lee   3rd  1st  2nd : 6 points\n"
                                " 3. Bo                1st  3rd    - : 4 points\n";
    Peer *everyone[] = {cy, bo, di, ann};
    for (size_t i = 0; i < COUNT_OF(everyone); i++) {
        AWAIT(everyone[i], table);
        AWAIT(everyone[i], "== Podium ==\n1st : =1+1\n2nd : Christopher Lee\n3rd : Bo\n");
        AWAIT(everyone[i], "That was the last round.");
        peer_type(everyone[i], "\n");
        last_words(everyone[i], 0);
    }
    ASSERT_CONTAINS(standings_of("Bo", NULL), table);
    ck_assert_str_eq(standings_of("Ann", "--csv"),
                     "\xEF\xBB\xBFname,rank,points,round 1,round 2,round 3\r\n"
                     "'=1+1,1,7,2,2,3\r\nChristopher Lee,2,6,1,3,2\r\nBo,3,4,3,1,0\r\n");
    ASSERT_JSON(standings_of("=1+1", "--json"), "{'name': 'Bo', 'rank': 3, 'points': 4}");
    ASSERT_JSON(standings_of("=1+1", "--json"),
                "{'round': 3, 'played': true, 'place': null, 'points': 0}");
    ASSERT_LACKS(last_words(start_as("Ann", WORDS("stats")), 0), "Derby");
    ASSERT_CONTAINS(last_words(start_as("Bo", WORDS("stats")), 0), "Derby");
    ASSERT_CONTAINS(last_words(start_as("Bo", WORDS("standings", "2")), 1), "The last is 1.");
}

TEST(those_who_are_level_share_a_rank_and_nobody_has_to_ask_for_the_next_round) {
    OPEN("--mode=derby", "--watch");
    Peer *bo = arrive("Bo");
    Peer *cy = arrive("Cy");
    start_round();
    guess(bo, "Bo", "713\n");
    guess(cy, "Cy", "713\n");
    AWAIT(bo, "Enter 1 to start");
    peer_type(ann, "\n"); /* and this time the countdown runs out */
    AWAIT(bo, "Get ready");
    AWAIT(bo, "Enter a number");
    guess(cy, "Cy", "246\n");
    peer_type(bo, "1\n246\n");
    AWAIT(bo, " 1. Bo   1st  2nd : 3 points\n 1. Cy   2nd  1st : 3 points\n");
}

TEST(a_latecomer_sees_the_board_but_no_guess_and_plays_from_the_next_round) {
    OPEN("--mode=derby");
    Peer *bo = arrive("Bo");
    start_round();
    guess(bo, "Bo", "458\n");
    Peer *cy = arrive("Cy");
    AWAIT(cy, "Bo, guess 1 : Nothing");
    AWAIT(cy, "You play from the next.");
    peer_type(cy, "board\n246\n");
    AWAIT(cy, "  - Bo   1 guess : 0\n");
    peer_type(bo, "713\n");
    peer_type(ann, "give up\n1\n");
    AWAIT(cy, " 1. Bo    1st : 2 points\n 2. Ann     - : 0 points\n");
    ASSERT_LACKS(strstr(cy->said.data, "== Derby"), "458");
    AWAIT(ann, "Press Enter");
    start_round();
    AWAIT(cy, "Enter a number : 3 strikes");
    ck_assert_str_eq(games_of("Cy").text, "none 0 713\nopen 1 \n");
}

TEST(a_round_that_starts_at_once_has_everyone_and_cuts_nobodys_last_one_short) {
    OPEN("--mode=derby", "--watch");
    Peer *bo = arrive("Bo");
    start_round();
    Peer *cy = arrive("Cy");
    AWAIT(cy, "You play from the next.");
    kill(cy->process, SIGSTOP);
    kill(bo->process, SIGSTOP);
    peer_type(ann, "end\n");
    start_round();
    kill(cy->process, SIGCONT);
    kill(bo->process, SIGCONT);
    guess(cy, "Cy", "246\n");
    guess(bo, "Bo", "246\n");
    AWAIT(cy, "The secret was 713");
    AWAIT(cy, "Your place : 1st of 2");
}

TEST_EACH(a_round_ends_by_the_hosts_clock_or_when_the_innings_run_out, 2) {
    OPEN("--mode=derby", "--watch", _i == 0 ? "--time=3" : "--innings=2");
    Peer *bo = arrive("Bo");
    Peer *cy = arrive("Cy");
    peer_type(bo, "713\n");
    peer_type(cy, "123\n456\n");
    start_round();
    AWAIT(cy, "The secret was 713, and every call checks out.\nBo wins!\n");
    AWAIT(cy, " 2. Cy     - : 0 points\n");
    ck_assert_str_eq(games_of("Cy").text, "loss 2 713\n");
}

TEST(a_round_that_nobody_finishes_still_counts_and_leaves_the_podium_empty) {
    OPEN("--mode=derby", "--watch", "--time=1", "--rounds=1");
    Peer *bo = arrive("Bo");
    start_round();
    AWAIT(bo, " 1. Bo     - : 0 points\n== Podium ==\nThat was");
}

/* The only number that fits the three-digit clues that it has printed. */
static Phrase solve_for(Peer *guest) {
    AWAIT(guest, "Enter a number");
    const char *arguments[16] = {"hint", "--json"};
    Phrase clues[12];
    size_t count = 0;
    for (const char *at = guest->said.data;
         (at = strstr(at, phrase("\n%zu. ", count + 1).text)) != NULL; count++) {
        at += strlen("\n1. ");
        clues[count] = phrase("%.3s=%.*s", at, (int)strcspn(at + 6, "\n"), at + 6);
        arguments[count + 2] = clues[count].text;
    }
    const char *hint = last_words(start_as("solver", arguments), 0);
    ASSERT_JSON(hint, "{'candidates': 1}");
    return phrase("%.3s\n", strchr(strstr(hint, "\"guess\"") + strlen("\"guess\""), '"') + 1);
}

TEST(in_a_puzzle_race_a_wrong_answer_costs_half_a_minute) {
    open_room(WORDS("host", "--listen=127.0.0.1:0", "--level=medium", "--watch"));
    Peer *bo = arrive("Bo");
    Peer *cy = arrive("Cy");
    start_round();
    Phrase answer = solve_for(bo);
    ck_assert_str_eq(solve_for(cy).text, answer.text);
    ASSERT_CONTAINS(cy->said.data, "== Puzzle race · Medium ·");
    peer_type(
        bo, phrase("%c%c%c\n%s", answer.text[1], answer.text[0], answer.text[2], answer.text).text);
    AWAIT(bo, "Wrong: that breaks clue ");
    AWAIT(cy, "Bo has solved it.");
    peer_type(cy, answer.text);
    AWAIT(bo, " 1. Cy  1 answer, 0:0");
    AWAIT(bo, " 2. Bo  2 answers, 0:3");
    AWAIT(bo, "every call checks out.\nCy wins!\n");
    peer_type(ann, "mistake\n");
    AWAIT(ann, " (1 wrong answer)\n");
    ASSERT_CONTAINS(last_words(start_as("Bo", WORDS("review")), 0), "no guesses to review");
}

TEST(the_host_shows_anyones_review_and_the_commonest_mistake) {
    OPEN("--mode=derby", "--watch");
    Peer *bo = arrive("Bo");
    Peer *cy = arrive("Cy");
    start_round();
    guess(bo, "Bo", "456\n465\n645\n713\n");
    peer_type(ann, "review Bo\nmistake\nboard\n");
    AWAIT(ann, "Bo  4 guesses");
    ASSERT_LACKS(strstr(ann->said.data, "== Derby"), "465");
    guess(cy, "Cy", "458\n451\n713\n");
    peer_type(ann, "review bo\nmistake\n");
    AWAIT(ann, "Review · Bo · Derby");
    AWAIT(ann, "465 ×");
    AWAIT(ann, "Commonest mistake: using a digit that is out (2 of 2 players)\n");
}

TEST(a_new_name_shows_everywhere_at_once_and_keeps_its_points) {
    OPEN("--mode=derby");
    Peer *bo = arrive("Rude");
    start_round();
    peer_type(ann, "713\n");
    peer_type(ann, "rename Rude = Ann\nrename Rude\nrename Nobody = Bo\nrename Rude = Bo\n");
    AWAIT(ann,
          "The name Ann is taken.\nGive two names, with = between.\nNobody here has that name.");
    AWAIT(bo, "Rude is now called Bo.");
    peer_type(bo, "123\n713\n");
    AWAIT(ann, "Bo, guess 2 : 3 strikes");
    AWAIT(bo, " 2. Bo    2nd : 1 point\n");
    peer_kill(bo);
    peer_type(ann, "rename Bo = Robert\n");
    AWAIT(ann, "now called Robert");
    peer_kill(ann);
    ann = start_as("Ann", WORDS("--resume"));
    bo = start_as("Rude", WORDS("--resume"));
    AWAIT(bo, "Robert.");
    peer_type(bo, "standings\nrename Ann = X\n");
    AWAIT(bo, " 2. Robert   2nd : 1 point\n");
    AWAIT(bo, "Only the host can do that.");
}

TEST(a_removed_guest_is_out_of_the_game_and_the_table_and_cannot_simply_rejoin) {
    OPEN("--mode=derby", "--watch");
    Peer *bo = arrive("Bo");
    Peer *eve = arrive("Eve");
    start_round();
    guess(eve, "Eve", "713\n");
    peer_type(ann, "remove Eve\n");
    ASSERT_CONTAINS(last_words(eve, 1), "The host has removed");
    ASSERT_CONTAINS(last_words(join_as("Evelyn", invitation.text), 1), "closed the door");
    peer_type(ann, "door\n");
    AWAIT(ann, "The door is open.");
    ASSERT_CONTAINS(last_words(join_as("Eve", invitation.text), 1), "The host has removed");
    arrive("Evelyn");
    peer_type(bo, "713\n");
    AWAIT(bo, "Standings after 1 round\n 1. Bo   2nd : 1 point\n");
    ASSERT_LACKS(strstr(bo->said.data, "Standings after"), ". Eve ");
}

TEST(a_closed_door_lets_only_members_back_in) {
    OPEN("--mode=derby");
    Peer *bo = arrive("Bo");
    peer_type(ann, "door\n");
    AWAIT(ann, "The door is closed.");
    peer_kill(bo);
    peer_kill(ann);
    ann = start_as("Ann", WORDS("--resume"));
    peer_invitation(ann);
    ASSERT_CONTAINS(last_words(join_as("Cy", invitation.text), 1), "closed the door");
    AWAIT(join_as("Bo", invitation.text), "Ann is here.");
}

TEST_EACH(a_pupil_who_was_cut_off_or_left_gets_their_place_on_another_machine, 2) {
    OPEN("--mode=derby", "--watch");
    Peer *bo = arrive("Bo");
    Peer *cy = arrive("Cy");
    start_round();
    guess(bo, "Bo", "713\n");
    guess(cy, "Cy", "713\n");
    AWAIT(bo, "Enter 1");
    if (_i == 0) {
        peer_kill(bo);
    } else {
        peer_type(bo, "2\n");
    }
    AWAIT(ann, _i == 0 ? "Bo is away." : "Bo has left.");
    bo = arrive_from("laptop", "Bo", "Bo 2");
    AWAIT(bo, "Waiting for Ann");
    peer_type(ann, "place Bo 2 = Cy\nplace Bo 2 = Bo\n");
    AWAIT(ann, "Nobody else called Cy is away or has left.");
    AWAIT(bo, "Bo 2 is now called Bo.");
    start_round();
    guess(bo, "Bo", "246\n");
    guess(cy, "Cy", "246\n");
    AWAIT(bo, " 1. Bo   1st  1st : 4 points\n 2. Cy   2nd  2nd : 2 points\n");
}

TEST(a_place_that_was_given_away_stays_with_one_machine_after_a_restart) {
    OPEN("--mode=derby", "--watch");
    Peer *bo = arrive("Bo");
    start_round();
    guess(bo, "Bo", "713\n");
    AWAIT(bo, "Enter 1");
    peer_kill(bo);
    AWAIT(ann, "Bo is away.");
    Peer *laptop = arrive_from("laptop", "Bo", "Bo 2");
    peer_type(ann, "place bo 2 = bo\nrename Bo = Robert\nrename Robert = Bo\n");
    AWAIT(laptop, "is now called Bo.");
    AWAIT(ann, "Robert is now called Bo.");
    peer_kill(ann);
    ann = start_as("Ann", WORDS("--resume"));
    peer_invitation(ann);
    ASSERT_CONTAINS(last_words(start_as("Bo", WORDS("--resume")), 1), "has given your place");
    peer_type(ann, "review Bo\n");
    AWAIT(ann, "Review · Bo · Derby");
}

TEST(one_who_has_left_can_be_renamed_or_removed_and_every_name_of_theirs_is_refused) {
    OPEN("--mode=derby", "--watch");
    Peer *bo = arrive("Bo");
    Peer *rude = arrive("Rude");
    start_round();
    guess(rude, "Rude", "713\n");
    guess(bo, "Bo", "713\n");
    peer_type(rude, "2\n");
    AWAIT(ann, "Rude has left.");
    peer_type(ann, "rename Bo = Rude\n rename\u00a0Rude = Eve\nmembers\nstandings\n");
    AWAIT(ann, "The name Rude is taken.");
    AWAIT(ann, "Eve : gone");
    AWAIT(ann, " 1. Eve   1st : 2 points\n");
    peer_type(ann, "remove Eve\ndoor\nstandings\n");
    AWAIT(ann, "Standings after 1 round\n 1. Bo   2nd : 1 point\n");
    ASSERT_CONTAINS(last_words(join_as("Rude", invitation.text), 1), "The host has removed");
    ASSERT_CONTAINS(last_words(join_as("Eve", invitation.text), 1), "The host has removed");
}

TEST(what_a_hosts_script_says_during_the_countdown_is_kept_for_the_round) {
    OPEN("--mode=derby");
    Peer *bo = arrive("Bo");
    peer_type(ann, "\nend\n");
    AWAIT(bo, "The secret was 713");
}

TEST_EACH(whoever_takes_too_long_over_a_guess_in_versus_loses, 2) {
    open_room(WORDS("host", "--listen=127.0.0.1:0", "--name=Ann", "--time=2"));
    Peer *bo = arrive("Bo");
    peer_type(ann, _i == 0 ? "713\n" : "713\n123\n");
    peer_type(bo, "456\n");
    const char *verdict =
        _i == 0 ? "Ann ran out of time. Bo wins!" : "Bo ran out of time. Ann wins!";
    AWAIT(ann, verdict);
    AWAIT(bo, verdict);
}

TEST(a_series_in_a_room_ends_when_it_is_decided_even_after_a_restart) {
    open_room(WORDS("host", "--listen=127.0.0.1:0", "--name=Ann", "--best-of=3"));
    Peer *bo = arrive("Bo");
    peer_type(ann, "713\n456\n");
    peer_type(bo, "456\n123\n");
    AWAIT(ann, "\nBest of 3: Ann 1 - 0 Bo");
    AWAIT(ann, "Enter 1");
    peer_kill(ann);
    ann = start_as("Ann", WORDS("--resume"));
    peer_type(ann, "1\n713\n456\n");
    peer_type(bo, "1\n456\n123\n");
    AWAIT(ann, "Bo guesses 123");
    AWAIT(ann, "Ann wins the series, 2 - 0.\nThat was the last round.");
    AWAIT(bo, "Ann wins the series, 2 - 0.");
}

TEST(the_friends_menu_hosts_and_joins_in_line_mode) {
    ann = start_as("Ann", WORDS("friends"));
    peer_type(ann, "d\nAnn\n1\n\ny\n127.0.0.1:0\n");
    invitation = peer_invitation(ann);
    Peer *bo = start_as("Bo", WORDS("friends"));
    peer_type(bo, phrase("j\nBo\nyagu join %s\ngive up\n", invitation.text).text);
    AWAIT(ann, "Bo is here.");
    start_round();
    AWAIT(bo, "Round 1 of 1");
    AWAIT(bo, "== Podium ==\nThat was");
}
