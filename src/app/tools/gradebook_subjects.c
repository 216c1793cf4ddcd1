#include "gradebook_change.h"

#include "yagu/base/i18n.h"
#include "yagu/base/memory.h"
#include "yagu/words/class_list.h"
#include "yagu/words/grades.h"

#include <stdlib.h>
#include <string.h>

/* The subject's place, or -1 once the change has been given up. */
static int begin_with(Gradebook *book, const char *subject) {
    Phrase name = phrase("%s", subject); /* it may belong to the report, which is read again */
    if (!change_begin(book)) {
        return -1;
    }
    int found = report_find_subject(&book->report, name.text);
    if (found < 0) {
        change_refuse(
            book, phrase(tr("There is no subject called %s."), text_quote(name.text).text).text);
    }
    return found;
}

static bool refuse_double(Gradebook *book, const char *name) {
    return change_refuse(book, phrase(tr("There is already a subject called %s."), name).text);
}

static bool save_subjects(Gradebook *book, GradeChange change, const Subject *subject) {
    change_note(book, change, 0, subject->name);
    change_put_subjects(book);
    buffer_addf(&book->message, tr("%s is out of %s."), grade_subject_label(subject->name),
                score_text(subject->maximum).text);
    return change_commit(book);
}

bool gradebook_add_subject(Gradebook *book, const char *typed) {
    Report *report = &book->report;
    Phrase name;
    Score maximum = SCORE_USUAL_MAXIMUM;
    if (!change_read_subject(book, typed, &name, &maximum) || !change_begin(book)) {
        return false;
    }
    if (name.text[0] == '\0') {
        return change_refuse(book, tr("A subject needs a name."));
    }
    if (report_find_subject(report, name.text) >= 0) {
        return refuse_double(book, name.text);
    }
    if (report->subject_count == REPORT_MAX_SUBJECTS) {
        return change_refuse(book, class_list_cause_words(LIST_TOO_MANY_SUBJECTS).text);
    }
    report_add_subject(report, name.text, maximum);
    return save_subjects(book, CHANGE_ADD_SUBJECT, &report->subjects[report->subject_count - 1]);
}

bool gradebook_edit_subject(Gradebook *book, const char *subject, const char *typed) {
    Report *report = &book->report;
    Phrase name;
    Score maximum = 0;
    int place = change_read_subject(book, typed, &name, &maximum) ? begin_with(book, subject) : -1;
    if (place < 0) {
        return false;
    }
    int namesake = report_find_subject(report, name.text);
    if (namesake >= 0 && namesake != place) {
        return refuse_double(book, name.text);
    }
    if (maximum > 0 && !report_fits_maximum(report, place, maximum)) {
        return change_refuse(book, phrase(tr("Some scores are too high for a maximum of %s."),
                                          score_text(maximum).text)
                                       .text);
    }
    Subject *edited = &report->subjects[place];
    edited->maximum = maximum > 0 ? maximum : edited->maximum;
    /* "Korean" is how the English screens show 국어, and so no new name for it. */
    if (name.text[0] != '\0' && strcmp(name.text, grade_subject_label(edited->name)) != 0) {
        free(edited->name);
        edited->name = memory_copy_text(name.text);
    }
    return save_subjects(book, CHANGE_EDIT_SUBJECT, edited);
}

bool gradebook_remove_subject(Gradebook *book, const char *subject) {
    Report *report = &book->report;
    int place = begin_with(book, subject);
    if (place < 0) {
        return false;
    }
    if (report->subject_count == 1) {
        return change_refuse(book, tr("A report needs at least one subject."));
    }
    change_note(book, CHANGE_REMOVE_SUBJECT, 0, report->subjects[place].name);
    buffer_addf(&book->message, tr("Removed the subject %s."),
                grade_subject_label(report->subjects[place].name));
    report_remove_subject(report, place);
    if (book->order.key == SORT_BY_SUBJECT) {
        book->order = (SortOrder){.key = SORT_BY_ADDED};
    }
    change_put_everything(book);
    return change_commit(book);
}

bool gradebook_rank_by(Gradebook *book, RankBasis basis) {
    if (!change_begin(book)) {
        return false;
    }
    change_note(book, CHANGE_RANKING, 0, "");
    book->report.basis = basis;
    store_put_ranking(book->app->store, basis == RANK_BY_AVERAGE);
    buffer_add(&book->message, grade_basis_words(basis));
    return change_commit(book);
}
