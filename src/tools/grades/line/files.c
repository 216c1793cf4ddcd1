#include "line.h"
#include "tools/grades/class_list/words.h"

#include <string.h>
#include <unistd.h>

/* An empty answer takes the choice back. */
static Path ask_path(GradeMenu *menu) {
    const char *answer = console_ask_text(
        menu->console, tr("File : "), tr("Type the path of a CSV file, or nothing to go back."));
    return gradebook_typed_path(answer != NULL ? answer : "");
}

static bool is_a_person(void) {
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
}

static bool ask_mode(GradeMenu *menu, Import *import) {
    const char *third =
        tr("To give the scores to students who are in the report already, answer 3.");
    int how = 0;
    console_say_line(menu->console, third);
    return ask_number(menu->console, tr("1 adds to the report, 2 replaces it : "),
                      phrase("%s\n", third).text, 1, 3, &how) &&
           (how == 1 || import_choose(import, how == 2 ? "replace" : "merge", NULL));
}

static void ask_scale(Console *console, Import *import, size_t column) {
    Phrase now = grade_scale_text(import->list.columns[column].scale);
    const char *answer =
        console_ask(console, phrase("%s [%s] : ", tr_in("class list", "Maximum"), now.text).text,
                    tr("Type the subject's full marks, or nothing to keep these."));
    if (answer != NULL &&
        !import_set_scale(import, column, text_fold(answer).text[0] != '\0' ? answer : now.text)) {
        console_refuse(console, words_invalid(import->book->message.data).text);
    }
}

bool grades_ask_about(Console *console, Import *import) {
    Buffer lines = {0};
    while (is_a_person() && !import_preview(import, &lines, true) &&
           class_list_asks(&import->list)) {
        const ListProblem *question = &import->list.notes.problems[0];
        buffer_add(&lines, "\n");
        ListAnswers answers = class_list_add_question(&lines, &import->list, question);
        int choice = ask_numbered_choice(console, lines.data, answers.count);
        buffer_free(&lines);
        if (choice == NO_CHOICE) {
            return gradebook_fail(import->book,
                                  tr("Nothing was imported; the report is as it was."));
        }
        if (choice == answers.typed) {
            ask_scale(console, import, question->column - 1);
        } else {
            import_choose(import, answers.items[choice].option, answers.items[choice].value.text);
        }
    }
    buffer_free(&lines);
    return true;
}

static void change_column(GradeMenu *menu, Import *import, size_t column) {
    static const ColumnRole roles[] = {COLUMN_SUBJECT, COLUMN_SKIPPED, COLUMN_NUMBER, COLUMN_ID,
                                       COLUMN_NAME};
    int choice = 0;
    if (!ask_number(menu->console, tr("1 subject, 2 skipped, 3 number, 4 ID, 5 name : "), "", 1,
                    (int)COUNT_OF(roles), &choice)) {
        return;
    }
    class_list_set_role(&import->list, column, roles[choice - 1]);
    if (roles[choice - 1] == COLUMN_SUBJECT) {
        ask_scale(menu->console, import, column);
    }
}

/* False when the import is given up. */
static bool look_over(GradeMenu *menu, Import *import) {
    for (;;) {
        Buffer lines = {0};
        import_preview(import, &lines, true);
        class_list_add_columns(&lines, &import->list);
        console_flush(menu->console, &lines);
        const char *answer = console_ask(
            menu->console, tr("A column to change; an empty line imports, 0 goes back : "),
            tr("Type a column's letter or heading to change what it is read as."));
        Phrase choice = text_fold(answer != NULL ? answer : "0");
        if (choice.text[0] == '\0' || strcmp(choice.text, "0") == 0) {
            return choice.text[0] == '\0';
        }
        int column = class_list_find_column(&import->list, choice.text);
        if (column >= 0) {
            change_column(menu, import, (size_t)column);
        } else {
            console_refuse(menu->console, words_invalid(tr("That is not on the menu.")).text);
        }
    }
}

static void import_file(GradeMenu *menu, bool checks_columns) {
    Path path = ask_path(menu);
    Import *import = *path.text != '\0' ? import_open(&menu->book, path.text, NULL) : NULL;
    if (import == NULL && *path.text != '\0') {
        grade_menu_tell(menu, false);
    } else if (import != NULL && (!checks_columns || look_over(menu, import)) &&
               (menu->book.report.count == 0 || ask_mode(menu, import))) {
        import_choose(import, "data-dir", store_folder(menu->book.app->store));
        grade_menu_tell(menu, grades_ask_about(menu->console, import) && import_land(import));
    }
    import_close(import);
}

void grade_menu_import(GradeMenu *menu) {
    import_file(menu, false);
}

void grade_menu_import_by_columns(GradeMenu *menu) {
    import_file(menu, true);
}

bool grades_may_write(Console *console, const char *path) {
    return !is_a_person() || !gradebook_would_overwrite(path) ||
           ask_yes_or_no(console,
                         phrase("%s (y/n) : ", tr("That file exists. Write over it?")).text);
}

void grade_menu_export(GradeMenu *menu) {
    Path path = ask_path(menu);
    if (*path.text != '\0' && grades_may_write(menu->console, path.text)) {
        grade_menu_tell(menu, gradebook_export(&menu->book, path.text));
    } else if (*path.text != '\0') {
        console_say_line(menu->console, tr("Nothing was written."));
    }
}
