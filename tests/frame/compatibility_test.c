/* The two promises. version2.db holds finished games and an unfinished one of every kind, under
 * various rules, with a class list and a setting. version3.db holds house rules, place notes, games
 * among people, a challenge, a room in mid-game, a puzzle, analyses and a class with its undo.
 * version5.db holds a day with a friend's result, a season, a series and an evening, all under way.
 */
#include "baseball/learn/progress/analyser.h"
#include "baseball/learn/progress/progress.h"
#include "baseball/puzzles/supply.h"
#include "baseball/rules/baseball.h"
#include "support/json_match.h"
#include "support/program.h"
#include "support/test.h"
#include "tools/grades/gradebook.h"
#include "yagu/frame/best_of.h"
#include "yagu/frame/names.h"
#include "yagu/frame/session.h"
#include "yagu/frame/store/records.h"
#include "yagu/frame/store/rooms.h"
#include "yagu/frame/store/sql.h"

#include <sqlite3.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { STORED_MATCHES = 63, STORED_MOVES = 919 };

static App open_fixture(const char *name) {
    mkdir(scratch_path("data").text, S_IRWXU);
    file_copy(fixture_path(name).text, scratch_path("data/yagu.db").text);
    return app_open(scratch_path("data").text, 0, app_system_clock);
}

static Match *load(const App *app, MatchId id) {
    Match *match = NULL;
    for (size_t game = 0; game < registry_game_count() && match == NULL; game++) {
        match = match_load(app->store, registry_game(game), id);
    }
    ck_assert_msg(match != NULL, "game %d no longer replays", (int)id);
    return match;
}

TEST(version_2_opens_whole) {
    static const struct {
        const char *game;
        int wins;
    } records[] = {{"baseball", 11}, {"dice", 2},   {"race", 1},  {"br31", 0}, {"rps", 2},
                   {"highlow", 2},   {"updown", 2}, {"pairs", 3}, {"bingo", 2}};
    App app = open_fixture("version2.db");
    for (size_t i = 0; i < COUNT_OF(records); i++) {
        const Game *game = registry_find(records[i].game);
        ck_assert_int_eq(store_tally(app.store, game->rules->id, "").wins, records[i].wins);
        ck_assert(session_send(app_session(&app, game), EVENT_CONTINUE));
    }
    settings_load(&app.settings, app.store);
    ck_assert_int_eq(app.settings.values[SETTING_THEME], THEME_LIGHT);
    Gradebook book;
    ck_assert(gradebook_open(&book, &app));
    ck_assert_uint_eq(book.report.count, 5);
    ck_assert_str_eq(book.report.students[3].name, "최똠");
    gradebook_close(&book);
    app_close(&app);
}

static size_t count_moves(App *app, MatchId last) {
    size_t moves = 0;
    for (MatchId id = 1; id <= last; id++) {
        Match *match = load(app, id);
        moves += match->log.move_count;
        match_free(match);
    }
    return moves;
}

TEST(version_3_keeps_its_games) {
    enum { MATCHES = 17, MOVES = 104 };
    App app = open_fixture("version3.db");
    ck_assert_uint_eq(count_moves(&app, MATCHES), MOVES);
    Match *noted = load(&app, MATCHES);
    ck_assert_int_eq(notes_get(&baseball_batter(noted->state, SEAT_FIRST)->notes, 4, 1), NOTE_IN);
    match_free(noted);
    app_close(&app);
}

TEST(a_stored_drill_is_diagnosed_again_and_keeps_its_streak) {
    mkdir(scratch_path("data").text, S_IRWXU);
    Phrase path = scratch_path("data/yagu.db");
    file_copy(fixture_path("version3.db").text, path.text);
    sqlite3 *database = NULL;
    ck_assert_int_eq(sqlite3_open(path.text, &database), SQLITE_OK);
    sqlite3_exec(database, "UPDATE mistakes SET kind = 2, streak = 2, due_at = 7", NULL, NULL,
                 NULL);
    sqlite3_close(database);
    App app = app_open(scratch_path("data").text, 0, app_system_clock);
    analyser_run(&(Analyser){0}, &app, 60000);
    size_t count = 0;
    Drill *drills = progress_drills(&app, MISTAKE_NONE, &count);
    ck_assert(count > 0 && drills[0].id == 4);
    ck_assert_int_ne(drills[0].kind, MISTAKE_DEAD_DIGIT);
    ck_assert(drills[0].streak == 2 && drills[0].due_at == 7);
    free(drills);
    app_close(&app);
}

