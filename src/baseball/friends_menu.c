/* The Friends menu. In line mode it asks what the other commands take as options. */
#include "baseball/challenge/launch.h"
#include "baseball/view/artwork.h"
#include "feature.h"
#include "screens.h"

#include "yagu/frame/room/words.h"
#include "yagu/ui/cli/command.h"
#include "yagu/ui/line/questions.h"
#include "yagu/ui/menu_page.h"
#include "yagu/ui/screen/codes.h"
#include "yagu/ui/screen/room/screens.h"

#include <stdio.h>

typedef enum { CONTINUE, HOST, JOIN, CHALLENGE, CODE } Deed;

typedef struct {
    MenuEntry entry;
    Deed deed;
    const char *mode; /* to host */
} Item;

/* The first is there only while a room is waiting. */
static const Item items[] = {
    {{'c', TR_LATER("Continue"), TR_LATER("A game is waiting."), "door", TR_LATER("Live")},
     .deed = CONTINUE},
    {{'v', TR_LATER("Host Versus"), TR_LATER("You and one friend each keep a secret."), "pair",
      TR_LATER("Live")},
     HOST,
     "versus"},
    {{'d', TR_LATER("Host a derby"), TR_LATER("Up to 30 people race for one secret."),
      .picture = "party"},
     HOST,
     "derby"},
    {{'p', TR_LATER("Host a puzzle race"), TR_LATER("Up to 30 people race to solve one puzzle."),
      .picture = "lens"},
     HOST,
     "puzzle"},
    {{'j', TR_LATER("Join a friend"), TR_LATER("Paste the line that the host sent."),
      .picture = "door"},
     .deed = JOIN},
    {{'s', TR_LATER("Send a challenge"),
      TR_LATER("Turn a secret into a code that a friend can play."), "letter",
      TR_LATER("By message")},
     .deed = CHALLENGE},
    {{'e', TR_LATER("Enter a code"), TR_LATER("Play a challenge, or watch an attempt at yours."),
      .picture = "key"},
     .deed = CODE},
};

static void list(App *app, const void *subject, Offers *offers) {
    (void)subject;
    StoredRoom waiting;
    for (int i = !room_find_waiting(app, ROOMS_ANY, &waiting); i < (int)COUNT_OF(items); i++) {
        offers_add(offers, items[i].entry, i)->standing =
            items[i].deed == CONTINUE ? stored_room_description(&waiting)
            : items[i].deed == HOST   ? mode_standing(app, items[i].mode, true)
                                      : (Phrase){""};
    }
}

static void open_item(Screen *page, void *subject, int item) {
    (void)subject;
    StoredRoom waiting;
    if (items[item].deed == HOST) {
        host_screen_open(page->ui, items[item].mode);
    } else if (items[item].deed == JOIN) {
        join_screen_open(page->ui, "");
    } else if (items[item].deed != CONTINUE) {
        (items[item].deed == CODE ? code_entry_screen_open : challenge_screen_open)(page->ui);
    } else if (room_find_waiting(page->app, ROOMS_ANY, &waiting)) {
        room_screen_resume(page->ui, &waiting);
    }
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

static void take_up(Console *console, Invocation invocation, const Item *item) {
    const Command *command = item->deed == JOIN ? &join_command : &play_command;
    if (command == &join_command) {
        ask_option(console, fields_find(command->options, "name"), &invocation.options);
    }
    const char *question = command == &join_command ? tr("Invitation") : tr("Code");
    const char *line = console->stopped ? NULL
                                        : console_ask(console, phrase("%s : ", question).text,
                                                      tr(item->entry.note));
    invocation.command = command;
    invocation.operands = &line;
    invocation.operand_count = 1;
    console->status = line != NULL ? command->run(&invocation) : console->status;
}

static bool talk(Console *console, const void *subject, int value) {
    const Invocation *invocation = subject;
    const Item *item = &items[value];
    StoredRoom waiting;
    if (item->deed == HOST) {
        host(console, *invocation, item->mode);
    } else if (item->deed == CHALLENGE) {
        line_make_challenge(console);
    } else if (item->deed != CONTINUE) {
        take_up(console, *invocation, item);
    } else if (room_find_waiting(console->app, ROOMS_ANY, &waiting)) {
        console->status = friends_resume(invocation, &waiting);
    }
    return false;
}

static const MenuPage friends = {
    TR_LATER("Friends"),
    TR_LATER("One of you hosts, and sends the others the line that appears. There is no "
             "account and no server: you must be on the same network or VPN, or use an "
             "ssh tunnel (see yagu host --help)."),
    asset_menus,
    list,
    open_item,
    .take_paste = friends_take_paste,
    .talk = talk};

void friends_screen_open(Ui *ui) {
    menu_page_open(ui, &friends, NULL, 0);
}

static void open_menu(Ui *ui, const Launch *launch) {
    (void)launch;
    friends_screen_open(ui);
}

static void talk_menu(Console *console, const Launch *launch) {
    setvbuf(stdin, NULL, _IONBF, 0); /* what follows the answers is for a room to read */
    menu_page_talk(console, &friends, launch->subject);
}

static ExitStatus run(const Invocation *invocation) {
    static const Activity menu = {open_menu, talk_menu};
    return front_end_run(invocation, &(Launch){&menu, .subject = invocation});
}

const Command friends_command = {
    .name = "friends",
    .summary = TR_LATER("A menu of the ways to play with friends."),
    .run = run,
    .group = &friends_group,
    .traits = TRAITS_OF_TOOL | TRAIT_SETTINGS,
};
