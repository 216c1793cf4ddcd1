/* Dates, in the player's own time zone. */
#pragma once

#include "yagu/base/buffer.h"
#include "yagu/frame/store/matches.h"

#include <time.h>

/* A date, as the days since 1970-01-01. It belongs to no time zone. */
typedef int Day;

enum { WEEK_DAYS = 7 };

struct tm calendar_local(Microseconds when);
/* "2026-12-25". Dailies and daily puzzles are drawn from it and stored under it. */
Phrase calendar_day(Microseconds when);
Day calendar_day_of(Microseconds when);
struct tm calendar_date(Day day);
/* To and from the text of calendar_day. The second is false for a date that does not exist. */
Phrase calendar_write(Day day);
bool calendar_read(const char *text, Day *day);
/* Weeks begin on Monday. */
Day calendar_week_start(Day day);
/* The first day of the month that is `months` after that of `day`. */
Day calendar_month_start(Day day, int months);
/* The first moment of the day that is `days` after that of `when`. */
Microseconds calendar_midnight(Microseconds when, int days);
/* Whether a daily game can no longer count. One that runs over midnight has an hour to end in. */
bool calendar_is_too_late(const char *day, Microseconds now);
