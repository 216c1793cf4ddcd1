#include "yagu/app/daily.h"

#include "yagu/base/i18n.h"
#include "yagu/store/records.h"
#include "yagu/words/baseball.h"

#include <time.h>

bool daily_is(const Setup *setup) {
    return setup_is(setup, "mode", "daily");
}

void daily_stamp(Setup *setup, Microseconds now) {
    time_t seconds = (time_t)(now / MICROSECONDS_PER_SECOND);
    struct tm local = {0};
    char day[DAY_SIZE] = "";
    tzset();
    strftime(day, sizeof day, "%Y-%m-%d", localtime_r(&seconds, &local));
    setup_put(setup, "day", day);
}

Phrase daily_series(const Setup *setup) {
    if (!daily_is(setup)) {
        return (Phrase){""};
    }
    return phrase("daily %s %s", setup_get(setup, "digits"), setup_get(setup, "range"));
}

void daily_add_report(const App *app, const Match *match, Buffer *lines) {
    if (!daily_is(&match->setup) || match->log.practice) {
        return;
    }
    baseball_add_share(match->state, lines);
    int days = store_day_streak(app->store, daily_series(&match->setup).text,
                                setup_get(&match->setup, "day"));
    if (days > 0) {
        buffer_linef(lines, tr_n("Daily streak: %d day", "Daily streak: %d days", days), days);
    }
}
