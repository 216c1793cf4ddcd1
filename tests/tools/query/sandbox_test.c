#include "support/test.h"
#include "tools/grades/store.h"
#include "tools/query/sandbox/sandbox.h"
#include "tools/query/sql_token.h"
#include "yagu/frame/store/matches.h"

#include <sqlite3.h>
#include <unistd.h>

enum { AMPLE_MS = 60000, BRIEF_MS = 300 };

#define COUNTING "WITH RECURSIVE c(x) AS (SELECT 1 UNION ALL SELECT x + 1 FROM c) "

static Store *store;
static Sandbox *sandbox;
static QueryEvent last;

static void save_game(const char *move, const MatchSummary *summary) {
    MatchHeader header = {"baseball", "classic", "", "", "", false, "", ""};
    MatchLog log = {0};
    match_log_add(&log, move);
    ck_assert_int_eq(store_save_match(store, &header, &log, 0, summary, 1), SAVE_DONE);
    match_log_free(&log);
}

/* One finished game, one unfinished, and two students with a score missing between them. */
static void begin(int milliseconds) {
    store = store_open(scratch_path("data").text);
    save_game("713", &(MatchSummary){.outcome = "win", .secret = "713", .opening = "123"});
    save_game("456", NULL);
    Report report = {0};
    report_add_subject(&report, "국어", SCALE_USUAL);
    report_add_student(&report, "하늘")->scores[0] = 72500000;
    report_add_student(&report, "도윤");
    store_begin_grades(store);
    store_save_step(store, &(GradeStep){.change = CHANGE_IMPORT}, &report);
    ck_assert(store_end_grades(store, true));
    report_free(&report);
    sandbox = sandbox_open(store, milliseconds);
}

static void end(void) {
    sandbox_close(sandbox);
    store_close(store);
}

/* The first cells of the run, joined by spaces. Its last event is left in `last`. */
static Phrase collect(void) {
    Buffer cells = {0};
    while (sandbox_next(sandbox, &last)) {
        for (size_t i = 0; last.kind == QUERY_ROW && i < last.cell_count && cells.length < 400;
             i++) {
            buffer_join(&cells, " ", last.cells[i].type == CELL_NULL ? "NULL" : last.cells[i].text);
        }
    }
    return phrase_take(&cells);
}

static Phrase run(const char *sql) {
    sandbox_run(sandbox, sql);
    return collect();
}

static void assert_gives(const char *sql, const char *cells) {
    Phrase result = run(sql);
    ck_assert_msg(last.kind == QUERY_FINISHED, "%s: %s", sql, last.message);
    ck_assert_str_eq(result.text, cells);
}

static void assert_fails(const char *sql, QueryCause cause) {
    run(sql);
    ck_assert_int_eq(last.kind, QUERY_FAILED);
    ck_assert_msg(last.cause == cause, "%s: cause %d, %s", sql, last.cause, last.message);
}

TEST(the_views_show_finished_games_and_every_score) {
    begin(AMPLE_MS);
    assert_gives("SELECT secret, opening FROM games; -- done", "713 123");
    assert_gives("SELECT student, name, subject, score FROM grades",
                 "1 하늘 국어 72.5 2 도윤 국어 NULL");
    assert_gives("SELECT name FROM grades WHERE student = 1 OR student = '2'", "하늘 도윤");
    assert_gives("SELECT count(*) FROM grades a JOIN grades b USING (student)", "2");
    assert_gives("SELECT x'00ff', 'a' || char(0) || 'b'", "x'00FF' a\uFFFDb");
    assert_gives("/* nothing */ ;", "");
    end();
}

TEST(practice_tables_are_kept_and_listed) {
    begin(AMPLE_MS);
    assert_gives("CREATE TABLE t(a); INSERT INTO t VALUES (1), (2); UPDATE t SET a = a * 2;"
                 "DELETE FROM t WHERE a = 2; CREATE VIEW v AS SELECT name FROM grades",
                 "");
    assert_gives("BEGIN; DELETE FROM t", "");
    ck_assert(last.in_transaction);
    assert_gives("ROLLBACK", "");
    sandbox_close(sandbox);
    sandbox = sandbox_open(store, AMPLE_MS);
    assert_gives("SELECT * FROM t; SELECT * FROM v", "4 하늘 도윤");
    assert_gives("CREATE VIEW lost AS SELECT * FROM gone", "");
    ASSERT_CONTAINS(
        run(".tables").text,
        "grades student, name, subject, score, maximum, weight, number, id lost  t a v name");
    end();
}

