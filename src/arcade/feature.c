/* The arcade, as the frame knows it. */
#include "games.h"
#include "menu.h"

#include "yagu/ui/feature.h"

#include <limits.h>

static const Game *const games[] = {&dice_game,  &race_game,    &br31_game,
                                    &rps_game,   &highlow_game, &updown_game,
                                    &pairs_game, &bingo_game,   NULL};

static void open_menu(Ui *ui, const Launch *launch) {
    (void)launch;
    arcade_screen_open(ui);
}

static void talk_menu(Console *console, const Launch *launch) {
    menu_page_talk(console, &arcade_page, launch);
}

static ExitStatus run(const Invocation *invocation) {
    static const Activity menu = {open_menu, talk_menu};
    Launch launch = {&menu, .resume = arguments_have(invocation->arguments, "resume")};
    ExitStatus status = front_end_take_draws(invocation, (DrawRange){0, INT_MAX});
    return status == STATUS_DONE ? front_end_run(invocation, &launch) : status;
}

static const Command command = {
    .name = "arcade",
    .summary = TR_LATER("The menu of all the games and tools."),
    .run = run,
    .group = &play_group,
    .traits = TRAITS_ALL,
};

static const FeatureUi ui = {
    .group = &(const CommandGroup){40, TR_LATER_IN("commands", "Arcade")},
    .commands = (const Command *const[]){&command, NULL},
    .title_rows =
        (const TitleRow[]){
            {'a', TR_LATER_IN("title", "Arcade"), arcade_screen_open, .group = TITLE_MORE}, {0}},
};

const Feature arcade_feature = {games, .ui = &ui};
