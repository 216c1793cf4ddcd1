/* What can be typed in a room besides moves. */
#pragma once

#include "yagu/frame/room/room.h"
#include "yagu/ui/line/console.h"

/* False for an answer that is the game's business. */
bool room_command_take(Console *console, Room *room, const char *answer);
