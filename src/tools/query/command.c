#include "output.h"
#include "tools/feature.h"
#include "tools/grades/class_list/encoding.h"

#include "yagu/base/memory.h"

#include <stdlib.h>
#include <string.h>

/* A script is too short and too plain for the import's detector, and may be in three encodings. */
static const char *script_encoding(const char *bytes) {
    bool is_marked = strncmp(bytes, "\xFF\xFE", 2) == 0 || strncmp(bytes, "\xFE\xFF", 2) == 0;
    return is_marked ? "UTF-16" : text_is_valid(bytes) ? "UTF-8" : "CP949";
}

static ExitStatus read_script(Buffer *sql) {
    enum { MOST_BYTES = 2 * SANDBOX_SQL_BYTES + 2 }; /* as UTF-16, with its mark */
    char *bytes = memory_new(MOST_BYTES + 1, 1);
    size_t length = fread(bytes, 1, MOST_BYTES + 1, stdin);
    ExitStatus status = STATUS_DONE;
    if (ferror(stdin)) {
        status = complain(STATUS_FAILED, "%s", tr("The script could not be read."));
    } else if (length > MOST_BYTES) {
        status = complain(STATUS_BAD_INPUT, tr("The SQL is longer than the limit of %d MiB."),
                          SANDBOX_SQL_BYTES >> 20);
    } else if (!encoding_decode(script_encoding(bytes), bytes, length, sql)) {
        status = complain(STATUS_BAD_INPUT, "%s",
                          tr("The script is not text in UTF-8, CP949 or UTF-16."));
    }
    free(bytes);
    return status;
}

static ExitStatus run_sql(const Invocation *invocation, const char *sql, QueryFormat format) {
    Console console = console_open(invocation->app, true);
    Sandbox *sandbox = sandbox_open(invocation->app->store, SANDBOX_SECONDS * 1000);
    QueryOutcome outcome = query_print(&console, sandbox, sql, format);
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

static ExitStatus run(const Invocation *invocation) {
    bool as_json = setup_has(&invocation->options, "json");
    bool as_csv = setup_has(&invocation->options, "csv");
    if (as_json && as_csv) {
        return complain_of_rivals("csv", "json");
    }
    if (invocation->operand_count == 0 && (as_json || as_csv)) {
        return complain(STATUS_BAD_INPUT, tr("A value is missing: %s"),
                        as_json ? "yagu query 'SQL' --json" : "yagu query 'SQL' --csv");
    }
    if (invocation->operand_count > 1) {
        return complain(STATUS_BAD_INPUT, "%s",
                        tr("Put the SQL in quotes, so that it is one argument."));
    }
    ExitStatus status = setup_has(&invocation->options, "sample")
                            ? run_sql(invocation, query_league_sql, FORMAT_BARE_TABLE)
                            : STATUS_DONE;
    if (status != STATUS_DONE || invocation->operand_count == 0) {
        return status != STATUS_DONE ? status : tool_run(invocation, &query_tool);
    }
    bool is_script = strcmp(invocation->operands[0], "-") == 0;
    QueryFormat format = as_json     ? FORMAT_JSON
                         : as_csv    ? FORMAT_CSV
                         : is_script ? FORMAT_BARE_TABLE
                                     : FORMAT_TABLE;
    Buffer script = {0};
    status = is_script ? read_script(&script) : STATUS_DONE;
    if (status == STATUS_DONE) {
        status =
            run_sql(invocation, is_script ? buffer_text(&script) : invocation->operands[0], format);
    }
    buffer_free(&script);
    return status;
}

static const Field options[] = {
    JSON_OPTION,
    {"csv", FIELD_SWITCH, .note = TR_LATER("Print CSV.")},
    {"sample", FIELD_SWITCH,
     .note = TR_LATER("First load the tables of a made-up baseball league.")},
};

const Command query_command = {
    .name = "query",
    .operands = "['SQL' | -]",
    .summary = TR_LATER("Practise SQL, on your own games and grades too."),
    .details = TR_LATER(
        "Alone, it opens the console. Given SQL, it runs each statement and prints the results. "
        "Given -, it runs a script from standard input and prints nothing but the results. "
        ".tables and .schema show what there is. "
        "Tables that you create are kept in a practice database. The views 'games' and 'grades' "
        "hold your own data and can only be read. A statement stops at 5 seconds or 256 MiB."),
    .options = FIELDS(options),
    .run = run,
    .group = &tools_group,
    .traits = TRAITS_OF_TOOL,
};
