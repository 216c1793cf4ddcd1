/* Number baseball, as the frame knows it. */
#include "feature.h"

#include "baseball/challenge/launch.h"
#include "baseball/puzzles/launch.h"
#include "baseball/season/front_ends.h"
#include "code_kinds.h"

#include "yagu/ui/feature.h"

const CommandGroup learn_group = {20, TR_LATER_IN("commands", "Learn")};

static const CodeReader codes[] = {
    {CHAT_CODE_CHALLENGE, .open = challenge_launch},
    {CHAT_CODE_ATTEMPT, .is_finished = true, .open = attempt_launch},
    {CHAT_CODE_PUZZLE, .open = puzzle_launch},
    {0},
};

static const Example examples[] = {
    {"yagu today", TR_LATER("Today's three, the same for everyone.")},
    {"yagu --digits 4 --range 0-9", TR_LATER("Four digits, as in Bulls and Cows.")},
    {"yagu host", TR_LATER("Open a room for friends on other machines.")},
    {"yagu hint 123=1B1S 145=1B", TR_LATER("Find the best guess in a game played elsewhere.")},
    {"yagu --resume", TR_LATER("Go straight to the unfinished game.")},
    {"yagu --plain", TR_LATER("Line mode, for screen readers and scripts.")},
    {"yagu --lang ko", TR_LATER("In Korean. For English it is en.")},
    {0},
};

static const Command *const commands[] = {
    &today_command, &season_command, &friends_command, &challenge_command, &puzzle_command,
    &learn_command, &review_command, &hint_command,    &solve_command,     NULL};

static const TitleRow title_rows[] = {
    {'v', TR_LATER_IN("title", "Season"), season_screen_open, TITLE_PLAY,
     TR_LATER("A league against five rivals."), season_standing},
    {0},
};

static const FeatureUi ui = {
    .group = &play_group,
    .commands = commands,
    .title_rows = title_rows,
    .codes = codes,
    .introduction =
        TR_LATER("Number baseball, with a coach and an arcade. Just type yagu to play."),
    .examples = examples,
    .further_help = TR_LATER("'yagu baseball --help' lists the modes, house rules and other "
                             "options.\n'yagu COMMAND --help' describes any command."),
};

const Feature baseball_feature = {(const Game *const[]){&baseball_game, NULL}, baseball_settings,
                                  &ui};
