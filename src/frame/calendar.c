#include "yagu/frame/calendar.h"

#include <string.h>

enum { NOON = 12, QUARTER_HOUR = 15 * 60, HOUR = 60 * 60, DAY_SECONDS = 24 * HOUR };

struct tm calendar_local(Microseconds when) {
    time_t seconds = (time_t)(when / MICROSECONDS_PER_SECOND);
    struct tm local = {0};
    tzset(); /* localtime_r need not notice that the zone has changed */
    localtime_r(&seconds, &local);
    return local;
}

static Day day_of_date(struct tm date) {
    struct tm midnight = {.tm_year = date.tm_year, .tm_mon = date.tm_mon, .tm_mday = date.tm_mday};
    return (Day)(timegm(&midnight) / DAY_SECONDS);
}

Day calendar_day_of(Microseconds when) {
    return day_of_date(calendar_local(when));
}

Phrase calendar_day(Microseconds when) {
    return calendar_write(calendar_day_of(when));
}

struct tm calendar_date(Day day) {
    struct tm date = {0};
    gmtime_r(&(time_t){(time_t)day * DAY_SECONDS}, &date);
    return date;
}

Phrase calendar_write(Day day) {
    struct tm date = calendar_date(day);
    Phrase text = {""};
    strftime(text.text, sizeof text.text, "%Y-%m-%d", &date);
    return text;
}

bool calendar_read(const char *text, Day *day) {
    struct tm date = {0};
    const char *rest = strptime(text, "%Y-%m-%d", &date);
    *day = day_of_date(date);
    return rest != NULL && *rest == '\0' && calendar_date(*day).tm_mday == date.tm_mday;
}

Day calendar_week_start(Day day) {
    return day - wrap_int(calendar_date(day).tm_wday - 1, WEEK_DAYS);
}

Day calendar_month_start(Day day, int months) {
    struct tm date = calendar_date(day);
    return day_of_date(
        (struct tm){.tm_year = date.tm_year, .tm_mon = date.tm_mon + months, .tm_mday = 1});
}

/* Where the clocks change at 00:00, a day has no midnight or two, so it is found from noon. */
Microseconds calendar_midnight(Microseconds when, int days) {
    struct tm today = calendar_local(when);
    struct tm noon = {.tm_year = today.tm_year,
                      .tm_mon = today.tm_mon,
                      .tm_mday = today.tm_mday + days,
                      .tm_hour = NOON,
                      .tm_isdst = -1};
    time_t start = mktime(&noon);
    for (struct tm earlier; localtime_r(&(time_t){start - QUARTER_HOUR}, &earlier) != NULL &&
                            earlier.tm_mday == noon.tm_mday;) {
        start -= QUARTER_HOUR;
    }
    return (Microseconds)start * MICROSECONDS_PER_SECOND;
}

bool calendar_is_too_late(const char *day, Microseconds now) {
    return strcmp(calendar_day(now - (Microseconds)HOUR * MICROSECONDS_PER_SECOND).text, day) > 0;
}
