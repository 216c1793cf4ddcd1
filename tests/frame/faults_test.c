/* What is promised of the files themselves: under permissions, locks, backups and sheer size. */
#include "baseball/feature.h"
#include "support/test.h"
#include "tools/grades/gradebook.h"
#include "tools/query/sandbox/sandbox.h"
#include "yagu/frame/record_words.h"
#include "yagu/frame/session.h"

#include <sqlite3.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NOBODY = 65534, FIXTURE_WINS = 11, FIXTURE_STUDENTS = 5, AMPLE_MS = 60000 };

static App app;

static void open_app(void) {
    app = app_open("data", 1, app_system_clock);
}

/* Permissions do not bind root, so root becomes somebody else. */
static void enter_scratch(void) {
    Buffer fixture = file_read(fixture_path("version2.db").text);
    ck_assert_int_eq(chdir(scratch_path(".").text), 0);
    if (geteuid() == 0) {
        ck_assert_int_eq(chmod("..", S_IRWXU | S_IXGRP | S_IXOTH), 0);
        ck_assert(chown(".", NOBODY, NOBODY) == 0 && setgid(NOBODY) == 0 && setuid(NOBODY) == 0);
    }
    mkdir("data", S_IRWXU);
    file_write("data/yagu.db", fixture.data, fixture.length);
    buffer_free(&fixture);
}

