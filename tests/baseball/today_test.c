/* A day's three items, and what is worked out from them. */
#include "baseball/feature.h"
#include "baseball/puzzles/session.h"
#include "baseball/puzzles/words.h"
#include "baseball/today/choice.h"
#include "baseball/today/daily.h"
#include "baseball/today/overview.h"
#include "baseball/today/sharing.h"
#include "support/json_match.h"
#include "support/program.h"
#include "yagu/frame/session.h"

#include <stdlib.h>

enum { MONDAY = 20815 /* 2026-12-28, #1093 */, DAY_SECONDS = 86400 };

static Day today = MONDAY;
static App app;

static Microseconds test_clock(void) {
    return ((Microseconds)today * DAY_SECONDS + DAY_SECONDS / 2) * MICROSECONDS_PER_SECOND;
}

static void open_app(void) {
    setenv("TZ", "UTC", 1);
    app = app_open(scratch_path("data").text, 1, test_clock);
}

/* Guesses or moves, a space apart; "!" is the secret. */
static const Match *play_daily(Day day, const char *moves) {
    Session *session = app_session(&app, &baseball_game);
    daily_begin(&app, day);
    session_step(session, WAIT_FOR_MOVE);
    Phrase copy = phrase("%s", moves);
    for (const char *move = strtok(copy.text, " "); move != NULL; move = strtok(NULL, " ")) {
        CodeText secret = code_text(((const Baseball *)session->match->state)->batters[0].target);
        ck_assert(!refused(session_play(session, *move == '!' ? secret.text : move)));
    }
    return session->match;
}

static void give_up_puzzle(Shape shape) {
    PuzzleSession *session =
        puzzle_session_open(&app, &(PuzzleOrder){PUZZLES_DAILY, .shape = shape});
    puzzle_session_give_up(session);
    puzzle_session_free(session);
}

static DayChoice choose(Day day, const char *guess) {
    DayChoice choice;
    choice_open(&choice, &app, day);
    ck_assert(!refused(choice_quiz.answer(&choice, guess)));
    return choice;
}

static void assert_streak(int days, int best) {
    DayStreak streak = store_streak(app.store, today);
    ck_assert_int_eq(streak.days, days);
    ck_assert_int_eq(streak.best, best);
}

TEST(anything_finished_in_time_keeps_the_streak_and_nothing_late_mends_it) {
    open_app();
    play_daily(today, "resign");
    give_up_puzzle(SHAPE_CLASSIC);
    today++;
    assert_streak(1, 1);
    give_up_puzzle((Shape){.digits = 4, .high = 9});
    ck_assert(!store_day(app.store, today).items[DAY_PUZZLE].is_done);
    today++;
    choose(today, "123");
    assert_streak(3, 3);
    today++;
    play_daily(today, "123");
    today++;
    assert_streak(0, 3);
    play_daily(today - 1, "!");
    choose(today - 1, "123");
    choose(today, "123");
    assert_streak(1, 3);
    app_close(&app);
}

TEST(a_day_played_under_a_wrong_clock_does_not_hide_the_streak) {
    open_app();
    today = MONDAY + 400;
    choose(today, "123");
    for (today = MONDAY; today < MONDAY + 2; today++) {
        choose(today, "123");
    }
    assert_streak(2, 2);
    app_close(&app);
}

TEST(a_puzzle_that_a_friend_sent_a_day_early_stands_for_its_day) {
    open_app();
    PuzzleOrder tomorrows = {PUZZLES_DAILY, SHAPE_CLASSIC, .day = today + 1};
    Puzzle puzzle = puzzle_supply(&app, &tomorrows, 0).puzzle;
    PuzzleSession *sent = puzzle_session_open(&app, &(PuzzleOrder){PUZZLES_SENT, .sent = puzzle});
    puzzle_session_answer(sent, puzzle.clues[0].guess);
    puzzle_session_answer(sent, puzzle.secret);
    today++;
    PuzzleSession *own = puzzle_session_open(&app, &tomorrows);
    puzzle_session_answer(own, puzzle.secret);
    DayResult result = store_day(app.store, today);
    ck_assert_str_eq(item_words(&result, DAY_PUZZLE).text, "2 tries");
    assert_streak(1, 1);
    ck_assert_int_eq(own->rating, sent->rating);
    PuzzleOrder level = {PUZZLES_BY_LEVEL, SHAPE_CLASSIC, .level = puzzle.level};
    ck_assert_str_eq(puzzle_standing(&app, &level).text, "1 solved");
    puzzle_session_free(own);
    puzzle_session_free(sent);
    app_close(&app);
}

