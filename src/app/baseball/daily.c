#include "yagu/app/baseball/daily.h"

#include "yagu/app/calendar.h"
#include "yagu/app/unfinished.h"
#include "yagu/base/i18n.h"
#include "yagu/store/streaks.h"
#include "yagu/words/baseball.h"

static bool daily_is(const Setup *setup) {
    return setup_is(setup, "mode", "daily");
}

static bool is_counted_daily(const Match *match) {
    return daily_is(&match->setup) && !match->log.practice;
}

void daily_stamp(Setup *setup, Microseconds now) {
    if (daily_is(setup)) {
        setup_put(setup, "day", calendar_day(now).text);
    }
}

Phrase daily_series(const Setup *setup) {
    if (!daily_is(setup)) {
        return (Phrase){""};
    }
    Shape shape;
    int outs = 0;
    baseball_read_shape(setup, &shape);
    baseball_read_outs(setup, &outs);
    return phrase("daily %s", baseball_daily_name(shape, outs).text);
}

/* The counted try on the set-up's day, or NO_MATCH. */
static MatchId find_try(const App *app, const Game *game, const Setup *setup, bool *finished) {
    MatchId tried =
        store_match_of_day(app->store, daily_series(setup).text, setup_get(setup, "day"), finished);
    const Match *ahead =
        tried != NO_MATCH ? unfinished_unsaved(app, game, (UnfinishedMatch){.id = tried}) : NULL;
    *finished = *finished || (ahead != NULL && match_is_over(ahead));
    return tried;
}

DailyStanding daily_standing(const App *app, const Game *game, Setup setup) {
    bool finished = false;
    daily_stamp(&setup, app->clock());
    return find_try(app, game, &setup, &finished) == NO_MATCH ? DAILY_UNTRIED
           : finished                                         ? DAILY_DONE
                                                              : DAILY_BEGUN;
}

Admission daily_admit(const App *app, const Match *match, bool may_resume) {
    bool finished = false;
    MatchId tried =
        is_counted_daily(match) ? find_try(app, match->game, &match->setup, &finished) : NO_MATCH;
    if (tried == NO_MATCH) {
        return (Admission){0};
    }
    if (finished) {
        return (Admission){NO_MATCH, true,
                           TR_LATER("You have played today's Daily, so this game is practice.")};
    }
    return may_resume
               ? (Admission){tried, false, TR_LATER("Continuing today's Daily.")}
               : (Admission){
                     NO_MATCH, true,
                     TR_LATER(
                         "Today's Daily is unfinished (see --resume), so this game is practice.")};
}

static DayStreak streak_today(const App *app, Setup setup) {
    daily_stamp(&setup, app->clock());
    return store_series_streak(app->store, daily_series(&setup).text, setup_get(&setup, "day"));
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

static void add_streak(const App *app, const Match *match, Buffer *lines) {
    int days = streak_today(app, match->setup).days;
    if (days > 0) {
        buffer_linef(lines, tr_n("Daily streak: %d day", "Daily streak: %d days", days), days);
    }
}

void daily_add_report(const App *app, const Match *match, Buffer *lines) {
    if (is_counted_daily(match)) {
        baseball_add_share(match->state, lines);
        add_streak(app, match, lines);
    }
}

Phrase daily_banner(const App *app, const Match *match) {
    Buffer lines = {0};
    if (is_counted_daily(match)) {
        add_streak(app, match, &lines);
        buffer_add(&lines, tr("Press c to copy your result."));
    }
    return phrase_take(&lines);
}