static const struct {
    const char *sql;
    QueryCause cause;
} refusals[] = {
    {"DELETE FROM games", QUERY_SQL_ERROR},
    {"UPDATE grades SET score = 100", QUERY_SQL_ERROR},
    {"INSERT INTO grades VALUES (3, 'x', 'y', 1)", QUERY_SQL_ERROR},
    {"DROP TABLE games", QUERY_SQL_ERROR},
    {"DROP VIEW grades", QUERY_SQL_ERROR},
    {"ALTER TABLE games RENAME TO mine", QUERY_SQL_ERROR},
    {"DELETE FROM scores", QUERY_SQL_ERROR},
    {"WITH games AS (SELECT * FROM moves) SELECT * FROM games", QUERY_SQL_ERROR},
    {"SELECT \"nosuch\"", QUERY_SQL_ERROR},
    {"CREATE TABLE Grades(a)", QUERY_RESERVED_NAME},
    {"ATTACH 'other.db' AS other", QUERY_FORBIDDEN},
    {"VACUUM INTO 'other.db'", QUERY_FORBIDDEN},
    {"PRAGMA journal_mode = OFF", QUERY_FORBIDDEN},
    {"PRAGMA writable_schema = ON", QUERY_FORBIDDEN},
    {"PRAGMA hard_heap_limit = 0", QUERY_FORBIDDEN},
    {"SELECT load_extension('other')", QUERY_FORBIDDEN},
    {"SELECT randomblob(500000000)", QUERY_TOO_MUCH_MEMORY},
    {"SELECT length(randomblob(250000000))", QUERY_TOO_MUCH_MEMORY},
    {"SELECT zeroblob(5000000)", QUERY_ROW_TOO_BIG},
};

TEST_EACH(refused_statements_change_nothing, COUNT_OF(refusals)) {
    begin(AMPLE_MS);
    ck_assert_int_eq(chdir(store_folder(store)), 0);
    assert_fails(refusals[_i].sql, refusals[_i].cause);
    assert_gives("SELECT count(*) FROM games; SELECT count(*), sum(score) FROM grades", "1 2 72.5");
    ck_assert_int_ne(access("other.db", F_OK), 0);
    end();
}

static const char *const endless[] = {
    COUNTING "SELECT count(*) FROM c",
    COUNTING "SELECT x FROM c",
    /* One call of a function, which SQLite itself cannot interrupt. */
    "SELECT instr(hex(zeroblob(2000000)), hex(zeroblob(1000000)) || 'x')",
};

TEST_EACH(endless_statements_are_stopped, COUNT_OF(endless)) {
    begin(BRIEF_MS);
    run(endless[_i]);
    ck_assert_int_eq(last.kind, QUERY_FAILED);
    ck_assert_int_eq(last.cause, QUERY_TOO_SLOW);
    end();
}

TEST(a_stopped_write_leaves_the_practice_database_whole) {
    begin(AMPLE_MS);
    assert_gives("CREATE TABLE t(a); INSERT INTO t VALUES ('kept')", "");
    /* The write outgrows the cache, so part of it is in the file when the last one spins. */
    assert_gives("BEGIN; " COUNTING "INSERT INTO t SELECT zeroblob(9999) FROM c LIMIT 500", "");
    sandbox_run(sandbox, COUNTING "INSERT INTO t SELECT x FROM c WHERE x < 0");
    sandbox_stop(sandbox);
    collect();
    ck_assert(last.cause == QUERY_STOPPED && last.rolled_back);
    assert_gives("PRAGMA integrity_check; SELECT * FROM t", "ok kept");
    end();
}

