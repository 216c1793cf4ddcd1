#include "baseball/feature.h"
#include "baseball/learn/drills/round.h"
#include "baseball/learn/progress/analyser.h"
#include "baseball/learn/progress/final_accuracy.h"
#include "baseball/solver/opponent.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

enum { NO_HURRY_MS = 600000 };

static const Microseconds minute = 60LL * MICROSECONDS_PER_SECOND;
static const Microseconds day = 86400LL * MICROSECONDS_PER_SECOND;
static Microseconds now = 1798761600LL * MICROSECONDS_PER_SECOND;

static Microseconds test_clock(void) {
    return now;
}

/* `moves` stand between commas, the deal first. */
static Match *play(const char *options, const char *moves) {
    static uint64_t seed;
    Setup given;
    setup_read(&given, ' ', options);
    Setup setup = fields_complete(baseball_game.words->fields, &given);
    Match *match = match_new(&baseball_game, &setup, ++seed);
    Phrase list = phrase("%s", moves);
    for (char *move = strtok(list.text, ","); move != NULL; move = strtok(NULL, ",")) {
        ck_assert_msg(!refused(match_apply(match, move)), "%s was refused", move);
    }
    return match;
}

static Phrase ending_of(const char *options, const char *moves) {
    Match *match = play(options, moves);
    Buffer line = {0};
    final_accuracy_add_line(match, &line);
    match_free(match);
    return phrase_take(&line);
}

static void keep(const App *app, Match *match) {
    ck_assert(match_is_over(match));
    ck_assert_int_eq(match_save(match, app->store), SAVE_DONE);
    match_free(match);
}

static Progress analysed(const App *app) {
    analyser_run(&(Analyser){0}, app, NO_HURRY_MS);
    return progress_read(app);
}

static double mean_accuracy_of(OpponentLevel level, int games) {
    Random random = random_from_seed(13);
    double sum = 0;
    int graded = 0;
    for (int i = 0; i < games; i++) {
        Match *match = play("", code_text(shape_draw_code(SHAPE_CLASSIC, &random)).text);
        for (Code guess; !match_is_over(match); match_apply(match, code_text(guess).text)) {
            Situation situation = coach_situation(match->state, SEAT_FIRST);
            ck_assert_int_eq(opponent_guess(situation, level, &random, NULL, &guess), SOLVER_OK);
        }
        int figure = accuracy_of(match, SEAT_FIRST, NULL).figure;
        sum += max_int(figure, 0);
        graded += figure != NO_ACCURACY;
        match_free(match);
    }
    return sum / graded;
}

TEST(accuracy_ranks_the_three_computers) {
    int games = test_amount("YAGU_SIMULATED_GAMES", 60);
    double easy = mean_accuracy_of(OPPONENT_EASY, games);
    double normal = mean_accuracy_of(OPPONENT_NORMAL, games);
    double perfect = mean_accuracy_of(OPPONENT_PERFECT, games);
    printf("Accuracy in %d games: easy %.1f, normal %.1f, perfect %.1f\n", games, easy, normal,
           perfect);
    ck_assert_double_lt(easy + 10, normal);
    ck_assert_double_lt(normal + 3, perfect);
    ck_assert_double_eq(perfect, 100);
}

/* 456 loses nothing, 789 loses 0.53 and 794 loses 0.08: marks of 100, 22 and 84. */
TEST(accuracy_is_the_mean_mark_after_the_opening) {
    ck_assert_str_eq(
        ending_of("", "794,123,456,789,794").text,
        "Accuracy 69\n69 is the mean mark of guesses 2 to 4. Guess 3 got the lowest, 22.\n");
    ASSERT_CONTAINS(ending_of("", "794,123,456,789,resign").text,
                    "41 is the mean mark of guesses 2 to 3 and a 0 for giving up.");
    ASSERT_CONTAINS(ending_of("", "456,123,321,231,213,456").text, "guesses 2 to 5.");
    ASSERT_CONTAINS(ending_of("digits=4 range=1-6 repeats=on", "4444,1123,1132,4444").text,
                    "Guess 3 won, but luck earns no marks.");
    ck_assert_str_eq(ending_of("", "794,123,456,794").text, "No accuracy: too few guesses\n");
}

