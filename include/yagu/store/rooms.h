/* Rooms for live games, kept from the first moment until they are left for good, so that either
 * side can come back after being killed. The games themselves are ordinary matches. */
#pragma once

#include "yagu/store/records.h"

typedef int64_t RoomId;

enum { NO_ROOM = 0, STORED_MEMBERS = 30 };

typedef struct {
    char name[128];
    char token[33]; /* empty for a place that is free */
    /* The last game that this member had a seat in. */
    int round;
    int seat;
    MatchId match;
} StoredMember;

typedef struct {
    RoomId id;
    bool is_host;
    Phrase address; /* to listen on, or to call */
    Phrase code;
    Phrase rules;
    int round; /* 0 before the first game */
    Microseconds started;
    Tally score; /* of the rounds before this one */
    /* This machine's own comes first. A guest keeps no others. */
    StoredMember members[STORED_MEMBERS];
} StoredRoom;

/* A room that one running program has, and no other may take. Start from `RoomLock lock = {0}`. */
typedef struct {
    char *path; /* NULL while nothing is held */
    int file;
} RoomLock;

/* A new room gets its id. */
bool store_save_room(Store *store, StoredRoom *room, Microseconds now);
bool store_load_room(Store *store, RoomId id, StoredRoom *room);
void store_forget_room(Store *store, RoomId id);

typedef struct {
    RoomId id;
    Microseconds played_at;
    bool in_a_game;
} RoomListing;

/* Up to `limit` of the rooms that no program has now, the last used first. Returns how many. */
size_t store_idle_rooms(Store *store, RoomListing *rooms, size_t limit);

/* False only if another program has the room. */
bool store_lock_room(const Store *store, RoomId id, RoomLock *lock);
void store_unlock_room(RoomLock *lock);
