#include "baseball/feature.h"
#include "support/test.h"
#include "yagu/frame/competition.h"

static int points_for_outcome(const Showing *showing) {
    return showing->outcome == OUTCOME_WIN ? 2 : showing->outcome == OUTCOME_DRAW;
}

static bool three_rounds(const Competition *competition, Setup *setup) {
    (void)setup;
    return competition_last_round(competition) < 3;
}

static int more_wins(const Competition *competition, const Standing *a, const Standing *b) {
    (void)competition;
    return a->won - b->won;
}

static const Format shared_ties = {.points = points_for_outcome, .next = three_rounds};
static const Format broken_ties = {points_for_outcome, three_rounds, more_wins};

static Phrase table_of(const Competition *competition) {
    Standings table = competition_table(competition);
    Buffer text = {0};
    for (const Standing *row = table.rows; row < table.rows + table.count; row++) {
        buffer_addf(&text, "%d %s %d-%d-%d %d; ", row->rank, row->entrant.text, row->won,
                    row->drawn, row->lost, row->points);
    }
    return phrase_take(&text);
}

static void add(Competition *competition, int round, Name entrant, Outcome outcome) {
    competition_add(competition, (Showing){round, entrant, .outcome = outcome});
}

TEST(level_points_share_a_rank_unless_the_format_breaks_the_tie) {
    Competition league = {.format = &shared_ties};
    add(&league, 2, (Name){"Ann"}, OUTCOME_LOSS);
    add(&league, 2, (Name){"Bo"}, OUTCOME_DRAW);
    add(&league, 1, (Name){"Cy"}, OUTCOME_DRAW);
    add(&league, 1, (Name){"Bo"}, OUTCOME_DRAW);
    add(&league, 1, (Name){"Ann"}, OUTCOME_WIN);
    ck_assert_str_eq(table_of(&league).text, "1 Bo 0-2-0 2; 1 Ann 1-0-1 2; 3 Cy 0-1-0 1; ");
    league.format = &broken_ties;
    ck_assert_str_eq(table_of(&league).text, "1 Ann 1-0-1 2; 2 Bo 0-2-0 2; 3 Cy 0-1-0 1; ");
    competition_free(&league);
}

TEST(a_result_that_comes_again_counts_once) {
    Competition league = {.format = &shared_ties};
    add(&league, 1, (Name){"Ann"}, OUTCOME_LOSS);
    add(&league, 2, (Name){"Ann"}, OUTCOME_DRAW);
    add(&league, 1, (Name){"Ann"}, OUTCOME_WIN);
    ck_assert_str_eq(table_of(&league).text, "1 Ann 1-1-0 3; ");
    competition_forget_round(&league, 2);
    ck_assert_str_eq(table_of(&league).text, "1 Ann 1-0-0 2; ");
    competition_free(&league);
}

static void store_game(Store *store, const char *round, uint64_t seed, const char *last_move) {
    Setup setup;
    setup_read(&setup, ' ', phrase("mode=versus round=%s", round).text);
    Match *match = match_new(&baseball_game, &setup, seed);
    const char *const moves[] = {"713", "456", "713", last_move};
    for (size_t i = 0; i < COUNT_OF(moves) && moves[i] != NULL; i++) {
        ck_assert(!refused(match_apply(match, moves[i])));
    }
    ck_assert_int_eq(match_save(match, store), SAVE_DONE);
    match_free(match);
}

TEST(the_table_and_the_next_set_up_come_from_the_stored_matches_that_count) {
    Store *store = store_open(scratch_path("data").text);
    store_game(store, "cup/1", 1, "123");
    store_game(store, "cup/1", 2, "456"); /* a second try */
    store_game(store, "cup2/3", 3, "123");
    store_game(store, "cup/2", 4, "456");
    store_game(store, "cup/3", 5, NULL);
    Competition cup = {.format = &shared_ties, .name = {"cup"}};
    setup_put(&cup.rules, "digits", "4");
    competition_load(&cup, store, &baseball_game, "");
    ck_assert_str_eq(table_of(&cup).text, "1 you 1-1-0 3; 2 computer 0-1-1 1; ");
    Setup next;
    ck_assert(competition_next(&cup, &next));
    ck_assert(setup_is(&next, "round", "cup/3") && setup_is(&next, "digits", "4"));
    add(&cup, 3, (Name){"you"}, OUTCOME_WIN);
    ck_assert(!competition_next(&cup, &next));
    competition_free(&cup);
    store_close(store);
}