TEST(a_poor_guess_is_no_better_for_being_lucky) {
    Match *lucky = play("", "794,123,456,789,794");
    Match *unlucky = play("", "795,123,456,789,794");
    int figure = accuracy_of(lucky, SEAT_FIRST, NULL).figure;
    ck_assert_int_eq(accuracy_of(unlucky, SEAT_FIRST, NULL).figure, figure);
    ck_assert(figure > 0 && figure < 100);
    match_free(lucky);
    match_free(unlucky);
}

TEST(a_last_guess_that_cannot_win_earns_nothing) {
    ASSERT_CONTAINS(ending_of("mode=innings innings=4", "794,123,456,578,145").text,
                    "Guess 4 got the lowest, 0.");
}

TEST(the_ending_grades_each_person_up_to_the_first_help) {
    ASSERT_CONTAINS(ending_of("", "794,123,456,789,795,hint,794").text, " before help\n");
    const char *const too_early[] = {"794,assist,123,794", "794,123,456,hint,789,794",
                                     "794,123,456,789,795,hint,124,125,126,127,794"};
    for (size_t i = 0; i < COUNT_OF(too_early); i++) {
        ck_assert_str_eq(ending_of("", too_early[i]).text, "No accuracy: played with help\n");
    }
    ck_assert_str_eq(ending_of("mode=versus opponent=person rivals=Al,Bo",
                               "794,794,123,123,456,321,789,231,794,213")
                         .text,
                     "Accuracy: Al 73, Bo 0\n");
    ck_assert_str_eq(ending_of("mode=party", "794,123,456,794").text, "");
}

TEST(only_the_players_own_unaided_guesses_reach_the_records) {
    App app = app_open(scratch_path("data").text, 1, test_clock);
    Match *practice = play("", "794,123,321,794");
    practice->log.practice = true;
    keep(&app, practice);
    keep(&app, play("mode=party players=Al,computer", "794,123,321,794"));
    keep(&app, play("mode=versus opponent=person", "794,456,123,123,321,456,456,794"));
    keep(&app, play("", "794,hint,123,321,794"));
    keep(&app, play("mode=versus opponent=easy", "794,794,123,123,456,321,578,231,794,213"));
    Progress progress = analysed(&app);
    ck_assert_int_eq(progress.unanalysed, 0);
    ck_assert_int_eq(progress.graded, 1);
    ck_assert_double_gt(progress.accuracy, 60);
    ck_assert_int_eq(progress.mistakes[MISTAKE_DEAD_DIGIT], 0);
    ck_assert_int_eq(progress.rule_sets[0].compared, 0);
    progress_free(&progress);
    app_close(&app);
}

TEST(each_mistake_is_put_down_to_its_kind_and_counted_once) {
    App app = app_open(scratch_path("data").text, 1, test_clock);
    keep(&app, play("", "456,123,321,124,456"));
    keep(&app, play("", "713,123,145,671,216,713"));
    keep(&app, play("", "456,123,456"));
    for (int pass = 0; pass < 2; pass++) {
        Progress progress = analysed(&app);
        ck_assert_int_eq(progress.graded, 2);
        ck_assert_int_eq(progress.mistakes[MISTAKE_DEAD_DIGIT], 2);
        ck_assert_int_eq(progress.mistakes[MISTAKE_MISSED_ANSWER], 1);
        ck_assert_int_eq(progress.commonest, MISTAKE_DEAD_DIGIT);
        ck_assert_double_eq_tol(progress.rule_sets[0].guesses, 11 / 3.0, 1e-9);
        ck_assert_double_eq_tol(progress.rule_sets[0].perfect, 2337 / 504.0, 1e-5);
        progress_free(&progress);
    }
    app_close(&app);
}

