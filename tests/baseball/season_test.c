#include "baseball/feature.h"
#include "baseball/rules/baseball.h"
#include "baseball/season/career.h"
#include "season_simulation.h"
#include "support/program.h"

#include <sqlite3.h>
#include <stdlib.h>

static Phrase data_folder(void) {
    Phrase path = database_path();
    *strrchr(path.text, '/') = '\0';
    return path;
}

static App open_app(void) {
    return app_open(data_folder().text, 1, app_system_clock);
}

static void arrange(Season season, OpponentLevel level, int games) {
    App app = open_app();
    store_season(app.store, season, level, games);
    app_close(&app);
}

TEST(skill_decides_who_leaves_the_lowest_division) {
    ck_assert_int_ge(count_cups(OPPONENT_PERFECT, 0, 100), 80);
    ck_assert_int_le(count_cups(OPPONENT_EASY, 0, 100), 20);
}

/* Stored seasons are replayed, so a change here rewrites every player's past. */
TEST_EACH(a_seed_always_gives_the_same_season, DIVISIONS) {
    static const char *const results[] = {
        "you 8-2-0, echo 4-2-4, dusty 3-4-3, shelly 4-1-5, lucky 3-2-5, goldie 2-1-7, cup: echo",
        "you 6-1-3, lofty 4-5-1, inky 5-1-4, toro 2-5-3, waddle 2-4-4, pip 2-2-6, cup: you",
        "hoot 5-2-3, bolt 4-4-2, sly 4-2-4, you 3-4-3, blaze 2-5-3, hops 3-1-6, cup: bolt",
    };
    Season season = simulate_season(OPPONENT_NORMAL, _i, 7);
    Standings table = season_table(&season);
    Buffer text = {0};
    for (const Standing *row = table.rows; row < table.rows + table.count; row++) {
        buffer_addf(&text, "%s %d-%d-%d, ", row->entrant.text, row->won, row->drawn, row->lost);
        ck_assert_int_eq(row->played, LEAGUE_GAMES);
        ck_assert_int_eq(row->points, 2 * row->won + row->drawn);
    }
    buffer_addf(&text, "cup: %s", season_winner(&season)->key);
    ck_assert_str_eq(phrase_take(&text).text, results[_i]);
    season_free(&season);
}

TEST(everyone_meets_everyone_once) {
    Season season = season_new(1, 0, 1);
    bool have_met[ENTRANTS][ENTRANTS] = {0};
    for (int pairing = 0; pairing < FINAL * ENTRANTS / 2; pairing++) {
        Pairing pair = season_pairing(&season, pairing % FINAL, pairing / FINAL);
        ptrdiff_t a = pair.sides[0] - characters;
        ptrdiff_t b = pair.sides[1] - characters;
        ck_assert(a != b && !have_met[a][b]);
        have_met[a][b] = have_met[b][a] = true;
    }
}

TEST(the_higher_side_leads_the_final_and_takes_a_level_one) {
    int level_finals = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        Season season = simulate_season(OPPONENT_NORMAL, 0, seed);
        Pairing finalists = season_pairing(&season, FINAL, 0);
        Standings final = competition_table(&season.final);
        bool is_level = final.rows[0].won == final.rows[1].won;
        level_finals += is_level;
        ck_assert_ptr_eq(season_winner(&season), is_level
                                                     ? finalists.sides[0]
                                                     : character_find(final.rows[0].entrant.text));
        for (int game = 0; game < season.played; game++) {
            int turn = game + (game >= LEAGUE_GAMES && finalists.sides[0] != YOU);
            ck_assert_int_eq(((const Baseball *)season.games[game]->state)->leader, turn % 2);
        }
        season_free(&season);
    }
    ck_assert_int_gt(level_finals, 0);
}

TEST(only_the_cup_goes_up_and_only_the_last_goes_down) {
    bool has_met[ENTRANTS + 1] = {0}; /* each place without the cup */
    for (uint64_t seed = 0; seed < 20; seed++) {
        Season season = simulate_season(seed % 2 == 0 ? OPPONENT_EASY : OPPONENT_NORMAL, 1, seed);
        bool has_cup = season_winner(&season) == YOU;
        int place = season_place(&season);
        has_met[has_cup ? 0 : place] = true;
        ck_assert_int_eq(season_next_division(&season), has_cup ? 2 : place == 6 ? 0 : 1);
        season_free(&season);
    }
    ck_assert(has_met[0] && has_met[2] && has_met[5] && has_met[6]);
}

