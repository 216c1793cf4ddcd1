#pragma once

#include "yagu/line/console.h"

/* Plays in the app's room until it is left or closed. */
void line_room(Console *console);
