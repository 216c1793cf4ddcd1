#include "store.h"

#include "yagu/base/memory.h"
#include "yagu/frame/store/change.h"

#include <stdio.h>

/* Games looked at by one query, so that its caller can stop at short notice. */
enum { SEARCH_SPAN = 2000 };

int store_count_unanalysed(Store *store, const char *game) {
    int64_t done = sql_select_int(store, "SELECT sum(analysed) FROM progress", SQL_NO_VALUES);
    return max_int(0, tally_games(store_tally(store, game, "")) - (int)done);
}

MatchId store_next_unanalysed(Store *store, const char *game, MatchId *cursor) {
    MatchId top = sql_select_int(store, "SELECT max(id) FROM matches WHERE id < ?",
                                 SQL_VALUES(SQL_INT(*cursor)));
    MatchId bottom = top > SEARCH_SPAN ? top - SEARCH_SPAN : NO_MATCH;
    MatchId found = sql_select_int(store,
                                   "SELECT id FROM matches NOT INDEXED WHERE id BETWEEN ? AND ?"
                                   " AND game = ? AND outcome IS NOT NULL AND practice = 0"
                                   " AND id NOT IN (SELECT match_id FROM analyses)"
                                   " ORDER BY id DESC LIMIT 1",
                                   SQL_VALUES(SQL_INT(bottom), SQL_INT(top), SQL_TEXT(game)));
    *cursor = found != NO_MATCH ? found : bottom;
    return found;
}

/* Another copy of the program may have got there first, with the same result. */
static void insert(Change *change, const Analysis *analysis, int learnt) {
    change_add(change,
               "INSERT INTO analyses VALUES (?, nullif(max(?, -1), -1), nullif(?, 0), ?, ?)"
               " ON CONFLICT DO NOTHING",
               SQL_VALUES(SQL_INT(analysis->id), SQL_INT(analysis->accuracy),
                          SQL_INT(analysis->guesses), SQL_INT(analysis->par),
                          SQL_INT(analysis->is_par_exact)));
    for (int kind = 0; kind < MISTAKE_SLOTS; kind++) {
        const MistakeTally *tally = &analysis->mistakes[kind];
        if (tally->count > 0) {
            change_add(
                change,
                "INSERT INTO mistakes SELECT ?1, ?2, ?3, ?4, ?5, ifnull(streak, 0), max(due_at), ?6"
                " FROM mistakes WHERE due_at IS NOT NULL AND (position = ?6 AND streak < ?7"
                " OR match_id = ?1 AND guess = ?4) ON CONFLICT DO NOTHING",
                SQL_VALUES(SQL_INT(analysis->id), SQL_INT(kind), SQL_INT(tally->count),
                           SQL_INT(tally->worst), SQL_INT(tally->cost), SQL_INT(tally->position),
                           SQL_INT(learnt)));
        }
    }
    change_add(change, "DELETE FROM mistakes WHERE match_id = ? AND kind < 0",
               SQL_VALUES(SQL_INT(analysis->id)));
}

void store_save_analyses(Store *store, const Analysis *analyses, size_t count, int learnt) {
    Change change = {0};
    for (size_t i = 0; i < count; i++) {
        insert(&change, &analyses[i], learnt);
    }
    change_save(store, change);
}

static double mean_of(double sum, int count) {
    return count > 0 ? sum / count : -1;
}

RuleSetProgress *store_rule_set_progress(Store *store, size_t *count) {
    RuleSetProgress *all = NULL;
    size_t capacity = 0;
    Rows rows = sql_select(store,
                           "SELECT graded, accuracy_sum, compared, guess_sum, par_sum, par_exact,"
                           " rule_set FROM progress WHERE graded + compared > 0"
                           " ORDER BY latest DESC",
                           SQL_NO_VALUES);
    for (*count = 0; sql_next(&rows); ++*count) {
        all = memory_grow(all, &capacity, *count + 1, sizeof *all);
        int graded = (int)sql_int(&rows, 0);
        int compared = (int)sql_int(&rows, 2);
        all[*count] =
            (RuleSetProgress){.graded = graded,
                              .accuracy_sum = sql_int(&rows, 1),
                              .compared = compared,
                              .is_par_exact = sql_int(&rows, 5) != 0,
                              .accuracy = mean_of((double)sql_int(&rows, 1), graded),
                              .guesses = mean_of((double)sql_int(&rows, 3), compared),
                              .perfect = mean_of((double)sql_int(&rows, 4) / PAR_UNIT, compared)};
        snprintf(all[*count].rule_set, RECORD_TEXT_SIZE, "%s", sql_text(&rows, 6));
    }
    return all;
}

size_t store_accuracy_history(Store *store, AccuracyPoint *points, size_t limit) {
    Rows rows = sql_select(store,
                           "SELECT match_id, played_at, accuracy FROM analyses INDEXED BY graded"
                           " CROSS JOIN matches ON id = match_id WHERE accuracy IS NOT NULL"
                           " ORDER BY match_id DESC LIMIT ?",
                           SQL_VALUES(SQL_INT(limit)));
    size_t count = 0;
    while (sql_next(&rows)) {
        points[count++] =
            (AccuracyPoint){sql_int(&rows, 0), sql_int(&rows, 1), (int)sql_int(&rows, 2)};
    }
    return count;
}

void store_count_mistakes(Store *store, MatchId first, int counts[MISTAKE_SLOTS]) {
    for (int kind = 0; kind < MISTAKE_SLOTS; kind++) {
        counts[kind] = (int)sql_select_int(
            store, "SELECT sum(times) FROM mistakes WHERE match_id >= ? AND kind = ?",
            SQL_VALUES(SQL_INT(first), SQL_INT(kind)));
    }
}

Drill *store_drills(Store *store, MatchId first, int kind, int learnt, size_t *count) {
    Drill *drills = NULL;
    size_t capacity = 0;
    Rows rows = sql_select(store,
                           "SELECT match_id, kind, guess, streak, due_at, position FROM ("
                           " SELECT *, row_number() OVER (PARTITION BY position ORDER BY"
                           " streak >= ?2, due_at IS NULL, cost DESC, match_id DESC) AS copy FROM ("
                           " SELECT * FROM mistakes WHERE match_id >= ?1 UNION"
                           " SELECT * FROM mistakes INDEXED BY tried"
                           " WHERE due_at IS NOT NULL AND streak < ?2)"
                           " WHERE kind > 0 AND ?3 IN (0, kind)) WHERE copy = 1"
                           " ORDER BY due_at IS NULL, due_at, cost DESC, match_id DESC, guess",
                           SQL_VALUES(SQL_INT(first), SQL_INT(learnt), SQL_INT(kind)));
    for (*count = 0; sql_next(&rows); ++*count) {
        drills = memory_grow(drills, &capacity, *count + 1, sizeof *drills);
        drills[*count] = (Drill){sql_int(&rows, 0),         (int)sql_int(&rows, 1),
                                 (size_t)sql_int(&rows, 2), max_int(0, (int)sql_int(&rows, 3)),
                                 sql_int(&rows, 4),         sql_int(&rows, 5)};
    }
    return drills;
}

void store_save_drill(Store *store, const Drill *drill) {
    change_save_one(
        store, "UPDATE mistakes SET streak = ?, due_at = ? WHERE position = ?",
        SQL_VALUES(SQL_INT(drill->streak), SQL_INT(drill->due_at), SQL_INT(drill->position)));
}