TEST(a_missed_daily_is_that_days_own_is_kept_at_every_move_and_is_played_once) {
    open_app();
    play_daily(MONDAY - 3, "123");
    app_close(&app);
    open_app();
    const Baseball *game = play_daily(MONDAY - 3, "456 !")->state;
    ck_assert_str_eq(code_text(game->batters[0].target).text, "476"); /* of 2026-12-25 */
    ck_assert(match_is_over(play_daily(MONDAY - 3, "")));
    DayResult result = store_day(app.store, MONDAY - 3);
    ck_assert_str_eq(sharing_line(&result).text,
                     "yagu #1090 🟩⬜⬜ Daily 3 (late) · Puzzle - · Choice -");
    ck_assert_int_eq(tally_games(store_tally(app.store, "baseball", "")), 0);
    ck_assert_int_eq(store_spread(app.store).bars[0], 0);
    ck_assert(!store_day(app.store, MONDAY).items[DAY_DAILY].is_begun);
    app_close(&app);
}

TEST(practice_does_not_stand_for_the_day) {
    open_app();
    Session *session = app_session(&app, &baseball_game);
    play_daily(today, "123 456 789 124 !");
    setup_put(&session->setup, "mode", "daily");
    ck_assert(session_send(session, EVENT_START));
    session_step(session, WAIT_FOR_MOVE);
    today++;
    ck_assert(!refused(session_play(session, "resign")));
    ck_assert(!daily_is_of_day(&app, session->match, &(Day){0}));
    DayResult result = store_day(app.store, MONDAY);
    ck_assert_str_eq(item_words(&result, DAY_DAILY).text, "5 guesses");
    ck_assert_mem_eq(store_spread(app.store).bars, ((int[SPREAD_BARS]){0, 0, 1}), sizeof(Spread));
    app_close(&app);
}

/* The optimal strategy takes this many guesses over all secrets, and any opening is as good. */
TEST(par_is_perfect_play_from_the_players_own_opening) {
    int total = 0;
    for (Code secret = {0}; shape_next_code(SHAPE_CLASSIC, &secret);) {
        Setup setup = fields_complete(baseball_game.words->fields, &(Setup){0});
        Match *match = match_new(&baseball_game, &setup, 1);
        ck_assert(!refused(match_apply(match, code_text(secret).text)));
        ck_assert_int_eq(daily_par(match), 0);
        ck_assert(!refused(match_apply(match, "582")));
        total += daily_par(match);
        ck_assert((daily_par(match) == 1) == (strcmp(code_text(secret).text, "582") == 0));
        match_free(match);
    }
    ck_assert_int_eq(total, 2337);
}

TEST(par_keeps_to_the_hard_rule) {
    int longest = 0;
    for (Code secret = {0}; shape_next_code(SHAPE_CLASSIC, &secret);) {
        Setup setup;
        setup_read(&setup, ' ', "mode=daily hard=on");
        Match *match = match_new(&baseball_game, &setup, 1);
        match_apply(match, code_text(secret).text);
        match_apply(match, "582");
        longest = max_int(longest, daily_par(match));
        match_free(match);
    }
    ck_assert_int_eq(longest, 7); /* and 6 without the rule */
}

TEST(a_daily_with_a_hint_is_shared_as_helped) {
    open_app();
    play_daily(today, "hint !");
    DayResult result = store_day(app.store, today);
    ck_assert_str_eq(sharing_line(&result).text,
                     "yagu #1093 🟨⬜⬜ Daily 1 (help) · Puzzle - · Choice -");
    app_close(&app);
}

static const struct {
    DayItem item;
    int figure;
    bool helped;
    int points;
} scores[] = {
    {DAY_DAILY, 4, false, 3},  {DAY_DAILY, 5, false, 2},  {DAY_DAILY, 6, false, 2},
    {DAY_DAILY, 7, false, 1},  {DAY_DAILY, 0, true, 0},   {DAY_DAILY, 2, true, 1},
    {DAY_PUZZLE, 1, false, 3}, {DAY_PUZZLE, 2, false, 2}, {DAY_PUZZLE, 9, false, 1},
    {DAY_PUZZLE, 1, true, 1},  {DAY_CHOICE, 2, false, 2},
};

TEST(an_item_earns_up_to_three_points) {
    for (size_t i = 0; i < COUNT_OF(scores); i++) {
        DayResult result = {0};
        result.items[scores[i].item] =
            (ItemResult){true, true, scores[i].figure, .helped = scores[i].helped};
        ck_assert_int_eq(day_points(&result), scores[i].points);
    }
}

TEST(a_days_choice_never_changes_and_only_its_first_answer_counts) {
    today = MONDAY + 3;
    open_app();
    DayChoice other_copy;
    choice_open(&other_copy, &app, today);
    DayChoice choice = choose(today, "132");
    ck_assert_str_eq(phrase("%s %s %zu", code_text(choice.clues[0].guess).text,
                            code_text(choice.clues[1].guess).text, choice.fitting_count)
                         .text,
                     "162 972 8");
    ck_assert_int_eq(choice.result.figure, 1);
    ck_assert(!refused(choice_quiz.answer(&other_copy, "864")));
    ck_assert_int_eq(other_copy.result.figure, 1);
    choice_open(&choice, &app, today);
    ck_assert_str_eq(code_text(choice.splits.guess).text, "132");
    ck_assert(refused(choice_quiz.answer(&choice, "112")));
    app_close(&app);
}

