#include "yagu/frame/store/rooms.h"

#include "yagu/base/memory.h"
#include "yagu/frame/store/change.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* A room that was abandoned between games is of no use after this long. */
static const Microseconds idle_room_life = (Microseconds)7 * 24 * 60 * 60 * MICROSECONDS_PER_SECOND;

#define ROOMS_AND_GAMES                                                                            \
    "rooms JOIN members ON room_id = rooms.id AND place = 0 LEFT JOIN matches"                     \
    " ON matches.round = code || '/' || rooms.round AND holder = token"
#define IN_A_GAME "(matches.id IS NOT NULL AND outcome IS NULL)"

static void add_members(Change *change, const StoredRoom *room) {
    change_add(change,
               "DELETE FROM members WHERE room_id = ? OR room_id NOT IN (SELECT id FROM rooms)",
               SQL_VALUES(SQL_INT(room->id)));
    for (size_t place = 0; place < STORED_MEMBERS; place++) {
        const StoredMember *member = &room->members[place];
        if (member->token[0] != '\0') {
            change_add(change, "INSERT INTO members VALUES (?, ?, ?, ?, ?, ?)",
                       SQL_VALUES(SQL_INT(room->id), SQL_INT(place), SQL_TEXT(member->name),
                                  SQL_TEXT(member->token), SQL_INT(member->round),
                                  SQL_INT(member->first_round)));
        }
    }
}

static void add_renames(Change *change, const StoredRoom *room) {
    change_add(change, "DELETE FROM renames WHERE room_id NOT IN (SELECT id FROM rooms)",
               SQL_NO_VALUES);
    for (size_t i = 0; i < room->rename_count; i++) {
        change_add(change, "REPLACE INTO renames VALUES (?, ?, ?)",
                   SQL_VALUES(SQL_INT(room->id), SQL_TEXT(room->renames[i].entrant.text),
                              SQL_TEXT(room->renames[i].shown.text)));
    }
}

void store_save_room(Store *store, const StoredRoom *room, Microseconds now) {
    Change change = {0};
    change_add(&change,
               "DELETE FROM rooms WHERE id IN (SELECT rooms.id FROM " ROOMS_AND_GAMES
               " WHERE used_at < ? AND NOT " IN_A_GAME ")",
               SQL_VALUES(SQL_INT(now - idle_room_life)));
    change_add(&change, "REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
               SQL_VALUES(SQL_INT(room->id), SQL_INT(room->is_host), SQL_TEXT(room->address.text),
                          SQL_TEXT(room->code.text), SQL_TEXT(room->rules.text),
                          SQL_INT(room->round), SQL_INT(room->started), SQL_INT(now),
                          SQL_TEXT(room->key), SQL_INT(room->is_shut)));
    add_members(&change, room);
    add_renames(&change, room);
    change_save(store, change);
}

static void load_members(Store *store, StoredRoom *room) {
    Rows rows = sql_select(store,
                           "SELECT place, name, token, round, first_round FROM members"
                           " WHERE room_id = ? AND place BETWEEN 0 AND ?",
                           SQL_VALUES(SQL_INT(room->id), SQL_INT(STORED_MEMBERS - 1)));
    while (sql_next(&rows)) {
        StoredMember *member = &room->members[sql_int(&rows, 0)];
        snprintf(member->name, sizeof member->name, "%s", sql_text(&rows, 1));
        snprintf(member->token, sizeof member->token, "%s", sql_text(&rows, 2));
        member->round = (int)sql_int(&rows, 3);
        member->first_round = (int)sql_int(&rows, 4);
    }
}

static void load_renames(Store *store, StoredRoom *room) {
    Rows rows = sql_select(store, "SELECT entrant, shown FROM renames WHERE room_id = ? LIMIT ?",
                           SQL_VALUES(SQL_INT(room->id), SQL_INT(MOST_RENAMES)));
    while (sql_next(&rows)) {
        Rename *rename = &room->renames[room->rename_count++];
        answer_name(sql_text(&rows, 0), ROOM_NAME_LIMIT, &rename->entrant);
        answer_name(sql_text(&rows, 1), ROOM_NAME_LIMIT, &rename->shown);
    }
}

bool store_load_room(Store *store, RoomId id, StoredRoom *room) {
    Rows rows = sql_select(store,
                           "SELECT is_host, address, code, rules, round, started_at, is_shut,"
                           " salt_key FROM rooms WHERE id = ?",
                           SQL_VALUES(SQL_INT(id)));
    if (!sql_next(&rows)) {
        return false;
    }
    *room = (StoredRoom){
        .id = id,
        .is_host = sql_int(&rows, 0) != 0,
        .address = phrase("%s", sql_text(&rows, 1)),
        .code = phrase("%s", sql_text(&rows, 2)),
        .rules = phrase("%s", sql_text(&rows, 3)),
        .round = (int)sql_int(&rows, 4),
        .started = sql_int(&rows, 5),
        .is_shut = sql_int(&rows, 6) != 0,
    };
    snprintf(room->key, sizeof room->key, "%s", sql_text(&rows, 7));
    sql_finish(&rows);
    load_members(store, room);
    load_renames(store, room);
    return true;
}

void store_forget_room(Store *store, RoomId id) {
    Change change = {0};
    change_add(&change, "DELETE FROM members WHERE room_id = ?", SQL_VALUES(SQL_INT(id)));
    change_add(&change, "DELETE FROM rooms WHERE id = ?", SQL_VALUES(SQL_INT(id)));
    change_save(store, change);
}

Phrase store_round_name(const StoredRoom *room, int round) {
    return phrase("%s/%d", room->code.text, round);
}

MatchId store_match_of_round(Store *store, const StoredRoom *room, int round) {
    return sql_select_int(
        store, "SELECT id FROM matches WHERE round = ? AND holder = ?",
        SQL_VALUES(SQL_TEXT(store_round_name(room, round).text), SQL_TEXT(room->members[0].token)));
}

size_t store_idle_rooms(Store *store, RoomListing *rooms, size_t limit) {
    Rows rows = sql_select(store,
                           "SELECT rooms.id, max(used_at, ifnull(played_at, 0)), " IN_A_GAME
                           " FROM " ROOMS_AND_GAMES " ORDER BY 2 DESC",
                           SQL_NO_VALUES);
    size_t count = 0;
    while (count < limit && sql_next(&rows)) {
        RoomLock lock = {0};
        rooms[count] = (RoomListing){sql_int(&rows, 0), sql_int(&rows, 1), sql_int(&rows, 2) != 0};
        count += store_lock_room(store, rooms[count].id, &lock);
        store_unlock_room(&lock);
    }
    sql_finish(&rows);
    return count;
}

/* A lock on a file, unlike a mark in the database, ends with the program however that ends. */
bool store_lock_room(const Store *store, RoomId id, RoomLock *lock) {
    Buffer path = {0};
    buffer_addf(&path, "%s/room-%lld.lock", store_folder(store), (long long)id);
    int file = open(path.data, O_RDONLY | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    bool is_taken = file >= 0 && flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (is_taken) {
        close(file);
    } else if (file >= 0) {
        *lock = (RoomLock){memory_copy_text(path.data), file};
    }
    buffer_free(&path);
    return !is_taken;
}

void store_unlock_room(RoomLock *lock) {
    if (lock->path != NULL) {
        unlink(lock->path);
        close(lock->file);
        free(lock->path);
        *lock = (RoomLock){0};
    }
}
