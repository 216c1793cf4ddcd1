/* What the files of a room share. */
#pragma once

#include "yagu/frame/room/room.h"

enum { MOST_LOST_ROUNDS = 1000, MOST_ROUNDS = 1000, SECOND_MS = 1000, TENTH_MS = 100 };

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

/* stream.c: one game between this machine and one other. Each side opens by saying how many of the
 * other's moves it has heard and how many it has to tell. From those counts the other knows which
 * of its own to send, and which to give back to a side that has lost them. */

typedef struct {
    int heard;
    int told;
} MoveCounts;

typedef enum {
    STREAM_UNOPENED, /* the other side has yet to give its counts */
    STREAM_SHORT,    /* it has heard moves of this side's that are not back yet */
    STREAM_AGREED,
    STREAM_FORKED, /* the two logs are not of the same game */
} StreamStage;

typedef struct {
    int round;
    Seat peer;
    Match *earlier; /* from the store, if the room has gone on to another round */
    StreamStage stage;
    MoveCounts said; /* by this side, in its opening */
    MoveCounts theirs;
    Token their_check;
    size_t next_step; /* two for each entry of the log: giving it back, and telling it */
    MoveCounts passed;
    bool end_told;
} Stream;

/* Forgets the game that it was about. Round 0 is none. */
void stream_turn_to(Stream *stream, int round);
/* NULL if this machine does not have that game. */
const Match *stream_match(const Room *room, Stream *stream);
/* Whether that may be only because the store cannot be read just now. */
bool stream_is_unreadable(const Room *room, Stream *stream);
/* This side's MESSAGE_ROUND, with `names` to hold its text. */
Message stream_opening(const Room *room, Stream *stream, Seat peer, Buffer *names);
void stream_open(Room *room, Stream *stream, const Message *opening);
/* Moves the stage on, as far as the log now allows. */
void stream_compare(Room *room, Stream *stream);
/* Whether this side has all that the other had when it opened. */
bool stream_is_level(const Room *room, Stream *stream);
/* A MESSAGE_MOVE or a MESSAGE_BACK. False if it breaks the rules. */
bool stream_take(Room *room, Stream *stream, const Message *message);
/* The next move to send, with `text` to hold its text; and at the end a MESSAGE_HAVE. */
bool stream_next(const Room *room, Stream *stream, Message *message, Phrase *text);

/* host.c and guest.c */

NetFault host_open(Room *room);
NetFault guest_open(Room *room);

/* rules.c */

/* As they travel and are stored: a rule set's name. */
Phrase room_rules_text(const Setup *given);
/* The first, for one that is unknown. */
const LiveMode *room_mode_of(const Setup *rules);
/* A game's set-up, from complete rules. `names` has a line for each seat, a latecomer's too. */
bool room_make_setup(const Setup *rules, Seat own, const char *names, Setup *setup);
/* False unless every rule is one that this version knows and allows. */
bool room_read_rules(const char *text, Setup *rules);

/* memory.c */

/* The stored room in which this player already has a seat for that code. */
bool room_find_seat(App *app, const RoomCode *code, const Name *name, StoredRoom *stored);
void room_remember_name(App *app, const Name *name);

/* status.c */

/* The whole state; NULL before the first game. */
const void *room_state(const Room *room);
bool room_is_in_a_game(const Room *room);
/* Whether the game that is going on is that round's. */
bool room_is_playing(const Room *room, int round);
Seat room_own_seat(const Room *room);
/* SEAT_NOBODY if there is none, or no match. */
Seat seat_named(const Match *match, const char *entrant);
/* Those that every machine has: all but a latecomer's own. */
int shared_seats(const Match *match);
/* Whether a game of two is held up by the other machine; and whether for a minute now. */
bool room_is_stalled(const Room *room);
bool room_has_waited(const Room *room);

/* clock.c */

/* After each move: a new turn of a game of two starts the clock again. */
void room_follow_clock(Room *room);
bool room_is_out_of_time(const Room *room);
/* In tenths of a second, as it travels. */
int room_time_gone(const Room *room);
void room_set_time_gone(Room *room, int tenths);
void room_watch_clock(const Room *room, Watch *watch);

/* results.c */

/* Reads what is stored, once the rules are known. */
void room_open_results(Room *room);
/* A MESSAGE_RESULT, with `lines` to hold its text. */
Message result_message(const Competition *competition, int round, Buffer *lines);
/* Makes it part of the evening, in place of what that round had. False if it is malformed. */
bool room_take_result(Room *room, const Message *result);

/* game.c */

/* Brings back the stored room's game, if it has had one. False if that cannot be read. */
bool room_load_game(Room *room);
/* `names` has a line for each seat, and `own` may be the one after them. False if the rules refuse
 * them. The room is then behind, since the others may have moves of that game. */
bool room_begin_game(Room *room, int round, Seat own, const char *names);
/* Ends being behind, and makes the moves that were waiting for that. */
void room_go_on(Room *room);
/* A move of this machine's own, followed by any that it then owes. */
Refusal room_apply(Room *room, const char *move);
/* Resigns. A referee who is leaving also calls it off. */
void room_withdraw(Room *room);
/* A move that the machine at `teller` has sent, and one of this machine's own that has been given
 * back. False if that cannot be. */
bool room_take_move(Room *room, Seat teller, Seat seat, const char *move);
bool room_take_back(Room *room, Seat seat, const char *told);
/* A move of the player's own, as it goes into the log. */
Refusal room_stamp(const Room *room, const char *move, Phrase *logged);
/* The game and then the room, as far as they have changed. */
void room_save(Room *room);

/* ending.c */

/* Whose doing it is that a game cannot go on. */
typedef enum { BLAME_NOBODY, BLAME_ABSENCE, BLAME_FOUL } Blame;

/* Ends the game here without another word from anyone: with no result, unless it is settled. */
void room_part(Room *room);
/* Ends the game, with a walkover if `blame` allows one, and the room with it. */
void room_end(Room *room, NetFault why, Blame blame);
/* The store still has those games as open, or lacks them, and the others will not be there to tell
 * their ends. So they are marked on leaving, and lost again on coming back. */
void room_mark_unsaved_losses(const Room *room);
void room_restore_losses(Room *room);
