#include "command.h"

#include "yagu/base/i18n.h"
#include "yagu/line/tool_output.h"

static ExitStatus run(const Invocation *invocation) {
    bool as_json = setup_has(&invocation->options, "json");
    if (invocation->operand_count == 0) {
        return as_json ? complain(STATUS_BAD_INPUT, tr("A value is missing: %s"),
                                  "yagu query 'SQL' --json")
                       : launch_run(invocation);
    }
    if (invocation->operand_count > 1) {
        return complain(STATUS_BAD_INPUT, "%s",
                        tr("Put the SQL in quotes, so that it is one argument."));
    }
    Console console = console_open(invocation->app, true);
    Sandbox *sandbox = sandbox_open(invocation->app->store, SANDBOX_SECONDS * 1000);
    QueryOutcome outcome = query_print(&console, sandbox, invocation->operands[0], as_json);
    if (outcome.status != STATUS_DONE) {
        complain(outcome.status, "%s", outcome.complaint.data);
        /* A database that cannot be read is why there is no table called games. */
        if (check_store_was_read(invocation->app) != STATUS_DONE) {
            outcome.status = STATUS_FAILED;
        }
    }
    if (outcome.in_transaction) {
        complain(outcome.status, "%s", tr("The open transaction was rolled back."));
    }
    buffer_free(&outcome.complaint);
    sandbox_close(sandbox);
    return outcome.status;
}

static const Field options[] = {JSON_OPTION};

const Command query_command = {
    .name = "query",
    .operands = "['SQL']",
    .summary = TR_LATER("Practise SQL, on your own games and grades too."),
    .details = TR_LATER(
        "Alone, it opens the console. Given SQL, it runs each statement and prints the results. "
        "Tables that you create are kept in a practice database. The views 'games' and 'grades' "
        "hold your own data and can only be read. A statement stops at 5 seconds or 256 MiB."),
    .options = FIELDS(options),
    .run = run,
};
