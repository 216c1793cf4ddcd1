/* The program that a guest by ssh gets, as main.c and features.c make yagu. It has number
 * baseball's game and no other part of any feature. */
#include "ssh/guest.h"
#include "baseball/challenge/challenge.h"
#include "baseball/feature.h"
#include "baseball/learn/progress/screen.h"
#include "baseball/screens.h"
#include "baseball/season/front_ends.h"
#include "baseball/today/screen.h"

#include "yagu/ui/feature.h"

#include <stdlib.h>

static const Feature game_alone = {(const Game *const[]){&baseball_game, NULL}, baseball_settings,
                                   &(const FeatureUi){0}};

const Feature *const features[] = {&game_alone, NULL};

/* The game's view names these, though no room leads to them. Through them the linker would bring in
 * the other screens. They are weak, so that another way to those fails a test and not the build. */
#define STAND_IN __attribute__((weak))

STAND_IN const Onward season_onward = {0};

STAND_IN Onward today_after_daily(const Session *session, Chart *guesses) {
    (void)session, (void)guesses;
    return (Onward){0};
}

STAND_IN void title_screen_open(Ui *ui) {
    (void)ui;
    abort();
}

STAND_IN void progress_screen_open(Ui *ui) {
    title_screen_open(ui);
}

int main(void) {
    guest_run(attempt_line_of_live);
}
