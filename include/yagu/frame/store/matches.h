/* Games as they are stored: a set-up and a log of moves, with a summary once finished. */
#pragma once

#include "yagu/base/buffer.h"
#include "yagu/frame/store/store.h"

#include <stddef.h>
#include <stdint.h>

typedef int64_t MatchId;
typedef int64_t Microseconds; /* since 1970 */

enum { NO_MATCH = 0, MICROSECONDS_PER_SECOND = 1000000 };

typedef struct {
    const char *name;
    const char *outcome; /* "win", "draw", "loss" or "walkover" */
} PlayerSummary;

typedef struct {
    const char *outcome;
    int score;
    bool assisted;
    const char *secret;
    const char *opening;
    const PlayerSummary *players;
    size_t player_count;
    bool is_void; /* it has no result, and so stays out of the records */
} MatchSummary;

typedef struct {
    const char *game;
    const char *rule_set;
    const char *setup;
    /* Only one match of a series counts on each day. Both are "" for an ordinary match. */
    const char *series;
    const char *day;
    bool is_unlisted; /* among the unfinished: it is dropped, or only its room can go on with it */
    /* A round of a competition counts once, however many copies of it are stored here. In a room,
     * the holder tells the seats' copies apart. Each is "" where it has no meaning. */
    const char *round;
    const char *holder;
} MatchHeader;

/* What is needed to play a match again. The one from store_load_match owns its strings. */
typedef struct {
    MatchId id;
    uint64_t seed;
    bool practice;
    char **moves;
    size_t move_count;
    size_t move_capacity;
} MatchLog;

void match_log_add(MatchLog *log, const char *move);
void match_log_free(MatchLog *log);

/* Whether the player can know how an unfinished match was dealt: another with the same deal has
 * been finished or, for a match that is not yet stored, its seed has been played before. */
bool store_is_repeat(Store *store, const MatchHeader *header, const MatchLog *log);

typedef enum { SAVE_DONE, SAVE_FAILED, SAVE_OVERTAKEN } SaveStatus;

/* Stores the log's moves from `first_unsaved` on, and `summary` unless it is NULL, all or
 * nothing. A new log gets its id. A repeat, or a new log whose day is taken, becomes practice.
 * SAVE_OVERTAKEN means that another copy of the program has stored a move there first, or
 * has begun the same round, whose id the log then gets. */
SaveStatus store_save_match(Store *store, const MatchHeader *header, MatchLog *log,
                            size_t first_unsaved, const MatchSummary *summary, Microseconds now);

/* The caller frees `*setup` and the log. */
bool store_load_match(Store *store, const char *game, MatchId id, char **setup, MatchLog *log);

typedef struct {
    MatchId id;
    Microseconds played_at;
} UnfinishedMatch;

/* Up to `limit` of them, the last played first. Returns how many. */
size_t store_unfinished(Store *store, const char *game, UnfinishedMatch *matches, size_t limit);
/* Takes a match off that list. It stays stored, so its seed and its day remain used. */
void store_drop_match(Store *store, MatchId id);

/* Each returns NO_MATCH when there is none. */
MatchId store_latest_unfinished(Store *store, const char *game);
MatchId store_latest_finished(Store *store, const char *game);
MatchId store_match_of_day(Store *store, const char *series, const char *day, bool *finished);

typedef struct {
    MatchId id; /* NO_MATCH when there is none */
    Phrase game;
    Microseconds played_at;
} FinishedMatch;

/* Among all games. With NO_MATCH for `id`, the one that ended last. */
FinishedMatch store_find_finished(Store *store, MatchId id);
/* The unfinished match that counts for a seed, or NO_MATCH. */
MatchId store_unfinished_of_seed(Store *store, const char *game, uint64_t seed);

typedef struct {
    int round;
    MatchId id;
} RoundMatch;

/* Steps to the next of a competition's stored matches, finished or not, from a zeroed one to the
 * first. With "" for `holder`, only those that count. False after the last. */
bool store_next_round(Store *store, const char *competition, const char *holder, RoundMatch *match);

/* Empty when there is no such match. */
Phrase store_rule_set_of(Store *store, MatchId id);
