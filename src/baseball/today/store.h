/* The days as they are stored: the player's own in their games and puzzles, and friends'. */
#pragma once

#include "day.h"

DayResult store_day(Store *store, Day day);
/* Only the first stands. */
void store_put_choice(Store *store, Day day, ItemResult choice);

typedef struct {
    int days;
    int best;
} DayStreak;

/* Days in a row with anything done in time, under any rules. It lasts until a whole day is missed.
 */
DayStreak store_streak(Store *store, Day today);
/* The same for days on which a series' game was won. */
DayStreak store_series_streak(Store *store, const char *series, Day today);

/* The classic Dailies that count, by their guesses: 1-3, each from 4 to 7, more, and lost. */
enum { SPREAD_FIRST = 3, SPREAD_LOST = 6, SPREAD_BARS };

typedef struct {
    int bars[SPREAD_BARS];
} Spread;

extern const char *const spread_labels[SPREAD_BARS];
int spread_bar_of(int guesses);
Spread store_spread(Store *store);

/* The player's own name in chats. What is stored under it is no friend's. */
#define OWN_NAME_SETTING "today.name"

/* Each item that is done replaces what that friend had. Results with no name are left out. */
void store_put_friends(Store *store, const DayResult *results, size_t count);
/* The player's own results for these days, and then the friends'. The caller frees them. */
DayResult *store_company(Store *store, Day first, int days, size_t *count);
