#include "daily.h"

#include "baseball/feature.h"
#include "baseball/solver/advice.h"
#include "baseball/words/baseball.h"

#include "yagu/frame/session.h"

#include <string.h>

typedef enum { DAILY_UNTRIED, DAILY_BEGUN, DAILY_DONE } DailyStanding;

static bool daily_is(const Setup *setup) {
    Mode mode;
    baseball_read_mode(setup, &mode);
    return mode.keeper == KEEPER_CALENDAR;
}

bool daily_is_counted(const Match *match) {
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

/* The counted try on the set-up's day. One that waits to be saved is ahead of the store. */
static DailyStanding find_try(const App *app, const Setup *setup, UnfinishedMatch *tried) {
    Phrase series = daily_series(setup);
    const char *day = setup_get(setup, "day");
    size_t cursor = 0;
    for (const Match *match; (match = backlog_next(app->store, &match_saver, &cursor)) != NULL;) {
        if (daily_is_counted(match) && setup_is(&match->setup, "day", day) &&
            strcmp(daily_series(&match->setup).text, series.text) == 0) {
            *tried = (UnfinishedMatch){match->log.id, match->played_at};
            return match_is_over(match) ? DAILY_DONE : DAILY_BEGUN;
        }
    }
    bool finished = false;
    *tried = (UnfinishedMatch){.id = store_match_of_day(app->store, series.text, day, &finished)};
    return tried->id == NO_MATCH ? DAILY_UNTRIED : finished ? DAILY_DONE : DAILY_BEGUN;
}

Admission daily_admit(const App *app, const Match *match, bool may_resume) {
    UnfinishedMatch tried = {0};
    DailyStanding standing =
        daily_is_counted(match) ? find_try(app, &match->setup, &tried) : DAILY_UNTRIED;
    if (standing == DAILY_UNTRIED) {
        return (Admission){0};
    }
    if (standing == DAILY_BEGUN && may_resume) {
        return (Admission){tried, .resumes = true, .notice = TR_LATER("Continuing today's Daily.")};
    }
    return (Admission){
        .is_practice = true,
        .notice =
            standing == DAILY_DONE
                ? TR_LATER("You have played today's Daily, so this game is practice.")
                : TR_LATER(
                      "Today's Daily is unfinished (see --resume), so this game is practice.")};
}

static Setup classic_daily(void) {
    Setup setup = {0};
    setup_put(&setup, "mode", "daily");
    return fields_complete(baseball_words.fields, &setup);
}

/* Today's begins as any game does. The frame makes that of an earlier day practice, and so late. */
void daily_begin(App *app, Day day) {
    Session *session = app_session(app, &baseball_game);
    ItemResult tried = store_day(app->store, day).items[DAY_DAILY];
    bool is_past = day < day_today(app);
    Match *match =
        is_past || tried.is_done ? match_load(app->store, &baseball_game, tried.key) : NULL;
    Setup usual = session->setup;
    session->setup = classic_daily();
    if (match == NULL && is_past) {
        setup_put(&session->setup, "day", calendar_write(day).text);
        match = match_new(&baseball_game, &session->setup, random_next(&app->seeds));
    }
    session_enter(session);
    session->may_resume = true;
    if (match != NULL) {
        session_adopt(session, match);
    } else {
        session_send(session, EVENT_START);
    }
    session->setup = usual;
}

bool daily_is_of_day(const App *app, const Match *match, Day *day) {
    Setup classic = classic_daily();
    return strcmp(daily_series(&match->setup).text, daily_series(&classic).text) == 0 &&
           calendar_read(setup_get(&match->setup, "day"), day) &&
           (!match->log.practice ||
            (match->log.id != NO_MATCH &&
             store_day(app->store, *day).items[DAY_DAILY].key == match->log.id));
}

int daily_par(const Match *match) {
    enum { LONGEST_GAME = 16 };
    const Baseball *game = match->state;
    const Batter *batter = &game->batters[SEAT_FIRST];
    if (batter->clue_count == 0) {
        return 0;
    }
    Clue clues[LONGEST_GAME] = {game->clues[0]};
    Situation so_far = {game->shape, clues, 1, .hard = game->hard};
    Advice advice;
    while (so_far.count < LONGEST_GAME &&
           !code_equal(clues[so_far.count - 1].guess, batter->target)) {
        if (advice_find(so_far, EFFORT_QUICK, NULL, &advice) != SOLVER_OK) {
            return 0;
        }
        clues[so_far.count++] = (Clue){advice.guess, code_score(batter->target, advice.guess)};
    }
    return (int)so_far.count;
}

void daily_put_streak(const App *app, RuleSetRecord *record) {
    Setup setup;
    setup_read(&setup, ' ', record->rule_set);
    if (daily_is(&setup)) {
        DayStreak streak =
            store_series_streak(app->store, daily_series(&setup).text, day_today(app));
        record->streak = streak.days;
        record->best_streak = streak.best;
    }
}

Phrase daily_banner(const App *app, const Match *match) {
    bool is_of_day = daily_is_of_day(app, match, &(Day){0});
    if (!is_of_day && !daily_is_counted(match)) {
        return (Phrase){""};
    }
    Buffer lines = {0};
    int days = store_streak(app->store, day_today(app)).days;
    int par = is_of_day ? daily_par(match) : 0;
    if (days > 0) {
        buffer_linef(&lines, tr_n("Daily streak: %d day", "Daily streak: %d days", days), days);
    }
    buffer_addf(&lines, "%s%s%s", par > 0 ? phrase(tr("Par %d"), par).text : "",
                par > 0 ? " · " : "", countdown_words(app).text);
    return phrase_take(&lines);
}

void daily_add_report(const App *app, const Match *match, Buffer *lines) {
    if (daily_is_counted(match)) {
        baseball_add_share(match->state, lines);
    }
    Phrase banner = daily_banner(app, match);
    buffer_addf(lines, "%s%s", banner.text, banner.text[0] != '\0' ? "\n" : "");
    if (daily_is_of_day(app, match, &(Day){0})) {
        Spread spread = store_spread(app->store);
        buffer_addf(lines, "%s:", tr("Your Dailies by guesses"));
        for (int bar = 0; bar < SPREAD_BARS; bar++) {
            buffer_addf(lines, " [%s] %d%s", spread_labels[bar], spread.bars[bar],
                        bar == SPREAD_LOST ? "\n" : " ");
        }
    }
}
