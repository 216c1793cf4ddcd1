/* The full-screen front end. */
#pragma once

#include "yagu/app/app.h"

/* Runs until the player leaves. False, having touched nothing, if the terminal cannot do it. */
bool tui_run(App *app, const Launch *launch);