static void keep_chat(const char *text) {
    Chat chat = sharing_read(text, today);
    store_put_friends(app.store, chat.results, chat.count);
    free(chat.results);
}

static Phrase table_of(Day day, TableKind kind) {
    Overview view;
    overview_read(&view, &app, day);
    Buffer text = {0};
    for (int row = 0; row < view.tables[kind].standings.count; row++) {
        buffer_linef(&text, "%s", table_line(&view, kind, row, 36).text);
    }
    return phrase_take(&text);
}

TEST(the_tables_have_the_player_and_each_friend_once_a_day) {
    open_app();
    play_daily(today, "!");
    today++;
    keep_chat("Ann: yagu #1093 Daily 2 · Puzzle - · Choice -\n"); /* which the later one replaces */
    for (int round = 0; round < 2; round++) {
        keep_chat("Ann: yagu #1092 Daily 1 · Puzzle 1 · Choice 3/3\n"
                  "Ann: yagu #1093 Daily 5 · Puzzle 1 (help) · Choice -\n"
                  "Bo'; DROP--: yagu #1093 Daily 1 (late) · Puzzle X · Choice 2/3\n"
                  "Ann: yagu #1094 Daily 7 · Puzzle - · Choice -\n"
                  "Ann: yagu #1094 Daily - · Puzzle - · Choice 1/3\n");
    }
    ck_assert_str_eq(table_of(MONDAY, TABLE_DAY).text, " 1 You          1      -      -    3\n"
                                                       " 1 Ann          5     1*      -    3\n"
                                                       " 3 Bo'; D…    (1)      X    2/3    2\n");
    ck_assert_str_eq(table_of(today, TABLE_WEEK).text, " 1 Ann      3  2  ·  ·  ·  ·  ·    5\n"
                                                       " 2 You      3  ·  ·  ·  ·  ·  ·    3\n"
                                                       " 3 Bo'; D…  2  ·  ·  ·  ·  ·  ·    2\n");
    app_close(&app);
}

TEST(line_mode_plays_what_is_left_and_json_only_reports) {
    ASSERT_JSON(run_yagu("give up\n", ARGS("today", "--json")).out,
                "{'streak':0,'items':[{'done':false},{'done':false},{'done':false}]}");
    Run first = run_yagu("give up\nquit\n", ARGS("today"));
    ASSERT_CONTAINS(first.out, "[X] 1\n\n== Today's puzzle");
    ASSERT_LACKS(first.out, "Choice");
    Run second = run_yagu("give up\n123\n", ARGS("today"));
    ASSERT_LACKS(second.out, "Daily streak");
    ASSERT_CONTAINS(second.out, "Daily X · Puzzle X · Choice ");
    ASSERT_JSON(run_yagu("", ARGS("today", "--json")).out,
                "{'streak':1,'items':[{'done':true},{'done':true},{'done':true}]}");
}

TEST(an_earlier_day_is_named_by_its_number_or_its_date) {
    ASSERT_CONTAINS(run_yagu("153\nquit\n", ARGS("today", "--day", "2024-02-29")).out, "3 strikes");
    ASSERT_JSON(run_yagu("", ARGS("today", "--day", "#60", "--json")).out,
                "{'number':60,'date':'2024-02-29','items':[{'late':true,'points':0},{},{}]}");
    static const char *const wrong[] = {"0", "999999", "2023-12-31", "2025-02-29", "2999-01-01"};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        Run run = run_yagu("", ARGS("today", "--day", wrong[i]));
        ck_assert_int_eq(run.status, 2);
        ASSERT_CONTAINS(run.err, "from #1 · 2024-01-01 to");
    }
}

TEST(a_chat_is_read_from_a_file_and_a_bare_result_needs_a_name) {
    const char *chat = "yagu #60 Daily 4 · Puzzle 1 · Choice 3/3\r\n"
                       "[\xb9\xce\xc1\xd8] [3:25 PM] yagu #60 Daily 7 . Puzzle - . Choice -\r\n";
    file_write(scratch_path("chat.txt").text, chat, strlen(chat));
    Run bare = run_yagu("", ARGS("today", scratch_path("chat.txt").text));
    ck_assert_int_eq(bare.status, 2);
    ASSERT_CONTAINS(bare.err, "--from NAME");
    ASSERT_CONTAINS(run_yagu("", ARGS("today", "--show", "--day", "60")).out, " 1 민준 ");
    Run named = run_yagu(chat, ARGS("today", "-", "--from", "Ann", "--me", "민준"));
    ASSERT_CONTAINS(named.out, "== February 2024 ==\nMo  Tu  We  Th  Fr  Sa  Su\n             1 ");
    ASSERT_CONTAINS(named.out, " 1 Ann ");
    ASSERT_LACKS(named.out, "민준");
    ck_assert_int_eq(run_yagu("hello\n", ARGS("today", "-")).status, 2);
    ASSERT_CONTAINS(run_yagu("", ARGS("today", "/dev/zero")).err, "over 32 MiB");
    ASSERT_CONTAINS(run_yagu("", ARGS("today", "missing.txt")).err, "missing.txt: ");
}
