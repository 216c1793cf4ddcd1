#include "yagu/line/line.h"

#include "challenge.h"
#include "play.h"
#include "puzzles/puzzles.h"
#include "replay.h"
#include "room/room.h"

#include "yagu/app/record_words.h"
#include "yagu/base/i18n.h"
#include "yagu/base/text.h"
#include "yagu/line/learn.h"

#include <string.h>

enum { TITLE_WIDTH = 22 };

static void enter(Console *console, const ArcadeEntry *entry, bool resume) {
    static void (*const tools[TOOL_COUNT + 1])(Console *) = {
#define TOOL(name, key) name##_line_run,
#include "yagu/app/tools.def"
#undef TOOL
        NULL};
    if (entry->game != NULL) {
        line_play(console, entry->game, resume);
    } else {
        tools[entry->tool](console);
    }
}

static Buffer list_arcade(const Console *console) {
    Buffer lines = {0};
    buffer_linef(&lines, "== %s ==", tr("Arcade"));
    for (size_t i = 0; i < ARCADE_ENTRY_COUNT; i++) {
        ArcadeEntry each = registry_entry(i);
        Tally tally = each.game != NULL ? record_total(console->app, each.game) : (Tally){0};
        bool was_played = tally_games(tally) > 0;
        buffer_addf(&lines, "%c. ", each.key);
        text_add_padded(&lines, tr(each.title), was_played ? TITLE_WIDTH : 0, ALIGN_LEFT);
        buffer_linef(&lines, "%s", was_played ? record_tally(tally).text : "");
    }
    buffer_linef(&lines, "0. %s", tr("Leave the arcade"));
    return lines;
}

/* False when the player leaves. */
static bool choose_entry(Console *console, const char *menu, ArcadeEntry *chosen) {
    for (const char *answer; (answer = console_ask_choice(console, menu)) != NULL;) {
        Phrase choice = text_fold(answer);
        if (strcmp(choice.text, "0") == 0) {
            return false;
        }
        if (registry_find(choice.text, chosen)) {
            return true;
        }
        console_refuse(console, words_invalid(tr("That is not on the menu.")).text);
    }
    return false;
}

static void run_arcade(Console *console, bool resume) {
    while (!console->stopped) {
        Buffer menu = list_arcade(console);
        console_say(console, menu.data);
        ArcadeEntry chosen;
        bool has_chosen = choose_entry(console, menu.data, &chosen);
        buffer_free(&menu);
        if (!has_chosen) {
            return;
        }
        enter(console, &chosen, resume);
        console_say(console, console->stopped ? "" : "\n");
    }
}

static void run_errand(Console *console, const Launch *launch) {
    if (launch->errand == ERRAND_REPLAY) {
        line_replay(console, launch->finished);
    } else if (launch->errand == ERRAND_PUZZLES) {
        line_puzzles(console, &launch->puzzles);
        console_check_store(console);
    } else if (launch->errand == ERRAND_LEARN) {
        line_learn(console, launch->puzzles.shape);
    } else if (launch->errand == ERRAND_DRILLS) {
        drills_line_run(console);
    } else if (launch->errand == ERRAND_PROGRESS) {
        progress_line_run(console);
    } else if (launch->errand == ERRAND_PLAY) {
        line_play_once(console, app_session(console->app, launch->entry.game));
        console_check_store(console);
    } else {
        line_make_challenge(console);
    }
}

ExitStatus line_run(App *app, const Launch *launch, bool strict) {
    Console console = console_open(app, strict);
    if (launch->errand != ERRAND_NONE) {
        run_errand(&console, launch);
        return console.status;
    }
    console_check_store(&console);
    if (app->room != NULL) {
        line_room(&console);
    } else if (launch->in_arcade) {
        run_arcade(&console, launch->resume);
    } else {
        enter(&console, &launch->entry, launch->resume);
    }
    console_check_store(&console);
    return console.status;
}
