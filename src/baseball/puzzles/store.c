#include "store.h"

#include "yagu/frame/store/change.h"

/* An outcome as a PuzzleOutcome, and back. */
#define OUTCOME_READ "CASE outcome WHEN 'solved' THEN 1 WHEN 'failed' THEN 2 ELSE 0 END"
static const char *const outcome_names[] = {"open", "solved", "failed"};

PuzzleResult store_puzzle_result(Store *store, PuzzleKey key) {
    Rows rows = sql_select(
        store,
        "SELECT " OUTCOME_READ ", misses, helped, notes FROM puzzles"
        " WHERE code = ?1 AND (day IN (?2, '') OR ?2 = '') ORDER BY 1 DESC, played_at DESC LIMIT 1",
        SQL_VALUES(SQL_TEXT(key.code.text), SQL_TEXT(key.day)));
    PuzzleResult result = {0};
    while (sql_next(&rows)) {
        result = (PuzzleResult){(PuzzleOutcome)sql_int(&rows, 0), (int)sql_int(&rows, 1),
                                sql_int(&rows, 2) != 0, .notes = phrase("%s", sql_text(&rows, 3))};
    }
    return result;
}

/* `played_at` stops at the first try, since the rating takes those in order. */
static void put_result(Change *change, PuzzleKey key, const PuzzleResult *result,
                       Microseconds now) {
    change_add(change,
               "INSERT INTO puzzles VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
               " SET outcome = excluded.outcome, misses = max(misses, excluded.misses),"
               " helped = max(helped, excluded.helped),"
               " played_at = iif(misses OR helped, played_at, excluded.played_at),"
               " notes = excluded.notes, late = excluded.late WHERE outcome = 'open'",
               SQL_VALUES(SQL_TEXT(key.code.text), SQL_TEXT(key.day), SQL_TEXT(key.rules.text),
                          SQL_TEXT(key.level), SQL_TEXT(outcome_names[result->outcome]),
                          SQL_INT(result->misses), SQL_INT(result->helped), SQL_INT(now),
                          SQL_TEXT(result->notes.text), SQL_INT(result->is_late)));
}

static void put_run(Change *change, const PuzzleRun *run, Microseconds now) {
    change_add(change, "REPLACE INTO runs VALUES (?, ?, ?, ?, ?, ?, ?)",
               SQL_VALUES(SQL_TEXT(run->first.text), SQL_TEXT(run->rules.text),
                          SQL_TEXT(run->code.text), SQL_INT(run->solved), SQL_INT(run->misses),
                          SQL_INT(run->best), SQL_INT(now)));
    change_add(change, "DELETE FROM runs WHERE misses >= ?", SQL_VALUES(SQL_INT(RUN_MISSES)));
    change_add(change,
               "INSERT INTO best_runs VALUES (?, ?)"
               " ON CONFLICT DO UPDATE SET solved = max(solved, excluded.solved)",
               SQL_VALUES(SQL_TEXT(run->rules.text), SQL_INT(run->solved)));
}

void store_put_puzzle(Store *store, PuzzleKey key, const PuzzleResult *result, const PuzzleRun *run,
                      Microseconds now) {
    Change change = {0};
    if (result != NULL) {
        put_result(&change, key, result, now);
    }
    if (run != NULL) {
        put_run(&change, run, now);
    }
    if (change.count > 0) {
        change_save(store, change);
    }
}

Phrase store_left_puzzle(Store *store, const char *rules, const char *level) {
    Rows rows = sql_select(
        store,
        "SELECT code FROM puzzles AS begun WHERE rules = ? AND level = ? AND outcome = 'open'"
        " AND day = '' AND code NOT IN (SELECT code FROM runs) AND NOT EXISTS"
        " (SELECT 1 FROM puzzles WHERE code = begun.code AND outcome != 'open')"
        " ORDER BY played_at DESC LIMIT 1",
        SQL_VALUES(SQL_TEXT(rules), SQL_TEXT(level)));
    Phrase code = phrase("%s", sql_next(&rows) ? sql_text(&rows, 0) : "");
    sql_finish(&rows);
    return code;
}

PuzzleRun store_left_run(Store *store, const char *rules) {
    Rows rows =
        sql_select(store,
                   "SELECT first_code, code, runs.solved, misses,"
                   " iif(best_runs.solved > runs.solved, best_runs.solved, best)"
                   " FROM runs JOIN best_runs USING (rules) WHERE rules = ? AND runs.solved >= 0"
                   " ORDER BY played_at DESC LIMIT 1",
                   SQL_VALUES(SQL_TEXT(rules)));
    PuzzleRun run = {0};
    while (sql_next(&rows)) {
        run = (PuzzleRun){phrase("%s", sql_text(&rows, 0)), phrase("%s", rules),
                          phrase("%s", sql_text(&rows, 1)), (int)sql_int(&rows, 2),
                          (int)sql_int(&rows, 3),           (int)sql_int(&rows, 4)};
    }
    return run;
}

int store_puzzles_solved(Store *store, const char *rules, const char *level) {
    return (int)sql_select_int(store,
                               "SELECT count(DISTINCT code) FROM puzzles"
                               " WHERE rules = ? AND level = ? AND outcome = 'solved'",
                               SQL_VALUES(SQL_TEXT(rules), SQL_TEXT(level)));
}

PuzzleOutcome store_puzzle_of_day(Store *store, const char *rules, const char *day) {
    return (PuzzleOutcome)sql_select_int(
        store, "SELECT " OUTCOME_READ " FROM puzzles WHERE rules = ? AND day = ? AND day != ''",
        SQL_VALUES(SQL_TEXT(rules), SQL_TEXT(day)));
}

void store_each_first_try(Store *store, const char *rules, TryVisitor *visit, void *context) {
    Rows rows =
        sql_select(store,
                   "SELECT level, max(outcome = 'failed' OR misses OR helped) = 0"
                   " FROM puzzles WHERE rules = ? AND (outcome != 'open' OR misses OR helped)"
                   " GROUP BY code ORDER BY min(played_at)",
                   SQL_VALUES(SQL_TEXT(rules)));
    while (sql_next(&rows)) {
        visit(context, sql_text(&rows, 0), sql_int(&rows, 1) != 0);
    }
}

int store_best_run(Store *store, const char *rules) {
    return (int)sql_select_int(store, "SELECT solved FROM best_runs WHERE rules = ?",
                               SQL_VALUES(SQL_TEXT(rules)));
}

bool store_lesson_is_finished(Store *store, const char *name) {
    return sql_select_int(store, "SELECT 1 FROM lessons WHERE name = ?",
                          SQL_VALUES(SQL_TEXT(name))) != 0;
}

void store_put_lesson(Store *store, const char *name, Microseconds now) {
    change_save_one(store, "INSERT OR IGNORE INTO lessons VALUES (?, ?)",
                    SQL_VALUES(SQL_TEXT(name), SQL_INT(now)));
}
