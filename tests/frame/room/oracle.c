#include "oracle.h"

#include "baseball/feature.h"
#include "baseball/words/live.h"
#include "mishaps.h"
#include "yagu/frame/evening.h"
#include "yagu/frame/store/rooms.h"
#include "yagu/frame/store/sql.h"

#include <string.h>

/* To the other side, a walkover is at best a win that its taker never heard of. */
static const char contradictions[] =
    "SELECT a.round || ': ' || a.name || ' has a ' || a.outcome || ' and a ' || b.outcome"
    " FROM results a JOIN results b USING (round, name)"
    " WHERE replace(a.outcome, 'walkover', 'win') <> replace(b.outcome, 'walkover', 'win')"
    " UNION ALL SELECT a.round || ': ' || a.name || ' has a win, ' || b.name || ' a ' || b.outcome"
    " FROM results a JOIN results b USING (round)"
    " WHERE a.name <> b.name AND a.outcome = 'win' AND b.outcome <> 'loss'"
    " UNION ALL SELECT round || ': ' || name || ' is counted twice' FROM results"
    " GROUP BY witness, round, name HAVING count(*) > 1";

static int note_first(void *fault, int count, char **values, char **names) {
    (void)count;
    (void)names;
    *(Phrase *)fault = phrase("%s", values[0]);
    return SQLITE_ABORT;
}

Phrase oracle_contradiction(const Witness *witnesses, size_t count) {
    sqlite3 *all = NULL;
    sqlite3_open(":memory:", &all);
    sqlite3_busy_timeout(all, 30000);
    int code =
        sqlite3_exec(all, "CREATE TABLE results (witness, round, name, outcome)", NULL, NULL, NULL);
    for (size_t i = 0; i < count && code == SQLITE_OK; i++) {
        char *sql = sqlite3_mprintf(
            "ATTACH '%q/yagu.db' AS one; INSERT INTO results SELECT %d, round, name,"
            " players.outcome FROM one.players JOIN one.matches ON id = match_id; DETACH one",
            witnesses[i].folder.text, (int)i);
        code = sqlite3_exec(all, sql, NULL, NULL, NULL);
        sqlite3_free(sql);
    }
    Phrase fault = {""};
    code = code == SQLITE_OK ? sqlite3_exec(all, contradictions, note_first, &fault, NULL) : code;
    fault = code == SQLITE_OK || fault.text[0] != '\0' ? fault : phrase("%s", sqlite3_errmsg(all));
    sqlite3_close(all);
    return fault;
}

/* A derby's host that has lost moves does not wait for ever for the guest who has them. That guest
 * is then left with no result, which contradicts nobody. */
static const char left_behind[] = "a derby that went on without it";

static Phrase summary(const Match *match) {
    const Baseball *game = match->state;
    if (game->live.closed && game->mode.hunters == HUNTERS_AT_ONCE &&
        game->live.own != SEAT_FIRST && match_outcome(match) == OUTCOME_NONE) {
        return phrase("%s", left_behind);
    }
    if (!match_is_over(match) || game->live.closed || live_cheater(game) != SEAT_NOBODY) {
        return phrase("%s game", !match_is_over(match) ? "an open"
                                 : game->live.closed   ? "a broken-off"
                                                       : "a disputed");
    }
    Buffer text = {0};
    for (Seat seat = 0; seat < game->seat_count - game->live.is_late; seat++) {
        buffer_addf(&text, "%s %d %d %s:", match->seating.seats[seat].name.text,
                    baseball_outcome(game, seat), game->live.runners[seat].place_in_time,
                    code_text(game->batters[seat].target).text);
        for (size_t i = 0; i < game->batters[seat].clue_count; i++) {
            Clue clue = baseball_clues(game, seat)[i];
            buffer_addf(&text, " %s=%d%d",
                        game->mode.hunters == HUNTERS_AT_ONCE ? "" : code_text(clue.guess).text,
                        clue.call.strikes, clue.call.balls);
        }
    }
    return phrase_take(&text);
}

static Phrase summary_of_round(const Witness *witness, const char *round) {
    Store *store = store_open(witness->folder.text);
    Phrase found = phrase("nothing");
    Match *match = NULL;
    for (MatchId id = 1; (match = match_load(store, &baseball_game, id)) != NULL; id++) {
        found = setup_is(&match->setup, "round", round) ? summary(match) : found;
        match_free(match);
    }
    store_close(store);
    return found;
}

static Phrase difference_from(const Match *match, const Witness *witnesses, size_t count) {
    const char *round = setup_get(&match->setup, "round");
    Phrase own = summary(match);
    for (size_t i = 0; i < count && strcmp(own.text, left_behind) != 0; i++) {
        Phrase theirs = summary_of_round(&witnesses[i], round);
        if (!match_is_over(match) || ((const Baseball *)match->state)->live.closed ||
            (strstr(setup_get(&match->setup, "names"), witnesses[i].name) != NULL &&
             strcmp(own.text, theirs.text) != 0 && strcmp(theirs.text, left_behind) != 0)) {
            return phrase("%s: %s has %s, against %s", round, witnesses[i].name, theirs.text,
                          own.text);
        }
    }
    return (Phrase){""};
}

Phrase oracle_difference(const Witness *witnesses, size_t count, int *games) {
    Phrase fault = {""};
    *games = 0;
    for (size_t i = 0; i < count && fault.text[0] == '\0'; i++) {
        Store *store = store_open(witnesses[i].folder.text);
        Match *match = NULL;
        for (MatchId id = 1;
             fault.text[0] == '\0' && (match = match_load(store, &baseball_game, id)) != NULL;
             id++) {
            *games += i == 0;
            fault = difference_from(match, witnesses, count);
            match_free(match);
        }
        store_close(store);
    }
    return fault;
}

static Buffer table_of(Competition *evening) {
    Buffer table = {0};
    evening_add_table(evening, &table);
    competition_free(evening);
    return table;
}

Phrase oracle_standings(const Witness *witnesses, size_t count, int *rounds) {
    Store *store = store_open(witnesses[0].folder.text);
    StoredRoom room;
    if (!store_load_room(store, sql_select_int(store, "SELECT id FROM rooms", SQL_NO_VALUES),
                         &room)) {
        store_close(store);
        return phrase("The host has no room");
    }
    Competition played = {&evening_format, .name = room.code};
    competition_load(&played, store, &baseball_game, room.members[0].token);
    store_close(store);
    *rounds = competition_round_count(&played);
    Buffer due = table_of(&played);
    Phrase fault = {""};
    for (size_t i = 0; i < count; i++) {
        Competition evening = {&evening_format, .name = room.code};
        store = store_open(witnesses[i].folder.text);
        evening_load(&evening, store);
        store_close(store);
        Buffer own = table_of(&evening);
        if (strcmp(own.data, due.data) != 0) {
            fault = phrase("%s has\n%sand the host's games give\n%s", witnesses[i].name, own.data,
                           due.data);
        }
        buffer_free(&own);
    }
    buffer_free(&due);
    return fault;
}
