#include "grades_desk.h"

#include "yagu/app/import.h"
#include "yagu/base/i18n.h"
#include "yagu/line/questions.h"
#include "yagu/line/tool_output.h"
#include "yagu/words/class_list.h"

#include <string.h>
#include <unistd.h>

/* False when the answer is empty, which takes the choice back. */
static bool ask_path(Desk *desk, Buffer *path) {
    const char *answer = console_ask_text(
        desk->console, tr("File : "), tr("Type the path of a CSV file, or nothing to go back."));
    *path = gradebook_typed_path(answer != NULL ? answer : "");
    return path->length > 0;
}

static bool ask_mode(Desk *desk, ImportMode *mode) {
    static const ImportMode modes[] = {IMPORT_ADD, IMPORT_REPLACE, IMPORT_MERGE};
    int how = 1;
    bool is_answered = true;
    if (desk->book.report.count > 0) {
        Phrase third = phrase(
            "%s\n", tr("To give the scores to students who are in the report already, answer 3."));
        console_say(desk->console, third.text);
        is_answered = ask_number(desk->console, tr("1 adds to the report, 2 replaces it : "),
                                 third.text, 1, (int)COUNT_OF(modes), &how);
    }
    *mode = modes[is_answered ? how - 1 : 0];
    return is_answered;
}

void desk_import(Desk *desk) {
    Buffer path;
    ImportMode mode = IMPORT_ADD;
    if (ask_path(desk, &path) && ask_mode(desk, &mode)) {
        desk_tell(desk, gradebook_import(&desk->book, path.data, mode));
    }
    buffer_free(&path);
}

static void change_column(Desk *desk, Import *import, size_t column) {
    static const ColumnRole roles[] = {COLUMN_SUBJECT, COLUMN_SKIPPED, COLUMN_NUMBER, COLUMN_ID,
                                       COLUMN_NAME};
    int choice = 0;
    if (!ask_number(desk->console, tr("1 subject, 2 skipped, 3 number, 4 ID, 5 name : "), "", 1,
                    (int)COUNT_OF(roles), &choice)) {
        return;
    }
    import_set_role(import, column, roles[choice - 1]);
    if (roles[choice - 1] == COLUMN_SUBJECT) {
        Phrase prompt = phrase("%s [%s] : ", tr_in("class list", "Maximum"),
                               score_text(import->list.columns[column].maximum).text);
        const char *answer =
            console_ask(desk->console, prompt.text,
                        tr("Type the subject's full marks, or nothing to keep these."));
        if (answer != NULL && text_fold(answer).text[0] != '\0' &&
            !import_set_maximum(import, column, answer)) {
            desk_tell(desk, false);
        }
    }
}

/* False when the import is given up. */
static bool look_over(Desk *desk, Import *import) {
    for (;;) {
        Buffer lines = {0};
        class_list_add_columns(&lines, &import->list);
        import_preview(import, &lines);
        console_flush(desk->console, &lines);
        const char *answer = console_ask(
            desk->console, tr("A column to change; an empty line imports, 0 goes back : "),
            tr("Type a column's letter or heading to change what it is read as."));
        Phrase choice = text_fold(answer != NULL ? answer : "0");
        if (choice.text[0] == '\0' || strcmp(choice.text, "0") == 0) {
            return choice.text[0] == '\0';
        }
        int column = class_list_find_column(&import->list, choice.text);
        if (column >= 0) {
            change_column(desk, import, (size_t)column);
        } else {
            console_refuse(desk->console, words_invalid(tr("That is not on the menu.")).text);
        }
    }
}

void desk_import_by_columns(Desk *desk) {
    Buffer path;
    if (ask_path(desk, &path)) {
        Import *import = import_open(&desk->book, path.data);
        ImportMode mode = IMPORT_ADD;
        if (import == NULL || (look_over(desk, import) && ask_mode(desk, &mode))) {
            desk_tell(desk, import != NULL && import_land(import, mode));
        }
        import_close(import);
    }
    buffer_free(&path);
}

bool grades_may_write(Console *console, const char *path) {
    return !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO) || !gradebook_would_overwrite(path) ||
           ask_yes_or_no(console,
                         phrase("%s (y/n) : ", tr("That file exists. Write over it?")).text);
}

void desk_export(Desk *desk) {
    Buffer path;
    bool has_path = ask_path(desk, &path);
    if (has_path && grades_may_write(desk->console, path.data)) {
        desk_tell(desk, gradebook_export(&desk->book, path.data));
    } else if (has_path) {
        console_say_line(desk->console, tr("Nothing was written."));
    }
    buffer_free(&path);
}
