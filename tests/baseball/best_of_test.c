#include "support/program.h"

/* Both secrets, and then the guesses in the order in which they are made. */
#define SECRETS "123\n456\n"
#define ANN_FINDS "456\n"
#define BO_FINDS "123\n"
#define MISS "789\n"
#define ANN_AND_BO(length) ARGS("--players", "Ann,Bo", "--best-of", length)

TEST(the_first_guess_alternates_and_the_series_ends_once_it_is_decided) {
    Run run = run_yagu(SECRETS ANN_FINDS MISS "1\n" SECRETS MISS ANN_FINDS "1\n", ANN_AND_BO("3"));
    const char *second = strstr(run.out, "Best of 3: Ann 1 - 0 Bo");
    ck_assert_ptr_nonnull(second);
    ASSERT_CONTAINS(second, "[Bo] Enter a number : Nothing\n[Ann] Enter a number : 3 strikes");
    ASSERT_CONTAINS(second, "Ann wins the series, 2 - 0.");
    ASSERT_CONTAINS(second, "Best of 3: Bo 0 - 0 Ann");
}

TEST(a_drawn_game_is_one_of_the_series) {
    Run run =
        run_yagu(SECRETS ANN_FINDS BO_FINDS "1\n" SECRETS BO_FINDS ANN_FINDS, ANN_AND_BO("2"));
    ASSERT_CONTAINS(run.out, "The series is drawn, 0 - 0.");
}

TEST(a_series_goes_on_while_it_can_still_be_drawn) {
    Run run = run_yagu(SECRETS ANN_FINDS MISS "1\n" SECRETS BO_FINDS MISS, ANN_AND_BO("2"));
    ASSERT_CONTAINS(run.out, "The series is drawn, 1 - 1.");
}

TEST(a_series_left_between_games_is_continued_and_the_computer_leads) {
    run_yagu("123\ngive up\n2\n", ARGS("--best-of", "3", "--seed", "1"));
    Run run = run_yagu("123\ngive up\n2\n", ARGS("--resume", "--seed", "1")); /* so, practice */
    ASSERT_CONTAINS(run.out,
                    "You 0 - 1 Computer\nChoose your secret number : The computer guesses");
    ASSERT_CONTAINS(run.out, "The computer wins the series, 2 - 0.");
    ASSERT_CONTAINS(run_yagu("", ARGS("--resume")).err, "no unfinished game");
}

TEST(the_follower_has_a_last_chance_whichever_seat_that_is) {
    Run run = run_yagu(SECRETS ANN_FINDS MISS "1\n" SECRETS BO_FINDS MISS, ANN_AND_BO("3"));
    ASSERT_CONTAINS(strstr(run.out, "Ann 1 - 0 Bo"), "has found the secret.\n[Ann] Enter a number");
    ASSERT_CONTAINS(run.out, "Best of 3: Ann 1 - 1 Bo");
}
