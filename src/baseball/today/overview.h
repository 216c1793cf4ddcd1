/* All that is shown of one day, on the full screen and in line mode alike. */
#pragma once

#include "store.h"

#include "yagu/frame/competition.h"

enum { MONTH_DAYS = 31, DETAIL_WIDTH = 20 };
typedef enum { TABLE_DAY, TABLE_WEEK, TABLE_KINDS } TableKind;

/* The player is the entrant with an empty name. */
typedef struct {
    Standings standings;
    char details[MOST_ENTRANTS][2 * DETAIL_WIDTH]; /* the day's items, or the week's days */
} DayTable;

typedef struct {
    Day today;
    DayResult result;
    int par; /* 0 if there is none */
    DayStreak streak;
    Spread spread;
    DayResult month[MONTH_DAYS];
    int month_days;
    int first_weekday; /* of the month, with 0 for Monday */
    DayTable tables[TABLE_KINDS];
} Overview;

void overview_read(Overview *view, const App *app, Day day);
/* The line to share, with the streak if it is today's. */
Phrase overview_share(const Overview *view);
Phrase overview_month_name(const Overview *view);
/* "Mo Tu We ...", two cells each. */
const char *weekday_names(void);
/* "●" for a day that keeps the streak, "○" for one that was played late, or " ". */
const char *day_mark(const DayResult *result);

Phrase table_title(const Overview *view, TableKind kind);
/* A row in `width` cells; -1 is the heading. */
Phrase table_line(const Overview *view, TableKind kind, int row, int width);