TEST(version_3_keeps_its_room_progress_and_class) {
    App app = open_fixture("version3.db");
    StoredRoom room;
    ck_assert(store_load_room(app.store, 1, &room));
    ck_assert_str_eq(room.members[1].name, "보라");
    ck_assert_int_eq(store_match_of_round(app.store, &room, room.round), 16);
    ck_assert_int_eq(room.members[1].first_round, 2);
    ck_assert(token_parse(room.key, &(Token){""}));
    ck_assert_int_eq(store_match_of_round(app.store, &room, 1), 15); /* for the score */
    ck_assert_int_eq(store_puzzles_solved(app.store, puzzle_rule_set(SHAPE_CLASSIC).text, "easy"),
                     1);
    analyser_run(&(Analyser){0}, &app, 60000);
    Progress progress = progress_read(&app);
    ck_assert_int_eq(progress.unanalysed, 0);
    ck_assert_int_eq(progress.rule_set_count, 3);
    ck_assert_int_eq(progress.graded, 2); /* not the three that rested on one guess each */
    progress_free(&progress);
    Gradebook book;
    ck_assert(gradebook_open(&book, &app));
    ck_assert_uint_eq(book.report.count, 28);
    ck_assert_str_eq(book.report.students[0].name, "강서준");
    gradebook_close(&book);
    ck_assert(!store_read_failed(app.store));
    app_close(&app);
}

#define ON_FIXTURE(input, ...)                                                                     \
    run_yagu(input, ARGS("--data-dir", scratch_path("data").text, __VA_ARGS__)).out

TEST(version_5_keeps_its_day_season_series_and_evening) {
    enum { MATCHES = 5, MOVES = 20 };
    App app = open_fixture("version5.db");
    ck_assert_uint_eq(count_moves(&app, MATCHES), MOVES);
    StoredRoom room;
    ck_assert(store_load_room(app.store, 3198455956931000018, &room) && room.is_shut);
    ck_assert_str_eq(room.renames[0].shown.text, "보라");
    Match *in_series = load(&app, 3);
    ck_assert_str_eq(best_of_standing(app.store, in_series).text, "Best of 3: You 0 - 1 Computer");
    match_free(in_series);
    ck_assert_int_eq(sql_select_int(app.store, "SELECT sum(figure) FROM friends", SQL_NO_VALUES),
                     8);
    ck_assert_int_eq(sql_select_int(app.store, "SELECT points FROM choices", SQL_NO_VALUES), 3);
    app_close(&app);
    ASSERT_JSON(ON_FIXTURE("", "season", "--json"), "{'name': 'Dusty', 'won': 1, 'points': 2}");
    ASSERT_JSON(ON_FIXTURE("", "standings", "--json"), "{'name': '보라', 'rank': 1, 'points': 2}");
}

static Phrase automatic_move(const Match *match, PlayerKind kind) {
    Player *player = kind == PLAYER_COMPUTER ? computer_player_new() : chance_player_new(NULL);
    Phrase move;
    ck_assert(player->poll(player, match, WAIT_FOR_MOVE, &move));
    free(player);
    return move;
}

TEST(every_stored_seed_still_gives_the_same_deals_rolls_and_computer_moves) {
    App app = open_fixture("version2.db");
    size_t moves = 0;
    for (MatchId id = 1; id <= STORED_MATCHES; id++) {
        Match *stored = load(&app, id);
        Match *again = match_branch(stored, 0);
        for (size_t i = 0; i < stored->log.move_count; i++, moves++) {
            PlayerKind kind = seating_player(&again->seating, match_to_move(again));
            if (kind != PLAYER_KEYBOARD) {
                Phrase move = automatic_move(again, kind);
                ck_assert_str_eq(move.text, stored->log.moves[i]);
            }
            match_apply(again, stored->log.moves[i]);
        }
        match_free(again);
        match_free(stored);
    }
    ck_assert_uint_eq(moves, STORED_MOVES);
    app_close(&app);
}

TEST(two_names_that_were_stored_apart_become_one_list) {
    mkdir(scratch_path("data").text, 0700);
    file_copy(fixture_path("version3.db").text, scratch_path("data/yagu.db").text);
    sqlite3 *database = NULL;
    sqlite3_open(scratch_path("data/yagu.db").text, &database);
    ck_assert_int_eq(
        sqlite3_exec(
            database,
            "INSERT OR REPLACE INTO settings VALUES ('names.dice.first', 'Kim, Jr'), "
            "('names.dice.second', '');"
            "INSERT INTO matches (id, game, rule_set, setup, seed, practice, started_at, "
            "played_at) VALUES"
            " (9001, 'dice', 'standard', 'first=Kim, Jr\nsecond=Computer 2', 1, 0, 0, 0),"
            " (9002, 'br31', 'opponent=people', 'opponent=people\nplayers=a\\,b', 1, 0, 0, 0)",
            NULL, NULL, NULL),
        SQLITE_OK);
    sqlite3_close(database);
    App app = app_open(scratch_path("data").text, 0, app_system_clock);
    Match *dice = load(&app, 9001);
    ck_assert_str_eq(seating_name(&dice->seating, SEAT_FIRST), "Kim, Jr");
    ck_assert_int_eq(seating_player(&dice->seating, SEAT_SECOND), PLAYER_KEYBOARD);
    Match *br31 = load(&app, 9002);
    ck_assert_str_eq(seating_name(&br31->seating, SEAT_FIRST), "a\\");
    Setup offered = {0};
    names_recall(&app, dice->game, &offered);
    ck_assert_str_eq(setup_get(&offered, "players"), "Kim\\, Jr,Computer");
    match_free(dice);
    match_free(br31);
    app_close(&app);
}
