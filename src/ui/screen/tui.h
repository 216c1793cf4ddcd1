/* The full-screen front end. */
#pragma once

#include "yagu/ui/launch.h"

typedef enum { TUI_RAN, TUI_UNKNOWN_TERMINAL, TUI_NO_CURSOR_ADDRESSING } TuiOutcome;

/* Runs until the player leaves. If the terminal cannot do it, nothing has been touched. */
TuiOutcome tui_run(App *app, const Launch *launch);
