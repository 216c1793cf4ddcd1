#include "schema.h"

#include "yagu/base/buffer.h"

#include <stdbool.h>

enum { APPLICATION_ID = 0x79616775 /* "yagu" */ };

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

/* Running totals, so that showing a record costs the same however many games there are. */
#define TALLY_ROW(row, change)                                                                     \
    " INSERT INTO tallies SELECT " row ".game, " row ".rule_set, " row ".outcome, " change         \
    " WHERE " row ".outcome IS NOT NULL AND " row ".practice = 0"                                  \
    " ON CONFLICT DO UPDATE SET games = games + excluded.games;"

// clang-format off
static const char tallies[] =
    "CREATE TABLE tallies ("
    " game TEXT NOT NULL, rule_set TEXT NOT NULL, outcome TEXT NOT NULL, games INTEGER NOT NULL,"
    " PRIMARY KEY (game, rule_set, outcome)) WITHOUT ROWID;"
    "INSERT INTO tallies SELECT game, rule_set, outcome, count(*) FROM matches"
    " WHERE outcome IS NOT NULL AND practice = 0 GROUP BY 1, 2, 3;"
    "CREATE TRIGGER tally_added AFTER INSERT ON matches BEGIN" TALLY_ROW("new", "1") "END;"
    "CREATE TRIGGER tally_removed AFTER DELETE ON matches BEGIN" TALLY_ROW("old", "-1") "END;"
    "CREATE TRIGGER tally_changed AFTER UPDATE OF game, rule_set, outcome, practice ON matches"
    " BEGIN" TALLY_ROW("old", "-1") TALLY_ROW("new", "1") "END;";
// clang-format on

/* `progress` keeps running totals too. A mistake that has no `due_at` has never been drilled. */
static const char analyses[] =
    "CREATE TABLE analyses ("
    " match_id INTEGER PRIMARY KEY REFERENCES matches, accuracy INTEGER, guesses INTEGER,"
    " par_millionths INTEGER NOT NULL, par_exact INTEGER NOT NULL);"
    "CREATE INDEX graded ON analyses (match_id, accuracy) WHERE accuracy IS NOT NULL;"
    "CREATE TABLE mistakes ("
    " match_id INTEGER NOT NULL REFERENCES matches, kind INTEGER NOT NULL, times INTEGER NOT NULL,"
    " guess INTEGER NOT NULL, cost INTEGER NOT NULL, streak INTEGER NOT NULL DEFAULT 0,"
    " due_at INTEGER, PRIMARY KEY (match_id, kind)) WITHOUT ROWID;"
    "CREATE INDEX tried ON mistakes (streak) WHERE due_at IS NOT NULL;"
    "CREATE TABLE progress ("
    " rule_set TEXT PRIMARY KEY, latest INTEGER NOT NULL, analysed INTEGER NOT NULL,"
    " graded INTEGER NOT NULL, accuracy_sum INTEGER NOT NULL, compared INTEGER NOT NULL,"
    " guess_sum INTEGER NOT NULL, par_sum INTEGER NOT NULL, par_exact INTEGER NOT NULL)"
    " WITHOUT ROWID;"
    "CREATE TRIGGER progress_added AFTER INSERT ON analyses BEGIN"
    " INSERT INTO progress SELECT rule_set, id, 1, new.accuracy IS NOT NULL,"
    " ifnull(new.accuracy, 0), new.guesses IS NOT NULL, ifnull(new.guesses, 0),"
    " new.par_millionths, new.par_exact OR new.guesses IS NULL FROM matches WHERE id = new.match_id"
    " ON CONFLICT DO UPDATE SET latest = max(latest, excluded.latest), analysed = analysed + 1,"
    " graded = graded + excluded.graded, accuracy_sum = accuracy_sum + excluded.accuracy_sum,"
    " compared = compared + excluded.compared, guess_sum = guess_sum + excluded.guess_sum,"
    " par_sum = par_sum + excluded.par_sum, par_exact = par_exact AND excluded.par_exact; END;";

static const char repeated_games[] =
    "CREATE INDEX by_seed ON matches (seed, game) WHERE series IS NULL;"
    "CREATE INDEX by_day ON matches (series, day) WHERE series IS NOT NULL;";

static const char dropped_games[] =
    "ALTER TABLE matches ADD COLUMN dropped INTEGER NOT NULL DEFAULT 0;"
    "DROP INDEX unfinished;"
    "CREATE INDEX unfinished ON matches (game, played_at) WHERE outcome IS NULL AND dropped = 0;";

