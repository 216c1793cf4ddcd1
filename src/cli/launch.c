#include "command.h"
#include "environment.h"

#include "yagu/app/session.h"
#include "yagu/base/i18n.h"
#include "yagu/base/memory.h"
#include "yagu/base/text.h"
#include "yagu/line/line.h"
#include "yagu/tui/tui.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static ExitStatus read_draws(const char *list, DrawRange range, int *values, size_t *count) {
    for (bool more = true; more; list += more) {
        size_t length = strcspn(list, ",");
        Phrase item = phrase("%.*s", (int)length, list);
        Refusal refusal = answer_number(item.text, range.low, range.high, &values[(*count)++]);
        if (refused(refusal)) {
            return complain(STATUS_BAD_INPUT, tr("'%s' is a bad value for %s. %s"),
                            text_quote(item.text).text, "--draws",
                            words_reason(NULL, refusal).text);
        }
        list += length;
        more = *list == ',';
    }
    return STATUS_DONE;
}

/* Hands the options to the game's session, and finds what its draws may be. */
static ExitStatus prepare_game(const Invocation *invocation, const Game *game, DrawRange *range) {
    Setup setup = fields_complete(game->words->fields, &invocation->options);
    Match *trial = match_new(game, &setup, 0);
    if (trial == NULL) {
        return complain(STATUS_BAD_INPUT, "%s",
                        words_reason(game->words, match_check_setup(game, &setup)).text);
    }
    bool takes_draws = game->rules->draw_range != NULL;
    *range = takes_draws ? game->rules->draw_range(trial->state) : *range;
    match_free(trial);
    Session *session = app_session(invocation->app, game);
    session->setup = invocation->options;
    session->wants_new_game = invocation->options.entries[0] != '\0' ||
                              arguments_have(invocation->arguments, "seed") ||
                              arguments_have(invocation->arguments, "draws");
    if (!takes_draws && arguments_have(invocation->arguments, "draws")) {
        return complain(STATUS_BAD_INPUT, tr("%s is not an option of '%s'."), "--draws",
                        game->rules->id);
    }
    return STATUS_DONE;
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

ExitStatus front_end_run(const Invocation *invocation, const Launch *launch) {
    if (!arguments_have(invocation->arguments, "plain") && isatty(STDIN_FILENO) &&
        isatty(STDOUT_FILENO)) {
        TuiOptions options = {environment_theme_is_default(invocation->app),
                              environment_language_notice(invocation->app, invocation->arguments)};
        TuiOutcome outcome = tui_run(invocation->app, launch, options);
        if (outcome == TUI_RAN) {
            save_or_say_why_not(invocation->app);
            return STATUS_DONE;
        }
        complain(STATUS_DONE, "%s", why_line_mode(outcome).text);
    }
    return line_run(invocation->app, launch, is_strict(invocation->arguments));
}

ExitStatus launch_run(const Invocation *invocation) {
    Launch launch = {.resume = arguments_have(invocation->arguments, "resume")};
    launch.in_arcade = !registry_find(invocation->command->name, &launch.entry);
    DrawRange range = {0, INT_MAX};
    ExitStatus status = launch.entry.game != NULL
                            ? prepare_game(invocation, launch.entry.game, &range)
                            : STATUS_DONE;

    const char *list = arguments_value(invocation->arguments, "draws");
    int *draws = memory_new(list != NULL ? strlen(list) + 1 : 0, sizeof *draws);
    invocation->app->draws.values = draws;
    if (status == STATUS_DONE && list != NULL) {
        status = read_draws(list, range, draws, &invocation->app->draws.count);
    }
    status = status == STATUS_DONE ? front_end_run(invocation, &launch) : status;
    invocation->app->draws = (DrawScript){0};
    free(draws);
    return status;
}
