#include "yagu/frame/store/matches.h"

#include "yagu/base/memory.h"
#include "yagu/frame/store/change.h"

#include <stdlib.h>

void match_log_add(MatchLog *log, const char *move) {
    log->moves =
        memory_grow(log->moves, &log->move_capacity, log->move_count + 1, sizeof *log->moves);
    log->moves[log->move_count++] = memory_copy_text(move);
}

void match_log_free(MatchLog *log) {
    for (size_t i = 0; i < log->move_count; i++) {
        free(log->moves[i]);
    }
    free(log->moves);
    *log = (MatchLog){0};
}

bool store_is_repeat(Store *store, const MatchHeader *header, const MatchLog *log) {
    if (header->series[0] == '\0') {
        return sql_select_int(
                   store,
                   "SELECT 1 FROM matches INDEXED BY by_seed WHERE series IS NULL"
                   " AND seed = ?1 AND game = ?2"
                   " AND (?3 = 0 OR (id <> ?3 AND outcome IS NOT NULL))",
                   SQL_VALUES(SQL_INT(log->seed), SQL_TEXT(header->game), SQL_INT(log->id))) != 0;
    }
    /* A series is dealt by the day and not by the seed, unless the deal was scripted. */
    return log->move_count > 0 &&
           sql_select_int(store,
                          "SELECT 1 FROM matches INDEXED BY by_day JOIN moves ON match_id = id"
                          " WHERE series = ? AND day = ? AND id <> ? AND outcome IS NOT NULL"
                          " AND number = 0 AND move = ?",
                          SQL_VALUES(SQL_TEXT(header->series), SQL_TEXT(header->day),
                                     SQL_INT(log->id), SQL_TEXT(log->moves[0]))) != 0;
}

static void insert_header(Store *store, const MatchHeader *header, MatchLog *log,
                          Microseconds now) {
    bool finished = false;
    if (header->series[0] != '\0' &&
        store_match_of_day(store, header->series, header->day, &finished) != NO_MATCH) {
        log->practice = true;
    }
    if (header->round[0] != '\0' &&
        sql_select_int(store, "SELECT 1 FROM matches WHERE round = ? AND practice = 0",
                       SQL_VALUES(SQL_TEXT(header->round))) != 0) {
        log->practice = true;
    }
    sql_run(store,
            "INSERT INTO matches (game, rule_set, setup, seed, practice, series, day, started_at,"
            " played_at, round, holder) VALUES (?1, ?2, ?3, ?4, ?5, nullif(?6, ''),"
            " nullif(?7, ''), ?8, ?8, nullif(?9, ''), nullif(?10, ''))",
            SQL_VALUES(SQL_TEXT(header->game), SQL_TEXT(header->rule_set), SQL_TEXT(header->setup),
                       SQL_INT(log->seed), SQL_INT(log->practice), SQL_TEXT(header->series),
                       SQL_TEXT(header->day), SQL_INT(now), SQL_TEXT(header->round),
                       SQL_TEXT(header->holder)));
    log->id = sql_inserted_id(store);
}

static void insert_summary(Store *store, const char *game, const MatchLog *log,
                           const MatchSummary *summary) {
    sql_run(store,
            "UPDATE matches SET outcome = ?, score = ?, assisted = ?, secret = nullif(?, ''),"
            " opening = nullif(?, '') WHERE id = ?",
            SQL_VALUES(SQL_TEXT(summary->outcome), SQL_INT(summary->score),
                       SQL_INT(summary->assisted), SQL_TEXT(summary->secret),
                       SQL_TEXT(summary->opening), SQL_INT(log->id)));
    for (size_t i = 0; i < summary->player_count && !log->practice; i++) {
        sql_run(store, "INSERT INTO players VALUES (?, ?, ?, ?)",
                SQL_VALUES(SQL_TEXT(game), SQL_TEXT(summary->players[i].name), SQL_INT(log->id),
                           SQL_TEXT(summary->players[i].outcome)));
    }
}

