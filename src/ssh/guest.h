/* One guest's program. It joins the room as any guest does, with its data in memory. */
#pragma once

#include "yagu/frame/match.h"

/* `replay_line` gives the command that shows a finished game elsewhere, or nothing. */
_Noreturn void guest_run(Phrase (*replay_line)(const Match *finished));