static const char rivalries[] = "CREATE INDEX by_match ON players (game, match_id, outcome);";
static const char numbers_and_maximums[] =
    "ALTER TABLE students ADD COLUMN number INTEGER;"
    "ALTER TABLE students ADD COLUMN school_id TEXT;"
    "ALTER TABLE subjects ADD COLUMN maximum INTEGER NOT NULL DEFAULT 100000000;"
    "ALTER TABLE grade_revision ADD COLUMN by_average INTEGER NOT NULL DEFAULT 0;";

/* What each change to the grade report replaced: see grade_steps.c. */
static const char grade_steps[] =
    "CREATE TABLE grade_steps ("
    " id INTEGER PRIMARY KEY, undone INTEGER NOT NULL DEFAULT 0, kind INTEGER NOT NULL,"
    " name TEXT NOT NULL, first_key INTEGER NOT NULL, last_key INTEGER NOT NULL,"
    " by_average INTEGER NOT NULL DEFAULT 0);"
    "CREATE TABLE past_subjects ("
    " step INTEGER, id INTEGER, name TEXT, maximum INTEGER, PRIMARY KEY (step, id)) WITHOUT ROWID;"
    "CREATE TABLE past_students ("
    " step INTEGER, id INTEGER, name TEXT, number INTEGER, school_id TEXT,"
    " PRIMARY KEY (step, id)) WITHOUT ROWID;"
    "CREATE TABLE past_scores ("
    " step INTEGER, student_id INTEGER, subject_id INTEGER, millionths INTEGER,"
    " PRIMARY KEY (step, student_id, subject_id)) WITHOUT ROWID;"
    "CREATE TRIGGER step_forgotten AFTER DELETE ON grade_steps BEGIN"
    " DELETE FROM past_subjects WHERE step = old.id; DELETE FROM past_students WHERE step = old.id;"
    " DELETE FROM past_scores WHERE step = old.id; END;";

static const char query_history[] =
    "CREATE TABLE query_history (id INTEGER PRIMARY KEY, sql TEXT NOT NULL);";

static const char rooms[] =
    "CREATE TABLE rooms ("
    " id INTEGER PRIMARY KEY AUTOINCREMENT, is_host INTEGER NOT NULL, address TEXT NOT NULL,"
    " code TEXT NOT NULL, rules TEXT NOT NULL, round INTEGER NOT NULL,"
    " started_at INTEGER NOT NULL, used_at INTEGER NOT NULL,"
    " wins INTEGER NOT NULL, draws INTEGER NOT NULL, losses INTEGER NOT NULL);"
    "CREATE TABLE members ("
    " room_id INTEGER NOT NULL, place INTEGER NOT NULL, name TEXT NOT NULL, token TEXT NOT NULL,"
    " round INTEGER NOT NULL, seat INTEGER NOT NULL, match_id INTEGER NOT NULL,"
    " PRIMARY KEY (room_id, place)) WITHOUT ROWID;";

static const char puzzles_and_lessons[] =
    "CREATE TABLE puzzles ("
    " code TEXT NOT NULL, day TEXT NOT NULL, rules TEXT NOT NULL, level TEXT NOT NULL,"
    " outcome TEXT NOT NULL, misses INTEGER NOT NULL, helped INTEGER NOT NULL,"
    " played_at INTEGER NOT NULL, PRIMARY KEY (code, day)) WITHOUT ROWID;"
    "CREATE INDEX puzzles_by_level ON puzzles (rules, level, outcome);"
    "CREATE INDEX puzzles_by_day ON puzzles (rules, day) WHERE day != '';"
    "CREATE TABLE best_runs (rules TEXT PRIMARY KEY, solved INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE lessons (name TEXT PRIMARY KEY, finished_at INTEGER NOT NULL) WITHOUT ROWID;";

static const char puzzles_left[] =
    "ALTER TABLE puzzles ADD COLUMN notes TEXT NOT NULL DEFAULT '';"
    "CREATE TABLE runs ("
    " first_code TEXT PRIMARY KEY, rules TEXT NOT NULL, code TEXT NOT NULL,"
    " solved INTEGER NOT NULL, misses INTEGER NOT NULL, best INTEGER NOT NULL,"
    " played_at INTEGER NOT NULL) WITHOUT ROWID;";

