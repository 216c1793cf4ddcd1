#include "gradebook_change.h"
#include "tools/grades/class_list/words.h"
#include "words.h"

#include "yagu/base/i18n.h"

#include <stdarg.h>
#include <stdio.h>

enum { NEVER_READ = -1 };

bool gradebook_fail(Gradebook *book, const char *message) {
    change_give_up(book);
    buffer_clear(&book->message);
    buffer_add(&book->message, message);
    book->bad_input = false;
    return false;
}

bool gradebook_refuse(Gradebook *book, const char *format, ...) {
    char message[2 * PHRASE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    gradebook_fail(book, message);
    book->bad_input = true;
    return false;
}

static bool fail_in_store(Gradebook *book) {
    return gradebook_fail(book, app_failure(book->app).text);
}

static void take_stock(Gradebook *book) {
    report_rank(&book->report);
    book->can_undo = store_next_step(book->app->store, STEP_BACK).change != CHANGE_NONE;
    book->can_redo = store_next_step(book->app->store, STEP_FORWARD).change != CHANGE_NONE;
}

bool change_reload(Gradebook *book) {
    Report *report = &book->report;
    int subject_count = report->subject_count;
    report_free(report);
    if (!store_read_grades(book->app->store, report, &book->revision)) {
        report_free(report);
        book->revision = NEVER_READ;
    }
    if (report->subject_count == 0) {
        for (int i = 0; i < STARTER_SUBJECT_COUNT; i++) {
            report_add_subject(report, starter_subjects[i], SCALE_USUAL);
        }
    }
    if (book->order.key == GRADE_SUBJECT && report->subject_count != subject_count) {
        book->order = (SortOrder){0};
    }
    take_stock(book);
    return gradebook_is_whole(book);
}

bool gradebook_open(Gradebook *book, App *app) {
    *book = (Gradebook){.app = app};
    return change_reload(book) || fail_in_store(book);
}

void gradebook_close(Gradebook *book) {
    report_free(&book->report);
    buffer_free(&book->message);
}

bool gradebook_refresh(Gradebook *book) {
    bool is_stale = store_grades_revision(book->app->store) != book->revision;
    if (is_stale) {
        change_reload(book);
    }
    return is_stale;
}

bool gradebook_is_whole(const Gradebook *book) {
    return book->revision != NEVER_READ;
}

size_t gradebook_find(const Gradebook *book, StudentKey key) {
    size_t index = 0;
    while (index < book->report.count && book->report.students[index].key != key) {
        index++;
    }
    return index;
}

bool change_begin(Gradebook *book) {
    buffer_clear(&book->message);
    book->is_changing = true;
    if (!store_begin_grades(book->app->store)) {
        return fail_in_store(book);
    }
    gradebook_refresh(book);
    return gradebook_is_whole(book) || fail_in_store(book);
}

bool change_give_up(Gradebook *book) {
    if (book->is_changing) {
        store_end_grades(book->app->store, false);
    }
    book->is_changing = false;
    return true;
}

static bool end_change(Gradebook *book, StudentKey touched) {
    book->touched = touched;
    book->is_changing = false;
    if (!store_end_grades(book->app->store, true)) {
        fail_in_store(book);
        change_reload(book);
        return false;
    }
    book->revision++;
    take_stock(book);
    return true;
}

bool change_commit(Gradebook *book, GradeChange change, StudentKey student, const char *name) {
    store_save_step(book->app->store, &(GradeStep){change, student, .name = phrase("%s", name)},
                    &book->report);
    return end_change(book, student);
}

bool change_refuse(Gradebook *book, const ListProblem *fault) {
    return gradebook_refuse(book, "%s", class_list_problem_words(fault).text);
}

bool change_read_name(Gradebook *book, const char *typed, Phrase *name) {
    Buffer clean = {0};
    report_add_name(&clean, typed);
    *name = phrase_take(&clean);
    return report_name_fits(name->text) ||
           change_refuse(book, &(ListProblem){.cause = LIST_NAME_TOO_LONG});
}

bool change_read_scale(Gradebook *book, const char *typed, Scale *scale) {
    ListProblem fault = {.cause = LIST_NOT_A_MAXIMUM, .cell = text_quote(typed)};
    return scale_parse(typed, scale) || change_refuse(book, &fault);
}

static Phrase step_words(const GradeStep *step) {
    Phrase name = text_quote(grade_subject_label(step->name.text));
    switch (step->change) {
    case CHANGE_ADD_STUDENT:
    case CHANGE_ADD_SUBJECT:
        return phrase(tr("adding %s"), name.text);
    case CHANGE_DELETE_STUDENT:
    case CHANGE_REMOVE_SUBJECT:
        return phrase(tr("deleting %s"), name.text);
    case CHANGE_IMPORT:
        return phrase(tr("importing %s"), name.text);
    case CHANGE_RANKING:
        return phrase("%s", tr("the change of ranking"));
    default:
        return phrase(tr("the change to %s"), name.text);
    }
}

bool gradebook_step(Gradebook *book, StepDirection direction) {
    if (!change_begin(book)) {
        return false;
    }
    GradeStep step = store_next_step(book->app->store, direction);
    if (step.change == CHANGE_NONE) {
        return gradebook_refuse(book, "%s",
                                direction == STEP_BACK ? tr("There is nothing to undo.")
                                                       : tr("There is nothing to redo."));
    }
    store_take_step(book->app->store, direction);
    buffer_addf(&book->message, direction == STEP_BACK ? tr("Undone: %s") : tr("Redone: %s"),
                step_words(&step).text);
    return end_change(book, step.student) && change_reload(book);
}

bool gradebook_bring_back(Gradebook *book) {
    if (!change_begin(book)) {
        return false;
    }
    GradeStep deletion = store_last_deletion(book->app->store);
    if (deletion.change == CHANGE_NONE) {
        return gradebook_refuse(book, tr("There is no deleted student to bring back."));
    }
    if (book->report.count == REPORT_MAX_STUDENTS) {
        return change_refuse(book, &(ListProblem){.cause = LIST_TOO_MANY_STUDENTS});
    }
    store_bring_back(book->app->store, &deletion);
    buffer_addf(&book->message, tr("%s is back."), deletion.name.text);
    return end_change(book, deletion.student) && change_reload(book);
}
