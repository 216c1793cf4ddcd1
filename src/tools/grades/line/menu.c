#include "line.h"
#include "tools/feature.h"

#include <string.h>

static void show(GradeMenu *menu) {
    grades_print_table(menu->console, &menu->book.report, "", menu->book.order);
}

static void bring_back(GradeMenu *menu) {
    grade_menu_tell(menu, gradebook_bring_back(&menu->book));
}

static void undo(GradeMenu *menu) {
    grade_menu_tell(menu, gradebook_step(&menu->book, STEP_BACK));
}

static void redo(GradeMenu *menu) {
    grade_menu_tell(menu, gradebook_step(&menu->book, STEP_FORWARD));
}

static void rank_the_other_way(GradeMenu *menu) {
    bool by_total = menu->book.report.basis == RANK_BY_TOTAL;
    grade_menu_tell(menu,
                    gradebook_rank_by(&menu->book, by_total ? RANK_BY_AVERAGE : RANK_BY_TOTAL));
}

static void search(GradeMenu *menu) {
    const char *part =
        console_ask_text(menu->console, tr("Part of a name : "),
                         tr("Type any part of a name, or nothing to list everyone."));
    if (part != NULL) {
        grades_print_table(menu->console, &menu->book.report, part, menu->book.order);
    }
}

static void sort(GradeMenu *menu) {
    const Report *report = &menu->book.report;
    Buffer columns = {0};
    for (int i = 0; i < grade_column_count(report); i++) {
        buffer_join(&columns, "  ",
                    phrase("%d. %s", i + 1, grade_column_heading(report, i).text).text);
    }
    buffer_add(&columns, "\n");
    console_say(menu->console, columns.data);
    int column = 0;
    if (ask_number(menu->console, tr("Sort by : "), columns.data, 1, grade_column_count(report),
                   &column)) {
        menu->book.order = grade_column_resort(report, column - 1, menu->book.order);
        show(menu);
    }
    buffer_free(&columns);
}

static void chart(GradeMenu *menu) {
    grades_print_histograms(menu->console, &menu->book.report);
}

typedef struct {
    const char *key;
    const char *label;
    bool needs_students;
    void (*run)(GradeMenu *menu);
} MenuChoice;

static const MenuChoice choices[] = {
    {"1", TR_LATER("Show"), true, show},
    {"2", TR_LATER("Add"), false, grade_menu_add},
    {"3", TR_LATER("Edit"), true, grade_menu_edit},
    {"4", TR_LATER("Delete"), true, grade_menu_delete},
    {"5", TR_LATER("Undo delete"), false, bring_back},
    {"6", TR_LATER("Search"), true, search},
    {"7", TR_LATER("Sort"), true, sort},
    {"8", TR_LATER("Histograms"), true, chart},
    {"i", TR_LATER("Import"), false, grade_menu_import},
    {"e", TR_LATER("Export"), false, grade_menu_export},
    {"0", TR_LATER("Leave"), false, NULL},
    {"u", TR_LATER("Undo"), false, undo},
    {"y", TR_LATER("Redo"), false, redo},
    {"s", TR_LATER("Subjects"), false, grade_menu_subjects},
    {"n", TR_LATER("Number and ID"), true, grade_menu_edit_numbers},
    {"r", TR_LATER("Rank by total or average"), false, rank_the_other_way},
    {"c", TR_LATER("Import, checking the columns first"), false, grade_menu_import_by_columns},
};

static void say_how_to_begin(const GradeMenu *menu) {
    console_say_line(
        menu->console,
        tr("The report is empty. Choose 2 to add a student or i to import a CSV file."));
}

static int find_choice(const void *context, const char *key) {
    (void)context;
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        if (strcmp(key, choices[i].key) == 0) {
            return (int)i;
        }
    }
    return NO_CHOICE;
}

/* False when the user leaves. */
static bool choose(GradeMenu *menu) {
    static const char line_starts[] = "17ur";
    Buffer list = {0};
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        buffer_addf(&list, "%s%s. %s", strchr(line_starts, choices[i].key[0]) != NULL ? "\n" : "  ",
                    choices[i].key, tr(choices[i].label));
    }
    buffer_add(&list, "\n");
    int choice = ask_choice(menu->console, list.data, find_choice, NULL);
    buffer_free(&list);
    if (choice == NO_CHOICE) {
        return false;
    }
    gradebook_refresh(&menu->book);
    if (choices[choice].needs_students && menu->book.report.count == 0) {
        say_how_to_begin(menu);
    } else {
        choices[choice].run(menu);
    }
    return true;
}

void grades_line_run(Console *console) {
    GradeMenu menu = {.console = console};
    console_say_line(console, phrase("== %s ==", tr("Grade report")).text);
    if (grade_menu_tell(&menu, gradebook_open(&menu.book, console->app))) {
        if (menu.book.report.count == 0) {
            say_how_to_begin(&menu);
        } else {
            console_say_line(
                console, phrase(tr("Students in the report: %zu"), menu.book.report.count).text);
        }
        while (!console->stopped && choose(&menu)) {
        }
    }
    gradebook_close(&menu.book);
}