static Phrase rivals_guess(const Match *game) {
    Player *computer = computer_player_new();
    Phrase move;
    computer->poll(computer, game, WAIT_FOR_MOVE, &move);
    free(computer);
    return move;
}

/* The same game up to the rival's second guess, but for a secret that gives the same first call. */
static Match *twin_of(const Match *game) {
    Code secret = baseball_batter(game->state, SEAT_SECOND)->target;
    Code other = {0};
    while (shape_next_code(SHAPE_CLASSIC, &other) &&
           (code_equal(other, secret) ||
            !code_fits(other, baseball_clues(game->state, SEAT_SECOND), 1))) {
    }
    Match *twin = match_branch(game, 1);
    for (size_t move = 1; move < game->log.move_count; move++) {
        ck_assert(
            !refused(match_apply(twin, move == 1 ? code_text(other).text : game->log.moves[move])));
    }
    return twin;
}

TEST(no_rival_sees_your_secret) {
    for (const Character *rival = YOU + 1; rival < characters + COUNT_OF(characters); rival++) {
        Setup setup;
        setup_read(&setup, ' ',
                   phrase("mode=versus opponent=season leader=1 rival=%s", rival->key).text);
        Match *game = match_new(&baseball_game, &setup, 1);
        match_apply(game, "135");
        match_apply(game, "628");
        match_apply(game, rivals_guess(game).text);
        match_apply(game, "247");
        Match *twin = twin_of(game);
        ck_assert_str_eq(rivals_guess(twin).text, rivals_guess(game).text);
        match_free(twin);
        match_free(game);
    }
}

TEST(scouting_finds_each_habit_in_the_games_and_not_before) {
    static const char *const findings[][2] = {
        {"dusty", "Always opens 123 456 789"},
        {"goldie", "Seems to forget"},
        {"shelly", "their digits rise"},
        {"lucky", "each has a 7"},
        {"toro", "Has not probed"},
        {"pip", "the lowest number"},
        {"lofty", "the highest number"},
        {"inky", "every digit is odd"},
    };
    App app = open_app();
    Buffer report = {0};
    scouting_add_report(&app, character_find("dusty"), &report);
    ASSERT_CONTAINS(phrase_take(&report).text, "You have not met.");
    for (int number = 1; number <= 6; number++) {
        store_season(app.store, season_new(number, number % 2, (uint64_t)number), OPPONENT_EASY,
                     LEAGUE_GAMES);
    }
    for (size_t i = 0; i < COUNT_OF(findings); i++) {
        for (size_t other = 0; other < COUNT_OF(findings); other++) {
            scouting_add_report(&app, character_find(findings[other][0]), &report);
            bool is_found = strstr(phrase_take(&report).text, findings[i][1]) != NULL;
            bool is_shared = strcmp(findings[i][0], "toro") == 0; /* most rivals never probe */
            ck_assert_msg(other == i ? is_found : !is_found || is_shared, "%s: %s",
                          findings[other][0], findings[i][1]);
        }
    }
    app_close(&app);
}

TEST(merit_follows_the_choices_and_not_the_result) {
    static const char *const guesses[] = {"123", "456", "789"};
    Season season = season_new(1, 0, 1);
    for (int game = 0; game < 2; game++) { /* you sweep as Dusty does, and then waste two guesses */
        Match *match = season_deal(&season);
        match_apply(match, "147");
        for (size_t turn = 0; turn < COUNT_OF(guesses) * TWO_SEATS; turn++) {
            bool is_yours = match_to_move(match) == SEAT_FIRST;
            match_apply(match, is_yours && game == 1
                                   ? (const char *[]){"123", "132", "213"}[turn / 2]
                                   : guesses[turn / 2]);
        }
        while (!match_is_over(match)) {
            Seat seat = match_to_move(match);
            match_apply(match, seat == SEAT_FIRST
                                   ? code_text(baseball_batter(match->state, seat)->target).text
                                   : "471");
        }
        ck_assert_int_eq(match_outcome(match), OUTCOME_WIN);
        season_add(&season, match);
    }
    scouting_weigh(&season, NULL);
    ck_assert_double_eq_tol(season.merit[0], 1, 0.3);
    ck_assert_double_lt(season.merit[1], 0.7);
    season.merit[LEAGUE_GAMES] = 2; /* the final's has no place beside the league's points */
    ck_assert_double_eq_tol(scouting_merit(&season), season.merit[0] + season.merit[1], 1e-9);
    season_free(&season);
}

