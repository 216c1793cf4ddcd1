#include "yagu/app/calendar.h"

struct tm calendar_local(Microseconds when) {
    time_t seconds = (time_t)(when / MICROSECONDS_PER_SECOND);
    struct tm local = {0};
    tzset(); /* localtime_r need not notice that the zone has changed */
    localtime_r(&seconds, &local);
    return local;
}

Phrase calendar_day(Microseconds when) {
    struct tm local = calendar_local(when);
    Phrase day = {""};
    strftime(day.text, sizeof day.text, "%Y-%m-%d", &local);
    return day;
}
