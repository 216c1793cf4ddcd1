/* Progress and drills, in line mode and in `yagu stats`. */
#pragma once

#include "progress.h"

#include "yagu/ui/line/console.h"

/* Adds nothing before the first game. */
void progress_add_text(Buffer *text, const Progress *progress, const char *indent);
/* Analyses every game that is left, however long that takes, and offers the drill. */
void progress_line_run(Console *console);
void drills_line_run(Console *console);
/* `kind` is as in drill_round_open. */
void drills_play_round(Console *console, Mistake kind);
