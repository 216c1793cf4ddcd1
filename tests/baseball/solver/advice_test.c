#include "baseball/solver/advice.h"
#include "brute.h"
#include "support/test.h"

#include <math.h>
#include <pthread.h>

static const Shape bulls_and_cows = {DISTINCT(4, 0, 9)};
static const Shape largest = {DISTINCT(5, 0, 9)};

static Advice advise(const Game *game, Effort effort) {
    Advice advice;
    ck_assert_int_eq(advice_find(game_situation(game), effort, NULL, &advice), SOLVER_OK);
    return advice;
}

TEST(the_classic_opening_is_exact_even_when_quick) {
    Advice advice = advise(&(Game){.shape = SHAPE_CLASSIC}, EFFORT_QUICK);
    CodeText guess = code_text(advice.guess);
    ck_assert_str_eq(guess.text, "123");
    ck_assert(advice.exact && advice.could_win);
    ck_assert_double_eq_tol(advice.expected, 2337.0 / 504, 1e-12);
    ck_assert_uint_eq(advice.candidates, 504);
    ck_assert_uint_eq(advice.largest_group, 180);
}

TEST(a_guess_that_cannot_win_is_advised_when_it_is_better) {
    Game game = game_of(SHAPE_CLASSIC, "123=02 124=02");
    Advice advice = advise(&game, EFFORT_QUICK);
    ck_assert_uint_eq(advice.candidates, 5);
    ck_assert(!advice.could_win);
    ck_assert(!code_fits(advice.guess, game.clue, game.count));
}

TEST(the_last_secret_takes_one_guess) {
    Game game = game_of(SHAPE_CLASSIC, "123=11 145=10 671=20");
    Advice advice = advise(&game, EFFORT_QUICK);
    ck_assert(code_equal(advice.guess, code_of("713")));
    ck_assert_double_eq(advice.expected, 1);
    ck_assert(advice.largest_group == 1 && advice.could_win);
}

TEST_EACH(random_positions_agree_with_brute_force, SHAPE_COUNT) {
    Random random = random_from_seed((uint64_t)_i);
    Shape shape = shape_number(_i);
    size_t codes = shape_code_count(shape);
    size_t most = codes <= 200 ? 30 : codes <= 800 ? 16 : codes <= 5040 ? 10 : 7;
    most = shape.repeats || shape.digits == 6 ? 2 * most / 3 : most; /* more groups to try */
    for (int round = 0; round < (codes <= 800 ? 4 : 1); round++) {
        Game game = game_leaving(shape, codes > most ? most / 2 : 1, most, &random);
        BruteResult wanted = brute_optimal(&game, BRUTE_ANY_TURNS);
        Advice advice = advise(&game, round % 2 == 0 ? EFFORT_QUICK : EFFORT_EXACT);
        ck_assert(advice.exact);
        ck_assert_uint_eq(advice.candidates, wanted.secrets);
        ck_assert_double_eq_tol(advice.expected * wanted.secrets, wanted.total, 1e-9);
        ck_assert(code_equal(advice.guess, wanted.best));
    }
}

TEST_EACH(under_the_hard_rule_advice_is_the_best_of_the_guesses_that_fit, SHAPE_COUNT) {
    Shape shape = shape_number(_i);
    Random random = random_from_seed((uint64_t)_i);
    size_t most = shape_code_count(shape) <= 800 ? 48 : 20;
    Game game = game_leaving(shape, shape_code_count(shape) > most ? most / 3 : 1, most, &random);
    game.hard = true;
    BruteResult wanted = brute_optimal(&game, BRUTE_ANY_TURNS);
    Advice advice = advise(&game, EFFORT_EXACT);
    ck_assert(advice.could_win);
    ck_assert_double_eq_tol(advice.expected * wanted.secrets, wanted.total, 1e-9);
    ck_assert(code_equal(advice.guess, wanted.best));
}

TEST(under_the_hard_rule_even_an_estimate_fits) {
    Game game = game_of(largest, "01234=20");
    game.hard = true;
    ck_assert(advise(&game, EFFORT_QUICK).could_win);
}

TEST(a_quick_estimate_is_flagged_and_near_the_truth) {
    Advice opening = advise(&(Game){.shape = bulls_and_cows}, EFFORT_QUICK);
    ck_assert(!opening.exact);
    ck_assert_double_eq_tol(opening.expected, 26274.0 / 5040, 0.15);

    Game game = game_of((Shape){DISTINCT(4, 1, 8)}, "1234=20");
    Advice quick = advise(&game, EFFORT_QUICK);
    Advice exact = advise(&game, EFFORT_EXACT);
    ck_assert(!quick.exact && exact.exact);
    ck_assert_double_eq_tol(quick.expected, exact.expected, 0.15);
}

TEST(a_position_past_the_limit_is_played_out_but_not_called_exact) {
    Game game = game_of(largest, "01234=22");
    Advice quick = advise(&game, EFFORT_QUICK);
    Advice advice = advise(&game, EFFORT_EXACT);
    ck_assert(!advice_is_feasible(largest, false, advice.candidates));
    ck_assert(!advice.exact);
    double total = advice.expected * advice.candidates; /* whole, as no formula's would be */
    ck_assert_double_eq_tol(total, round(total), 1e-9);
    ck_assert_double_eq_tol(advice.expected, quick.expected, 0.3);
}

TEST_EACH(whatever_is_prompt_is_feasible, SHAPE_COUNT) {
    Shape shape = shape_number(_i);
    size_t prompt = 0;
    size_t both = 0;
    for (size_t count = 1; count <= shape_code_count(shape); count++) {
        prompt += advice_is_prompt(shape, count);
        both += advice_is_prompt(shape, count) && advice_is_feasible(shape, false, count);
    }
    ck_assert_uint_eq(prompt, both);
    ck_assert(shape.digits > 4 || shape.no_leading_zero ? prompt > 0
                                                        : prompt == shape_code_count(shape));
}

TEST(a_million_codes_get_advice_at_every_turn) {
    Game game = {.shape = {REPEATING(6, 0, 9)}};
    Code secret = code_of("907709");
    while (game.count == 0 || !code_equal(game.clue[game.count - 1].guess, secret)) {
        ck_assert_uint_lt(game.count, 10);
        Advice advice = advise(&game, EFFORT_QUICK);
        ck_assert(!refused(code_parse(game.shape, code_text(advice.guess).text, &(Code){0})));
        game_play(&game, secret, advice.guess);
    }
}

TEST(clues_that_clash_get_no_advice) {
    Game game = game_of(SHAPE_CLASSIC, "123=00 124=02");
    Advice advice;
    ck_assert_int_eq(advice_find(game_situation(&game), EFFORT_QUICK, NULL, &advice),
                     SOLVER_CONTRADICTION);
}

static void *raise_flag(void *flag) {
    atomic_store((atomic_bool *)flag, true);
    return NULL;
}

TEST(another_thread_can_cancel_a_search) {
    atomic_bool cancel = false;
    pthread_t thread;
    Advice advice;
    ck_assert_int_eq(pthread_create(&thread, NULL, raise_flag, &cancel), 0);
    ck_assert_int_eq(
        advice_find(((Situation){.shape = bulls_and_cows}), EFFORT_EXACT, &cancel, &advice),
        SOLVER_CANCELLED);
    pthread_join(thread, NULL);
}
