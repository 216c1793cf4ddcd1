/* What a referee can do about the people in its room. */
#pragma once

#include "yagu/frame/room/room.h"

/* These return why not, or nothing if it is done. */

Phrase room_rename(Room *room, int place, const char *typed);
/* It also shuts the door, since the guest could come back under another name. */
Phrase room_remove(Room *room, int place);
/* The guest takes over the name and the results of one who is absent. */
Phrase room_give_place(Room *room, int place, const char *absentee);
/* Those who are away or have left, up to MOST_ENTRANTS. Returns how many. */
int room_list_absent(const Room *room, Name *names);

/* Whether the last game is over, and this machine has everyone's moves in it. */
bool room_can_look_back(const Room *room);
/* A copy of that game with the member at the keyboard; NULL if they did not play in it. */
Match *room_game_of(const Room *room, int place);
