/* The full screen as one day turns into the next. */
#include "baseball/feature.h"
#include "baseball/rules/baseball.h"
#include "baseball/screens.h"
#include "baseball/today/overview.h"
#include "support/keys.h"
#include "support/test.h"
#include "ui/screen/core/ui.h"
#include "yagu/ui/screen/screens.h"

#include <curses.h>
#include <stdlib.h>

static const Microseconds midnight = 1798502400LL * MICROSECONDS_PER_SECOND; /* 2026-12-29 */
static Microseconds now;
static App app;
static Ui ui;

static Microseconds test_clock(void) {
    return now;
}

static void open_title(void) {
    setenv("TZ", "UTC", 1);
    now = midnight - 1;
    FILE *nowhere = fopen("/dev/null", "r+");
    ck_assert_ptr_nonnull(newterm(NULL, nowhere, nowhere));
    app = app_open(scratch_path("data").text, 1, test_clock);
    app.settings.values[SETTING_ANIMATION] = false;
    ui_open(&ui, &app);
    title_screen_open(&ui);
}

static void close_title(void) {
    ui_close(&ui);
    app_close(&app);
    endwin();
}

static void press(const char *keys) {
    enum { PAUSE_MS = 1000 };
    while (*keys != '\0') {
        ui.now += PAUSE_MS;
        ui_update(&ui);
        ui_press(&ui, (Key){.code = (CodePoint)keys_take(&keys).code});
    }
    ui_update(&ui);
}

static int count_ticks(void) {
    ui_update(&ui);
    ui_draw(&ui);
    int count = 0;
    for (int i = 0; i < LINES * COLS; i++) {
        cchar_t cell;
        count += mvwin_wch(newscr, i / COLS, i % COLS, &cell) == OK && cell.chars[0] == L'✓';
    }
    return count;
}

TEST(the_ticks_on_the_title_go_at_midnight) {
    open_title();
    press("dgy<Enter>gy<Enter>123<Enter><Enter><Esc>");
    ck_assert_int_eq(count_ticks(), 3);
    now = midnight;
    ck_assert_int_eq(count_ticks(), 0);
    close_title();
}

static void paste(const char *text) {
    ui_update(&ui);
    ui_press(&ui, (Key){.code = PRESS_PASTE, .text = text});
}

TEST(a_chat_pasted_on_the_title_is_kept_and_a_bare_result_asks_for_its_name) {
    open_title();
    paste("yagu #1093 Daily 9 · Puzzle - · Choice -\nAnn: yagu #1093 Daily 4 · Puzzle 1 · Choice "
          "3/3\n"
          "Cy: yagu #1093 Daily 5 · Puzzle 1 · Choice 3/3");
    press("Bo<Enter>icy<Enter>");
    Overview view;
    overview_read(&view, &app, day_today(&app));
    const Standings *table = &view.tables[TABLE_DAY].standings;
    ck_assert_int_eq(table->count, 2);
    ck_assert(standings_find(table, "Ann").points == 9 && standings_find(table, "Bo").points == 1);
    close_title();
}

TEST(the_days_page_turns_over_at_midnight) {
    open_title();
    press("t");
    now = midnight;
    press("b123<Enter>");
    ck_assert(store_day(app.store, day_today(&app)).items[DAY_CHOICE].is_done);
    close_title();
}

TEST(assists_that_were_left_on_do_not_mark_the_daily) {
    open_title();
    const Session *session = app_session(&app, &baseball_game);
    press("1a<Esc>");
    now = midnight;
    press("d123<Enter>");
    const Baseball *game = session->match->state;
    ck_assert(game->mode.keeper == KEEPER_CALENDAR && game->batters[SEAT_FIRST].clue_count == 1);
    ck_assert(app.settings.values[setting_named("assists")] && !game->assisted);
    close_title();
}
