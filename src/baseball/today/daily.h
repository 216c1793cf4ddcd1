/* What makes a Daily daily: its date, one counted try, and its ending. All but the last four are
 * GameHooks, and do nothing in any other mode. */
#pragma once

#include "store.h"

void daily_stamp(Setup *setup, Microseconds now);
/* Dailies with the same secrets form one series. */
Phrase daily_series(const Setup *setup);
Admission daily_admit(const App *app, const Match *match, bool may_resume);
void daily_add_report(const App *app, const Match *match, Buffer *lines);
Phrase daily_banner(const App *app, const Match *match);
/* In the records, a Daily's streak is of days that were won, not of games. */
void daily_put_streak(const App *app, RuleSetRecord *record);

bool daily_is_counted(const Match *match);
/* Whether the finished match is the one that stands for a day, in time or late; and that day. */
bool daily_is_of_day(const App *app, const Match *match, Day *day);
/* The guesses that perfect play takes for that secret after the same first; 0 without a first. */
int daily_par(const Match *match);
/* Puts the day's classic Daily into baseball's session: new, as it was left, or finished. */
void daily_begin(App *app, Day day);
