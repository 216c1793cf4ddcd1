/* What a referee can do about the people in its room, each known by the name that is shown. */
#pragma once

#include "yagu/frame/room/room.h"

enum { MOST_PEOPLE = (int)ROOM_CAPACITY + (int)MOST_ENTRANTS };

typedef struct {
    Name names[MOST_PEOPLE];
    int count;
} People;

/* Adds the members, and then those who have left but are in the standings, unless it has them. */
void room_add_people(const Room *room, People *people);
/* Letter for letter if there is such a one, and else in any case. Empty if there is none. */
Name room_find_person(const Room *room, const char *typed);

/* These return why not, or nothing if it is done. */

Phrase room_rename(Room *room, Name person, const char *typed);
/* It also shuts the door, since the guest could come back under another name. */
Phrase room_remove(Room *room, Name person);
/* The guest takes over the name and the results of one who is away or has left. */
Phrase room_give_place(Room *room, Name person, const char *absentee);

/* Whether the last game is over, and this machine has everyone's moves in it. */
bool room_can_look_back(const Room *room);
/* A copy of that game with the person at the keyboard; NULL if they did not play in it. */
Match *room_game_of(const Room *room, Name person);
