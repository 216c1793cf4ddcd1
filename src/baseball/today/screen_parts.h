/* What the screens of a day share. */
#pragma once

#include "overview.h"
#include "screen.h"

#include "yagu/ui/screen/widgets/list.h"

/* Those that a window has no room to show at once take turns in one place. */
typedef enum { PANEL_GUESSES, PANEL_DAY, PANEL_WEEK, PANEL_CALENDAR, PANEL_KINDS } DayPanel;

typedef struct {
    Overview view;
    DayPanel panel;
    int turns; /* how many panels took turns at the last drawing */
    List rows; /* of the tables */
} DayPage;

void day_page_draw(DayPage *page, Pane body);
Style points_style(int points);
Chart guesses_chart(Spread spread, const DayResult *result);
extern const char today_legend[];
void choice_screen_open(Ui *ui, Day day, Onward onward);
