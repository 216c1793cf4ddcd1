#include "arcade/pairs/words.h"
#include "support/script.h"

/* Cards 1 and 2 are a pair, 3 and 4, and so on. */
#define IN_ORDER "1_2_3_4_5_6_7_8_9_10_11_12_13_14_15_16_17_18_19_20 "

static Pairs game;

static void play(const char *setup, const char *moves) {
    script_play(&pairs_rules, &game, setup, phrase(IN_ORDER "%s", moves).text);
}

static Phrase face_up(void) {
    Buffer numbers = {0};
    for (int place = 0; place < PAIRS_CARDS; place++) {
        if (pairs_is_face_up(&game, script_seating(), place)) {
            buffer_join(&numbers, " ", phrase("%d", place + 1).text);
        }
    }
    return phrase_take(&numbers);
}

static const struct {
    const char *moves;
    const char *face_up;
    Seat turn;
} positions[] = {
    {"", "", SEAT_FIRST},
    {"1 2", "1 2", SEAT_FIRST},
    {"1 2 3 5", "1 2 3 5", SEAT_SECOND},
    {"3 5 7 8", "3 5 7 8", SEAT_SECOND},
    {"3 5 7 8 9 11", "3 5 7 8 9 11", SEAT_FIRST},
    {"3 5 7 8 9 11 13", "7 8 13", SEAT_FIRST},
};

TEST_EACH(a_pair_keeps_the_turn_and_misses_show_until_the_persons_next_card, COUNT_OF(positions)) {
    play("mode=versus", positions[_i].moves);
    ck_assert_str_eq(face_up().text, positions[_i].face_up);
    ck_assert_int_eq(pairs_rules.to_move(&game), positions[_i].turn);
}

static const struct {
    const char *setup;
    const char *moves;
    Outcome outcome;
    int turns;
} endings[] = {
    {"", "1 3 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20", OUTCOME_WIN, 11},
    {"mode=versus", "1 2 3 4 5 6 7 8 9 10 11 12 13 15 13 14 15 16 17 18 19 20", OUTCOME_WIN, 7},
    {"mode=versus", "1 2 3 4 5 6 7 8 9 10 11 13 11 12 13 14 15 16 17 18 19 20", OUTCOME_DRAW, 6},
    {"mode=versus", "1 3 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20", OUTCOME_LOSS, 1},
};

TEST_EACH(more_pairs_wins_and_the_score_is_the_turns_taken, COUNT_OF(endings)) {
    play(endings[_i].setup, endings[_i].moves);
    ck_assert_int_eq(script_result(&pairs_rules, &game).outcome, endings[_i].outcome);
    ck_assert_int_eq(script_result(&pairs_rules, &game).score, endings[_i].turns);
}

static const struct {
    const char *move;
    Reason reason;
} refusals[] = {
    {"", REASON_EMPTY},          {"a", REASON_NOT_A_NUMBER}, {"0", REASON_OUT_OF_RANGE},
    {"21", REASON_OUT_OF_RANGE}, {"2", REASON_ALREADY_USED}, {"3", REASON_PICKED_TWICE},
};

TEST_EACH(each_bad_pick_has_its_reason, COUNT_OF(refusals)) {
    play("", "1 2 3");
    ck_assert_int_eq(script_apply(&pairs_rules, &game, refusals[_i].move).reason,
                     refusals[_i].reason);
}

/* How many times in 50 the seat to move turns that card. */
static int times_turned(const char *moves, Level level, const char *card) {
    play("", moves);
    Random random = random_from_seed(1);
    int times = 0;
    for (int i = 0; i < 50; i++) {
        times += strcmp(pairs_rules.choose_move(&game, SEAT_FIRST, level, &random).text, card) == 0;
    }
    return times;
}

TEST(easy_remembers_four_cards_and_strong_all_that_were_turned) {
    ck_assert_int_eq(times_turned("1 3 5 7 4", LEVEL_EASY, "3"), 50);
    ck_assert_int_lt(times_turned("1 3 5 7 2", LEVEL_EASY, "1"), 15);
    ck_assert_int_eq(times_turned("1 3 5 7 9 11 2", LEVEL_STRONG, "1"), 50);
    ck_assert_int_lt(times_turned("1 3 5 7 9 11 13", LEVEL_STRONG, "14"), 15);
}

static void deal(const char *setup, Random *random) {
    script_start(&pairs_rules, &game, setup);
    script_apply(&pairs_rules, &game, script_choose(&pairs_rules, &game, random).text);
}

static Pairs with_unseen_cards_moved(Pairs position) {
    for (int place = 0, earlier = PAIRS_NONE; place < PAIRS_CARDS; place++) {
        if (position.turned_at[place] == 0 && earlier != PAIRS_NONE) {
            int face = position.faces[place];
            position.faces[place] = position.faces[earlier];
            position.faces[earlier] = face;
        }
        earlier = position.turned_at[place] == 0 ? place : earlier;
    }
    return position;
}

TEST(cards_never_turned_make_no_difference_to_the_computer) {
    Random random = random_from_seed(1);
    for (int i = 0; i < 20; i++) {
        deal(i % 2 == 0 ? "mode=versus" : "mode=versus level=strong", &random);
        while (!pairs_is_over(&game)) {
            Pairs other = with_unseen_cards_moved(game);
            Random same = random;
            Phrase move = script_choose(&pairs_rules, &game, &random);
            ck_assert_str_eq(move.text, script_choose(&pairs_rules, &other, &same).text);
            script_apply(&pairs_rules, &game, move.text);
        }
    }
}

TEST(strong_beats_easy_even_when_easy_starts) {
    enum { GAMES = 1000 };
    Random random = random_from_seed(1);
    int wins = 0;
    for (int i = 0; i < GAMES; i++) {
        for (deal("mode=versus", &random); !pairs_is_over(&game);) {
            Level level = game.seat == SEAT_FIRST ? LEVEL_EASY : LEVEL_STRONG;
            script_apply(&pairs_rules, &game,
                         pairs_rules.choose_move(&game, game.seat, level, &random).text);
        }
        wins += pairs_outcome(&game, SEAT_SECOND) == OUTCOME_WIN;
    }
    ck_assert_int_gt(wins, GAMES * 9 / 10);
}
