#pragma once

#include "yagu/app/progress/accuracy.h"
#include "yagu/line/console.h"

/* `kind` is as in drill_round_open. */
void drills_play_round(Console *console, Mistake kind);
