/* The day is #122, a Wednesday, and the Daily's secret is 932. */
#include "baseball/feature.h"
#include "baseball/today/daily.h"
#include "baseball/today/sharing.h"
#include "support/stage/scene.h"
#include "yagu/frame/session.h"

#include <stdlib.h>

static Microseconds then;

static Microseconds past_clock(void) {
    return then;
}

static void play_daily(App *app, Day day, Random *random) {
    Session *session = app_session(app, &baseball_game);
    for (daily_begin(app, day); session->phase == PHASE_GUESSING;) {
        session_step(session, WAIT_FOR_MOVE);
        session_play(
            session,
            baseball_game.rules->choose_move(session->seen.state, 0, LEVEL_EASY, random).text);
    }
    session_send(session, EVENT_BACK);
}

/* The Dailies of the last nine days, of which one was played a day late; and a chat. */
static void play_some_days(App *app) {
    Clock *clock = app->clock;
    Random random = random_from_seed(1);
    app->clock = past_clock;
    for (int ago = 9; ago > 0; ago--) {
        then = calendar_midnight(clock(), (ago == 7) - ago) + 43200LL * MICROSECONDS_PER_SECOND;
        play_daily(app, calendar_day_of(clock()) - ago, &random);
    }
    app->clock = clock;
    Chat chat = sharing_read("Ann: yagu #121 Daily 4 · Puzzle 1 · Choice 2/3\n"
                             "Ann: yagu #122 Daily 6 · Puzzle 2 (help) · Choice 3/3\n"
                             "민준: yagu #122 Daily 5 · Puzzle X · Choice -",
                             day_today(app));
    store_put_friends(app->store, chat.results, chat.count);
    free(chat.results);
}

#define DAILY "123<Enter>456<Enter>932<Enter>"
#define WHOLE_DAY DAILY "<Enter>gy<Enter>123<Enter><Enter>"

static const Scene daily_done = {.command = "", .keys = "d" DAILY, .arrange = play_some_days};

static const Scene today[] = {
    {"daily-seen-again", "", "d", .earlier = &daily_done},
    {"title-standings", "", "d123<Enter>124<Enter>125<Enter>126<Enter>932<Enter><Esc>",
     .arrange = play_some_days},
    {"choice", "", "b1", .every_size = true},
    {"choice-made", "", "b123<Enter>"},
    {"day-done", "today", WHOLE_DAY, .every_size = true, .stores_large = true,
     .arrange = play_some_days},
    {"missed-day", "", "t<Up><Tab><Tab>", .arrange = play_some_days},
    {"day-shared", "today", WHOLE_DAY "c", .hides = "932"},
};

AREA(today)