/* The fault is at the ^. */
static const char *const faults[] = {
    "SELECT 1; SELECT * ^FORM t",
    "SELECT 1; SELECT * FROM ^nosuch",
    "SELECT a FROM t WHERE a IN (1, 2,^, 3)",
    "SELECT a FROM t WHERE ^FROM",
    "SELECT 'it''s' 'one' ^'it''s'",
    "SELECT a FROM t WHERE^; SELECT 1",
    "SELECT a FROM t WHERE^",
    "SELECT '#', ^# FROM t",
    "SELECT a, ^'open",
    "^12ab",
    "SELECT a, ^\"no such\" FROM t",
    "SELECT t.a, ^t.x FROM t",
    "SELECT b FROM t UNION SELECT ^b FROM games",
    "SELECT t.a FROM t, t AS u WHERE u.a > ^a",
    "SELECT count(*) FROM t WHERE ^count(*) > 1",
    "SELECT abs(1), ^abs(1, 2)",
    "SELECT 1 AS nosuch, ^nosuch(1)",
    "INSERT INTO t(a, ^x) VALUES (1, 2)",
    "CREATE TABLE ^t(t)",
    "SELECT 이름, ^이 FROM t",
    "SELECT 학생.이름, ^학생.나이 FROM t AS 학생",
    "SELECT ^t.나이 FROM t",
    "^SELECT a FROM t WHERE a > 1 ORDER BY 2",
    "SELECT 1; ^SELECT a FROM t UNION SELECT a, b FROM t",
};

TEST(an_error_is_placed_in_the_whole_text) {
    begin(AMPLE_MS);
    assert_gives("CREATE TABLE t(a, b, 이름)", "");
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        int place = (int)strcspn(faults[i], "^");
        assert_fails(phrase("%.*s%s", place, faults[i], faults[i] + place + 1).text,
                     QUERY_SQL_ERROR);
        ck_assert_msg(last.offset == place, "%s: at %d, %s", faults[i], last.offset, last.message);
    }
    end();
}

TEST(numbers_read_the_same_with_every_sqlite) {
    begin(AMPLE_MS);
    assert_gives("SELECT avg(column1), avg(column1) || '' FROM (VALUES (70.1), (80.3))",
                 "75.2 75.2");
    assert_gives("SELECT 0.1 + 0.2, 2.0 / 3, -100.0, -0.0, 7",
                 "0.3 0.666666666666667 -100.0 0.0 7");
    assert_gives("SELECT 1e14, 1e15, 0.0001, 1e-5, 2.5e100, 9e999, -9e999",
                 "100000000000000.0 1.0e+15 0.0001 1.0e-05 2.5e+100 Inf -Inf");
    end();
}

TEST(the_memory_limit_holds_where_sqlite_does_not_count_memory) {
    sqlite3_shutdown();
    ck_assert_int_eq(sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0), SQLITE_OK);
    begin(AMPLE_MS);
    assert_fails(COUNTING "SELECT length(b) FROM (SELECT zeroblob(1000000) || x AS b"
                          " FROM (SELECT x FROM c LIMIT 300) ORDER BY b LIMIT 300)",
                 QUERY_TOO_MUCH_MEMORY);
    assert_gives("SELECT count(*) FROM games", "1");
    end();
}

TEST(a_damaged_practice_database_is_reported_and_left_alone) {
    begin(AMPLE_MS);
    static const char garbage[] = "This is not a database, though it is named like one.";
    file_write(sandbox_path(sandbox), garbage, strlen(garbage));
    assert_fails("CREATE TABLE t(a)", QUERY_UNAVAILABLE);
    Buffer file = file_read(sandbox_path(sandbox));
    ck_assert_str_eq(phrase_take(&file).text, garbage);
    end();
}

TEST(tokens_are_told_apart) {
    const char *sql = "select \"from\",1.5,'a--b' 이름 /* x";
    Buffer kinds = {0};
    for (SqlToken token; (token = sql_token(sql)).length > 0; sql += token.length) {
        buffer_addf(&kinds, "%c%zu ", "pknsc"[token.kind], token.length);
    }
    ck_assert_str_eq(phrase_take(&kinds).text, "k6 p1 p6 p1 n3 p1 s6 p1 p6 p1 c4 ");
}
