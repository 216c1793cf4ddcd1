/* Dates, in the player's own time zone. */
#pragma once

#include "yagu/base/buffer.h"
#include "yagu/store/matches.h"

#include <time.h>

struct tm calendar_local(Microseconds when);
/* "2026-12-25". Dailies and daily puzzles are drawn from it and stored under it. */
Phrase calendar_day(Microseconds when);
