/* The program that a guest by ssh gets, as main.c and features.c make yagu. It has number
 * baseball's game and no other part of any feature. */
#include "ssh/guest.h"
#include "baseball/challenge/challenge.h"
#include "baseball/feature.h"
#include "baseball/learn/progress/screen.h"
#include "baseball/screens.h"

#include "yagu/ui/feature.h"

#include <stdlib.h>

static const Feature game_alone = {(const Game *const[]){&baseball_game, NULL}, baseball_settings,
                                   &(const FeatureUi){0}};

const Feature *const features[] = {&game_alone, NULL};

/* The game's view names these two, though no room leads to them. Through them the linker would
 * bring in every other screen. */
void title_screen_open(Ui *ui) {
    (void)ui;
    abort();
}

void progress_screen_open(Ui *ui) {
    title_screen_open(ui);
}

int main(void) {
    guest_run(attempt_line_of_live);
}
