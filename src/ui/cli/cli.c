#include "yagu/ui/cli/cli.h"

#include "environment.h"
#include "options.h"

#include "yagu/base/i18n.h"
#include "yagu/base/text.h"
#include "yagu/ui/cli/command.h"
#include "yagu/ui/cli/operands.h"

#include <signal.h>
#include <stdio.h>

static bool takes_value(const char *name) {
    const Field *option = any_option(name);
    return option != NULL && option->kind != FIELD_SWITCH;
}

static bool is_command(const char *name) {
    return command_find(name) != NULL;
}

/* With no command before it, what a friend has sent is played. */
static bool is_received(const Arguments *arguments) {
    Invocation all = {.operands = (const char *const *)arguments->words,
                      .operand_count = arguments->word_count};
    return all.operand_count > 0 && !is_command(all.operands[0]) &&
           operands_find(&all, EXPECTING_CODE).kind != RECEIVED_NOTHING;
}

static ExitStatus dispatch(App *app, const Arguments *arguments) {
    bool named = arguments->word_count > 0 && !is_received(arguments);
    const char *name = named                       ? arguments->words[0]
                       : arguments->word_count > 0 ? "play"
                                                   : registry_game(0)->rules->id;
    const Command *command = command_find(name);
    if (command == NULL) {
        /* In "--tries 3", the 3 only looks like a command because the option is unknown. */
        return options_check_known(arguments) != STATUS_DONE
                   ? STATUS_BAD_INPUT
                   : complain(STATUS_BAD_INPUT, tr("Unknown command '%s'. Try 'yagu --help'."),
                              text_quote(name).text);
    }
    if (arguments_have(arguments, "help")) {
        help_print(app, named ? command : NULL);
        return STATUS_DONE;
    }
    if (arguments_have(arguments, "version")) {
        puts("yagu " YAGU_VERSION);
        return STATUS_DONE;
    }
    Invocation invocation = {
        .app = app,
        .command = command,
        .arguments = arguments,
        .operands = (const char *const *)arguments->words + named,
        .operand_count = arguments->word_count - named,
    };
    ExitStatus status = options_read(&invocation);
    if (status == STATUS_DONE && command->operands == NULL) {
        status = operands_check_count(&invocation, 0);
    }
    return status == STATUS_DONE ? command->run(&invocation) : status;
}

int cli_main(int count, char *const *values) {
    signal(SIGXFSZ, SIG_IGN); /* a file-size limit is then a full disk, not the end of the game */
    Arguments arguments = arguments_split(count, values, takes_value, is_command);
    App app = environment_open_app(&arguments);
    if (app.language_notice.text[0] != '\0') {
        complain(STATUS_DONE, "%s", app.language_notice.text);
    }
    ExitStatus status = dispatch(&app, &arguments);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        status = complain(STATUS_FAILED, "%s", tr("The output could not be written."));
    }
    app_close(&app);
    arguments_free(&arguments);
    return (int)status;
}
