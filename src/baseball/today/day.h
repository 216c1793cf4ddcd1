/* A day has a number and three things to do, under the classic rules. Its points, like its streak
 * and its tables, are worked out from their stored results. */
#pragma once

#include "yagu/frame/app.h"
#include "yagu/frame/calendar.h"

typedef enum { DAY_DAILY, DAY_PUZZLE, DAY_CHOICE, DAY_ITEMS } DayItem;

enum { ITEM_POINTS = 3, DAY_POINTS = DAY_ITEMS * ITEM_POINTS };
enum { DAY_ZERO = 19722 }; /* so #1 is 2024-01-01, for good: shared results hold the number */

typedef struct {
    bool is_begun;
    bool is_done;
    int figure; /* the Daily's guesses, the puzzle's tries, or the choice's points; 0 if given up */
    bool helped;
    bool is_late;
    int64_t key; /* the Daily's match, or the guess that was chosen */
} ItemResult;

typedef struct {
    Day day;
    Name name; /* a friend's; empty for the player's own */
    ItemResult items[DAY_ITEMS];
    bool keeps_streak;
} DayResult;

typedef struct {
    char key;
    const char *name;
    const char *label; /* marked with TR_LATER_IN("title", ...) */
    const char *note;  /* marked with TR_LATER */
    /* By Language. Shared results hold these, so they never change. */
    const char *shared_as[2];
} ItemWords;

extern const ItemWords day_items[DAY_ITEMS];

Day day_today(const App *app);
int item_points(const DayResult *result, DayItem item);
/* What was done late earns none. */
int day_points(const DayResult *result);
int day_count_done(const DayResult *result);
/* The first that is left, going round from `first`; DAY_ITEMS if none is. */
DayItem day_next_item(const DayResult *result, DayItem first);

/* "4", "X" for giving up, "2/3" for the choice, and "-" until it is done. */
Phrase item_figure(const DayResult *result, DayItem item);
/* "4 guesses", or "new". */
Phrase item_words(const DayResult *result, DayItem item);
/* "late", "with help", or "". */
const char *item_remark(const DayResult *result, DayItem item);
/* "#1096 · 2026-12-31" */
Phrase day_title(Day day);
Phrase streak_words(int days);
/* The time to the next day. */
Phrase countdown_words(const App *app);
