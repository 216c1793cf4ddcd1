#include "yagu/app/import.h"

#include "gradebook_change.h"

#include "yagu/base/i18n.h"
#include "yagu/base/memory.h"
#include "yagu/study/merge.h"
#include "yagu/words/class_list.h"
#include "yagu/words/grades.h"

#include <stdlib.h>
#include <string.h>

enum { NAMED_STUDENTS = 50 };

static bool add_consolation(Gradebook *book) {
    bool ends_line =
        book->message.length > 0 && book->message.data[book->message.length - 1] == '\n';
    buffer_join(&book->message, ends_line ? "" : "\n",
                tr("Nothing was imported; the report is as it was."));
    return false;
}

Import *import_open(Gradebook *book, const char *path) {
    size_t length = 0;
    char *bytes = gradebook_read_file(book, path, &length);
    if (bytes == NULL) {
        return NULL;
    }
    Import *import = memory_new(1, sizeof *import);
    const char *slash = strrchr(path, '/');
    import->book = book;
    import->file_name = text_quote(slash != NULL ? slash + 1 : path);
    import->bytes = bytes;
    ListFault fault;
    if (!class_list_open(&import->list, bytes, length, &fault)) {
        gradebook_fail(book, true, class_list_fault_words(&fault).text);
        add_consolation(book);
        import_close(import);
        return NULL;
    }
    return import;
}

void import_close(Import *import) {
    if (import != NULL) {
        report_free(&import->incoming);
        class_list_close(&import->list);
        free(import->bytes);
        free(import);
    }
}

void import_set_role(Import *import, size_t column, ColumnRole role) {
    class_list_set_role(&import->list, column, role);
    import->is_read = false;
}

bool import_set_maximum(Import *import, size_t column, const char *typed) {
    bool is_maximum =
        change_read_maximum(import->book, typed, &import->list.columns[column].maximum);
    if (is_maximum) {
        import_set_role(import, column, COLUMN_SUBJECT);
    }
    return is_maximum;
}

bool import_choose(Import *import, const char *typed, ColumnRole role) {
    int column = class_list_find_column(&import->list, typed);
    const char *equals = column < 0 && role == COLUMN_SUBJECT ? strrchr(typed, '=') : NULL;
    Phrase name =
        phrase("%.*s", (int)(equals != NULL ? (size_t)(equals - typed) : strlen(typed)), typed);
    column = class_list_find_column(&import->list, name.text);
    if (column < 0) {
        return gradebook_fail(import->book, true,
                              phrase(tr("The file has no column called %s. Give its heading or its "
                                        "number."),
                                     text_quote(name.text).text)
                                  .text);
    }
    if (equals != NULL) {
        return import_set_maximum(import, (size_t)column, equals + 1);
    }
    import_set_role(import, (size_t)column, role);
    return true;
}

static bool read_list(Import *import) {
    if (!import->is_read) {
        report_free(&import->incoming);
        class_list_read(&import->list, &import->incoming, &import->notes);
        import->is_read = true;
    }
    return import->notes.fault_count == 0;
}

typedef bool MatchTest(int match);

static bool is_found(int match) {
    return match >= 0;
}

static bool is_new(int match) {
    return match == MATCH_NEW;
}

static bool is_likely_double(int match) {
    return match >= 0 || match == MATCH_UNCERTAIN;
}

static bool is_left_out(int match) {
    return match == MATCH_UNCERTAIN || match == MATCH_NUMBER_TAKEN;
}

/* Adds the line "label: 2 (3 Ann, Bo)", if `test` holds for anyone. Returns the count. */
static size_t add_students(Buffer *lines, const char *label, const Report *incoming,
                           const int *matches, MatchTest *test) {
    Buffer names = {0};
    size_t count = 0;
    for (size_t i = 0; i < incoming->count; i++) {
        const Student *student = &incoming->students[i];
        if (test(matches[i]) && count++ < NAMED_STUDENTS) {
            Phrase number = student->own_number != NO_NUMBER ? phrase("%d ", student->own_number)
                            : student->id != NULL            ? phrase("%s ", student->id)
                                                             : (Phrase){""};
            buffer_join(&names, ", ", phrase("%s%s", number.text, student->name).text);
        }
    }
    if (count > 0 && test == is_found) {
        buffer_linef(lines, "%s: %zu", label, count);
    } else if (count > 0) {
        buffer_linef(lines, "%s: %zu (%s%s)", label, count, names.data,
                     count > NAMED_STUDENTS ? ", ..." : "");
    }
    buffer_free(&names);
    return count;
}

