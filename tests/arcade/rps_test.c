#include "arcade/rps/rules.h"
#include "support/script.h"

#define WON "rock scissors "
#define LOST "rock paper "
#define SAME "rock rock "

static Rps game;

TEST(each_hand_beats_one_and_loses_to_one) {
    static const Hand beats[][2] = {
        {HAND_ROCK, HAND_SCISSORS}, {HAND_SCISSORS, HAND_PAPER}, {HAND_PAPER, HAND_ROCK}};
    for (size_t i = 0; i < COUNT_OF(beats); i++) {
        Hand winner = beats[i][0];
        Hand loser = beats[i][1];
        ck_assert_int_eq(throw_winner(&(Throw){.hands = {winner, loser}}), SEAT_FIRST);
        ck_assert_int_eq(throw_winner(&(Throw){.hands = {loser, winner}}), SEAT_SECOND);
        ck_assert_int_eq(throw_winner(&(Throw){.hands = {winner, winner}}), SEAT_NOBODY);
    }
}

static const struct {
    const char *setup;
    const char *moves;
    Outcome outcome;
} endings[] = {
    {"", WON WON, OUTCOME_WIN},
    {"", WON SAME LOST SAME LOST, OUTCOME_LOSS},
    {"best-of=2", WON LOST, OUTCOME_DRAW},
    {"best-of=5", LOST LOST WON WON WON, OUTCOME_WIN},
    {"mode=mukjjippa best-of=1", SAME WON WON SAME, OUTCOME_WIN},
    {"mode=mukjjippa best-of=1", WON LOST SAME, OUTCOME_LOSS},
    {"mode=mukjjippa", WON SAME SAME WON SAME, OUTCOME_WIN}, /* a point ends the attack */
};

TEST_EACH(each_match_ends_as_its_rule_says, COUNT_OF(endings)) {
    script_play(&rps_rules, &game, endings[_i].setup, endings[_i].moves);
    ck_assert_int_eq(script_result(&rps_rules, &game).outcome, endings[_i].outcome);
}

TEST(a_bad_setup_or_hand_has_its_reason) {
    ck_assert_int_eq(script_start(&rps_rules, &game, "best-of=0").reason, REASON_OUT_OF_RANGE);
    ck_assert_int_eq(script_start(&rps_rules, &game, "best-of=100").reason, REASON_OUT_OF_RANGE);
    ck_assert_int_eq(script_start(&rps_rules, &game, "mode=x").reason, REASON_UNKNOWN_CHOICE);
    script_play(&rps_rules, &game, "", "");
    ck_assert_int_eq(script_apply(&rps_rules, &game, " ").reason, REASON_EMPTY);
    ck_assert_int_eq(script_apply(&rps_rules, &game, "lizard").reason, REASON_UNKNOWN_CHOICE);
}

static const char *const long_matches[] = {
    "best-of=99 level=strong",
    "best-of=99 level=strong mode=mukjjippa",
    "best-of=99 level=easy",
    "best-of=99 level=easy mode=mukjjippa",
};

static Phrase reply_to(Hand hand, Random random) {
    Rps trial = game;
    script_apply(&rps_rules, &trial, hand_move(hand));
    return script_choose(&rps_rules, &trial, &random);
}

TEST_EACH(the_computer_throws_the_same_whatever_the_person_holds, COUNT_OF(long_matches)) {
    script_play(&rps_rules, &game, long_matches[_i], "");
    Random random = random_from_seed(1);
    while (!rps_is_over(&game)) {
        Phrase reply = reply_to(HAND_ROCK, random);
        Phrase to_paper = reply_to(HAND_PAPER, random);
        Phrase to_scissors = reply_to(HAND_SCISSORS, random);
        ck_assert_str_eq(reply.text, to_paper.text);
        ck_assert_str_eq(reply.text, to_scissors.text);
        random = random_from_seed(random_next(&random));
        script_apply(&rps_rules, &game, script_choose(&rps_rules, &game, &random).text);
        script_apply(&rps_rules, &game, reply.text);
    }
}

TEST_EACH(the_first_throw_is_pure_chance, COUNT_OF(long_matches)) {
    script_play(&rps_rules, &game, long_matches[_i], "");
    Random random = random_from_seed(1);
    int counts[HAND_COUNT] = {0};
    for (int i = 0; i < 3000; i++) {
        counts[rps_choose(&game, SEAT_SECOND, script_seating()->seats[SEAT_SECOND].level,
                          &random)]++;
    }
    assert_uniform(counts, HAND_COUNT);
}

typedef Hand Rival(Random *random);

static Hand easy(Random *random) {
    return rps_choose(&game, SEAT_FIRST, LEVEL_EASY, random);
}

static Hand always_rock(Random *random) {
    (void)random;
    return HAND_ROCK;
}

static Hand in_rotation(Random *random) {
    (void)random;
    return (Hand)(game.throw_count % HAND_COUNT);
}

static int strong_wins_of_1000(const char *mode, Rival *rival) {
    Random random = random_from_seed(1);
    int wins = 0;
    for (int i = 0; i < 1000; i++) {
        script_start(&rps_rules, &game, phrase("mode=%s best-of=9 level=strong", mode).text);
        while (!rps_is_over(&game)) {
            script_apply(&rps_rules, &game, hand_move(rival(&random)));
            script_apply(&rps_rules, &game, script_choose(&rps_rules, &game, &random).text);
        }
        wins += rps_leader(&game) == SEAT_SECOND;
    }
    return wins;
}

TEST_EACH(strong_beats_easy_and_anyone_else_with_a_habit, 2) {
    const char *mode = _i == 0 ? "plain" : "mukjjippa";
    ck_assert_int_gt(strong_wins_of_1000(mode, easy), 800);
    ck_assert_int_gt(strong_wins_of_1000(mode, always_rock), 900);
    ck_assert_int_gt(strong_wins_of_1000(mode, in_rotation), 900);
}