/* A room finds its games by their round, so that neither has to be stored before the other. */
static const char rounds_of_rooms[] =
    "ALTER TABLE matches ADD COLUMN round TEXT;"
    "ALTER TABLE matches ADD COLUMN holder TEXT;"
    "CREATE INDEX by_round ON matches (round, holder) WHERE round IS NOT NULL;"
    "UPDATE matches SET round = code || '/' || seated.round, holder = own.token"
    " FROM rooms JOIN members AS seated ON seated.room_id = rooms.id"
    " JOIN members AS own ON own.room_id = rooms.id AND own.place = 0"
    " WHERE matches.id = seated.match_id;"
    "ALTER TABLE members DROP COLUMN seat;"
    "ALTER TABLE members DROP COLUMN match_id;"
    "ALTER TABLE members ADD COLUMN first_round INTEGER NOT NULL DEFAULT 0;"
    "UPDATE members SET first_round ="
    " iif(round > 0, round, (SELECT round + 1 FROM rooms WHERE id = room_id));"
    "ALTER TABLE rooms ADD COLUMN salt_key TEXT NOT NULL DEFAULT '';"
    "UPDATE rooms SET salt_key = lower(hex(randomblob(16)));";

/* A subject with no weight counts for its maximum. */
static const char weights_and_classes[] =
    "ALTER TABLE subjects ADD COLUMN weight INTEGER;"
    "ALTER TABLE past_subjects ADD COLUMN weight INTEGER;"
    "ALTER TABLE students ADD COLUMN class TEXT;"
    "ALTER TABLE past_students ADD COLUMN class TEXT;"
    "DROP VIEW grades;"
    "CREATE VIEW grades AS SELECT students.id AS student, students.name AS name,"
    " subjects.name AS subject, millionths / 1000000.0 AS score, maximum / 1000000.0 AS maximum,"
    " ifnull(weight, maximum) / 1000000.0 AS weight, number, school_id AS id"
    " FROM students CROSS JOIN subjects"
    " LEFT JOIN scores ON student_id = students.id AND subject_id = subjects.id;";

/* In a list of names, a backslash before a comma now makes that part of the name. Two names that
 * were remembered apart become one list; a suggested one, which was not kept, has a stand-in. */
static const char lists_of_names[] =
    "UPDATE matches SET setup = replace(setup, '\\,', '\\ ,')"
    " WHERE instr(setup, 'first=') = 0 AND instr(setup, 'names=') = 0;"
    "WITH pairs (game, list, first, second) AS (VALUES"
    " ('dice', 'players', 'Player', 'Computer'), ('baseball', 'rivals', 'Visitor', 'Host'))"
    " INSERT OR REPLACE INTO settings SELECT 'names.' || game || '.' || list,"
    " replace(ifnull(nullif(a.value, ''), first), ',', '\\,') || ',' ||"
    " replace(ifnull(nullif(b.value, ''), second), ',', '\\,')"
    " FROM pairs LEFT JOIN settings AS a ON a.name = 'names.' || game || '.first'"
    " LEFT JOIN settings AS b ON b.name = 'names.' || game || '.second'"
    " WHERE a.value <> '' OR b.value <> '';"
    "DELETE FROM settings WHERE name LIKE 'names.%.first' OR name LIKE 'names.%.second';";

/* Marks and diagnoses have changed, so games are analysed again. Until its game is, a drill that
 * was tried keeps its streak and its date under a negative kind. */
static const char fair_diagnoses[] = "DELETE FROM analyses; DELETE FROM progress;"
                                     "DELETE FROM mistakes WHERE due_at IS NULL;"
                                     "UPDATE mistakes SET kind = -kind;"
                                     "ALTER TABLE mistakes ADD COLUMN position INTEGER;"
                                     "CREATE INDEX by_position ON mistakes (position);";

/* The two indexes hold all that the streak and the chart of guesses read. */
static const char days[] =
    "ALTER TABLE puzzles ADD COLUMN late INTEGER NOT NULL DEFAULT 0;"
    "CREATE TABLE choices ("
    " day TEXT PRIMARY KEY, guess INTEGER NOT NULL, points INTEGER NOT NULL,"
    " late INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE friends ("
    " number INTEGER, name TEXT, item INTEGER, figure INTEGER NOT NULL, helped INTEGER NOT NULL,"
    " late INTEGER NOT NULL, PRIMARY KEY (number, name, item)) WITHOUT ROWID;"
    "CREATE INDEX dailies_kept ON matches (day, series, practice, outcome, score)"
    " WHERE series NOT NULL AND practice = 0 AND outcome NOT NULL;"
    "CREATE INDEX puzzles_kept ON puzzles (day, outcome, late) WHERE day != '';";

