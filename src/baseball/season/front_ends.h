/* The season on the full screen and in line mode. */
#pragma once

#include "season.h"

#include "yagu/ui/screen/view.h"
#include "yagu/ui/screen/widgets/list.h"

void line_season(Console *console);
void season_screen_open(Ui *ui);
/* From the ending of one of its games. */
extern const Onward season_onward;
/* TitleRow.standing */
Phrase season_standing(const App *app);

/* What the season's screen shows. */
typedef struct {
    Season season;
    bool is_weighed; /* until then the merits are being written, and may not be read */
    int meeting;     /* the chosen one */
    int page;        /* on a screen that has room for only one panel */
    bool shows_shelf;
    Buffer report; /* on the subject, or the shelf */
    List report_scroll;
} SeasonBoard;

enum { PAGE_TABLE, PAGE_SCHEDULE, PAGE_FACE, PAGE_REPORT, BOARD_PAGES };

/* The rival of the chosen meeting, or whoever won the final. Else you, whose picture is the cup. */
const Character *board_subject(const SeasonBoard *board);
/* Whether the final is chosen, and has been played. */
bool board_shows_ending(const SeasonBoard *board);
bool board_is_paged(const Ui *ui);
void season_board_draw(const Ui *ui, SeasonBoard *board, Pane body);

enum { PORTRAIT_WIDTH = 16, PORTRAIT_HEIGHT = 6 };

/* It draws nothing without colour and block characters. */
void portrait_draw(const Character *character, int scale, Pane pane);
/* The portrait, with the words beside it. */
void portrait_draw_speaking(const Character *character, const char *words, Style style, Pane pane);
