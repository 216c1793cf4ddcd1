#include "overview.h"

#include "baseball/feature.h"
#include "daily.h"
#include "sharing.h"

#include "yagu/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { RANK_WIDTH = 3, POINTS_WIDTH = 5, ITEM_WIDTH = (DETAIL_WIDTH + 1) / DAY_ITEMS };

/* A day is a round, in which each entrant is placed by the points short of a perfect day. */
static int points_of(const Showing *showing) {
    return showing->field - showing->place;
}

/* Help is marked with a star, and what was late stands in brackets. */
static Phrase day_detail(const DayResult *result) {
    Buffer text = {0};
    for (DayItem item = 0; item < DAY_ITEMS; item++) {
        ItemResult its = result->items[item];
        Phrase figure =
            phrase(its.is_done && its.is_late ? "(%s%s)" : "%s%s", item_figure(result, item).text,
                   its.is_done && its.helped ? "*" : "");
        text_add_padded(&text, figure.text, ITEM_WIDTH, ALIGN_RIGHT);
    }
    return phrase_take(&text);
}

static Phrase week_detail(const Competition *week, const char *entrant) {
    Buffer text = {0};
    for (int round = 1; round <= WEEK_DAYS; round++) {
        const Showing *showing = competition_showing(week, entrant, round);
        buffer_addf(&text, "  %s", showing != NULL ? phrase("%d", points_of(showing)).text : "·");
    }
    return phrase_take(&text);
}

static void read_table(DayTable *table, Store *store, Day first, int days) {
    Competition competition = {.format = &(const Format){.points = points_of}};
    size_t count = 0;
    DayResult *results = store_company(store, first, days, &count);
    for (const DayResult *each = results; each < results + count; each++) {
        if (day_count_done(each) > 0) {
            competition_add(&competition, (Showing){each->day - first + 1, each->name, OUTCOME_DRAW,
                                                    DAY_POINTS - day_points(each), DAY_POINTS});
        }
    }
    table->standings = competition_table(&competition);
    for (int row = 0; row < table->standings.count; row++) {
        const char *entrant = table->standings.rows[row].entrant.text;
        const DayResult *its = results;
        while (strcmp(its->name.text, entrant) != 0) {
            its++;
        }
        snprintf(table->details[row], sizeof *table->details, "%.*s", 2 * DETAIL_WIDTH - 1,
                 (days == 1 ? day_detail(its) : week_detail(&competition, entrant)).text);
    }
    competition_free(&competition);
    free(results);
}

void overview_read(Overview *view, const App *app, Day day) {
    Day first = calendar_month_start(day, 0);
    view->today = day_today(app);
    view->month_days = calendar_month_start(day, 1) - first;
    view->first_weekday = first - calendar_week_start(first);
    for (int i = 0; i < view->month_days; i++) {
        view->month[i] = store_day(app->store, first + i);
    }
    view->result = view->month[day - first];
    ItemResult daily = view->result.items[DAY_DAILY];
    Match *match = daily.is_done ? match_load(app->store, &baseball_game, daily.key) : NULL;
    view->par = match != NULL ? daily_par(match) : 0;
    match_free(match);
    view->streak = store_streak(app->store, view->today);
    view->spread = store_spread(app->store);
    read_table(&view->tables[TABLE_DAY], app->store, day, 1);
    read_table(&view->tables[TABLE_WEEK], app->store, calendar_week_start(day), WEEK_DAYS);
}

Phrase overview_share(const Overview *view) {
    Phrase line = sharing_line(&view->result);
    return view->result.day == view->today && view->streak.days > 1
               ? phrase("%s\n%s", line.text, streak_words(view->streak.days).text)
               : line;
}

Phrase overview_month_name(const Overview *view) {
    struct tm date = calendar_date(view->result.day);
    Phrase name = {""};
    strftime(name.text, sizeof name.text, tr("%B %Y"), &date);
    return name;
}

const char *weekday_names(void) {
    return tr("Mo Tu We Th Fr Sa Su");
}

const char *day_mark(const DayResult *result) {
    return result->keeps_streak ? "●" : day_count_done(result) > 0 ? "○" : " ";
}

Phrase table_title(const Overview *view, TableKind kind) {
    Day day = view->result.day;
    return kind == TABLE_DAY
               ? phrase(tr("Friends on #%d"), day - DAY_ZERO)
               : phrase(tr("Week of %s"), calendar_write(calendar_week_start(day)).text);
}

static Phrase heading_detail(TableKind kind) {
    Buffer text = {0};
    for (DayItem item = 0; item < DAY_ITEMS && kind == TABLE_DAY; item++) {
        text_add_padded(&text, day_items[item].shared_as[i18n_language()], ITEM_WIDTH, ALIGN_RIGHT);
    }
    buffer_addf(&text, "%s", kind == TABLE_WEEK ? phrase(" %s", weekday_names()).text : "");
    return phrase_take(&text);
}

Phrase table_line(const Overview *view, TableKind kind, int row, int width) {
    const Standing *standing = &view->tables[kind].standings.rows[max_int(0, row)];
    const char *name = row < 0                             ? ""
                       : standing->entrant.text[0] != '\0' ? standing->entrant.text
                                                           : tr("You");
    int room = width - RANK_WIDTH - (DETAIL_WIDTH + 1) - POINTS_WIDTH;
    bool is_cut = text_width(name) > room;
    Buffer line = {0};
    buffer_addf(&line, "%2s ", row < 0 ? "" : phrase("%d", standing->rank).text);
    text_add_padded(
        &line, phrase("%.*s%s", (int)text_fit(name, room - is_cut), name, is_cut ? "…" : "").text,
        room, ALIGN_LEFT);
    buffer_add(&line, row < 0 ? heading_detail(kind).text : view->tables[kind].details[row]);
    text_add_padded(&line, row < 0 ? tr_in("day", "Pts") : phrase("%d", standing->points).text,
                    POINTS_WIDTH, ALIGN_RIGHT);
    return phrase_take(&line);
}
