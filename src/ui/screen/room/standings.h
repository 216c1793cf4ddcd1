/* An evening's table, and its podium. */
#pragma once

#include "yagu/frame/room/room.h"
#include "yagu/ui/screen/core/pane.h"

#include <limits.h>

enum { OWN_PAGE = INT_MIN };

/* A page of it, or with OWN_PAGE the part around the player here. */
void standings_draw(const Room *room, int page, Pane pane);
/* Of a panel in which no name is cut short. */
int standings_width(const Room *room);
void podium_draw(const Standings *standings, Pane pane);