/* A room's score now comes from its games, so those before its latest are given their rounds. */
static const char evenings[] =
    "UPDATE matches SET round = code || '/' || number, holder = found.holder FROM ("
    " SELECT earlier.id, code, latest.holder, rooms.round - row_number()"
    " OVER (PARTITION BY rooms.id ORDER BY earlier.id DESC) AS number"
    " FROM rooms JOIN matches AS latest ON latest.round = code || '/' || rooms.round"
    " JOIN matches AS earlier ON earlier.id < latest.id AND earlier.rule_set = latest.rule_set"
    " WHERE wins + draws + losses > 0) AS found"
    " WHERE matches.id = found.id AND number > 0 AND round IS NULL;"
    "ALTER TABLE rooms DROP COLUMN wins;"
    "ALTER TABLE rooms DROP COLUMN draws;"
    "ALTER TABLE rooms DROP COLUMN losses;"
    "ALTER TABLE rooms ADD COLUMN is_shut INTEGER NOT NULL DEFAULT 0;"
    "CREATE TABLE renames ("
    " room_id INTEGER, entrant TEXT, shown TEXT NOT NULL, PRIMARY KEY (room_id, entrant))"
    " WITHOUT ROWID;"
    "CREATE TABLE evenings ("
    " id INTEGER PRIMARY KEY, code TEXT NOT NULL UNIQUE, rule_set TEXT NOT NULL,"
    " began_at INTEGER NOT NULL);"
    "CREATE TABLE placings ("
    " code TEXT, round INTEGER, line INTEGER, name TEXT NOT NULL, place INTEGER NOT NULL,"
    " field INTEGER NOT NULL, PRIMARY KEY (code, round, line)) WITHOUT ROWID;";

/* A database gets, in this order, every piece whose version is above its own. The pieces of a
 * released version never change; a new one goes at the end. */
static const struct {
    int version;
    const char *sql;
} migrations[] = {
    // clang-format off
    {1, games_and_settings},
    {2, grade_report},
    {3, tallies},
    {3, repeated_games},
    {3, dropped_games},
    {3, rivalries},
    {3, analyses},
    {3, rooms},
    {3, numbers_and_maximums},
    {3, grade_steps},
    {3, query_history},
    {3, puzzles_and_lessons},
    {4, puzzles_left},
    {4, rounds_of_rooms},
    {4, weights_and_classes},
    {4, lists_of_names},
    {4, fair_diagnoses},
    {5, days},
    {5, evenings},
    // clang-format on
};

static int latest_version(void) {
    return migrations[COUNT_OF(migrations) - 1].version;
}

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
        code = ours && *version > latest_version() ? SCHEMA_TOO_NEW
               : ours || blank                     ? SQLITE_OK
                                                   : SCHEMA_NOT_OURS;
    }
    sqlite3_finalize(statement);
    return code;
}

/* A rollback journal needs nothing but file locks. A write-ahead log needs memory that all copies
 * share, which machines with one network folder do not have, and most versions of SQLite can
 * corrupt one when a commit meets a checkpoint.
 *
 * Earlier releases left the file in WAL mode, and it cannot leave that while another program has
 * it open. Until then, the only checkpoint of ours is the one made by the last to close it. */
static int choose_journal(sqlite3 *database) {
    int code = execute(database, "PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 0;"
                                 "PRAGMA journal_mode = DELETE");
    return code == SQLITE_BUSY ? SQLITE_OK : code;
}

static int migrate(sqlite3 *database) {
    int version = 0;
    int code = execute(database, "BEGIN IMMEDIATE");
    /* Read again under the lock: another copy may have just done the work. */
    code = code == SQLITE_OK ? read_version(database, &version) : code;
    for (size_t i = 0; code == SQLITE_OK && i < COUNT_OF(migrations); i++) {
        code = migrations[i].version > version ? execute(database, migrations[i].sql) : SQLITE_OK;
    }
    Phrase stamp = phrase("PRAGMA user_version = %d; PRAGMA application_id = %d; COMMIT",
                          latest_version(), APPLICATION_ID);
    code = code == SQLITE_OK ? execute(database, stamp.text) : code;
    if (code != SQLITE_OK) {
        execute(database, "ROLLBACK");
    }
    return code;
}

int schema_prepare(sqlite3 *database) {
    int version = 0;
    int code = read_version(database, &version);
    code = code == SQLITE_OK ? choose_journal(database) : code;
    return code == SQLITE_OK && version < latest_version() ? migrate(database) : code;
}
