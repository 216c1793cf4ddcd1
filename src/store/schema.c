#include "schema.h"

#include "yagu/base/buffer.h"

#include <stdbool.h>

enum { APPLICATION_ID = 0x79616775 /* "yagu" */, WAL_ATTEMPTS = 500, WAL_PAUSE_MS = 10 };

static const char games_and_settings[] =
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE matches ("
    " id INTEGER PRIMARY KEY, game TEXT NOT NULL, rule_set TEXT NOT NULL, setup TEXT NOT NULL,"
    " seed INTEGER NOT NULL, practice INTEGER NOT NULL, series TEXT, day TEXT,"
    " started_at INTEGER NOT NULL, played_at INTEGER NOT NULL,"
    " outcome TEXT, score INTEGER, assisted INTEGER, secret TEXT, opening TEXT);"
    "CREATE TABLE moves ("
    " match_id INTEGER NOT NULL REFERENCES matches, number INTEGER NOT NULL, move TEXT NOT NULL,"
    " PRIMARY KEY (match_id, number)) WITHOUT ROWID;"
    "CREATE TABLE players ("
    " game TEXT NOT NULL, name TEXT NOT NULL, match_id INTEGER NOT NULL REFERENCES matches,"
    " outcome TEXT NOT NULL, PRIMARY KEY (game, name, match_id)) WITHOUT ROWID;"
    "CREATE INDEX unfinished ON matches (game, played_at) WHERE outcome IS NULL;"
    "CREATE INDEX finished ON matches (game, played_at) WHERE outcome IS NOT NULL;"
    /* Holds every column the records need, so they never visit the table. */
    "CREATE INDEX counted ON matches (game, rule_set, played_at, outcome, score, assisted,"
    " practice) WHERE outcome IS NOT NULL AND practice = 0;"
    "CREATE UNIQUE INDEX one_try_a_day ON matches (series, day)"
    " WHERE series IS NOT NULL AND practice = 0;"
    "CREATE VIEW games AS SELECT id, game, rule_set AS rules, outcome, score, assisted, secret,"
    " opening, datetime(started_at / 1000000, 'unixepoch', 'localtime') AS started,"
    " datetime(played_at / 1000000, 'unixepoch', 'localtime') AS finished"
    " FROM matches WHERE outcome IS NOT NULL AND practice = 0;";

static const char grade_report[] =
    "CREATE TABLE subjects (id INTEGER PRIMARY KEY, name TEXT NOT NULL);"
    "CREATE TABLE students (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL);"
    "CREATE TABLE scores ("
    " student_id INTEGER NOT NULL REFERENCES students,"
    " subject_id INTEGER NOT NULL REFERENCES subjects, millionths INTEGER NOT NULL,"
    " PRIMARY KEY (student_id, subject_id)) WITHOUT ROWID;"
    "CREATE TABLE grade_revision (revision INTEGER NOT NULL);"
    "INSERT INTO grade_revision VALUES (0);"
    "CREATE VIEW grades AS SELECT students.id AS student, students.name AS name,"
    " subjects.name AS subject, millionths / 1000000.0 AS score"
    " FROM students CROSS JOIN subjects"
    " LEFT JOIN scores ON student_id = students.id AND subject_id = subjects.id;";

/* Entry N takes a database from version N to N + 1. A released entry never changes. */
static const char *const migrations[] = {
    games_and_settings,
    grade_report,
};

static int execute(sqlite3 *database, const char *sql) {
    return sqlite3_exec(database, sql, NULL, NULL, NULL);
}

/* One statement, so that all three facts come from the same moment. */
static int read_version(sqlite3 *database, int *version) {
    sqlite3_stmt *statement = NULL;
    int code = sqlite3_prepare_v2(database,
                                  "SELECT user_version, application_id,"
                                  " (SELECT count(*) FROM sqlite_master)"
                                  " FROM pragma_user_version, pragma_application_id",
                                  -1, &statement, NULL);
    code = code == SQLITE_OK ? sqlite3_step(statement) : code;
    if (code == SQLITE_ROW) {
        *version = sqlite3_column_int(statement, 0);
        bool ours = sqlite3_column_int(statement, 1) == APPLICATION_ID && *version > 0;
        bool blank = sqlite3_column_int(statement, 2) == 0 && *version == 0;
        code = *version > (int)COUNT_OF(migrations) ? SCHEMA_TOO_NEW
               : ours || blank                      ? SQLITE_OK
                                                    : SQLITE_NOTADB;
    }
    sqlite3_finalize(statement);
    return code;
}

/* The busy timeout does not cover this switch, which copies starting together race for. */
static int switch_to_wal(sqlite3 *database) {
    int code = SQLITE_BUSY;
    for (int attempt = 0; attempt < WAL_ATTEMPTS && code == SQLITE_BUSY; attempt++) {
        sqlite3_sleep(attempt > 0 ? WAL_PAUSE_MS : 0);
        code = execute(database, "PRAGMA journal_mode = WAL");
    }
    return code;
}

static int migrate(sqlite3 *database) {
    int version = 0;
    int code = execute(database, "BEGIN IMMEDIATE");
    /* Read again under the lock: another copy may have just done the work. */
    code = code == SQLITE_OK ? read_version(database, &version) : code;
    for (; code == SQLITE_OK && version < (int)COUNT_OF(migrations); version++) {
        code = execute(database, migrations[version]);
    }
    Phrase stamp = phrase("PRAGMA user_version = %d; PRAGMA application_id = %d; COMMIT", version,
                          APPLICATION_ID);
    code = code == SQLITE_OK ? execute(database, stamp.text) : code;
    if (code != SQLITE_OK) {
        execute(database, "ROLLBACK");
    }
    return code;
}

int schema_prepare(sqlite3 *database) {
    int version = 0;
    int code = read_version(database, &version);
    if (code != SQLITE_OK || version == (int)COUNT_OF(migrations)) {
        return code;
    }
    code = switch_to_wal(database);
    return code == SQLITE_OK ? migrate(database) : code;
}
