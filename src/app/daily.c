#include "yagu/app/daily.h"

#include "yagu/base/i18n.h"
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

static DayStreak streak_today(const App *app, Setup setup) {
    daily_stamp(&setup, app->clock());
    return store_day_streak(app->store, daily_series(&setup).text, setup_get(&setup, "day"));
}

void daily_put_streak(const App *app, RuleSetRecord *record) {
    Setup setup;
    setup_read(&setup, ' ', record->rule_set);
    if (daily_is(&setup)) {
        DayStreak streak = streak_today(app, setup);
        record->streak = streak.days;
        record->best_streak = streak.best;
    }
}

void daily_add_report(const App *app, const Match *match, Buffer *lines) {
    if (!daily_is(&match->setup) || match->log.practice) {
        return;
    }
    baseball_add_share(match->state, lines);
    int days = streak_today(app, match->setup).days;
    if (days > 0) {
        buffer_linef(lines, tr_n("Daily streak: %d day", "Daily streak: %d days", days), days);
    }
}
