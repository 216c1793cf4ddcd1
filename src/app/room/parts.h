/* What the files of a room share. */
#pragma once

#include "yagu/app/room.h"

/* All that differs between a host and a guest. */
struct RoomSide {
    void (*watch)(const Room *room, Watch *watch);
    void (*receive)(Room *room);
    /* Sends whatever the others have yet to hear. */
    void (*send)(Room *room);
    /* Whether the others have the last game to its end. */
    bool (*is_settled)(const Room *room);
    /* Whether anyone who is there has yet to hear that this side is leaving. */
    bool (*is_saying_goodbye)(const Room *room);
    void (*close)(Room *room);
};

/* stream.c: the part of a log that one other machine is told. Moves are counted from the start of
 * the game, so after a cut each side says how many it has, and the other goes on from there. */

typedef struct {
    bool is_open;
    Seat peer;
    int heard;    /* from the peer */
    int peer_has; /* when the stream was opened */
    int told;
    size_t next_entry;
    bool end_told;
} Stream;

Stream stream_open(const Match *match, Seat peer, int peer_has);
/* The next move to send, with `text` to hold its text; then, once the game is over, a HAVE. */
bool stream_next(Stream *stream, const Match *match, Message *message, Phrase *text);
/* Whether the peer has moves of this side that are no longer in the log, as after a power cut. */
bool stream_is_short(const Stream *stream, const Match *match);
/* Whether that is past mending. */
bool stream_is_out_of_step(const Stream *stream, const Match *match);

/* host.c and guest.c */

NetFault host_open(Room *room);
void host_start_game(Room *room);
NetFault guest_open(Room *room);

/* rules.c */

/* As they travel and are stored: "mode=derby digits=3 range=1-9". */
Phrase room_rules_text(const Setup *given);
/* False unless every rule is one that this version knows and allows. */
bool room_read_rules(const char *text, Setup *rules);

/* memory.c */

/* The stored room in which this player already has a seat for that code. */
bool room_find_seat(App *app, const RoomCode *code, const Name *name, StoredRoom *stored);
void room_remember_name(App *app, const Name *name);

/* status.c */

/* The whole state, secret and all; NULL before the first game. */
const Baseball *room_game(const Room *room);
bool room_is_in_a_game(const Room *room);
/* Whether a game of Versus is held up by the other machine. */
bool room_is_stalled(const Room *room);

/* game.c */

/* Brings back the stored room's game, if it has had one. False if that cannot be read. */
bool room_load_game(Room *room);
/* `names` has a line for each seat. False if the rules refuse them. */
bool room_begin_game(Room *room, int round, Seat own, const char *names);
/* A move of this machine's own, followed by any that it then owes. */
Refusal room_apply(Room *room, const char *move);
/* A move that the machine at `teller` has sent. False if it had no right to. */
bool room_take_move(Room *room, Seat teller, Seat seat, const char *move);
/* A player's move as it goes into the log here: a derby's host notes the time of each guess. */
Phrase room_stamp(const Room *room, const char *move);
/* Ends this side's part in a game, by resigning if it has not yet stopped. */
void room_withdraw(Room *room);
/* Ends the game here without another word from anyone, and the room with it. */
void room_end(Room *room, NetFault why, bool blames_rival);
/* Who is to blame for a move that does not fit, or a count that does not: the other side, unless
 * this one has been restarted and `stream` shows that it lost something. */
NetFault room_misfit(const Room *room, const Stream *stream, const Match *match);
/* The game and then the room, as far as they have changed. */
void room_save(Room *room);