static bool has_move(Store *store, MatchId id, size_t number) {
    return sql_select_int(store, "SELECT 1 FROM moves WHERE match_id = ? AND number = ?",
                          SQL_VALUES(SQL_INT(id), SQL_INT(number))) != 0;
}

/* A second game of one round would be a place to try guesses for the first. */
static MatchId begun_elsewhere(Store *store, const MatchHeader *header, const MatchLog *log) {
    return log->practice || header->is_unlisted || header->round[0] == '\0'
               ? NO_MATCH
               : sql_select_int(store, "SELECT id FROM matches WHERE round = ? AND holder = ?",
                                SQL_VALUES(SQL_TEXT(header->round), SQL_TEXT(header->holder)));
}

SaveStatus store_save_match(Store *store, const MatchHeader *header, MatchLog *log,
                            size_t first_unsaved, const MatchSummary *summary, Microseconds now) {
    MatchLog saved = *log;
    if (!sql_begin(store)) {
        return SAVE_FAILED;
    }
    saved.practice = saved.practice || (summary != NULL && summary->is_void) ||
                     store_is_repeat(store, header, &saved);
    saved.id = saved.id != NO_MATCH ? saved.id : begun_elsewhere(store, header, log);
    if (saved.id == NO_MATCH) {
        insert_header(store, header, &saved, now);
    } else if (has_move(store, saved.id, first_unsaved)) {
        sql_end(store);
        log->id = saved.id;
        return SAVE_OVERTAKEN;
    }
    for (size_t number = first_unsaved; number < saved.move_count; number++) {
        sql_repeat(store, "INSERT INTO moves VALUES (?, ?, ?)",
                   SQL_VALUES(SQL_INT(saved.id), SQL_INT(number), SQL_TEXT(saved.moves[number])));
    }
    sql_repeat(store, "UPDATE matches SET played_at = ?, practice = ?, dropped = ? WHERE id = ?",
               SQL_VALUES(SQL_INT(now), SQL_INT(saved.practice), SQL_INT(header->is_unlisted),
                          SQL_INT(saved.id)));
    if (summary != NULL) {
        insert_summary(store, header->game, &saved, summary);
    }
    if (!sql_end(store)) {
        return SAVE_FAILED;
    }
    log->id = saved.id;
    log->practice = saved.practice;
    return SAVE_DONE;
}

bool store_load_match(Store *store, const char *game, MatchId id, char **setup, MatchLog *log) {
    Rows header =
        sql_select(store, "SELECT setup, seed, practice FROM matches WHERE id = ? AND game = ?",
                   SQL_VALUES(SQL_INT(id), SQL_TEXT(game)));
    if (!sql_next(&header)) {
        return false;
    }
    *setup = memory_copy_text(sql_text(&header, 0));
    *log = (MatchLog){
        .id = id, .seed = (uint64_t)sql_int(&header, 1), .practice = sql_int(&header, 2) != 0};
    sql_finish(&header);
    Rows moves = sql_select(store, "SELECT move FROM moves WHERE match_id = ? ORDER BY number",
                            SQL_VALUES(SQL_INT(id)));
    while (sql_next(&moves)) {
        match_log_add(log, sql_text(&moves, 0));
    }
    return true;
}

size_t store_unfinished(Store *store, const char *game, UnfinishedMatch *matches, size_t limit) {
    Rows rows = sql_select(store,
                           "SELECT id, played_at FROM matches WHERE game = ? AND outcome IS NULL"
                           " AND dropped = 0 ORDER BY played_at DESC LIMIT ?",
                           SQL_VALUES(SQL_TEXT(game), SQL_INT(limit)));
    size_t count = 0;
    while (sql_next(&rows)) {
        matches[count++] = (UnfinishedMatch){sql_int(&rows, 0), sql_int(&rows, 1)};
    }
    return count;
}

