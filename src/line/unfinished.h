#pragma once

#include "yagu/app/session.h"
#include "yagu/line/console.h"

/* Lists the unfinished games and lets the player drop some. True once one is chosen to continue;
 * false when none is left or the console has stopped. */
bool line_choose_unfinished(Console *console, Session *session);
