/* How number baseball's own screens are opened. */
#pragma once

#include "yagu/ui/screen/screens.h"

void title_screen_open(Ui *ui);
void modes_screen_open(Ui *ui);
/* How often a mode has been played, here or else in rooms. */
Phrase mode_standing(const App *app, const char *mode, bool is_live);
void friends_screen_open(Ui *ui);
/* GameView.review */
void review_screen_open(Ui *ui, Match *match, GameOpener *open_retry);
