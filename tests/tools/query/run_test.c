#include "support/test.h"
#include "tools/query/history_store.h"
#include "tools/query/run.h"
#include "tools/query/sql_editor.h"

#include <poll.h>
#include <sys/stat.h>

static Store *store;
static QueryRunner runner;

static void begin(void) {
    mkdir(scratch_path("data").text, S_IRWXU);
    file_copy(fixture_path("version1.db").text, scratch_path("data/yagu.db").text);
    store = store_open(scratch_path("data").text);
    query_runner_open(&runner, store, -1);
}

static void end(void) {
    query_runner_close(&runner);
    store_close(store);
}

static const ResultGrid *run(const char *sql) {
    query_runner_start(&runner, sql);
    while (runner.state != RUNNER_IDLE) {
        poll(NULL, 0, 1);
        query_runner_update(&runner);
    }
    ck_assert_str_eq(runner.result.failure.text, "");
    return &runner.result.grid;
}

TEST(every_example_runs) {
    begin();
    ck_assert_str_eq(result_grid_cell(run(query_examples[1].sql), 1, 2).text, "win");
    for (int i = 0; i < QUERY_EXAMPLE_COUNT; i++) {
        ck_assert_uint_gt(run(query_examples[i].sql)->column_count, 1);
    }
    ck_assert_str_eq(result_grid_cell(&runner.tables.grid, 3, 0).text, "teams");
    ck_assert_str_eq(result_grid_cell(&runner.tables.grid, 3, 1).text, "name, wins");
    end();
}

TEST(every_example_on_the_league_gives_rows) {
    begin();
    for (int i = 0; i < QUERY_EXAMPLE_COUNT; i++) {
        run(query_league_sql);
        ck_assert_uint_gt(run(league_examples[i].sql)->row_count, 1);
    }
    ck_assert_str_eq(result_grid_cell(&runner.result.grid, 1, 0).text, "Owls");
    ck_assert_str_eq(result_grid_cell(&runner.result.grid, 1, 1).text, "3");
    end();
}

static const char *const completions[][3] = {
    {"select * from g", "g", "games  grades "},
    {"select * from GR", "grades", ""},
    {"select sc", "score", ""},
    {"select * from sc", "", ""},
    {"select grades.s", "s", "student  score "},
    {"select g.stu", "student", ""},
    {"select game", "", ""},
    {"select 학", "학", "학번  학반 "},
    {"select fi", "\"first name\"", ""},
    {"select ", "", ""},
};

TEST_EACH(names_are_completed_as_far_as_they_agree, COUNT_OF(completions)) {
    begin();
    const ResultGrid *tables = run("VALUES ('games', 'game, score'), ('grades', 'student, score'),"
                                   " ('v', ''), ('t', '학번, 학반, first name')");
    Completion found = query_complete(tables, completions[_i][0], strlen(completions[_i][0]));
    ck_assert_str_eq(found.word.text, completions[_i][1]);
    ck_assert_str_eq(found.choices.text, completions[_i][2]);
    end();
}

static Phrase query_of_age(int age) {
    Buffer sql = store_get_query(store, age);
    return phrase_take(&sql);
}

TEST(the_history_keeps_the_newest_that_fit) {
    begin();
    Buffer script = {0};
    buffer_repeat(&script, "x", 1 << 20);
    for (int i = 0; i < QUERY_HISTORY_MIB + 2; i++) {
        script.data[0] = (char)('0' + i);
        store_add_query(store, script.data);
        store_add_query(store, script.data);
    }
    ck_assert_str_eq(query_of_age(QUERY_HISTORY_MIB + 1).text, "");
    ck_assert_int_eq(query_of_age(QUERY_HISTORY_MIB).text[0], '2');
    ck_assert_int_eq(query_of_age(QUERY_HISTORY_MIB - 1).text[0], '3');
    buffer_free(&script);
    end();
}

TEST(the_history_goes_on_when_it_cannot_be_saved) {
    file_write(scratch_path("yagu.db").text, "not a database", strlen("not a database"));
    store = store_open(scratch_path("").text);
    store_add_query(store, "SELECT 1");
    store_add_query(store, "SELECT 2");
    ck_assert_str_eq(query_of_age(2).text, "SELECT 1");
    store_close(store);
}

TEST(control_characters_do_not_survive_into_the_grid) {
    begin();
    const ResultGrid *grid = run("SELECT char(27, 91, 155, 8238, 13, 65) AS \"\a\"");
    ck_assert_str_eq(result_grid_cell(grid, 0, 0).text, "\uFFFD");
    ck_assert_str_eq(result_grid_cell(grid, 1, 0).text, "\uFFFD[\uFFFD A");
    end();
}
