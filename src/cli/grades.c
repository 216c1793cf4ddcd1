#include "command.h"

#include "yagu/app/gradebook.h"
#include "yagu/base/i18n.h"
#include "yagu/base/json.h"
#include "yagu/line/tool_output.h"

#include <string.h>

static void add_json_number(Buffer *json, ScoreText number) {
    buffer_add(json, number.text[0] != '\0' ? number.text : "null");
}

static void add_json_student(Buffer *json, const Report *report, const Student *student) {
    buffer_add(json, "{\"name\": ");
    json_add_string(json, student->name);
    buffer_add(json, ", \"scores\": {");
    for (int i = 0; i < report->subject_count; i++) {
        buffer_add(json, i > 0 ? ", " : "");
        json_add_string(json, report->subjects[i]);
        buffer_add(json, ": ");
        add_json_number(json, score_text(student->scores[i]));
    }
    if (student->rank == 0) {
        buffer_add(json,
                   "}, \"total\": null, \"average\": null, \"letter\": null, \"rank\": null}");
        return;
    }
    buffer_addf(json, "}, \"total\": %s, \"average\": %s, \"letter\": \"%c\", \"rank\": %d}",
                marks_total_text(student->marks).text, marks_average_text(student->marks).text,
                marks_letter(student->marks), student->rank);
}

static void print_json(const Report *report) {
    Buffer json = {0};
    buffer_add(&json, "{\"students\": [");
    for (size_t i = 0; i < report->count; i++) {
        buffer_add(&json, i > 0 ? ",\n  " : "\n  ");
        add_json_student(&json, report, &report->students[i]);
        print_data(&json);
    }
    buffer_add(&json, "\n], \"subjects\": [");
    for (int i = 0; i < report->subject_count; i++) {
        SubjectSummary summary = report_summarise(report, i);
        buffer_add(&json, i > 0 ? ",\n  {\"name\": " : "\n  {\"name\": ");
        json_add_string(&json, report->subjects[i]);
        buffer_add(&json, ", \"average\": ");
        add_json_number(&json, marks_average_text(summary.marks));
        for (int bin = 0; bin < HISTOGRAM_BINS; bin++) {
            buffer_addf(&json, "%s%d", bin > 0 ? ", " : ", \"histogram\": [", summary.bins[bin]);
        }
        buffer_add(&json, "]}");
    }
    buffer_add(&json, "\n]}\n");
    print_data(&json);
}

static void print_report(const Invocation *invocation, const Report *report) {
    Console console = console_open(invocation->app, true);
    if (setup_has(&invocation->options, "json")) {
        print_json(report);
    } else if (report->count == 0) {
        console_say_line(&console, tr("The report is empty. Add students in 'yagu grades', or run "
                                      "'yagu grades import FILE'."));
    } else {
        grades_print_table(&console, report, "", (SortOrder){.key = SORT_BY_ADDED});
        grades_print_histograms(&console, report);
    }
}

typedef enum { ACTION_IMPORT, ACTION_EXPORT, ACTION_REPORT, ACTION_OPEN } Action;

static ExitStatus read_action(const Invocation *invocation, Action *action) {
    static const char *const names[ACTION_OPEN] = {"import", "export", "report"};
    size_t count = invocation->operand_count;
    for (*action = 0; *action < ACTION_OPEN; (*action)++) {
        if (count > 0 && strcmp(invocation->operands[0], names[*action]) == 0) {
            break;
        }
    }
    size_t wanted = *action == ACTION_OPEN ? 0 : *action == ACTION_REPORT ? 1 : 2;
    if (count > 0 && *action == ACTION_OPEN) {
        return complain(STATUS_BAD_INPUT, tr("'%s' is not import, export or report."),
                        text_quote(invocation->operands[0]).text);
    }
    if (count < wanted) {
        return complain(STATUS_BAD_INPUT, tr("A value is missing: %s"),
                        phrase("yagu grades %s FILE", names[*action]).text);
    }
    if (count > wanted) {
        return complain(STATUS_BAD_INPUT, tr("'%s' is one argument too many."),
                        text_quote(invocation->operands[wanted]).text);
    }
    if (setup_has(&invocation->options, "replace") && *action != ACTION_IMPORT) {
        return complain(STATUS_BAD_INPUT, tr("%s goes only with %s."), "--replace", "import");
    }
    if (setup_has(&invocation->options, "json") && *action != ACTION_REPORT) {
        return complain(STATUS_BAD_INPUT, tr("%s goes only with %s."), "--json", "report");
    }
    return STATUS_DONE;
}

static bool act(const Invocation *invocation, Action action, Gradebook *book) {
    if (action == ACTION_REPORT) {
        print_report(invocation, &book->report);
        return true;
    }
    const char *path = invocation->operands[1];
    bool succeeded = action == ACTION_IMPORT
                         ? gradebook_import(book, path, setup_has(&invocation->options, "replace"))
                         : gradebook_export(book, path);
    if (succeeded && (action == ACTION_IMPORT || strcmp(path, "-") != 0)) {
        buffer_add(&book->message, "\n");
        print_text(invocation->app, &book->message);
    }
    return succeeded;
}

static ExitStatus run(const Invocation *invocation) {
    Action action = ACTION_OPEN;
    ExitStatus status = read_action(invocation, &action);
    if (status != STATUS_DONE || action == ACTION_OPEN) {
        return status != STATUS_DONE ? status : launch_run(invocation);
    }
    Gradebook book;
    if (!gradebook_open(&book, invocation->app) || !act(invocation, action, &book)) {
        status = complain(book.bad_input ? STATUS_BAD_INPUT : STATUS_FAILED, "%s",
                          buffer_text(&book.message));
    }
    gradebook_close(&book);
    return status;
}

static const Field options[] = {
    {"replace", FIELD_SWITCH, .note = TR_LATER("Import in place of the report, not on top of it.")},
    JSON_OPTION,
};

const Command grades_command = {
    .name = "grades",
    .operands = "[import FILE | export FILE | report]",
    .summary = TR_LATER("Total, grade and rank a class, typed in or from a spreadsheet."),
    .details = TR_LATER(
        "Alone, it opens the report for editing. 'import' adds the students of a CSV file, which "
        "needs a header row with a name column and the subjects. 'export' writes a CSV file for "
        "Excel. 'report' prints the report. A FILE of - is standard input or output."),
    .options = FIELDS(options),
    .run = run,
};
