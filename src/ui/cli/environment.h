/* What the environment, the saved settings and the general options add up to. */
#pragma once

#include "yagu/frame/app.h"
#include "yagu/ui/cli/arguments.h"

/* Opens the data folder, and puts the language and the locale into force. */
App environment_open_app(const Arguments *arguments);
