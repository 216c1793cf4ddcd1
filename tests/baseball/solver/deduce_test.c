#include "baseball/solver/deduce.h"
#include "games.h"
#include "support/test.h"
#include "yagu/base/macros.h"
#include "yagu/base/memory.h"

#include <stdlib.h>

static Facts certain_after(Game game, size_t count) {
    return deduce(game.shape, game.clue, count, NULL);
}

static size_t count_fitting(Shape shape, const Clue *clues, size_t count) {
    return deduce_list(shape, clues, count, NULL, 0);
}

TEST(the_sample_game_narrows_as_known) {
    Game game = game_of(SHAPE_CLASSIC, "123=11 145=10 671=20");
    size_t left[4];
    Facts last = deduce(game.shape, game.clue, 3, left);
    ck_assert_mem_eq(left, ((size_t[]){504, 36, 10, 1}), sizeof left);
    ck_assert_mem_eq(last.at, ((DigitSet[CODE_MAX_DIGITS]){1 << 7, 1 << 1, 1 << 3}),
                     sizeof last.at);
}

TEST(digits_are_in_out_or_open) {
    Game game = game_of(SHAPE_CLASSIC, "123=00 456=20 457=20 458=20");
    Facts certain = certain_after(game, game.count);
    char presences[DIGIT_COUNT + 1] = {0};
    for (int digit = 0; digit < DIGIT_COUNT; digit++) {
        presences[digit] =
            "?+-"[digits_have(certain.in, digit) + 2 * digits_have(certain.out, digit)];
    }
    ck_assert_str_eq(presences, "----++---+");
    ck_assert_int_eq(certain.at[0], 0);
    certain = certain_after(game, 2);
    ck_assert(!digits_have(certain.in | certain.out, 4));
}

TEST(a_zero_in_the_code_is_not_mistaken_for_an_unused_place) {
    Facts certain = certain_after(game_of((Shape){DISTINCT(2, 0, 9)}, "01=02"), 1);
    ck_assert(digits_have(certain.in, 0));
    ck_assert_int_eq(certain.at[0], digit_set(0));
    ck_assert_int_eq(certain.at[2], 0);
}

TEST(a_digit_that_repeats_is_in_only_if_every_secret_has_it) {
    Facts certain = certain_after(game_of((Shape){REPEATING(2, 1, 2)}, ""), 0);
    ck_assert(!digits_have(certain.in | certain.out, 1));
    certain = certain_after(game_of((Shape){REPEATING(3, 1, 3)}, "111=02"), 1);
    ck_assert(digits_have(certain.in, 1) && !digits_have(certain.in | certain.out, 2));
}

TEST_EACH(the_list_is_what_the_scoring_core_lets_through, SHAPE_COUNT) {
    Random random = random_from_seed((uint64_t)_i);
    Shape shape = shape_number(_i);
    Game game = game_leaving(shape, 1, shape_code_count(shape) / 2, &random);
    size_t count = 0;
    Code *wanted = game_secrets(&game, &count);
    Code *listed = memory_new(count, sizeof *listed);
    ck_assert_uint_eq(deduce_list(shape, game.clue, game.count, listed, count), count);
    ck_assert_mem_eq(listed, wanted, count * sizeof *listed);
    Code first;
    ck_assert_uint_eq(deduce_list(shape, game.clue, game.count, &first, 1), count);
    ck_assert(code_equal(first, wanted[0]));
    free(listed);
    free(wanted);
}

TEST(an_impossible_call_clashes_alone) {
    /* 6 balls would share a slot with 1 strike, if it were let through. */
    const char *games[] = {"123=00 124=02 456=12", "123=00 124=02 456=60", "123=00 123=01 456=04"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Game game = game_of(SHAPE_CLASSIC, games[i]);
        size_t indices[3];
        ck_assert_uint_eq(deduce_clash(game.shape, game.clue, 3, indices), 1);
        ck_assert_uint_eq(indices[0], 2);
        ck_assert_uint_eq(count_fitting(game.shape, game.clue + 2, 1), 0);
    }
}

TEST_EACH(a_clash_needs_every_clue_that_it_names, SHAPE_COUNT) {
    Random random = random_from_seed((uint64_t)_i);
    Game game = {.shape = shape_number(_i)};
    size_t indices[GAME_MAX_CLUES];
    while (count_fitting(game.shape, game.clue, game.count) > 0) {
        ck_assert_uint_eq(deduce_clash(game.shape, game.clue, game.count, indices), 0);
        Code secret = shape_draw_code(game.shape, &random);
        game_play(&game, secret, shape_draw_code(game.shape, &random));
    }
    game_play(&game, game.clue[0].guess, shape_draw_code(game.shape, &random));
    size_t count = deduce_clash(game.shape, game.clue, game.count, indices);
    ck_assert_uint_ge(count, 2);
    for (size_t left_out = 0; left_out <= count; left_out++) {
        Clue kept[GAME_MAX_CLUES];
        size_t kept_count = 0;
        for (size_t i = 0; i < count; i++) {
            ck_assert(i == 0 || indices[i - 1] < indices[i]);
            kept[kept_count] = game.clue[indices[i]];
            kept_count += i != left_out;
        }
        ck_assert((count_fitting(game.shape, kept, kept_count) > 0) == (left_out < count));
    }
}
