#pragma once

#include "yagu/app/session.h"
#include "yagu/line/console.h"

/* Lists the unfinished games and lets the player drop some, until one is chosen to continue or none
 * is left. False if the player quits instead, or the console stops. */
bool line_choose_unfinished(Console *console, Session *session);
