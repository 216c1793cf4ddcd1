/* What makes a Daily daily: today's date, one counted try, and the streak. */
#pragma once

#include "yagu/app/app.h"
#include "yagu/app/match.h"
#include "yagu/store/records.h"

bool daily_is(const Setup *setup);
/* Puts the local date into the set-up. */
void daily_stamp(Setup *setup, Microseconds now);
/* Dailies with the same secrets form one series. Empty for any other game. */
Phrase daily_series(const Setup *setup);
/* A Daily's streak is of days, not of games. Any other record is left as it is. */
void daily_put_streak(const App *app, RuleSetRecord *record);
/* For a finished Daily, the lines to share and the streak; nothing for any other game. */
void daily_add_report(const App *app, const Match *match, Buffer *lines);