static const struct {
    const char *options;
    const char *moves; /* the last is the one diagnosed */
    Mistake kind;
} habits[] = {
    {"", "518,123,124", MISTAKE_FEW_NEW_DIGITS},
    {"", "518,123,124,325", MISTAKE_FEW_NEW_DIGITS},
    {"", "794,123,456,789", MISTAKE_LONG_SWEEP},
    {"digits=4 range=0-9", "1209,0123,4567", MISTAKE_LONG_SWEEP},
    {"", "518,123,456,478", MISTAKE_DEAD_PLACE},
    {"", "231,123,132", MISTAKE_FORGOTTEN_CALL},
    {"", "794,123,125", MISTAKE_DEAD_DIGIT},
};

TEST_EACH(a_mistake_is_a_habit_that_the_best_guess_has_less_of, COUNT_OF(habits)) {
    Match *match = play(habits[_i].options, habits[_i].moves);
    Situation situation = coach_situation(match->state, SEAT_FIRST);
    ReviewStep *steps = accuracy_review(match, SEAT_FIRST, NULL);
    size_t last = situation.count - 1;
    ck_assert_int_eq(mistake_of(situation, last, &steps[last]), habits[_i].kind);
    Buffer said = {0};
    Splits splits = splits_at(situation, last, steps);
    splits_add_comment(&said, &splits);
    ck_assert_int_eq(strstr(said.data, "ruled it out") != NULL,
                     code_fits(steps[last].best, situation.clues, last));
    buffer_free(&said);
    free(steps);
    match_free(match);
}

TEST(analysis_out_of_time_has_done_the_latest_games_and_goes_on_later) {
    App app = app_open(scratch_path("data").text, 1, test_clock);
    for (int i = 0; i < 5; i++) {
        keep(&app, play("", "794,123,456,789,794"));
    }
    analyser_run(&(Analyser){0}, &app, 0);
    Progress progress = progress_read(&app);
    ck_assert_int_eq(progress.unanalysed, 2);
    ck_assert_int_eq(progress.history[0].id, 5);
    progress_free(&progress);
    progress = analysed(&app);
    ck_assert_int_eq(progress.graded, 5);
    progress_free(&progress);
    app_close(&app);
}

/* Empty when no drill is on offer. */
static Phrase verdict_on(App *app, Mistake kind, Code guess) {
    DrillRound round = drill_round_open(app, kind);
    Phrase verdict = {""};
    if (round.match != NULL && !refused(drill_quiz.answer(&round, code_text(guess).text))) {
        verdict = drill_verdict(&round);
    }
    drill_round_close(&round);
    return verdict;
}

static int drills_due(const App *app) {
    Progress progress = progress_read(app);
    progress_free(&progress);
    return progress.drills_due;
}

TEST(a_drill_comes_back_at_growing_intervals_until_it_is_learnt) {
    setenv("TZ", "UTC", 1);
    const Code right = {3, {7, 8, 9}};
    const Code wrong = {3, {2, 3, 1}};
    App app = app_open(scratch_path("data").text, 1, test_clock);
    keep(&app, play("", "456,123,321,456"));
    analyser_run(&(Analyser){0}, &app, NO_HURRY_MS);
    ASSERT_CONTAINS(verdict_on(&app, MISTAKE_NONE, right).text, "tomorrow");
    ck_assert_str_eq(verdict_on(&app, MISTAKE_DEAD_DIGIT, right).text, "Right!");
    ASSERT_CONTAINS(verdict_on(&app, MISTAKE_DEAD_DIGIT, wrong).text, "in 10 minutes");
    const Microseconds waits[] = {10 * minute, day, 3 * day, 7 * day};
    const char *const verdicts[] = {"tomorrow", "in 3 days", "in 7 days", "learnt"};
    for (size_t i = 0; i < COUNT_OF(waits); i++) {
        now = (i == 0 ? now : now - now % day) + waits[i] - 1;
        ck_assert_str_eq(verdict_on(&app, MISTAKE_NONE, right).text, "");
        now += 1;
        ck_assert_int_eq(drills_due(&app), 1);
        now += 21 * 60 * minute;
        ASSERT_CONTAINS(verdict_on(&app, MISTAKE_NONE, right).text, verdicts[i]);
    }
    now += 365 * day;
    ck_assert_str_eq(verdict_on(&app, MISTAKE_NONE, right).text, "");
    app_close(&app);
}

