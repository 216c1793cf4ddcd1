/* The rules last played on the full screen, for a game that has presets. Line mode never asks for
 * them, so that a script gets the same game every time. */
#pragma once

#include "yagu/app/session.h"

/* Keeps those of the game that has just begun. */
void last_rules_keep(const Session *session);
/* A game of a series counts once a day, so the game after it has only its house rules. */
void last_rules_leave_series(Session *session);
/* Makes them the next game's, unless options or the player have already chosen. */
void last_rules_recall(Session *session);
/* The last that were no preset, named as a preset's value is; empty if there were none. */
Phrase last_rules_own(const Session *session);