static void add_matches(Import *import, Buffer *lines, const int *matches, bool merges) {
    const Report *incoming = &import->incoming;
    if (!merges) {
        import->doubles = add_students(lines, tr("Likely doubles, which merging would avoid"),
                                       incoming, matches, is_likely_double);
        return;
    }
    add_students(lines, tr("Matched"), incoming, matches, is_found);
    add_students(lines, tr("Not in the report, so added"), incoming, matches, is_new);
    add_students(lines, tr("Not matched for certain, so left out"), incoming, matches, is_left_out);
}

bool import_preview(Import *import, Buffer *lines) {
    if (!read_list(import)) {
        class_list_add_faults(lines, &import->notes);
        return false;
    }
    class_list_add_summary(lines, &import->list, &import->incoming, &import->notes);
    int *matches = merge_match(&import->book->report, &import->incoming);
    add_matches(import, lines, matches, false);
    free(matches);
    return true;
}

static Phrase refusal_words(const Import *import, MergeOutcome outcome) {
    if (outcome.status != MERGE_OTHER_MAXIMUM) {
        return class_list_cause_words(outcome.status == MERGE_TOO_MANY_SUBJECTS
                                          ? LIST_TOO_MANY_SUBJECTS
                                          : LIST_TOO_MANY_STUDENTS);
    }
    const Report *report = &import->book->report;
    const Subject *theirs = &import->incoming.subjects[outcome.subject];
    return phrase(
        tr("%s is out of %s in the file, but out of %s in the report."),
        grade_subject_label(theirs->name), score_text(theirs->maximum).text,
        score_text(report->subjects[report_find_subject(report, theirs->name)].maximum).text);
}

/* Changes the report in memory, under the write lock, and says how. */
static MergeOutcome apply(Import *import, ImportMode mode) {
    Gradebook *book = import->book;
    const Report *incoming = &import->incoming;
    bool is_afresh = mode == IMPORT_REPLACE || book->report.count == 0;
    if (is_afresh) {
        RankBasis basis = incoming->basis == RANK_BY_AVERAGE ? RANK_BY_AVERAGE : book->report.basis;
        report_free(&book->report);
        book->report.basis = basis;
        book->order = (SortOrder){.key = SORT_BY_ADDED};
    }
    bool merges = mode == IMPORT_MERGE && !is_afresh;
    int *matches = merge_match(&book->report, incoming);
    MergeOutcome outcome = merge_apply(&book->report, incoming, merges ? matches : NULL);
    class_list_add_summary(&book->message, &import->list, incoming, &import->notes);
    add_matches(import, &book->message, matches, merges);
    free(matches);
    if (outcome.changed_scores > 0) {
        buffer_linef(&book->message, tr("Scores that the file changed: %zu"),
                     outcome.changed_scores);
    }
    buffer_addf(&book->message, tr("Students in the report: %zu"), book->report.count);
    return outcome;
}

bool import_land(Import *import, ImportMode mode) {
    Gradebook *book = import->book;
    if (!read_list(import)) {
        gradebook_fail(book, true, "");
        class_list_add_faults(&book->message, &import->notes);
        return add_consolation(book);
    }
    if (!change_begin(book)) {
        return add_consolation(book);
    }
    MergeOutcome outcome = apply(import, mode);
    if (outcome.status != MERGE_OK) {
        change_refuse(book, refusal_words(import, outcome).text);
        change_reload(book);
        return add_consolation(book);
    }
    change_note(book, CHANGE_IMPORT, 0, import->file_name.text);
    change_put_everything(book);
    return change_commit(book) || add_consolation(book);
}

bool gradebook_import(Gradebook *book, const char *path, ImportMode mode) {
    Import *import = import_open(book, path);
    bool has_landed = import != NULL && import_land(import, mode);
    import_close(import);
    return has_landed;
}
