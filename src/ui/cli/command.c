#include "yagu/ui/cli/command.h"

#include "yagu/ui/feature.h"

#include <string.h>

enum { MOST_COMMANDS = 48 };

static const Choice languages[] = {{.value = "ko"}, {.value = "en"}, {0}};

/* A text option's label is the word that stands for its value in --help. */
static const Field general[] = {
    {"plain", FIELD_SWITCH,
     .note = TR_LATER("Line mode: prompts and answers, for screen readers and scripts.")},
    {"strict", FIELD_SWITCH, .note = TR_LATER("In line mode, exit at the first bad answer.")},
    {"no-strict", FIELD_SWITCH, .note = TR_LATER("In line mode, ask again after a bad answer.")},
    {"lang", FIELD_CHOICE, .note = TR_LATER("Korean or English."), .choices = languages},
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

Fields general_options(void) {
    enum { BEFORE_SETTINGS = 4 };
    static Field all[COUNT_OF(general) + MOST_SETTINGS];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(general); i++) {
        for (Setting each = 0; i == BEFORE_SETTINGS && setting_at(each) != NULL; each++) {
            all[count] = setting_at(each)->field;
            all[count].note = setting_at(each)->option_note;
            count += setting_at(each)->option_note != NULL;
        }
        all[count++] = general[i];
    }
    return (Fields){all, count};
}

/* The general options that are not listed here matter to every command. */
static const struct {
    const char *key;
    CommandTrait needs;
} narrow_options[] = {
    {"plain", TRAIT_SCREEN},      {"no-color", TRAIT_SCREEN}, {"strict", TRAIT_PROMPTS},
    {"no-strict", TRAIT_PROMPTS}, {"seed", TRAIT_CHANCE},     {"draws", TRAIT_DRAWS},
    {"resume", TRAIT_RESUMES},
};

const CommandGroup play_group = {0, TR_LATER_IN("commands", "Play")};
const CommandGroup friends_group = {10, TR_LATER_IN("commands", "Friends")};
const CommandGroup records_group = {30, TR_LATER_IN("commands", "Records")};

static const Command *const own_commands[] = {
    &host_command,  &join_command,   &play_command,  &standings_command,
    &stats_command, &replay_command, &share_command, NULL};

static Command command_of_game(const Game *game, const Feature *feature) {
    return (Command){
        .name = game->rules->id,
        .summary = game->words->summary,
        .game = game,
        .options = game->words->fields,
        .run = game_run,
        .group = feature->ui->group,
        .traits = TRAITS_OF_GAME | (game->rules->draw_range != NULL ? TRAIT_DRAWS : TRAIT_NONE) |
                  (feature->settings != NULL ? TRAIT_SETTINGS : TRAIT_NONE),
    };
}

static void add_commands(const Command *const *list, Command *all, size_t *count) {
    for (; list != NULL && *list != NULL && *count < MOST_COMMANDS; list++) {
        Command *added = &all[(*count)++];
        *added = **list;
        added->options = added->find_options != NULL ? added->find_options() : added->options;
    }
}

/* Gathered once: the frame's own, and then each feature's games and other commands. */
const Command *command_at(size_t index) {
    static Command all[MOST_COMMANDS];
    static size_t count;
    if (count == 0) {
        add_commands(own_commands, all, &count);
        for (const Feature *const *feature = features; *feature != NULL; feature++) {
            for (const Game *const *game = (*feature)->games; game != NULL && *game != NULL;
                 game++) {
                all[count++] = command_of_game(*game, *feature);
            }
            add_commands((*feature)->ui->commands, all, &count);
        }
    }
    return index < count ? &all[index] : NULL;
}

const Command *command_find(const char *name) {
    size_t index = 0;
    while (command_at(index) != NULL && strcmp(command_at(index)->name, name) != 0) {
        index++;
    }
    return command_at(index);
}

const Field *command_option(const Command *command, const char *name) {
    const Field *own = fields_find(command->options, name);
    return own != NULL && field_is_option(own) ? own : fields_find(general_options(), name);
}

bool command_heeds(const Command *command, const Field *option) {
    for (size_t i = 0; i < COUNT_OF(narrow_options); i++) {
        if (strcmp(narrow_options[i].key, option->key) == 0) {
            return (command->traits & narrow_options[i].needs) != 0;
        }
    }
    const FeatureSetting *setting = setting_at(setting_named(option->key));
    return setting == NULL || setting->option_note == NULL ||
           (command->traits & TRAIT_SETTINGS) != 0;
}

const Field *any_option(const char *name) {
    const Field *option = NULL;
    for (size_t i = 0; command_at(i) != NULL && option == NULL; i++) {
        option = command_option(command_at(i), name);
    }
    return option;
}
