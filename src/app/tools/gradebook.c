#include "yagu/app/gradebook.h"

#include "yagu/base/i18n.h"
#include "yagu/base/memory.h"
#include "yagu/words/grades.h"

#include <stdlib.h>
#include <string.h>

enum { NEVER_READ = -1 };

bool gradebook_fail(Gradebook *book, bool bad_input, const char *message) {
    buffer_clear(&book->message);
    buffer_add(&book->message, message);
    book->bad_input = bad_input;
    return false;
}

static bool refuse_input(Gradebook *book, ListCause cause, const char *typed) {
    ListFault fault = {.cause = cause, .cell = text_quote(typed)};
    return gradebook_fail(book, true, class_list_fault_words(&fault).text);
}

static bool fail_in_store(Gradebook *book) {
    return gradebook_fail(book, false, app_failure(book->app).text);
}

static void load_subject(void *context, const char *name) {
    Report *report = context;
    if (report->subject_count < REPORT_MAX_SUBJECTS) {
        report_add_subject(report, name);
    }
}

static void load_student(void *context, StudentId id, const char *name) {
    report_add_student(context, name)->id = id;
}

static void load_score(void *context, int subject, int32_t score) {
    Report *report = context;
    if (subject < report->subject_count && score >= 0 && score <= SCORE_MAX) {
        report->students[report->count - 1].scores[subject] = score;
    }
}

static bool load(Gradebook *book) {
    static const GradeVisitor visitor = {load_subject, load_student, load_score};
    Report *report = &book->report;
    report_free(report);
    bool is_whole = store_read_grades(book->app->store, &visitor, report, &book->revision);
    if (!is_whole) {
        report_free(report);
        book->revision = NEVER_READ;
    }
    if (report->subject_count == 0 && report->count == 0) {
        for (int i = 0; i < STARTER_SUBJECT_COUNT; i++) {
            report_add_subject(report, starter_subjects[i]);
        }
    }
    report_rank(report);
    return is_whole;
}

bool gradebook_open(Gradebook *book, App *app) {
    *book = (Gradebook){.app = app};
    return load(book) || fail_in_store(book);
}

void gradebook_close(Gradebook *book) {
    for (size_t i = 0; i < book->deleted_count; i++) {
        report_free(&book->deleted[i]);
    }
    free(book->deleted);
    report_free(&book->report);
    buffer_free(&book->message);
}

bool gradebook_refresh(Gradebook *book) {
    bool is_stale = store_grades_revision(book->app->store) != book->revision;
    if (is_stale) {
        load(book);
    }
    return is_stale;
}

bool gradebook_is_whole(const Gradebook *book) {
    return book->revision != NEVER_READ;
}

size_t gradebook_find(const Gradebook *book, StudentId id) {
    size_t index = 0;
    while (index < book->report.count && book->report.students[index].id != id) {
        index++;
    }
    return index;
}

/* Takes the write lock and then catches up, so that a change is checked against what is stored. */
static bool begin(Gradebook *book) {
    buffer_clear(&book->message);
    if (store_begin_grades(book->app->store)) {
        gradebook_refresh(book);
        if (gradebook_is_whole(book)) {
            return true;
        }
    }
    store_abandon_grades(book->app->store);
    return fail_in_store(book);
}

/* The report in memory has been changed along with the store, and is read again if that failed. */
static bool commit(Gradebook *book) {
    if (!store_end_grades(book->app->store)) {
        fail_in_store(book);
        load(book);
        return false;
    }
    book->revision++;
    report_rank(&book->report);
    return true;
}

static Student *begin_with(Gradebook *book, StudentId id) {
    if (!begin(book)) {
        return NULL;
    }
    size_t index = gradebook_find(book, id);
    if (index == book->report.count) {
        store_abandon_grades(book->app->store);
        gradebook_fail(book, true, tr("That student has been deleted in another window."));
        return NULL;
    }
    book->touched = id;
    return &book->report.students[index];
}

static bool read_name(Gradebook *book, const char *typed, Phrase *name) {
    Buffer clean = {0};
    text_add_name(&clean, typed);
    *name = phrase_take(&clean);
    if (name->text[0] == '\0') {
        return gradebook_fail(book, true, tr("A student needs a name."));
    }
    return report_name_fits(name->text) || refuse_input(book, LIST_NAME_TOO_LONG, typed);
}

bool gradebook_rename(Gradebook *book, StudentId id, const char *name) {
    Phrase clean;
    Student *student = read_name(book, name, &clean) ? begin_with(book, id) : NULL;
    if (student == NULL) {
        return false;
    }
    free(student->name);
    student->name = memory_copy_text(clean.text);
    store_rename_student(book->app->store, id, clean.text);
    return commit(book);
}

