/* Rooms for live games, kept from the first moment until they are left for good, so that either
 * side can come back after being killed. The games themselves are ordinary matches. */
#pragma once

#include "yagu/frame/game/answer.h"
#include "yagu/frame/store/records.h"

typedef int64_t RoomId;

enum { STORED_MEMBERS = 32, MOST_RENAMES = 64 };

typedef struct {
    char name[128];
    char token[33];  /* empty for a place that is free */
    int first_round; /* before which it cannot have had a seat */
    int round;       /* the last that it had a seat in */
} StoredMember;

/* Games and records keep the name under which someone came in. */
typedef struct {
    Name entrant;
    Name shown; /* empty for one who has been removed */
} Rename;

typedef struct {
    RoomId id;
    bool is_host;
    bool is_shut;   /* to newcomers */
    Phrase address; /* to listen on, or to call */
    Phrase code;
    Phrase rules;
    char key[33]; /* known only here. Each game's salt is made from it, so none can be lost. */
    int round;    /* 0 before the first game */
    Microseconds started; /* when the clock was: for the round, or between two for the move */
    /* This machine's own comes first. A guest keeps no others. */
    StoredMember members[STORED_MEMBERS];
    Rename renames[MOST_RENAMES];
    size_t rename_count;
} StoredRoom;

/* A room that one running program has, and no other may take. Start from `RoomLock lock = {0}`. */
typedef struct {
    char *path; /* NULL while nothing is held */
    int file;
} RoomLock;

void store_save_room(Store *store, const StoredRoom *room, Microseconds now);
bool store_load_room(Store *store, RoomId id, StoredRoom *room);
void store_forget_room(Store *store, RoomId id);
/* What a round is called in MatchHeader.round, the same on every machine. */
Phrase store_round_name(const StoredRoom *room, int round);
/* This machine's game in that round, or NO_MATCH. */
MatchId store_match_of_round(Store *store, const StoredRoom *room, int round);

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
