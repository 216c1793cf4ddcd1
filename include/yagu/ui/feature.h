/* What a feature gives the front ends, besides the views of its games. */
#pragma once

#include "yagu/ui/cli/command.h"
#include "yagu/ui/screen/core/pane.h"

/* Something with a place beside the games, in a menu of everything. */
typedef struct {
    char key;
    const Command *command;
    const char *title; /* marked with TR_LATER */
    void (*open)(Ui *ui);
    void (*talk)(Console *console);
    void (*draw_poster)(Pane pane); /* as in GameView */
} Tool;

typedef enum { TITLE_PLAY, TITLE_TODAY, TITLE_FURTHER, TITLE_MORE, TITLE_GROUPS } TitleGroup;

/* A row on the first game's title. The last two members may be left out. */
typedef struct {
    char key;
    const char *label; /* marked with TR_LATER_IN("title", ...) */
    void (*open)(Ui *ui);
    TitleGroup group;
    const char *note; /* for the message line; marked with TR_LATER */
    /* A word or two beside the label. It is asked for after the first frame, and again whenever
     * the title comes back, or the day or the language changes. */
    Phrase (*standing)(const App *app);
} TitleRow;

typedef struct {
    char kind;        /* ChatCode.kind */
    bool is_finished; /* it holds a finished match, and opening it changes nothing */
    /* Gets things ready, and says in `*launch` what a front end is to show. */
    ChatCodeStatus (*open)(App *app, ChatCode code, Launch *launch);
} CodeReader;

typedef struct {
    const char *line;
    const char *meaning; /* marked with TR_LATER */
} Example;

/* Any may be left out. Each list ends with NULL, or a zeroed member. */
struct FeatureUi {
    const CommandGroup *group; /* of its games' commands */
    const Command *const *commands;
    const Tool *const *tools;
    const TitleRow *title_rows;
    const CodeReader *codes;
    /* For --help, from the first feature: what the program is, examples, and where to read on. */
    const char *introduction;
    const Example *examples;
    const char *further_help;
};

/* These go through all features' in order, and give NULL after the last. */
const Tool *feature_tool(size_t index);
const TitleRow *feature_title_row(size_t index);
/* NULL if no feature knows that kind. */
const CodeReader *feature_code_reader(char kind);

/* Opens the tool. */
ExitStatus tool_run(const Invocation *invocation, const Tool *tool);
