#include "command.h"

#include "friends.h"

#include "yagu/base/i18n.h"
#include "yagu/words/notation.h"

#include <string.h>

static const Choice languages[] = {{.value = "ko"}, {.value = "en"}, {0}};

/* A text option's label is the word that stands for its value in --help. */
static const Field general[] = {
    {"plain", FIELD_SWITCH,
     .note = TR_LATER("Line mode: prompts and answers, for screen readers and scripts.")},
    {"strict", FIELD_SWITCH, .note = TR_LATER("In line mode, exit at the first bad answer.")},
    {"no-strict", FIELD_SWITCH, .note = TR_LATER("In line mode, ask again after a bad answer.")},
    {"lang", FIELD_CHOICE, .note = TR_LATER("Korean or English."), .choices = languages},
    {"notation", FIELD_CHOICE, .note = TR_LATER("How calls are written."),
     .choices = notation_choices},
    {"seed", FIELD_TEXT, "TEXT", .note = TR_LATER("Play the same games on every machine.")},
    {"draws", FIELD_TEXT, "LIST",
     .note = TR_LATER("Script the next random draws, as in 7,1,3. Such games are practice.")},
    {"resume", FIELD_SWITCH, .note = TR_LATER("Go straight to the unfinished game.")},
    {"data-dir", FIELD_TEXT, "DIR", .note = TR_LATER("Keep games and settings in this folder.")},
    {"ascii", FIELD_SWITCH, .note = TR_LATER("Draw with ASCII characters only.")},
    {"no-color", FIELD_SWITCH, .note = TR_LATER("Use no colour.")},
    {"help", FIELD_SWITCH, .note = TR_LATER("Show the help for yagu or for a command.")},
    {"version", FIELD_SWITCH, .note = TR_LATER("Show the version.")},
};

const Fields general_options = FIELDS(general);

static const Command arcade_command = {
    .name = "arcade",
    .summary = TR_LATER("The menu of all the games and tools."),
    .run = launch_run,
};

/* Every game has a command made from its registry line. These are the others. */
static const Command *const others[] = {
    &join_command,   &challenge_command, &play_command,   &loops_command, &grades_command,
    &query_command,  &arcade_command,    &puzzle_command, &learn_command, &stats_command,
    &replay_command, &review_command,    &share_command,  &hint_command,  &solve_command,
};

size_t command_count(void) {
    return GAME_COUNT + 1 + COUNT_OF(others);
}

Command command_at(size_t index) {
    if (index >= GAME_COUNT) {
        Command command = index == GAME_COUNT ? host_command() : *others[index - GAME_COUNT - 1];
        command.options = command.find_options != NULL ? command.find_options() : command.options;
        return command;
    }
    const Game *game = registry_game((GameId)index);
    return (Command){
        .name = game->rules->id,
        .summary = game->words->summary,
        .game = game,
        .options = game->words->fields,
        .run = launch_run,
    };
}

bool command_find(const char *name, Command *found) {
    for (size_t i = 0; i < command_count(); i++) {
        if (strcmp(command_at(i).name, name) == 0) {
            *found = command_at(i);
            return true;
        }
    }
    return false;
}

const Field *command_option(const Command *command, const char *name) {
    const Field *own = fields_find(command->options, name);
    return own != NULL && field_is_option(own) ? own : fields_find(general_options, name);
}

const Field *any_option(const char *name) {
    const Field *option = NULL;
    for (size_t i = 0; i < command_count() && option == NULL; i++) {
        Command command = command_at(i);
        option = command_option(&command, name);
    }
    return option;
}
