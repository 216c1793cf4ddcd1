/* Who sits where. It follows from a game's set-up, so old games have one too. */
#pragma once

#include "yagu/frame/game/game.h"

/* Who or what makes a move. */
typedef enum {
    PLAYER_NOBODY, /* the game is over */
    PLAYER_DEALER,
    PLAYER_CHANCE,
    PLAYER_KEYBOARD,
    PLAYER_COMPUTER,
    PLAYER_REMOTE,
    PLAYER_KINDS,
} PlayerKind;

typedef struct {
    Name name; /* empty for the one who is just "You", and for the plain "Computer" */
    PlayerKind player;
    Level level; /* of a computer */
    Name shown;  /* in place of `name`, which records keep, if a room's host has changed it */
} Occupant;

typedef struct {
    int count;
    Occupant seats[MAX_SEATS];
} Seating;

/* Fills an empty seating. Absent keys take defaults, as in GameRules.start. */
typedef Refusal SeatingReader(const Setup *setup, Seating *seating);

SeatingReader seating_alone;
/* The set-up's "players" if its "opponent" is "people", and otherwise the keyboard and then the
 * computer. The first takes two names, and the second up to TABLE_SEATS. */
SeatingReader seating_for_two;
SeatingReader seating_at_table;
/* The set-up's "names", with tabs between. Only its "seat" is at this machine. */
SeatingReader seating_in_room;

void seating_add(Seating *seating, PlayerKind player, Level level);
/* Up to `most` seats at the keyboard, from names of at most `limit` characters between commas. A
 * comma after a backslash is part of a name. */
Refusal seating_add_list(Seating *seating, const char *list, int limit, int most);
/* Exactly two. */
Refusal seating_add_pair(Seating *seating, const char *list);
/* 2 to `most` seats, named by the set-up's "players". Any but not all of them may be the computer,
 * which plays at `level`; when it has several, they are numbered. */
Refusal seating_add_players(Seating *seating, const Setup *setup, int most, Level level);
/* The set-up's "level", which is easy or strong. */
Refusal seating_read_level(const Setup *setup, Level *level);
/* False when the set-up's "players" are all people. */
bool seating_may_have_computer(const Setup *setup);
bool seating_means_computer(const char *name);

/* Adds a name to such a list, and takes one from it. */
void seating_join(Buffer *list, const char *name);
Phrase seating_listed_name(const char *list, Seat seat);
/* Moves the first in the set-up's list to the end, so that the next one starts. */
void seating_rotate(Setup *setup, const char *key);

/* Takes any seat that GameRules.to_move gives. */
PlayerKind seating_player(const Seating *seating, Seat seat);
/* The seat's name, or else "You" or "Computer". */
const char *seating_name(const Seating *seating, Seat seat);
int seating_count(const Seating *seating, PlayerKind player);
/* The first seat at the keyboard, which a game's own record follows. */
Seat seating_home(const Seating *seating);
