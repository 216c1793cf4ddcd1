/* yagu friends, whose menu in line mode asks what the other commands take as options. */
#include "baseball/challenge/launch.h"
#include "feature.h"
#include "friends_menu.h"
#include "screens.h"

#include "yagu/frame/room/words.h"
#include "yagu/ui/cli/command.h"
#include "yagu/ui/line/questions.h"

#include <stdio.h>

static int find_item(const char *key) {
    for (size_t i = 0; i < COUNT_OF(friends_items); i++) {
        if (friends_items[i].key == key[0] && key[1] == '\0') {
            return (int)i;
        }
    }
    return NO_CHOICE;
}

/* An empty answer leaves the option out. */
static void ask_option(Console *console, const Field *option, Setup *options) {
    Buffer values = {0};
    for (int i = 0; i < field_choice_count(option); i++) {
        buffer_join(&values, "|", option->choices[i].value);
    }
    Phrase prompt =
        phrase("%s (%s%s) : ", tr(option->note),
               option->kind == FIELD_SWITCH ? "y/n" : phrase_take(&values).text,
               option->choices == NULL && option->kind != FIELD_SWITCH ? tr("Enter to skip") : "");
    if (option->kind == FIELD_SWITCH) {
        setup_put(options, option->key, ask_yes_or_no(console, prompt.text) ? "on" : "off");
        return;
    }
    for (const char *answer;
         (answer = console_ask_text(console, prompt.text, tr(option->note))) != NULL &&
         answer[0] != '\0';) {
        Refusal refusal = field_put(option, answer, options);
        if (!refused(refusal)) {
            return;
        }
        console_refuse(console, words_refusal(NULL, refusal).text);
    }
}

static void host(Console *console, Invocation invocation, const char *mode) {
    static const char *const asked[] = {"name", "level", "rounds", "best-of",
                                        "time", "watch", "listen"};
    Fields options = host_command.find_options();
    setup_put(&invocation.options, "mode", mode);
    for (size_t i = 0; i < COUNT_OF(asked) && !console->stopped; i++) {
        const Field *option = fields_find(options, asked[i]);
        if (field_applies(options, option, &invocation.options)) {
            ask_option(console, option, &invocation.options);
        }
    }
    console->status = console->stopped ? console->status : host_command.run(&invocation);
}

static void take_up(Console *console, Invocation invocation, const FriendsItem *item) {
    const Command *command = item->deed == FRIENDS_JOIN ? &join_command : &play_command;
    if (command == &join_command) {
        ask_option(console, fields_find(command->options, "name"), &invocation.options);
    }
    const char *question = command == &join_command ? tr("Invitation") : tr("Code");
    const char *line = console->stopped
                           ? NULL
                           : console_ask(console, phrase("%s : ", question).text, tr(item->note));
    invocation.command = command;
    invocation.operands = &line;
    invocation.operand_count = 1;
    console->status = line != NULL ? command->run(&invocation) : console->status;
}

static void talk(Console *console, const Launch *launch) {
    const Invocation *invocation = launch->subject;
    StoredRoom waiting;
    bool can_continue = room_find_waiting(console->app, ROOMS_ANY, &waiting);
    Buffer menu = {0};
    buffer_linef(&menu, "== %s ==", tr("Friends"));
    for (size_t i = !can_continue; i < COUNT_OF(friends_items); i++) {
        buffer_linef(&menu, "%c. %s", friends_items[i].key, tr(friends_items[i].label));
    }
    buffer_linef(&menu, "0. %s", tr_in("menu", "Leave"));
    setvbuf(stdin, NULL, _IONBF, 0); /* what follows the answers is for a room to read */
    int choice = ask_choice(console, menu.data, find_item);
    buffer_free(&menu);
    const FriendsItem *item = choice != NO_CHOICE ? &friends_items[choice] : NULL;
    if (item == NULL) {
        return;
    }
    if (item->deed == FRIENDS_CONTINUE) {
        console->status = can_continue ? friends_resume(invocation, &waiting)
                                       : complain(STATUS_FAILED, "%s",
                                                  tr("There is no unfinished game to continue."));
    } else if (item->deed == FRIENDS_HOST) {
        host(console, *invocation, item->mode);
    } else if (item->deed == FRIENDS_CHALLENGE) {
        line_make_challenge(console);
    } else {
        take_up(console, *invocation, item);
    }
}

static void open_menu(Ui *ui, const Launch *launch) {
    (void)launch;
    friends_screen_open(ui);
}

static ExitStatus run(const Invocation *invocation) {
    static const Activity menu = {open_menu, talk};
    return front_end_run(invocation, &(Launch){&menu, .subject = invocation});
}

const Command friends_command = {
    .name = "friends",
    .summary = TR_LATER("A menu of the ways to play with friends."),
    .run = run,
    .group = &friends_group,
    .traits = TRAITS_OF_TOOL | TRAIT_SETTINGS,
};
