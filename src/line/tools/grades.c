#include "yagu/line/line.h"

#include "yagu/app/gradebook.h"
#include "yagu/base/i18n.h"
#include "yagu/line/tool_output.h"
#include "yagu/words/grades.h"

#include <string.h>

typedef struct {
    Console *console;
    Gradebook book;
    SortOrder order;
} Desk;

/* Passes on what the gradebook said, and returns `succeeded`. */
static bool tell(Desk *desk, bool succeeded) {
    const char *message = buffer_text(&desk->book.message);
    if (succeeded && *message != '\0') {
        console_say_line(desk->console, message);
    } else if (!succeeded && desk->book.bad_input) {
        console_refuse(desk->console, words_invalid(message).text);
    } else if (!succeeded) {
        console_warn(desk->console, message);
        app_take_new_trouble(desk->console->app); /* the message has told of it */
        desk->console->status = desk->console->strict ? STATUS_FAILED : STATUS_DONE;
        desk->console->stopped |= desk->console->strict;
    }
    return succeeded;
}

static void show(Desk *desk) {
    grades_print_table(desk->console, &desk->book.report, "", desk->order);
}

/* With `keeps`, an empty answer leaves the score as it is. */
static void ask_scores(Desk *desk, StudentId id, bool keeps) {
    const Report *report = &desk->book.report;
    for (int subject = 0; subject < report->subject_count;) {
        size_t index = gradebook_find(&desk->book, id);
        if (index == report->count) {
            return;
        }
        int column = GRADE_COLUMN_FIRST_SUBJECT + subject;
        Phrase prompt = phrase(keeps ? "%s [%s] : " : "%s : ", grade_column_heading(report, column),
                               grade_cell(report, index, column).text);
        const char *answer = console_ask(desk->console, prompt.text);
        if (answer == NULL) {
            return;
        }
        subject += text_fold(answer).text[0] == '\0' ||
                   tell(desk, gradebook_set_score(&desk->book, id, subject, answer));
    }
}

static void add(Desk *desk) {
    const char *name = console_ask(desk->console, phrase("%s : ", tr("Name")).text);
    if (name != NULL && tell(desk, gradebook_add(&desk->book, name))) {
        console_say_line(desk->console, tr("Leave a missing score empty."));
        ask_scores(desk, desk->book.touched, false);
    }
}

static const Student *ask_student(Desk *desk) {
    const Report *report = &desk->book.report;
    int number = 0;
    bool answered = console_ask_number(desk->console, tr("The student's number : "), 1,
                                       (int)report->count, &number);
    return answered ? &report->students[number - 1] : NULL;
}

static void edit(Desk *desk) {
    const Student *student = ask_student(desk);
    if (student == NULL) {
        return;
    }
    StudentId id = student->id;
    console_say_line(desk->console,
                     tr("An empty answer keeps the value; - makes a score missing."));
    const char *name =
        console_ask(desk->console, phrase("%s [%s] : ", tr("Name"), student->name).text);
    if (name != NULL &&
        (text_fold(name).text[0] == '\0' || tell(desk, gradebook_rename(&desk->book, id, name)))) {
        ask_scores(desk, id, true);
    }
}

static void remove_one(Desk *desk) {
    const Student *student = ask_student(desk);
    if (student != NULL) {
        tell(desk, gradebook_delete(&desk->book, student->id));
    }
}

static void undo(Desk *desk) {
    tell(desk, gradebook_undo(&desk->book));
}

static void search(Desk *desk) {
    const char *part = console_ask(desk->console, tr("Part of a name : "));
    if (part != NULL) {
        grades_print_table(desk->console, &desk->book.report, part, desk->order);
    }
}