#define GIVE_UP "1\n123\ngive up\n"
#define FIVE(text) text text text text text

static const char *json_now(void) {
    return run_yagu("1\n", ARGS("season", "--json")).out;
}

static Standing own_standing(void) {
    App app = open_app();
    Season season = career_season(&app, career_latest(&app));
    Standings table = season_table(&season);
    season_free(&season);
    app_close(&app);
    return standings_find(&table, "you");
}

TEST(json_only_reports_and_1_plays_the_next_game) {
    ASSERT_CONTAINS(json_now(), "\"next\": \"Dusty\"");
    ck_assert_int_eq(own_standing().played, 0);
    Run run = run_yagu(GIVE_UP "2\n", ARGS("season", "--seed", "1"));
    ASSERT_CONTAINS(run.out, "Dusty wins!");
    ASSERT_CONTAINS(run.out, "Game 2 of 10, against Dusty. You guess second.");
    ck_assert_int_eq(run.status, 0);
    json_t *report = json_loads(json_now(), 0, NULL);
    json_t *expected = json_pack("{ss si si si si si}", "name", "You", "played", 1, "won", 0,
                                 "drawn", 0, "lost", 1, "points", 0);
    json_t *table = json_object_get(report, "table");
    int found = 0;
    for (size_t row = 0; row < ENTRANTS; row++) {
        found += json_equal(json_array_get(table, row), expected);
    }
    ck_assert_int_eq(found, 1);
    json_decref(expected);
    json_decref(report);
}

TEST(the_coach_is_off_and_leaving_keeps_the_game) {
    Run run = run_yagu("1\n987\nhint\nwhy\n123\n", ARGS("season", "--seed", "1"));
    ASSERT_CONTAINS(run.err, "The coach is off in the season.");
    ASSERT_LACKS(run.out, "still fit");
    ck_assert_int_eq(run.status, 0);
    ASSERT_LACKS(run_yagu("v\n", ARGS("season")).out, "Secrets kept");
    run = run_yagu("1\ngive up\nr\n", ARGS("season"));
    ASSERT_CONTAINS(run.out, "It is waiting where you left it.");
    ASSERT_CONTAINS(run.out, "> 123\n");
    ASSERT_CONTAINS(run.out, "Review 1 · Season · Dusty");
    ck_assert_int_eq(own_standing().lost, 1);
}

TEST(dropping_a_game_loses_it) {
    Run run = run_yagu("1\n987\n123\ngames\ndrop 1\n", ARGS("season", "--seed", "1"));
    ASSERT_CONTAINS(run.out, "1. Season · Dusty");
    ck_assert_int_eq(own_standing().lost, 1);
}

TEST(a_game_finished_from_continue_leads_to_the_next) {
    run_yagu("1\n987\n123\n", ARGS("season", "--seed", "1"));
    run_yagu("give up\n1\n987\ngive up\n2\n", ARGS("--resume"));
    ck_assert_int_eq(own_standing().played, 2);
}

TEST(a_game_of_the_season_leaves_the_rules_of_a_new_game_alone) {
    run_yagu("1\n987\n123\n", ARGS("season", "--seed", "1"));
    ASSERT_CONTAINS(run_yagu("games\ndrop 1\ngive up\n", ARGS("--resume")).out, "You gave up.");
}

static Session *begin_next(App *app) {
    Session *session = app_session(app, &baseball_game);
    Season season = career_season(app, 1);
    ck_assert(career_play(session, &season));
    season_free(&season);
    return session;
}

static void win(Match *game) {
    while (!match_is_over(game)) {
        Code secret = baseball_batter(game->state, SEAT_FIRST)->target;
        bool is_yours = match_to_move(game) == SEAT_FIRST;
        ck_assert(!refused(match_apply(game, is_yours ? code_text(secret).text : "123")));
    }
}

