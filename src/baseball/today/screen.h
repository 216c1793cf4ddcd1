/* Today on the full screen, as the title and the Daily's ending meet it. */
#pragma once

#include "day.h"

#include "yagu/ui/screen/onward.h"
#include "yagu/ui/screen/widgets/chart.h"

/* DAY_ITEMS opens the day's own page, with the calendar. */
void today_open(Ui *ui, Day day, DayItem item);
/* Opens that page if the text holds friends' results. */
bool today_take_paste(Ui *ui, const char *text);
/* For the ending of a day's Daily: where it leads, and the player's guesses. Else nothing. */
Onward today_after_daily(const Session *session, Chart *guesses);