bool gradebook_set_score(Gradebook *book, StudentId id, int subject, const char *score) {
    Score value = SCORE_MISSING;
    ScoreStatus status = score_parse(score, &value);
    if (status != SCORE_OK) {
        bool is_number = status == SCORE_OUT_OF_RANGE;
        return refuse_input(book, is_number ? LIST_SCORE_OUT_OF_RANGE : LIST_NOT_A_SCORE, score);
    }
    Student *student = begin_with(book, id);
    if (student == NULL) {
        return false;
    }
    student->scores[subject] = value; /* subjects only grow in number while a student lasts */
    store_put_score(book->app->store, id, subject, value);
    return commit(book);
}

static Report same_subjects(const Report *report) {
    Report copy = {0};
    for (int i = 0; i < report->subject_count; i++) {
        report_add_subject(&copy, report->subjects[i]);
    }
    return copy;
}

static Report copy_of_student(const Report *report, const Student *student) {
    Report copy = same_subjects(report);
    Student *twin = report_add_student(&copy, student->name);
    twin->id = student->id;
    memcpy(twin->scores, student->scores, (size_t)copy.subject_count * sizeof(Score));
    return copy;
}

bool gradebook_delete(Gradebook *book, StudentId id) {
    const Student *student = begin_with(book, id);
    if (student == NULL) {
        return false;
    }
    Report kept = copy_of_student(&book->report, student);
    report_remove_student(&book->report, (size_t)(student - book->report.students));
    store_delete_student(book->app->store, id);
    if (!commit(book)) {
        report_free(&kept);
        return false;
    }
    book->deleted =
        memory_grow(book->deleted, &book->deleted_capacity, book->deleted_count + 1, sizeof kept);
    book->deleted[book->deleted_count++] = kept;
    buffer_addf(&book->message, tr("Deleted %s."), kept.students[0].name);
    return true;
}

/* Stores the subjects of both reports together, and says where each incoming one went. */
static bool merge_subjects(Gradebook *book, const Report *incoming, bool afresh, int *places) {
    Report merged = afresh ? (Report){0} : same_subjects(&book->report);
    bool fits = true;
    for (int i = 0; i < incoming->subject_count && fits; i++) {
        places[i] = report_find_subject(&merged, incoming->subjects[i]);
        fits = places[i] >= 0 || merged.subject_count < REPORT_MAX_SUBJECTS;
        if (places[i] < 0 && fits) {
            places[i] = merged.subject_count;
            report_add_subject(&merged, incoming->subjects[i]);
        }
    }
    for (int i = 0; i < merged.subject_count; i++) {
        store_put_subject(book->app->store, i, merged.subjects[i]);
    }
    report_free(&merged);
    return fits;
}

static bool save_merged(Gradebook *book, const Report *incoming, bool replace) {
    if (!begin(book)) {
        return false;
    }
    bool afresh = replace || book->report.count == 0;
    if (afresh) {
        store_clear_grades(book->app->store);
    }
    int places[REPORT_MAX_SUBJECTS];
    bool has_room = (afresh ? 0 : book->report.count) + incoming->count <= REPORT_MAX_STUDENTS;
    if (!has_room || !merge_subjects(book, incoming, afresh, places)) {
        store_abandon_grades(book->app->store);
        return refuse_input(book, has_room ? LIST_TOO_MANY_SUBJECTS : LIST_TOO_MANY_STUDENTS, "");
    }
    for (size_t row = 0; row < incoming->count; row++) {
        const Student *student = &incoming->students[row];
        book->touched = store_add_student(book->app->store, student->id, student->name);
        for (int i = 0; i < incoming->subject_count; i++) {
            if (student->scores[i] != SCORE_MISSING) {
                store_put_score(book->app->store, book->touched, places[i], student->scores[i]);
            }
        }
    }
    return store_end_grades(book->app->store) || fail_in_store(book);
}

bool gradebook_merge(Gradebook *book, Report *incoming, bool replace) {
    bool is_saved = save_merged(book, incoming, replace);
    report_free(incoming);
    gradebook_refresh(book);
    return is_saved;
}

bool gradebook_add(Gradebook *book, const char *name) {
    Phrase clean;
    if (!read_name(book, name, &clean)) {
        return false;
    }
    gradebook_refresh(book);
    Report incoming = same_subjects(&book->report);
    report_add_student(&incoming, clean.text);
    return gradebook_merge(book, &incoming, false);
}

bool gradebook_undo(Gradebook *book) {
    if (book->deleted_count == 0) {
        return gradebook_fail(book, true, tr("There is no deleted student to bring back."));
    }
    Report *kept = &book->deleted[book->deleted_count - 1];
    Report incoming = copy_of_student(kept, &kept->students[0]);
    if (!gradebook_merge(book, &incoming, false)) {
        return false;
    }
    buffer_addf(&book->message, tr("%s is back."), kept->students[0].name);
    report_free(kept);
    book->deleted_count--;
    return true;
}
