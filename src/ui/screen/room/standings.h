/* An evening's table, and its podium. */
#pragma once

#include "yagu/frame/room/room.h"
#include "yagu/ui/screen/core/pane.h"

#include <limits.h>

enum { OWN_PAGE = INT_MIN };

/* A page of it, or with OWN_PAGE the part around the player here. */
void standings_draw(const Room *room, int page, Pane pane);
void podium_draw(const Standings *standings, Pane pane);
