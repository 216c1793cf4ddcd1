#include "day.h"

enum { GUESSES_FOR_THREE = 4, GUESSES_FOR_TWO = 6 };

// clang-format off
const ItemWords day_items[DAY_ITEMS] = {
    {'d', "daily", TR_LATER_IN("title", "Daily"),
     TR_LATER("One secret a day, the same for all."), {"Daily", "숫자"}},
    {'p', "puzzle", TR_LATER_IN("title", "Puzzle"),
     TR_LATER("A few clues, and one number fits."), {"Puzzle", "퍼즐"}},
    {'b', "choice", TR_LATER_IN("title", "Choice"),
     TR_LATER("One position: find the best guess."), {"Choice", "선택"}},
};
// clang-format on

Day day_today(const App *app) {
    return calendar_day_of(app->clock());
}

int item_points(const DayResult *result, DayItem item) {
    int figure = result->items[item].figure;
    if (figure == 0 || item == DAY_CHOICE) {
        return figure;
    }
    int dropped =
        item == DAY_PUZZLE ? figure - 1 : (figure > GUESSES_FOR_THREE) + (figure > GUESSES_FOR_TWO);
    return result->items[item].helped ? 1 : max_int(1, ITEM_POINTS - dropped);
}

int day_points(const DayResult *result) {
    int points = 0;
    for (DayItem item = 0; item < DAY_ITEMS; item++) {
        points += result->items[item].is_late ? 0 : item_points(result, item);
    }
    return points;
}

int day_count_done(const DayResult *result) {
    const ItemResult *items = result->items;
    return items[DAY_DAILY].is_done + items[DAY_PUZZLE].is_done + items[DAY_CHOICE].is_done;
}

DayItem day_next_item(const DayResult *result, DayItem first) {
    for (DayItem step = 0; step < DAY_ITEMS; step++) {
        if (!result->items[(first + step) % DAY_ITEMS].is_done) {
            return (first + step) % DAY_ITEMS;
        }
    }
    return DAY_ITEMS;
}

Phrase item_figure(const DayResult *result, DayItem item) {
    int figure = result->items[item].figure;
    return !result->items[item].is_done ? phrase("-")
           : item == DAY_CHOICE         ? phrase("%d/%d", figure, ITEM_POINTS)
           : figure == 0                ? phrase("X")
                                        : phrase("%d", figure);
}

Phrase item_words(const DayResult *result, DayItem item) {
    ItemResult its = result->items[item];
    if (!its.is_done) {
        return phrase("%s", its.is_begun ? tr("begun") : tr_in("title", "new"));
    }
    return item == DAY_CHOICE   ? phrase(tr_n("%d point", "%d points", its.figure), its.figure)
           : its.figure == 0    ? phrase("%s", tr("gave up"))
           : item == DAY_PUZZLE ? phrase(tr_n("%d try", "%d tries", its.figure), its.figure)
           : its.figure == 1    ? phrase("%s", tr_in("day", "1 guess"))
                                : phrase(tr_in("day", "%d guesses"), its.figure);
}

const char *item_remark(const DayResult *result, DayItem item) {
    ItemResult its = result->items[item];
    return !its.is_done ? "" : its.is_late ? tr("late") : its.helped ? tr("with help") : "";
}

Phrase day_title(Day day) {
    return phrase("#%d · %s", day - DAY_ZERO, calendar_write(day).text);
}

Phrase streak_words(int days) {
    return phrase(tr_n("%d day running", "%d days running", days), days);
}

Phrase countdown_words(const App *app) {
    const Microseconds minute = 60LL * MICROSECONDS_PER_SECOND;
    Microseconds now = app->clock();
    int minutes = (int)((calendar_midnight(now, 1) - now + minute - 1) / minute);
    return phrase(tr("Next in %d h %d min"), minutes / 60, minutes % 60);
}