static sqlite3 *run_sql(const char *path, const char *sql) {
    sqlite3 *database = NULL;
    ck_assert_int_eq(sqlite3_open(path, &database), SQLITE_OK);
    ck_assert_int_eq(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
    return database;
}

static void lose_a_game(void) {
    Session *session = app_session(&app, &baseball_game);
    ck_assert(session_send(session, EVENT_START));
    session_step(session, WAIT_FOR_MOVE);
    ck_assert(!refused(session_play(session, "resign")));
}

static int losses(void) {
    return store_tally(app.store, "baseball", "").losses;
}

static void assert_everything_is_read(void) {
    ck_assert_int_eq(store_tally(app.store, "baseball", "").wins, FIXTURE_WINS);
    ck_assert(!store_read_failed(app.store));
    ck_assert(session_send(app_session(&app, registry_find("bingo")), EVENT_CONTINUE));
    Gradebook book;
    ck_assert(gradebook_open(&book, &app) && gradebook_export(&book, "out.csv"));
    ck_assert_uint_eq(book.report.count, FIXTURE_STUDENTS);
    gradebook_close(&book);
}

static void assert_the_views_are_read(void) {
    Sandbox *sandbox = sandbox_open(app.store, AMPLE_MS);
    sandbox_run(sandbox, "SELECT count(*) FROM games WHERE game = 'baseball' AND outcome = 'win'");
    QueryEvent event;
    do {
        ck_assert(sandbox_next(sandbox, &event));
        ck_assert_int_ne(event.kind, QUERY_FAILED);
    } while (event.kind != QUERY_ROW);
    ck_assert_str_eq(event.cells[0].text, phrase("%d", FIXTURE_WINS).text);
    sandbox_close(sandbox);
}

static const struct {
    const char *path;
    mode_t mode;
    const char *cause;
} denials[] = {
    {"data/yagu.db", S_IRUSR, "the database file is read-only (./data/yagu.db)"},
    {"data", S_IRUSR | S_IXUSR, "the data folder cannot be written to (data)"},
    {"data/yagu.db", 0, "you may not read the database file"},
    {"data", 0, "the data folder cannot be read (data)"},
};

/* Both as a release left the database, and as this one does. */
TEST_EACH(a_denial_is_named_and_saving_goes_on_once_it_is_lifted, 2 * COUNT_OF(denials)) {
    enter_scratch();
    if (_i % 2 == 1) {
        sqlite3_close(run_sql("data/yagu.db", "PRAGMA journal_mode = DELETE"));
    }
    chmod(denials[_i / 2].path, denials[_i / 2].mode);
    open_app();
    if (denials[_i / 2].mode != 0) {
        assert_everything_is_read();
        assert_the_views_are_read();
    } else {
        losses();
        ck_assert(store_read_failed(app.store));
    }
    lose_a_game();
    ASSERT_CONTAINS(app_trouble(&app).text, denials[_i / 2].cause);
    chmod(denials[_i / 2].path, S_IRWXU);
    ck_assert_int_ne(access("data/yagu.db-shm", F_OK), 0);
    app_save(&app);
    int before = losses();
    ck_assert(app_is_saved(&app) && store_fault(app.store) == STORE_FINE);
    app_close(&app);
    open_app();
    ck_assert_int_eq(losses(), before);
}

TEST(side_files_left_read_only_are_mended) {
    enter_scratch();
    chmod("data/yagu.db", S_IRUSR);
    sqlite3_close(run_sql("data/yagu.db", "SELECT * FROM settings"));
    ck_assert(access("data/yagu.db-shm", F_OK) == 0 && access("data/yagu.db-shm", W_OK) != 0);
    chmod("data/yagu.db", S_IRUSR | S_IWUSR);
    open_app();
    lose_a_game();
    ck_assert(app_is_saved(&app));
}

/* It leaves a change in the write-ahead log. */
static sqlite3 *run_as_a_release(void) {
    return run_sql("data/yagu.db", "INSERT INTO settings VALUES ('logged', 'yes')");
}

static void assert_the_log_is_read(void) {
    assert_everything_is_read();
    Buffer logged = store_get_setting(app.store, "logged");
    ck_assert_str_eq(phrase_take(&logged).text, "yes");
}

TEST(a_read_only_copy_of_a_folder_in_use_is_read_with_its_log) {
    enter_scratch();
    sqlite3 *running = run_as_a_release();
    mkdir("copy", S_IRWXU);
    file_copy("data/yagu.db", "copy/yagu.db");
    file_copy("data/yagu.db-wal", "copy/yagu.db-wal");
    sqlite3_close(running);
    chmod("copy", S_IRUSR | S_IXUSR);
    app = app_open("copy", 1, app_system_clock);
    assert_the_log_is_read();
    chmod("copy", S_IRWXU);
}

TEST(an_unusual_failure_is_given_in_the_systems_words) {
    enter_scratch();
    ck_assert(unlink("data/yagu.db") == 0 && mkdir("data/yagu.db", S_IRWXU) == 0);
    open_app();
    lose_a_game();
    ASSERT_CONTAINS(app_trouble(&app).text, "Is a directory");
}

/* Time is counted in SQLite's own sleeps, which a busy machine can only make fewer. */
static int slept_microseconds;
static int (*real_sleep)(sqlite3_vfs *, int);

static int count_sleep(sqlite3_vfs *system, int microseconds) {
    slept_microseconds += microseconds;
    return real_sleep(system, microseconds);
}

static const char *const locks[] = {"BEGIN; SELECT * FROM sqlite_master", "BEGIN IMMEDIATE"};

TEST_EACH(a_lock_is_waited_for_once, COUNT_OF(locks)) {
    enum { PATIENCE_MS = 100 };
    enter_scratch();
    if (_i == 0) {
        file_write("data/yagu.db", "", 0);
    }
    sqlite3 *holder = run_sql("data/yagu.db", locks[_i]);
    real_sleep = sqlite3_vfs_find(NULL)->xSleep;
    sqlite3_vfs_find(NULL)->xSleep = count_sleep;
    open_app();
    store_set_patience(app.store, PATIENCE_MS);
    int before = losses();
    ck_assert(!store_read_failed(app.store));
    for (int game = 0; game < 3; game++) {
        lose_a_game();
    }
    ASSERT_CONTAINS(app_trouble(&app).text, "locked");
    ck_assert(slept_microseconds > 0 && slept_microseconds <= PATIENCE_MS * 1000);
    sqlite3_close(holder);
    app_save(&app);
    ck_assert_int_eq(losses(), before + 3);
}

TEST(a_query_that_is_still_being_read_stops_no_saving) {
    enter_scratch();
    open_app();
    store_set_patience(app.store, 0);
    Sandbox *sandbox = sandbox_open(app.store, AMPLE_MS);
    sandbox_run(sandbox, "SELECT * FROM games a, games b, games c, games d, games e");
    for (QueryEvent event = {.kind = QUERY_COLUMNS}; event.kind != QUERY_ROW;) {
        ck_assert(sandbox_next(sandbox, &event));
    }
    lose_a_game();
    ck_assert(app_is_saved(&app));
    sandbox_close(sandbox);
}

TEST(a_lock_that_only_held_up_a_read_is_forgotten_once_it_has_gone) {
    enter_scratch();
    open_app();
    store_set_patience(app.store, 0);
    int before = losses();
    sqlite3 *holder = run_sql("data/yagu.db", "BEGIN EXCLUSIVE");
    losses();
    store_recheck_lock(app.store);
    ck_assert_int_eq(store_fault(app.store), STORE_BUSY);
    sqlite3_close(holder);
    store_recheck_lock(app.store);
    ck_assert(store_fault(app.store) == STORE_FINE && losses() == before);
}

static bool is_in_wal_mode(void) {
    enum { JOURNAL_BYTE = 18, WAL = 2 };
    Buffer file = file_read("data/yagu.db");
    bool is_wal = file.data[JOURNAL_BYTE] == WAL;
    buffer_free(&file);
    return is_wal;
}

TEST(a_log_that_a_release_left_is_taken_in_and_no_other_is_begun) {
    enter_scratch();
    sqlite3 *killed = run_as_a_release();
    sqlite3_db_config(killed, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    sqlite3_close(killed);
    ck_assert(is_in_wal_mode());
    open_app();
    assert_the_log_is_read();
    lose_a_game();
    ck_assert(app_is_saved(&app));
    ck_assert(access("data/yagu.db-wal", F_OK) != 0 && access("data/yagu.db-shm", F_OK) != 0);
    app_close(&app);
    ck_assert(!is_in_wal_mode());
}

TEST(a_database_that_a_release_has_open_is_shared_with_it) {
    enter_scratch();
    sqlite3 *running = run_as_a_release();
    open_app();
    assert_the_log_is_read();
    int before = losses();
    lose_a_game();
    ck_assert(app_is_saved(&app));
    app_close(&app);
    sqlite3_close(running);
    open_app();
    ck_assert_int_eq(losses(), before + 1);
    app_close(&app);
    ck_assert(!is_in_wal_mode());
}

static void assert_private(const char *path) {
    struct stat file;
    ck_assert_int_eq(stat(path, &file), 0);
    ck_assert_msg((file.st_mode & (S_IRWXG | S_IRWXO)) == 0, "%s is open to others", path);
}

TEST(new_databases_are_private_in_a_folder_that_is_not) {
    umask(0);
    enter_scratch();
    ck_assert(unlink("data/yagu.db") == 0 && chmod("data", ACCESSPERMS) == 0);
    open_app();
    Sandbox *sandbox = sandbox_open(app.store, AMPLE_MS);
    sandbox_run(sandbox, "BEGIN; CREATE TABLE t (x)");
    for (QueryEvent event; sandbox_next(sandbox, &event);) {
        ck_assert_int_ne(event.kind, QUERY_FAILED);
    }
    assert_private("data/yagu.db");
    assert_private("data/practice.db");
    assert_private("data/practice.db-journal");
    sandbox_close(sandbox);
}

TEST(databases_that_a_release_left_open_to_all_become_private) {
    static const char *const files[] = {"data/yagu.db", "data/yagu.db-wal", "data/yagu.db-shm",
                                        "data/practice.db"};
    umask(0);
    enter_scratch();
    sqlite3 *running = run_as_a_release();
    file_write("data/practice.db", "", 0);
    open_app();
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_private(files[i]);
    }
    sqlite3_close(running);
}

/* Stands in for the C library's in this whole suite, which no power cut will test. */
static ino_t synced_before_its_rename;

int fsync(int fd) {
    struct stat synced;
    struct stat named;
    if (fstat(fd, &synced) == 0 && synced.st_size > 0 && stat("out.csv", &named) == 0 &&
        named.st_ino != synced.st_ino) {
        synced_before_its_rename = synced.st_ino;
    }
    return 0;
}

TEST(an_export_is_synced_before_it_replaces_the_old_one) {
    enter_scratch();
    file_write("out.csv", "old", 3);
    open_app();
    assert_everything_is_read();
    struct stat file;
    ck_assert_int_eq(stat("out.csv", &file), 0);
    ck_assert_uint_eq(file.st_ino, synced_before_its_rename);
}

static int steps;

static int count_step(void *unused) {
    (void)unused;
    steps++;
    return 0;
}

static int count_steps_of(sqlite3 *database, char **error, const sqlite3_api_routines *routines) {
    (void)error;
    (void)routines;
    sqlite3_progress_handler(database, 1, count_step, NULL);
    return SQLITE_OK;
}

/* Half are unfinished, and a third are Dailies of other days. */
static void store_games(int count) {
    sqlite3_close(run_sql(
        "data/yagu.db",
        phrase("WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)"
               " INSERT INTO matches (game, rule_set, setup, seed, practice, series, day,"
               " started_at, played_at, outcome) SELECT 'baseball', 'mode=classic digits=3"
               " range=1-9', '', random(), 0, iif(i %% 3, NULL, 'daily 3 1-9'), random(), i, i,"
               " iif(i %% 2, 'loss', NULL) FROM n",
               count)
            .text));
}

TEST(starting_a_game_takes_no_more_work_with_more_games_stored) {
    enter_scratch();
    open_app();
    int expected = losses();
    app_close(&app);
    sqlite3_auto_extension((void (*)(void))count_steps_of);
    int work[2];
    for (int round = 0; round < 2; round++) {
        int added = round == 0 ? 400 : 4000;
        store_games(added);
        steps = 0;
        app = app_open("data", 100 + (uint64_t)round, app_system_clock);
        ck_assert(session_can_continue(app_session(&app, &baseball_game)));
        lose_a_game();
        setup_put(&app_session(&app, &baseball_game)->setup, "mode", "daily");
        lose_a_game();
        expected += added / 2 + 2 - round; /* the second Daily is practice */
        ck_assert_int_eq(losses(), expected);
        work[round] = steps;
        app_close(&app);
    }
    ck_assert_int_lt(work[1], work[0] + work[0] / 10);
}
