#include "import.h"

#include "gradebook_change.h"
#include "tools/grades/class_list/words.h"

#include "yagu/base/memory.h"
#include "yagu/base/text.h"

#include <stdlib.h>
#include <string.h>

static bool add_consolation(Gradebook *book) {
    Buffer *message = &book->message;
    message->length -= message->length > 0 && message->data[message->length - 1] == '\n';
    buffer_join(message, "\n", tr("Nothing was imported; the report is as it was."));
    return false;
}

Import *import_open(Gradebook *book, const char *path, const char *encoding) {
    size_t length = 0;
    char *bytes = gradebook_read_file(book, path, &length);
    if (bytes == NULL) {
        return NULL;
    }
    Import *import = memory_new(1, sizeof *import);
    const char *slash = strrchr(path, '/');
    import->book = book;
    import->file_name = text_quote(slash != NULL ? slash + 1 : path);
    buffer_add(&import->command, "yagu grades import");
    class_list_add_option(&import->command, NULL, path);
    if (!class_list_open(&import->list, bytes, length, encoding)) {
        change_refuse(book, import->list.notes.problems);
        add_consolation(book);
        import_close(import);
        import = NULL;
    }
    free(bytes);
    return import;
}

void import_close(Import *import) {
    if (import != NULL) {
        report_free(&import->incoming);
        class_list_close(&import->list);
        buffer_free(&import->command);
        free(import->merge.matches);
        free(import);
    }
}

bool import_set_scale(Import *import, size_t column, const char *typed) {
    class_list_set_role(&import->list, column, COLUMN_SUBJECT);
    return change_read_scale(import->book, typed, &import->list.columns[column].chosen);
}

static bool choose_column(Import *import, const char *name, const char *scale, ColumnRole role) {
    int column = class_list_find_column(&import->list, name);
    if (column < 0) {
        return gradebook_refuse(
            import->book, tr("The file has no column called %s. Give its heading or its number."),
            text_quote(name).text);
    }
    class_list_set_role(&import->list, (size_t)column, role);
    return *scale == '\0' || import_set_scale(import, (size_t)column, scale);
}

bool import_choose(Import *import, const char *option, const char *value) {
    ClassList *list = &import->list;
    class_list_add_option(&import->command, option, value);
    if (value == NULL) {
        import->mode = strcmp(option, "merge") == 0 ? IMPORT_MERGE : import->mode;
        import->mode = strcmp(option, "replace") == 0 ? IMPORT_REPLACE : import->mode;
        return true;
    }
    const char *equals = class_list_find_column(list, value) < 0 ? strrchr(value, '=') : NULL;
    Phrase name = phrase("%.*s", equals != NULL ? (int)(equals - value) : PHRASE_SIZE, value);
    const char *setting = equals != NULL ? equals + 1 : "";
    if ((strcmp(option, "row") == 0 && !class_list_set_row(list, name.text, setting)) ||
        (strcmp(option, "count") == 0 && !class_list_set_word(list, name.text, setting))) {
        return gradebook_refuse(import->book, tr("--%s cannot take %s here."), option,
                                text_quote(value).text);
    }
    return (strcmp(option, "skip") != 0 || choose_column(import, value, "", COLUMN_SKIPPED)) &&
           (strcmp(option, "subject") != 0 ||
            choose_column(import, name.text, setting, COLUMN_SUBJECT)) &&
           (strcmp(option, "as") != 0 || change_read_name(import->book, value, &list->label));
}

/* The report that the import is to join. */
static const Report *joined(const Import *import) {
    static const Report none;
    const Report *report = &import->book->report;
    return import->mode != IMPORT_REPLACE && report->count > 0 ? report : &none;
}

static bool read_list(Import *import) {
    report_free(&import->incoming);
    return class_list_read(&import->list, joined(import), &import->incoming);
}

bool import_preview(Import *import, Buffer *lines, bool lists_changes) {
    bool can_land = read_list(import);
    if (!can_land && !class_list_asks(&import->list)) {
        class_list_add_faults(lines, &import->list.notes);
        return false;
    }
    free(import->merge.matches);
    import->merge = merge_match(joined(import), &import->incoming);
    report_rank(&import->incoming);
    class_list_add_summary(lines, &import->list, &import->incoming);
    bool merges = import->mode == IMPORT_MERGE && joined(import)->count > 0;
    import->doubles = merges ? 0 : class_list_add_doubles(lines, &import->merge);
    if (merges) {
        class_list_add_matches(lines, &import->merge);
    }
    if (merges || lists_changes) {
        class_list_add_changes(lines, &import->merge);
    }
    return can_land;
}

/* An answer may raise a new question, so the first answers are tried out until none is left. */
bool import_refuse(Import *import) {
    ClassList *list = &import->list;
    Buffer *lines = &import->book->message;
    Buffer columns = {0};
    class_list_add_columns(&columns, list);
    gradebook_refuse(import->book, "%s", "");
    for (int round = 0; round < CLASS_LIST_KEPT_PROBLEMS && class_list_asks(list); round++) {
        for (size_t i = 0; i < list->notes.problem_count && i < CLASS_LIST_KEPT_PROBLEMS; i++) {
            ListAnswers answers = class_list_add_question(lines, list, &list->notes.problems[i]);
            import_choose(import, answers.items[0].option, answers.items[0].value.text);
        }
        if (read_list(import)) {
            buffer_linef(lines, tr("If answer 1 is right each time, run:\n  %s"),
                         import->command.data);
        }
    }
    class_list_add_faults(lines, &list->notes);
    buffer_join(lines, "\n", columns.data);
    buffer_free(&columns);
    return add_consolation(import->book);
}

bool import_land(Import *import) {
    Gradebook *book = import->book;
    if (!change_begin(book)) {
        return add_consolation(book);
    }
    /* It is read under the lock, since that is done in the light of the report. */
    if (!import_preview(import, &book->message, false)) {
        return import_refuse(import);
    }
    if (joined(import)->count == 0) {
        RankBasis basis = import->list.ranks_by_average ? RANK_BY_AVERAGE : book->report.basis;
        report_free(&book->report);
        book->report.basis = basis;
        book->order = (SortOrder){0};
    }
    const int *matches = import->mode == IMPORT_MERGE ? import->merge.matches : NULL;
    ListProblem fault;
    if (!merge_apply(&book->report, &import->incoming, matches, &fault)) {
        change_refuse(book, &fault);
        change_reload(book);
        return add_consolation(book);
    }
    buffer_addf(&book->message, tr("Students in the report: %zu"), book->report.count);
    return change_commit(book, CHANGE_IMPORT, 0, import->file_name.text) || add_consolation(book);
}
