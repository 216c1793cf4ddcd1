/* The commands and their options. These tables are what the parser checks against and what
 * --help prints, so the two cannot drift apart. */
#pragma once

#include "yagu/base/macros.h"
#include "yagu/frame/store/rooms.h"
#include "yagu/ui/cli/arguments.h"
#include "yagu/ui/launch.h"

/* Options are Fields, as a game's are; a switch takes no value. */
typedef struct Command Command;

typedef struct {
    App *app;
    const Command *command;
    const Arguments *arguments;
    const char *const *operands;
    size_t operand_count;
    Setup options; /* the command's own, checked and spelled the standard way */
} Invocation;

/* A row of the list in --help. */
typedef struct CommandGroup {
    int place;
    const char *name; /* marked with TR_LATER_IN("commands", ...) */
} CommandGroup;

extern const CommandGroup play_group, friends_group, records_group;

/* What a command does that some general option bears on. */
typedef enum {
    TRAIT_NONE = 0,
    TRAIT_SCREEN = 1 << 0,
    TRAIT_PROMPTS = 1 << 1,
    TRAIT_SETTINGS = 1 << 2, /* those that a feature has made options */
    TRAIT_CHANCE = 1 << 3,
    TRAIT_DRAWS = 1 << 4,
    TRAIT_RESUMES = 1 << 5,
    TRAITS_OF_TOOL = TRAIT_SCREEN | TRAIT_PROMPTS,
    TRAITS_OF_GAME = TRAITS_OF_TOOL | TRAIT_CHANCE | TRAIT_RESUMES,
    TRAITS_ALL = TRAITS_OF_GAME | TRAIT_SETTINGS | TRAIT_DRAWS,
} CommandTrait;

struct Command {
    const char *name;
    const char *operands; /* for the usage line; NULL if it takes none */
    const char *summary;  /* this and `details` are marked with TR_LATER */
    const char *details;  /* may be NULL */
    const Game *game;     /* whose rules stand for the details; may be NULL */
    Fields options;
    ExitStatus (*run)(const Invocation *invocation);
    Fields (*find_options)(void); /* for `options` that follow from a game's; may be NULL */
    const CommandGroup *group;
    unsigned traits;
};

#define JSON_OPTION                                                                                \
    { "json", FIELD_SWITCH, .note = TR_LATER("Print JSON.") }

Fields general_options(void);

/* NULL after the last, and for a name that none has. */
const Command *command_at(size_t index);
const Command *command_find(const char *name);
/* The command's own option or a general one; NULL if neither. */
const Field *command_option(const Command *command, const char *name);
/* Whether a general option makes a difference to the command. It accepts the others too. */
bool command_heeds(const Command *command, const Field *option);
/* Any command's option of that name. */
const Field *any_option(const char *name);

/* Prints "yagu: " and the message on standard error, and returns `status`. */
ExitStatus complain(ExitStatus status, const char *format, ...) PRINTF_LIKE(2, 3);
/* These three complain of bad input. The first does so only if it is a refusal; `words` is as in
 * words_reason. */
ExitStatus check_refusal(const GameWords *words, Refusal refusal);
ExitStatus complain_of_value(const char *value, const char *usage, const char *reason);
ExitStatus complain_of_rivals(const char *option, const char *other);
/* Prints the buffer on standard output, minding the ASCII setting, and frees it. */
void print_text(const App *app, Buffer *text);
/* Prints the buffer exactly, and frees it. */
void print_data(Buffer *data);
/* STATUS_FAILED, with a message, when the stored data could not be read. */
ExitStatus check_store_was_read(const App *app);

/* Opens the command's game, full screen or in line mode. */
ExitStatus game_run(const Invocation *invocation);
/* The full screen where there can be one, and otherwise line mode. */
ExitStatus front_end_run(const Invocation *invocation, const Launch *launch);
/* Gives --draws to the app, if each is within `range`. */
ExitStatus front_end_take_draws(const Invocation *invocation, DrawRange range);
/* Goes back into a stored room. */
ExitStatus friends_resume(const Invocation *invocation, const StoredRoom *stored);
void help_print(const App *app, const Command *command);

extern const Command host_command, join_command, play_command, standings_command;
extern const Command replay_command, share_command, stats_command;
