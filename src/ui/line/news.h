/* What has happened in a room since line mode last looked. */
#pragma once

#include "yagu/frame/room/room.h"

/* Start from `RoomNews news = {0}`. */
typedef struct {
    Match *told; /* the room's game, as far as it has been narrated */
    unsigned match_number;
    Member members[ROOM_CAPACITY];
    Phrase waiting;
    Phrase trouble;
    bool has_ended; /* a game that was played here, until the next answer */
    bool was_urgent;
    bool offered_claim;
    bool told_closing;
} RoomNews;

void room_news_add(RoomNews *news, const Room *room, Buffer *lines);
/* Only the game's part of it. */
void room_news_add_moves(RoomNews *news, const Room *room, Buffer *lines);
void room_news_free(RoomNews *news);

/* What is said of the last move, in a room or at this keyboard. */
void news_add_move(const Game *game, const Seen *seen, Buffer *lines);