TEST(positions_that_differ_only_by_renaming_are_one_drill) {
    App app = app_open(scratch_path("data").text, 1, test_clock);
    keep(&app, play("", "456,123,321,456"));
    keep(&app, play("mode=innings", "123,987,789,123"));
    keep(&app, play("", "518,123,124,518"));
    analyser_run(&(Analyser){0}, &app, NO_HURRY_MS);
    int due = drills_due(&app);
    keep(&app, play("", "815,321,421,815"));
    keep(&app, play("", "592,987,984,592"));
    ASSERT_CONTAINS(verdict_on(&app, MISTAKE_DEAD_DIGIT, (Code){3, {4, 5, 6}}).text, "tomorrow");
    keep(&app, play("", "789,456,654,789"));
    analyser_run(&(Analyser){0}, &app, NO_HURRY_MS);
    ck_assert_int_eq(due, 2);
    ck_assert_int_eq(drills_due(&app), 1);
    app_close(&app);
}

/* In each pair the player's own clues are the same, and 321 is a mistake. */
static const struct {
    const char *options;
    const char *moves[2];
    int drills;
} look_alikes[] = {
    {"mode=versus opponent=easy",
     {"456,794,123,135,321,246,456,128", "456,794,123,497,321,246,456,128"},
     2},
    {"mode=versus opponent=easy",
     {"456,794,123,135,321,246,456,128", "456,794,123,286,321,135,789,128,456,127"},
     1},
    {"outs=4", {"456,123,321,456", "456,123,231,321,456"}, 2},
};

TEST_EACH(the_rival_and_the_outs_left_are_part_of_a_drills_position, COUNT_OF(look_alikes)) {
    int64_t keys[2];
    for (int i = 0; i < 2; i++) {
        Match *match = play(look_alikes[_i].options, look_alikes[_i].moves[i]);
        Situation situation = coach_situation(match->state, SEAT_FIRST);
        ReviewStep *steps = accuracy_review(match, SEAT_FIRST, NULL);
        size_t index = 1 + !code_equal(situation.clues[1].guess, (Code){3, {3, 2, 1}});
        keys[i] = mistake_position(situation, index, steps);
        free(steps);
        match_free(match);
    }
    ck_assert_int_eq(1 + (keys[0] != keys[1]), look_alikes[_i].drills);
}

TEST(the_same_mistake_against_different_threats_makes_two_drills) {
    App app = app_open(scratch_path("data").text, 1, test_clock);
    keep(&app, play(look_alikes[0].options, look_alikes[0].moves[0]));
    keep(&app, play(look_alikes[0].options, look_alikes[0].moves[1]));
    analyser_run(&(Analyser){0}, &app, NO_HURRY_MS);
    ck_assert_int_eq(drills_due(&app), 2);
    app_close(&app);
}

TEST(a_drill_that_a_release_put_off_by_24_hours_is_due_all_that_day) {
    setenv("TZ", "UTC", 1);
    Drill drill = {.streak = 1, .due_at = 100 * day + 21 * 60 * minute};
    ck_assert(drill_is_due(&drill, 100 * day) && !drill_is_due(&drill, 100 * day - 1));
}

TEST(a_drill_keeps_the_rules_of_its_game) {
    App app = app_open(scratch_path("data").text, 1, test_clock);
    keep(&app, play("digits=4 range=1-6 repeats=on hard=on", "4456,1123,4444,4456"));
    analyser_run(&(Analyser){0}, &app, NO_HURRY_MS);
    DrillRound round = drill_round_open(&app, MISTAKE_WEAK_SPLIT);
    ck_assert_ptr_nonnull(round.match);
    ck_assert_uint_eq(round.situation.count, 1);
    ck_assert_int_eq(drill_quiz.answer(&round, "1456").reason, REASON_CONTRADICTS_CALL);
    ck_assert(!refused(drill_quiz.answer(&round, code_text(round.played).text)) && !round.is_right);
    Buffer said = {0};
    splits_add_comment(&said, &round.splits);
    ASSERT_CONTAINS(said.data, "at most");
    buffer_free(&said);
    drill_round_close(&round);
    app_close(&app);
}
