#include "tools/feature.h"
#include "tools/grades/class_list/words.h"
#include "tools/grades/line/line.h"

#include "yagu/ui/cli/operands.h"

#include <string.h>

static bool has_option(const Invocation *invocation, const char *name) {
    return setup_has(&invocation->options, name);
}

static bool take_order(const Invocation *invocation, Gradebook *book) {
    const char *name = arguments_value(invocation->arguments, "sort");
    int column = name != NULL ? grade_column_find(&book->report, name) : 0;
    if (column < 0) {
        Buffer headings = {0};
        for (int i = 0; i < grade_column_count(&book->report); i++) {
            int subject = grade_column_subject(&book->report, i);
            buffer_join(&headings, ", ",
                        subject >= 0 ? grade_subject_label(book->report.subjects[subject].name)
                                     : grade_column_heading(&book->report, i).text);
        }
        return gradebook_refuse(book, tr("Cannot sort by %s. The columns are: %s"),
                                text_quote(name).text, phrase_take(&headings).text);
    }
    book->order = name != NULL ? grade_column_order(&book->report, column) : book->order;
    book->order.descending ^= has_option(invocation, "reverse");
    return true;
}

static bool report(const Invocation *invocation, Gradebook *book) {
    if (!take_order(invocation, book)) {
        return false;
    }
    Console console = console_open(invocation->app, true);
    if (has_option(invocation, "json")) {
        grades_print_json(&book->report, book->order);
    } else if (book->report.count == 0) {
        console_say_line(&console, tr("The report is empty. Add students in 'yagu grades', or run "
                                      "'yagu grades import FILE'."));
    } else {
        grades_print_table(&console, &book->report, "", book->order);
        grades_print_histograms(&console, &book->report);
    }
    return true;
}

static bool export(const Invocation *invocation, Gradebook *book) {
    const char *path = invocation->operands[1];
    Console console = console_open(invocation->app, true);
    if (!take_order(invocation, book)) {
        return false;
    }
    if (!grades_may_write(&console, path)) {
        return gradebook_fail(book, tr("Nothing was written."));
    }
    return gradebook_export(book, path);
}

static bool import_opened(const Invocation *invocation, Import *import) {
    Gradebook *book = import->book;
    const Arguments *arguments = invocation->arguments;
    for (size_t i = 0; i < arguments->option_count; i++) {
        if (!import_choose(import, arguments->options[i].name, arguments->options[i].value)) {
            return false;
        }
    }
    Console console = console_open(invocation->app, false);
    bool is_trial = has_option(invocation, "dry-run");
    if (!grades_ask_about(&console, import) ||
        !(is_trial ? import_preview(import, &book->message, true) || import_refuse(import)
                   : import_land(import))) {
        return false;
    }
    if (is_trial) {
        buffer_add(&book->message, tr("Nothing was imported; the report is as it was."));
    } else if (import->doubles > 0) {
        buffer_join(&book->message, "\n",
                    tr("To merge instead, run 'yagu grades undo' and import with --merge."));
    }
    buffer_add(&book->message, "\n\n");
    class_list_add_columns(&book->message, &import->list);
    buffer_add(&book->message,
               tr("--skip COLUMN and --subject COLUMN[=MAXIMUM] change how a column is read."));
    return true;
}

static bool import_file(const Invocation *invocation, Gradebook *book) {
    if (has_option(invocation, "replace") && has_option(invocation, "merge")) {
        return gradebook_refuse(book, tr("%s does not go with %s."), "--merge", "--replace");
    }
    Import *import = import_open(book, invocation->operands[1],
                                 arguments_value(invocation->arguments, "encoding"));
    bool succeeded = import != NULL && import_opened(invocation, import);
    import_close(import);
    return succeeded;
}

static bool undo(const Invocation *invocation, Gradebook *book) {
    bool is_redo = strcmp(invocation->operands[0], "redo") == 0;
    return gradebook_step(book, is_redo ? STEP_FORWARD : STEP_BACK);
}

static bool change_subject(const Invocation *invocation, Gradebook *book) {
    const char *const *words = invocation->operands;
    return strcmp(words[0], "add-subject") == 0 ? gradebook_add_subject(book, words[1])
           : strcmp(words[0], "remove-subject") == 0
               ? gradebook_remove_subject(book, words[1])
               : gradebook_edit_subject(book, words[1], words[2]);
}

static bool rank_by(const Invocation *invocation, Gradebook *book) {
    int column = grade_column_find(&book->report, invocation->operands[1]);
    GradeKind kind = grade_column_kind(&book->report, column);
    if (kind != GRADE_TOTAL && kind != GRADE_AVERAGE) {
        return gradebook_refuse(book, tr("Rank goes by 'total' or by 'average'."));
    }
    return gradebook_rank_by(book, kind == GRADE_AVERAGE ? RANK_BY_AVERAGE : RANK_BY_TOTAL);
}

typedef struct {
    const char *name;
    const char *usage;
    size_t operand_count;
    const char *options; /* each between spaces */
    bool (*run)(const Invocation *invocation, Gradebook *book);
} Action;

