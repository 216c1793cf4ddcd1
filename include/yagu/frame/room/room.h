/* Playing friends on other machines. A room joins a session to the network: it seats people,
 * starts each game, passes moves both ways, and decides what a player may do. docs/network.md has
 * the protocol. Nothing here waits, except room_wait, room_catch_up and the goodbye. */
#pragma once

#include "yagu/frame/evening.h"
#include "yagu/frame/room/door.h"
#include "yagu/frame/session.h"
#include "yagu/frame/store/rooms.h"
#include "yagu/net/fault.h"
#include "yagu/net/invitation.h"
#include "yagu/net/message.h"
#include "yagu/net/watch.h"

/* After this long without the other side, it can be taken to have left for good. */
enum { CLAIM_AFTER_MS = 60000 };
enum { MOST_PLAYERS = 30, NO_CLOCK = -1, URGENT_SECONDS = 10 };

typedef enum {
    ROOM_CALLING, /* a guest who is not in yet */
    ROOM_WAITING, /* for a game to start */
    ROOM_PLAYING,
    ROOM_FINISHED, /* a game is over, and another can follow */
    ROOM_CLOSED,   /* none can: `fault` says why */
} RoomPhase;

typedef enum {
    ATTENDANCE_NONE,
    ATTENDANCE_AWAY,
    ATTENDANCE_HERE,
    ATTENDANCE_READY,
    ATTENDANCE_KINDS
} Attendance;

typedef struct {
    Name name;
    Attendance attendance;
    Name entrant; /* its name in the games, which a new one does not change */
} Member;

typedef struct RoomSide RoomSide;

/* Front ends read the members down to `fault`. */
struct Room {
    App *app;
    Session *session; /* its match is NULL before the first game */
    const LiveRules *live;
    const LiveMode *mode;
    Setup rules; /* empty until a guest has been told them */
    Invitation invitation;
    Door door;
    Member members[ROOM_CAPACITY]; /* by place; the host has the first */
    int own_place;
    Competition evening; /* with a referee: as it has announced it */
    Standings standings; /* of that */
    NetFault fault;      /* why the room has closed, or why a guest cannot reach it just now */

    StoredRoom stored;
    Competition games; /* this machine's own */
    RoomLock lock;
    const RoomSide *side;
    void *side_state;
    Milliseconds now;
    Milliseconds clock_lead;    /* of the time that it was last served with, over the real one */
    Milliseconds stalled_since; /* 0 unless the game is waiting on the other machine */
    Milliseconds starts_at;     /* 0 unless the next game is being counted down to */
    Seat timed;                 /* as LiveRules.on_the_clock had it after the last move */
    bool is_in;
    bool is_behind; /* it may have lost moves, and makes none until it has heard from the others */
    bool gives_up;  /* as soon as it is not */
    bool is_ready;
    bool is_leaving;
    bool said_goodbye;
    bool is_closed;
    bool was_resumed;
    bool has_ticket;
    bool unsaved;
};

/* What a host chooses: the mode, and then the rules. */
Fields room_rule_fields(void);
/* Checks a host's choices as the game would, and finds what --draws may script. */
Refusal room_check_rules(const Setup *given, DrawRange *draws);

/* The room is the app's, in `app->room`, until room_close. A `name` may be empty for the usual
 * one. These return NULL, with `*fault` set, if the port cannot be had. */
Room *room_host(App *app, const Setup *rules, const Address *listen, const Name *name,
                NetFault *fault);
/* Goes back to its own seat if this invitation has been used here before. */
Room *room_join(App *app, const Invitation *invitation, const Name *name);
/* For a guest who stores nothing, and whose token and key follow from a ticket. One who `is_back`
 * gets all its games from the host, like one whose data folder was put back to before the first. */
Room *room_join_by_ticket(App *app, const Invitation *invitation, const Name *name,
                          const Token *token, const Token *key, bool is_back);
Room *room_resume(App *app, const StoredRoom *stored, NetFault *fault);
/* After ROOM_LEAVE, waits a moment for the others to hear of it, and sees the game to its end. */
void room_say_goodbye(Room *room);
/* Says goodbye after ROOM_LEAVE, and otherwise only steps out. True if the room has been kept. */
bool room_close(Room *room);

typedef enum { ROOMS_ANY, ROOMS_FRESH, ROOMS_HOSTED, ROOMS_JOINED } RoomChoice;

/* The room to go back to. ROOMS_FRESH is for Continue, which has solo games to choose from too. */
bool room_find_waiting(App *app, RoomChoice choice, StoredRoom *stored);
/* The name that this player last went by; empty if none. */
Name room_remembered_name(App *app);
const char *room_usual_name(bool is_host);

void room_watch(const Room *room, Watch *watch);
/* Sleeps until the room has something to do or `input`, unless it is negative, can be read.
 * True in that case. */
bool room_wait(const Room *room, int input);
/* Waits a few seconds at most for a room that is behind to catch up. Returns whether it has. */
bool room_catch_up(Room *room);
/* Takes in what has arrived, makes the moves that need no person, and sends what is due. */
void room_serve(Room *room, Milliseconds now);

RoomPhase room_phase(const Room *room);
bool room_has_referee(const Room *room);
bool room_is_referee(const Room *room);
/* In people. */
int room_capacity(const Room *room);
bool room_is_host(const Room *room);
/* Whether this machine only looks on at the game, or before the first will only do so. */
bool room_is_watching(const Room *room);
/* Whether the last round of an evening or a series has been played. */
bool room_is_over(const Room *room);
/* In whole seconds, rounded up: until the next game, or 0; and what is left for the round or the
 * move, or NO_CLOCK. */
int room_countdown(const Room *room);
int room_time_left(const Room *room);
/* That clock, or else how long a race has lasted. */
int room_clock(const Room *room);
/* Whether the player here is to move, which they never are before the room has caught up. */
bool room_awaits_player(const Room *room);
/* Whether another machine's program owes a move, which it will make at once. */
bool room_awaits_program(const Room *room);
Attendance room_attendance_of(const Room *room, const char *name);
/* The other side, which for any guest is the host. */
const Member *room_rival(const Room *room);
/* For a game of this room, or a branch of one: gives its seats the names that they now go by. */
void room_show_names(const Room *room, Match *match);

/* The player's move. Front ends reach these two through play.h. */
Refusal room_play(Room *room, const char *move);
/* Whether room_play would take it. */
Refusal room_check(const Room *room, const char *move);

/* What a player can do besides moves. */
typedef enum {
    ROOM_START,     /* a game, by its referee, after a countdown */
    ROOM_HURRY,     /* the referee cuts that short */
    ROOM_TURN_DOOR, /* the referee shuts it to newcomers, or opens it again */
    ROOM_CALL_TIME, /* the referee ends it without waiting for the rest */
    ROOM_CLAIM,     /* a walkover, from someone who has gone while owing a move */
    ROOM_AGAIN,
    ROOM_LEAVE, /* for good, which resigns a game */
} RoomAction;

bool room_allows(const Room *room, RoomAction action);
/* False, doing nothing, unless it is allowed. */
bool room_do(Room *room, RoomAction action);