TEST(a_second_try_at_a_game_changes_nothing) {
    App app = open_app();
    Session *session = begin_next(&app);
    session_play(session, "987");
    session_play(session, "resign");
    Match *retry = match_branch(session->match, 2);
    win(retry);
    ck_assert_int_eq(match_save(retry, app.store), SAVE_DONE);
    match_free(retry);
    app_close(&app);
    Standing own = own_standing();
    ck_assert(own.played == 1 && own.lost == 1);
}

TEST(two_windows_that_begin_one_game_share_it) {
    App windows[] = {open_app(), open_app()};
    Session *first = begin_next(&windows[0]);
    Session *second = begin_next(&windows[1]);
    session_play(first, "987");
    ck_assert_int_eq(session_play(second, "654").reason, REASON_OVERTAKEN);
    session_play(second, "resign");
    ck_assert_int_eq(session_play(first, "123").reason, REASON_OVERTAKEN);
    ck_assert_int_eq(own_standing().lost, 1);
    app_close(&windows[0]);
    app_close(&windows[1]);
}

/* The lock comes before the game's first move, or after it; and the game is lost, or won. */
TEST_EACH(a_loss_that_could_not_be_saved_is_not_played_again, 3) {
    arrange(season_new(1, 0, 1), OPPONENT_PERFECT, 2);
    Standing before = own_standing();
    App app = open_app();
    store_set_patience(app.store, 0);
    Session *session = begin_next(&app);
    CodeText secret = code_text(baseball_batter(session->match->state, SEAT_FIRST)->target);
    sqlite3 *lock = NULL;
    sqlite3_open(database_path().text, &lock);
    for (int move = 0; move < 2; move++) {
        sqlite3_exec(lock, move >= _i ? "BEGIN IMMEDIATE" : "", NULL, NULL, NULL);
        session_play(session, move == 0 ? "987" : _i == 2 ? secret.text : "resign");
    }
    sqlite3_exec(lock, "BEGIN IMMEDIATE", NULL, NULL, NULL);
    session_step(session, WAIT_FOR_MOVE);
    ck_assert(match_is_over(session->match) && !app_is_saved(&app));
    app_close(&app);
    sqlite3_close(lock);
    if (_i == 1) { /* Continue still offers it, as practice */
        ASSERT_CONTAINS(run_yagu(phrase("%s\n", secret.text).text, ARGS("--resume")).out,
                        "You win");
    }
    Standing after = own_standing();
    ck_assert_int_eq(after.won, before.won);
    ck_assert_int_eq(after.lost, before.lost + (_i < 2));
}

TEST(the_tenth_season_comes_after_the_ninth) {
    arrange(season_new(9, 0, 1), OPPONENT_EASY, 1);
    arrange(season_new(10, 1, 2), OPPONENT_EASY, 1);
    ASSERT_CONTAINS(json_now(), "\"season\": 10, \"division\": 2");
}

TEST(the_cup_promotes_and_last_place_relegates_and_the_shelf_has_both) {
    arrange(season_new(1, 0, 1), OPPONENT_PERFECT, SEASON_GAMES);
    Run run = run_yagu(FIVE(GIVE_UP GIVE_UP) GIVE_UP "s\n", ARGS("season", "--seed", "1"));
    ASSERT_CONTAINS(run.out, "The cup is yours! You go up to the Minor League.");
    ASSERT_CONTAINS(run.out, "You go down to the Rookie League.");
    ASSERT_CONTAINS(run.out, "Season 1 · Rookie League\n    Promoted: #1");
    ASSERT_CONTAINS(run.out, "Season 2 · Minor League\n    Relegated: #6, 0 points");
    ASSERT_CONTAINS(run.out, "Season 3 · Rookie League\n    Under way");
}

TEST(a_season_goes_on_while_nothing_can_be_saved) {
    file_write(scratch_path("file").text, "", 0);
    App app = app_open(scratch_path("file/data").text, 1, app_system_clock);
    Session *session = app_session(&app, &baseball_game);
    Season season = career_season(&app, 1);
    for (int game = 1; game <= 2; game++) {
        ck_assert(career_play(session, &season));
        session_play(session, "987");
        ck_assert(career_play(session, &season) && session->match->begun);
        session_play(session, "resign");
        career_catch_up(&app, &season);
        ck_assert_int_eq(season.played, game);
    }
    season_free(&season);
    app_close(&app);
}
