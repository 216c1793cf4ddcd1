#include "output.h"
#include "sql_token.h"
#include "tools/feature.h"

#include "yagu/base/number.h"
#include "yagu/ui/line/questions.h"

#include <string.h>

typedef struct {
    Console *console;
    Sandbox *sandbox;
    Buffer sql; /* the lines of a statement that has not ended yet */
    const QueryExample *examples;
    bool in_transaction;
} Prompt;

static bool run(Prompt *prompt, const char *sql, QueryFormat format) {
    QueryOutcome outcome = query_print(prompt->console, prompt->sandbox, sql, format);
    prompt->in_transaction = outcome.in_transaction;
    if (outcome.status != STATUS_DONE) {
        console_refuse(prompt->console, outcome.complaint.data);
        prompt->console->status = prompt->console->strict ? outcome.status : STATUS_DONE;
    }
    buffer_free(&outcome.complaint);
    buffer_clear(&prompt->sql);
    return outcome.status == STATUS_DONE;
}

static Buffer menu_of(const Prompt *prompt) {
    Buffer lines = {0};
    buffer_linef(&lines, "== %s ==", tr("Query console"));
    buffer_linef(&lines, "%s", tr("Type SQL and end it with a semicolon, or choose an example."));
    for (int i = 0; i < QUERY_EXAMPLE_COUNT; i++) {
        buffer_linef(&lines, "%d. %s", i + 1, tr(prompt->examples[i].title));
    }
    buffer_linef(&lines, "s. %s", query_other_examples_words(prompt->examples));
    buffer_linef(&lines, "t. %s\n0. %s", tr("Tables and columns"), tr("Leave"));
    return lines;
}

static void introduce(const Prompt *prompt) {
    Buffer menu = menu_of(prompt);
    console_flush(prompt->console, &menu);
}

static void list_tables(const Prompt *prompt) {
    sandbox_run(prompt->sandbox, ".tables");
    QueryResult tables = query_result_read(prompt->sandbox);
    Buffer lines = {0};
    for (size_t row = 1; row < tables.grid.row_count; row++) {
        buffer_linef(&lines, "%s: %s", result_grid_cell(&tables.grid, row, 0).text,
                     result_grid_cell(&tables.grid, row, 1).text);
    }
    if (tables.failure.text[0] != '\0') {
        console_warn(prompt->console, tables.failure.text);
    }
    query_result_free(&tables);
    console_flush(prompt->console, &lines);
}

static void switch_examples(Prompt *prompt) {
    if (prompt->examples != query_examples) {
        prompt->examples = query_examples;
    } else if (run(prompt, query_league_sql, FORMAT_BARE_TABLE)) {
        prompt->examples = league_examples;
        console_say_line(prompt->console, query_league_words());
    } else {
        return;
    }
    introduce(prompt);
}

/* Whether the line was a choice from the menu, which no SQL can be mistaken for. */
static bool choose(Prompt *prompt, const char *choice) {
    int example = 0;
    if (number_parse(choice, 1, QUERY_EXAMPLE_COUNT, &example) == NUMBER_OK) {
        console_say_line(prompt->console, prompt->examples[example - 1].sql);
        run(prompt, prompt->examples[example - 1].sql, FORMAT_TABLE);
    } else if (strcmp(choice, "t") == 0 || strcmp(choice, ".tables") == 0) {
        list_tables(prompt);
    } else if (strcmp(choice, "s") == 0) {
        switch_examples(prompt);
    } else {
        return *choice == '\0' || strncmp(choice, "--", 2) == 0;
    }
    return true;
}

static bool means_leave(const char *choice) {
    choice += *choice == '.';
    return strcmp(choice, "0") == 0 || asks_to_quit(choice) || strcmp(choice, "exit") == 0;
}

/* A statement that has lost a line must not run: the line may have been its WHERE. */
static const char *ask_line(Prompt *prompt) {
    Buffer menu = menu_of(prompt);
    const char *line = prompt->sql.length == 0
                           ? console_ask(prompt->console, "sql> ", menu.data)
                           : console_ask_text(prompt->console, "...> ",
                                              tr("Go on with the statement. A semicolon ends it."));
    buffer_free(&menu);
    if (prompt->console->dropped_line && prompt->sql.length > 0) {
        console_warn(prompt->console, tr("The statement was not run."));
        buffer_clear(&prompt->sql);
    }
    return line;
}

/* Asking after every line would read a long statement again and again. */
static bool may_end_statement(const char *line) {
    return strchr(line, ';') != NULL || strstr(line, "*/") != NULL || *sql_skip_blanks(line) == '.';
}

void query_line_run(Console *console) {
    Prompt prompt = {.console = console,
                     .examples = query_examples,
                     .sandbox = sandbox_open(console->app->store, SANDBOX_SECONDS * 1000)};
    introduce(&prompt);
    for (const char *line; (line = ask_line(&prompt)) != NULL;) {
        Phrase choice = text_fold(line);
        if (prompt.sql.length == 0 && means_leave(choice.text)) {
            break;
        }
        if (prompt.sql.length > 0 || !choose(&prompt, choice.text)) {
            buffer_join(&prompt.sql, "\n", line);
            if ((may_end_statement(line) && sql_is_complete(prompt.sql.data)) ||
                prompt.sql.length > SANDBOX_SQL_BYTES) {
                run(&prompt, prompt.sql.data, FORMAT_TABLE);
            }
        }
    }
    if (prompt.sql.length > 0 && console->status == STATUS_DONE) {
        run(&prompt, prompt.sql.data, FORMAT_TABLE); /* the last statement needs no semicolon */
    }
    if (prompt.in_transaction) {
        console_warn(console, tr("The open transaction was rolled back."));
    }
    buffer_free(&prompt.sql);
    sandbox_close(prompt.sandbox);
}
