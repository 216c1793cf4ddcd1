#include "store.h"

#include "yagu/base/memory.h"
#include "yagu/frame/store/change.h"

#include <stdio.h>
#include <string.h>

#define IS_CLASSIC_DAILY "series = 'daily 3 1-9'"
#define AS_A_DAY "julianday(day) - 2440587.5"
/* Each part has an index that holds all it reads. */
#define FROM_KEPT_DAYS                                                                             \
    " FROM (SELECT day FROM matches WHERE series NOT NULL AND practice = 0 AND outcome NOT NULL"   \
    " UNION ALL SELECT day FROM puzzles WHERE day != '' AND outcome != 'open' AND late = 0"        \
    " UNION ALL SELECT day FROM choices WHERE late = 0)"

/* A row begins with the item, and then has the members of an ItemResult from `is_done` on. */
static void read_item(const Rows *rows, DayResult *result) {
    result->items[clamp_int((int)sql_int(rows, 0), 0, DAY_CHOICE)] =
        (ItemResult){true,
                     sql_int(rows, 1) != 0,
                     (int)sql_int(rows, 2),
                     sql_int(rows, 3) != 0,
                     sql_int(rows, 4) != 0,
                     sql_int(rows, 5)};
}

/* A Daily that is played after its day is stored as practice. The last row for an item stands: one
 * that is finished, then one that was in time, then the first. */
DayResult store_day(Store *store, Day day) {
    DayResult result = {.day = day};
    Phrase date = calendar_write(day);
    Rows rows = sql_select(
        store,
        "SELECT 0, outcome NOT NULL, iif(outcome = 'win', score, 0), assisted, practice, id"
        " FROM matches WHERE " IS_CLASSIC_DAILY " AND day = ?1"
        " AND (practice = 0 OR date(played_at / 1000000, 'unixepoch', 'localtime') > day)"
        " UNION ALL SELECT 1, outcome != 'open', iif(outcome = 'solved', misses + 1, 0), helped,"
        " late, 0 FROM puzzles WHERE rules = 'digits=3 range=1-9' AND day = ?1 AND day != ''"
        " UNION ALL SELECT 2, 1, points, 0, late, guess FROM choices WHERE day = ?1"
        " ORDER BY 2, 5 DESC, 6 DESC",
        SQL_VALUES(SQL_TEXT(date.text)));
    while (sql_next(&rows)) {
        read_item(&rows, &result);
    }
    result.keeps_streak = sql_select_int(store, "SELECT 1" FROM_KEPT_DAYS " WHERE day = ?",
                                         SQL_VALUES(SQL_TEXT(date.text))) != 0;
    return result;
}

void store_put_choice(Store *store, Day day, ItemResult choice) {
    change_save_one(store, "INSERT OR IGNORE INTO choices VALUES (?, ?, ?, ?)",
                    SQL_VALUES(SQL_TEXT(calendar_write(day).text), SQL_INT(choice.key),
                               SQL_INT(choice.figure), SQL_INT(choice.is_late)));
}

/* A row for each day that is over, the oldest first: the Day, and whether it counts. Days to come,
 * which a wrong clock or a journey west leaves behind, wait until they have come. */
static DayStreak count_streak(Rows rows, Day today) {
    DayStreak streak = {0};
    int64_t last = 0;
    for (; sql_next(&rows) && sql_int(&rows, 0) <= today; last = sql_int(&rows, 0)) {
        int before = sql_int(&rows, 0) == last + 1 ? streak.days : 0;
        streak.days = sql_int(&rows, 1) != 0 ? before + 1 : 0;
        streak.best = max_int(streak.best, streak.days);
    }
    sql_finish(&rows);
    streak.days = today > last + 1 ? 0 : streak.days;
    return streak;
}

DayStreak store_streak(Store *store, Day today) {
    const char *sql = "SELECT " AS_A_DAY ", 1" FROM_KEPT_DAYS " GROUP BY day ORDER BY day";
    return count_streak(sql_select(store, sql, SQL_NO_VALUES), today);
}

DayStreak store_series_streak(Store *store, const char *series, Day today) {
    Rows rows = sql_select(store,
                           "SELECT " AS_A_DAY ", outcome = 'win' FROM matches"
                           " WHERE series = ? AND practice = 0 AND outcome NOT NULL ORDER BY day",
                           SQL_VALUES(SQL_TEXT(series)));
    return count_streak(rows, today);
}

const char *const spread_labels[SPREAD_BARS] = {"1-3", "4", "5", "6", "7", "8+", "X"};

int spread_bar_of(int guesses) {
    return guesses == 0 ? SPREAD_LOST : clamp_int(guesses - SPREAD_FIRST, 0, SPREAD_LOST - 1);
}

Spread store_spread(Store *store) {
    Spread spread = {0};
    Rows rows =
        sql_select(store,
                   "SELECT iif(outcome = 'win', score, 0) FROM matches INDEXED BY dailies_kept"
                   " WHERE " IS_CLASSIC_DAILY " AND practice = 0 AND outcome NOT NULL",
                   SQL_NO_VALUES);
    while (sql_next(&rows)) {
        spread.bars[spread_bar_of((int)sql_int(&rows, 0))]++;
    }
    return spread;
}

void store_put_friends(Store *store, const DayResult *results, size_t count) {
    Change change = {0};
    for (size_t i = 0; i < count; i++) {
        const DayResult *result = &results[i];
        for (DayItem item = 0; item < DAY_ITEMS && result->name.text[0] != '\0'; item++) {
            ItemResult its = result->items[item];
            if (its.is_done) {
                change_add(&change, "REPLACE INTO friends VALUES (?, ?, ?, ?, ?, ?)",
                           SQL_VALUES(SQL_INT(result->day - DAY_ZERO), SQL_TEXT(result->name.text),
                                      SQL_INT(item), SQL_INT(its.figure), SQL_INT(its.helped),
                                      SQL_INT(its.is_late)));
            }
        }
    }
    if (change.count > 0) {
        change_save(store, change);
    }
}

DayResult *store_company(Store *store, Day first, int days, size_t *count) {
    size_t capacity = 0;
    DayResult *all = memory_grow(NULL, &capacity, (size_t)days, sizeof *all);
    for (*count = 0; *count < (size_t)days; ++*count) {
        all[*count] = store_day(store, first + (int)*count);
    }
    Rows rows = sql_select(store,
                           "SELECT item, 1, figure, helped, late, 0, number, name FROM friends"
                           " WHERE number BETWEEN ?1 AND ?1 + ?2 - 1 AND name COLLATE NOCASE NOT IN"
                           " (SELECT value FROM settings WHERE name = '" OWN_NAME_SETTING
                           "') ORDER BY number, name",
                           SQL_VALUES(SQL_INT(first - DAY_ZERO), SQL_INT(days)));
    while (sql_next(&rows)) {
        DayResult next = {.day = DAY_ZERO + (int)sql_int(&rows, 6)};
        snprintf(next.name.text, NAME_SIZE, "%s", sql_text(&rows, 7));
        const DayResult *last = &all[*count - 1];
        if (last->day != next.day || strcmp(last->name.text, next.name.text) != 0) {
            all = memory_grow(all, &capacity, *count + 1, sizeof *all);
            all[(*count)++] = next;
        }
        read_item(&rows, &all[*count - 1]);
    }
    return all;
}