static const Action actions[] = {
    {"import", "FILE", 1, " replace merge as skip subject row count encoding dry-run ",
     import_file},
    {"export", "FILE", 1, " sort reverse ", export},
    {"report", "", 0, " json sort reverse ", report},
    {"undo", "", 0, "", undo},
    {"redo", "", 0, "", undo},
    {"add-subject", "NAME[=MAXIMUM]", 1, "", change_subject},
    {"rename-subject", "NAME NEW[=MAXIMUM]", 2, "", change_subject},
    {"remove-subject", "NAME", 1, "", change_subject},
    {"rank-by", "total|average", 1, "", rank_by},
};

/* The names of the actions that take an option, or of them all for NULL. */
static Phrase actions_with(const char *option) {
    Buffer names = {0};
    for (size_t i = 0; i < COUNT_OF(actions); i++) {
        if (option == NULL || strstr(actions[i].options, phrase(" %s ", option).text) != NULL) {
            buffer_join(&names, ", ", actions[i].name);
        }
    }
    return phrase_take(&names);
}

/* `action` is NULL for opening the report. */
static ExitStatus check_usage(const Invocation *invocation, const Action *action) {
    size_t count = invocation->operand_count;
    size_t wanted = action != NULL ? 1 + action->operand_count : 0;
    if (count > 0 && action == NULL) {
        return complain(STATUS_BAD_INPUT, tr("'%s' is not one of: %s"),
                        text_quote(invocation->operands[0]).text, actions_with(NULL).text);
    }
    if (count < wanted) {
        return complain(STATUS_BAD_INPUT, tr("A value is missing: %s"),
                        phrase("yagu grades %s %s", action->name, action->usage).text);
    }
    if (operands_check_count(invocation, wanted) != STATUS_DONE) {
        return STATUS_BAD_INPUT;
    }
    for (size_t i = 0; i < invocation->command->options.count; i++) {
        const char *option = invocation->command->options.items[i].key;
        if (has_option(invocation, option) &&
            (action == NULL || strstr(action->options, phrase(" %s ", option).text) == NULL)) {
            return complain(STATUS_BAD_INPUT, tr("%s goes only with %s."),
                            phrase("--%s", option).text, actions_with(option).text);
        }
    }
    return STATUS_DONE;
}

static ExitStatus run(const Invocation *invocation) {
    const Action *action = NULL;
    for (size_t i = 0; i < COUNT_OF(actions) && invocation->operand_count > 0; i++) {
        action = strcmp(invocation->operands[0], actions[i].name) == 0 ? &actions[i] : action;
    }
    ExitStatus status = check_usage(invocation, action);
    if (status != STATUS_DONE || action == NULL) {
        return status != STATUS_DONE ? status : tool_run(invocation, &grades_tool);
    }
    Gradebook book;
    if (!gradebook_open(&book, invocation->app) || !action->run(invocation, &book)) {
        status = complain(book.bad_input ? STATUS_BAD_INPUT : STATUS_FAILED, "%s",
                          buffer_text(&book.message));
    } else if (book.message.length > 0) {
        buffer_add(&book.message, "\n");
        print_text(invocation->app, &book.message);
    }
    gradebook_close(&book);
    return status;
}

static const Field options[] = {
    {"merge", FIELD_SWITCH,
     .note = TR_LATER("Give the scores to the students with the same ID, number or name.")},
    {"as", FIELD_TEXT, "LABEL",
     .note = TR_LATER("Add this to each subject's name, as for a second exam.")},
    {"replace", FIELD_SWITCH, .note = TR_LATER("Import in place of the report, not on top of it.")},
    {"skip", FIELD_TEXT, "COLUMN", .note = TR_LATER("Leave this column out of an import.")},
    {"subject", FIELD_TEXT, "COLUMN",
     .note =
         TR_LATER("Read this column as a subject; add its maximum or weight as in COLUMN=30:20%.")},
    {"row", FIELD_TEXT, "N=KIND",
     .note = TR_LATER("Read row N as student, maximum or weight, or skip it.")},
    {"count", FIELD_TEXT, "WORD=SCORE",
     .note = TR_LATER("Count a word as this score; WORD=- leaves it out.")},
    {"encoding", FIELD_TEXT, "NAME",
     .note = TR_LATER("Read the file as CP949, WINDOWS-1252, UTF-16LE or the like.")},
    {"dry-run", FIELD_SWITCH, .note = TR_LATER("Show how the file would be read, and stop.")},
    {"sort", FIELD_TEXT, "COLUMN",
     .note = TR_LATER("Sort by number, id, name, total, average, rank or a subject.")},
    {"reverse", FIELD_SWITCH, .note = TR_LATER("Sort the other way round.")},
    JSON_OPTION,
};

const Command grades_command = {
    .name = "grades",
    .operands = "[import FILE | export FILE | report | ACTION]",
    .summary = TR_LATER("Total, grade and rank a class, typed in or from a spreadsheet."),
    .details = TR_LATER(
        "Alone, it opens the report for editing. 'import' adds the students of a CSV file, which "
        "needs a header row with a name column and the subjects. 'export' writes a CSV file for "
        "Excel. 'report' prints the report. A FILE of - is standard input or output. The other "
        "actions are 'undo', 'redo', 'add-subject NAME[=MAXIMUM]', 'rename-subject NAME "
        "NEW[=MAXIMUM]', 'remove-subject NAME' and 'rank-by total|average'."),
    .options = FIELDS(options),
    .run = run,
    .group = &tools_group,
    .traits = TRAITS_OF_TOOL,
};
