/* A day in line mode. */
#pragma once

#include "overview.h"

#include "yagu/ui/line/console.h"

/* Plays what is left of it, until the player leaves, and then says how it stands. */
void today_talk(Console *console, Day day);
void today_add_summary(Buffer *lines, const App *app, const Overview *view);
void today_add_calendar(Buffer *lines, const Overview *view);
void today_add_tables(Buffer *lines, const Overview *view);