MatchId store_latest_unfinished(Store *store, const char *game) {
    UnfinishedMatch latest = {.id = NO_MATCH};
    store_unfinished(store, game, &latest, 1);
    return latest.id;
}

void store_drop_match(Store *store, MatchId id) {
    change_save_one(store, "UPDATE matches SET dropped = 1 WHERE id = ? AND outcome IS NULL",
                    SQL_VALUES(SQL_INT(id)));
}

MatchId store_latest_finished(Store *store, const char *game) {
    return sql_select_int(store,
                          "SELECT id FROM matches WHERE game = ? AND outcome IS NOT NULL"
                          " ORDER BY played_at DESC LIMIT 1",
                          SQL_VALUES(SQL_TEXT(game)));
}

FinishedMatch store_find_finished(Store *store, MatchId id) {
    Rows rows = id != NO_MATCH ? sql_select(store,
                                            "SELECT id, game, played_at FROM matches"
                                            " WHERE id = ? AND outcome IS NOT NULL",
                                            SQL_VALUES(SQL_INT(id)))
                               : sql_select(store,
                                            "SELECT id, game, played_at FROM matches"
                                            " WHERE outcome IS NOT NULL"
                                            " ORDER BY played_at DESC, id DESC LIMIT ?",
                                            SQL_VALUES(SQL_INT(1)));
    FinishedMatch found = {.id = NO_MATCH};
    if (sql_next(&rows)) {
        found =
            (FinishedMatch){sql_int(&rows, 0), phrase("%s", sql_text(&rows, 1)), sql_int(&rows, 2)};
    }
    sql_finish(&rows);
    return found;
}

MatchId store_unfinished_of_seed(Store *store, const char *game, uint64_t seed) {
    return sql_select_int(store,
                          "SELECT id FROM matches INDEXED BY by_seed WHERE series IS NULL"
                          " AND seed = ? AND game = ? AND outcome IS NULL AND practice = 0",
                          SQL_VALUES(SQL_INT(seed), SQL_TEXT(game)));
}

MatchId store_match_of_day(Store *store, const char *series, const char *day, bool *finished) {
    Rows rows = sql_select(store,
                           "SELECT id, outcome IS NOT NULL FROM matches"
                           " WHERE series = ? AND day = ? AND practice = 0",
                           SQL_VALUES(SQL_TEXT(series), SQL_TEXT(day)));
    MatchId id = sql_next(&rows) ? sql_int(&rows, 0) : NO_MATCH;
    *finished = id != NO_MATCH && sql_int(&rows, 1) != 0;
    sql_finish(&rows);
    return id;
}

/* '0' is the character after '/', so the index on rounds can be used. */
bool store_next_round(Store *store, const char *competition, const char *holder,
                      RoundMatch *match) {
    Rows rows = sql_select(
        store,
        "SELECT CAST(substr(round, length(?1) + 2) AS INTEGER) AS number, id FROM matches"
        " WHERE round > ?1 || '/' AND round < ?1 || '0' AND number > ?2"
        " AND iif(?3 = '', practice = 0, holder = ?3) ORDER BY number, id LIMIT 1",
        SQL_VALUES(SQL_TEXT(competition), SQL_INT(match->round), SQL_TEXT(holder)));
    bool found = sql_next(&rows);
    *match = found ? (RoundMatch){(int)sql_int(&rows, 0), sql_int(&rows, 1)} : *match;
    sql_finish(&rows);
    return found;
}

Phrase store_rule_set_of(Store *store, MatchId id) {
    Rows rows =
        sql_select(store, "SELECT rule_set FROM matches WHERE id = ?", SQL_VALUES(SQL_INT(id)));
    Phrase rule_set = phrase("%s", sql_next(&rows) ? sql_text(&rows, 0) : "");
    sql_finish(&rows);
    return rule_set;
}
