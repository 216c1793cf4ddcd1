/* What every command that plays has in common. */
#include "ui/screen/tui.h"

#include "yagu/base/i18n.h"
#include "yagu/base/memory.h"
#include "yagu/base/text.h"
#include "yagu/ui/cli/command.h"
#include "yagu/ui/line/console.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static ExitStatus read_draws(const char *list, DrawRange range, int *values, size_t *count) {
    for (bool more = true; more; list += more) {
        size_t length = strcspn(list, ",");
        Phrase item = phrase("%.*s", (int)length, list);
        Refusal refusal = answer_number(item.text, range.low, range.high, &values[(*count)++]);
        if (refused(refusal)) {
            return complain_of_value(item.text, "--draws", words_reason(NULL, refusal).text);
        }
        list += length;
        more = *list == ',';
    }
    return STATUS_DONE;
}

ExitStatus front_end_take_draws(const Invocation *invocation, DrawRange range) {
    const char *list = arguments_value(invocation->arguments, "draws");
    if (list == NULL) {
        return STATUS_DONE;
    }
    DrawScript *draws = &invocation->app->draws;
    int *values = memory_new(strlen(list) + 1, sizeof *values);
    draws->values = invocation->app->owned_draws = values;
    return read_draws(list, range, values, &draws->count);
}

static bool is_strict(const Arguments *arguments) {
    bool strict = !isatty(STDIN_FILENO);
    for (size_t i = 0; i < arguments->option_count; i++) {
        const char *name = arguments->options[i].name;
        strict = strcmp(name, "strict") == 0 || (strict && strcmp(name, "no-strict") != 0);
    }
    return strict;
}

static Phrase why_line_mode(TuiOutcome outcome) {
    const char *term = getenv("TERM");
    if (outcome == TUI_NO_CURSOR_ADDRESSING) {
        return phrase(
            "%s", tr("This terminal (TERM) cannot address the cursor, so yagu is in line mode."));
    }
    if (term == NULL || term[0] == '\0') {
        return phrase("%s",
                      tr("TERM is not set, so yagu is in line mode. Try TERM=xterm-256color."));
    }
    return phrase(tr("There is no terminfo entry for '%s', so yagu is in line mode. Install it "
                     "(the package is often ncurses-term), or try TERM=xterm-256color."),
                  text_quote(term).text);
}

/* The warning in the heading goes with the screen. */
static void save_or_say_why_not(App *app) {
    app_save(app);
    if (!app_is_saved(app)) {
        complain(STATUS_DONE, "%s", app_trouble(app).text);
    }
}

static bool is_full_screen(const Invocation *invocation) {
    return !arguments_have(invocation->arguments, "plain") && isatty(STDIN_FILENO) &&
           isatty(STDOUT_FILENO);
}

ExitStatus front_end_run(const Invocation *invocation, const Launch *launch) {
    if (is_full_screen(invocation)) {
        TuiOutcome outcome = tui_run(invocation->app, launch);
        if (outcome == TUI_RAN) {
            save_or_say_why_not(invocation->app);
            return STATUS_DONE;
        }
        complain(STATUS_DONE, "%s", why_line_mode(outcome).text);
    }
    Console console = console_open(invocation->app, is_strict(invocation->arguments));
    bool saves = launch->finished == NULL; /* a replay has no trouble to tell of */
    if (saves) {
        console_check_store(&console);
    }
    launch->activity->talk(&console, launch);
    if (saves) {
        console_check_store(&console);
    }
    return console.status;
}