static void sort(Desk *desk) {
    const Report *report = &desk->book.report;
    Buffer columns = {0};
    for (int i = 0; i < grade_column_count(report); i++) {
        buffer_join(&columns, "  ", phrase("%d. %s", i + 1, grade_column_heading(report, i)).text);
    }
    buffer_add(&columns, "\n");
    console_flush(desk->console, &columns);
    int column = 0;
    if (console_ask_number(desk->console, tr("Sort by : "), 1, grade_column_count(report),
                           &column)) {
        desk->order = grade_column_resort(report, column - 1, desk->order);
        show(desk);
    }
}

static void chart(Desk *desk) {
    grades_print_histograms(desk->console, &desk->book.report);
}

/* False when the answer is empty, which takes the choice back. */
static bool ask_path(Desk *desk, Buffer *path) {
    const char *answer = console_ask(desk->console, tr("File : "));
    *path = gradebook_typed_path(answer != NULL ? answer : "");
    return path->length > 0;
}

static void import(Desk *desk) {
    Buffer path;
    int how = 1;
    if (ask_path(desk, &path) &&
        (desk->book.report.count == 0 ||
         console_ask_number(desk->console, tr("1 adds to the report, 2 replaces it : "), 1, 2,
                            &how))) {
        tell(desk, gradebook_import(&desk->book, path.data, how == 2));
    }
    buffer_free(&path);
}

static void export(Desk *desk) {
    Buffer path;
    if (ask_path(desk, &path)) {
        tell(desk, gradebook_export(&desk->book, path.data));
    }
    buffer_free(&path);
}

static const struct {
    const char *key;
    const char *label;
    bool needs_students;
    void (*run)(Desk *desk);
} choices[] = {
    {"1", TR_LATER("Show"), true, show},         {"2", TR_LATER("Add"), false, add},
    {"3", TR_LATER("Edit"), true, edit},         {"4", TR_LATER("Delete"), true, remove_one},
    {"5", TR_LATER("Undo delete"), false, undo}, {"6", TR_LATER("Search"), true, search},
    {"7", TR_LATER("Sort"), true, sort},         {"8", TR_LATER("Histograms"), true, chart},
    {"i", TR_LATER("Import"), false, import},    {"e", TR_LATER("Export"), true, export},
};

static void say_how_to_begin(const Desk *desk) {
    console_say_line(
        desk->console,
        tr("The report is empty. Choose 2 to add a student or i to import a CSV file."));
}

static const char *ask_choice(Desk *desk) {
    Buffer menu = {0};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        buffer_addf(&menu, "%s%s. %s", i % 6 == 0 ? "\n" : "  ", choices[i].key,
                    tr(choices[i].label));
    }
    buffer_linef(&menu, "  0. %s", tr("Leave"));
    console_flush(desk->console, &menu);
    return console_ask(desk->console, tr("Your choice : "));
}

static void choose(Desk *desk, const char *key) {
    if (gradebook_refresh(&desk->book) || desk->order.subject >= desk->book.report.subject_count) {
        desk->order = (SortOrder){SORT_BY_ADDED, 0, false};
    }
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        if (strcmp(key, choices[i].key) != 0) {
            continue;
        }
        if (choices[i].needs_students && desk->book.report.count == 0) {
            say_how_to_begin(desk);
        } else {
            choices[i].run(desk);
        }
        return;
    }
    console_refuse(desk->console, words_invalid(tr("That is not on the menu.")).text);
}

void grades_line_run(Console *console) {
    Desk desk = {.console = console};
    console_say_line(console, phrase("== %s ==", tr("Grade report")).text);
    if (tell(&desk, gradebook_open(&desk.book, console->app))) {
        if (desk.book.report.count == 0) {
            say_how_to_begin(&desk);
        } else {
            console_say_line(
                console, phrase(tr("Students in the report: %zu"), desk.book.report.count).text);
        }
        for (const char *answer; !console->stopped && (answer = ask_choice(&desk)) != NULL;) {
            Phrase key = text_fold(answer);
            if (strcmp(key.text, "0") == 0) {
                break;
            }
            choose(&desk, key.text);
        }
    }
    gradebook_close(&desk.book);
}
