/* Changing a student, a subject or the ranking by hand. */
#include "gradebook_change.h"
#include "tools/grades/class_list/words.h"
#include "words.h"

#include "yagu/base/i18n.h"

#include <string.h>

static Student *begin_with_student(Gradebook *book, StudentKey key) {
    if (!change_begin(book)) {
        return NULL;
    }
    size_t index = gradebook_find(book, key);
    if (index == book->report.count) {
        gradebook_refuse(book, tr("That student has been deleted in another window."));
        return NULL;
    }
    return &book->report.students[index];
}

static bool read_student_name(Gradebook *book, const char *typed, Phrase *name) {
    return change_read_name(book, typed, name) &&
           (name->text[0] != '\0' || gradebook_refuse(book, tr("A student needs a name.")));
}

bool gradebook_add(Gradebook *book, const char *name) {
    Phrase clean;
    if (!read_student_name(book, name, &clean) || !change_begin(book)) {
        return false;
    }
    if (book->report.count == REPORT_MAX_STUDENTS) {
        return change_refuse(book, &(ListProblem){.cause = LIST_TOO_MANY_STUDENTS});
    }
    Student *student = report_add_student(&book->report, clean.text);
    student->key = store_next_student_key(book->app->store);
    return change_commit(book, CHANGE_ADD_STUDENT, student->key, clean.text);
}

/* Going through the cells with Enter must not fill the steps that can be undone. */
static bool set_text(Gradebook *book, Student *student, char **field, const char *text) {
    if (strcmp(*field != NULL ? *field : "", text) == 0) {
        return change_give_up(book);
    }
    report_set_text(field, text);
    return change_commit(book, CHANGE_EDIT_STUDENT, student->key, student->name);
}

bool gradebook_rename(Gradebook *book, StudentKey key, const char *name) {
    Phrase clean;
    Student *student = read_student_name(book, name, &clean) ? begin_with_student(book, key) : NULL;
    return student != NULL && set_text(book, student, &student->name, clean.text);
}

bool gradebook_set_id(Gradebook *book, StudentKey key, const char *id) {
    Phrase clean;
    Student *student = change_read_name(book, id, &clean) ? begin_with_student(book, key) : NULL;
    return student != NULL && set_text(book, student, &student->id, clean.text);
}

bool gradebook_set_number(Gradebook *book, StudentKey key, const char *number) {
    int value = NO_NUMBER;
    if (!report_parse_number(number, &value)) {
        return gradebook_refuse(book, tr("\"%s\" is not a student's number, such as 7."),
                                text_quote(number).text);
    }
    Student *student = begin_with_student(book, key);
    if (student == NULL || student->number == value) {
        return student != NULL && change_give_up(book);
    }
    /* Those who were only counted would be counted on from the new number, so they keep theirs. */
    bool moves_others = false;
    for (size_t i = 0; i < book->report.count; i++) {
        Student *each = &book->report.students[i];
        moves_others |= each->own_number == NO_NUMBER;
        each->own_number = each == student ? value : each->number;
    }
    return moves_others ? change_commit(book, CHANGE_RENUMBER, 0, student->name)
                        : change_commit(book, CHANGE_EDIT_STUDENT, key, student->name);
}

/* Typed by hand, 101 is likelier a slip than a bonus, so a bonus must be spelled out: 100+1. */
static bool read_score(Gradebook *book, const char *typed, Score maximum, Score before,
                       Score *score) {
    Mark mark = mark_read(typed);
    *score = mark_score(mark, maximum);
    bool is_bonus = *score > maximum && *score <= score_ceiling(maximum);
    bool is_meant = *score == before || maximum == 0 || strchr(text_fold(typed).text, '+') != NULL;
    if (mark.kind == MARK_MISSING ||
        (mark.kind == MARK_SCORE && (*score <= maximum || (is_bonus && is_meant)))) {
        return true;
    }
    ListProblem fault = {mark.kind <= MARK_OUT_OF_RANGE ? LIST_SCORE_OUT_OF_RANGE
                                                        : LIST_NOT_A_SCORE,
                         .cell = text_quote(typed), .maximum = maximum};
    return !is_bonus
               ? change_refuse(book, &fault)
               : gradebook_refuse(book, tr("%s For bonus marks, type %s+%s."),
                                  class_list_problem_words(&fault).text, score_text(maximum).text,
                                  score_text(*score - maximum).text);
}

bool gradebook_set_score(Gradebook *book, StudentKey key, int subject, const char *score) {
    Phrase meant = phrase("%s", book->report.subjects[subject].name);
    Student *student = begin_with_student(book, key);
    if (student == NULL) {
        return false;
    }
    subject = report_find_subject(&book->report, meant.text);
    if (subject < 0) {
        return gradebook_refuse(book, tr("That subject has been changed in another window."));
    }
    Score before = student->scores[subject];
    Score value = SCORE_MISSING;
    if (!read_score(book, score, book->report.subjects[subject].scale.maximum, before, &value)) {
        return false;
    }
    student->scores[subject] = value;
    return value == before ? change_give_up(book)
                           : change_commit(book, CHANGE_EDIT_STUDENT, key, student->name);
}

bool gradebook_delete(Gradebook *book, StudentKey key) {
    const Student *student = begin_with_student(book, key);
    if (student == NULL) {
        return false;
    }
    Phrase name = phrase("%s", student->name);
    buffer_addf(&book->message, tr("Deleted %s."), student->name);
    report_remove_student(&book->report, (size_t)(student - book->report.students));
    return change_commit(book, CHANGE_DELETE_STUDENT, key, name.text);
}

/* The subject's place, or -1 once the change has been given up. */
static int begin_with_subject(Gradebook *book, const char *subject) {
    Phrase name = phrase("%s", subject); /* it may belong to the report, which is read again */
    if (!change_begin(book)) {
        return -1;
    }
    int found = report_find_subject(&book->report, name.text);
    if (found < 0) {
        gradebook_refuse(book, tr("There is no subject called %s."), text_quote(name.text).text);
    }
    return found;
}

/* Reads NAME or NAME=SCALE into the subject at `place`, or into a new one after the last. */
static bool save_subject(Gradebook *book, int place, const char *typed) {
    Report *report = &book->report;
    bool is_new = place == report->subject_count;
    Scale scale = is_new ? SCALE_USUAL : report->subjects[place].scale;
    const char *equals = strrchr(typed, '=');
    Phrase name = phrase("%.*s", equals != NULL ? (int)(equals - typed) : PHRASE_SIZE, typed);
    if (!change_read_name(book, name.text, &name) ||
        (equals != NULL && !change_read_scale(book, equals + 1, &scale))) {
        return false;
    }
    int namesake = report_find_subject(report, name.text);
    if (namesake >= 0 && namesake != place) {
        return gradebook_refuse(book, tr("There is already a subject called %s."), name.text);
    }
    if (is_new && (name.text[0] == '\0' || place == REPORT_MAX_SUBJECTS)) {
        return name.text[0] == '\0'
                   ? gradebook_refuse(book, tr("A subject needs a name."))
                   : change_refuse(book, &(ListProblem){.cause = LIST_TOO_MANY_SUBJECTS});
    }
    if (!is_new && !report_fits_maximum(report, place, scale.maximum)) {
        return gradebook_refuse(book, tr("Some scores are too high for a maximum of %s."),
                                score_text(scale.maximum).text);
    }
    Subject *subject =
        &report->subjects[is_new ? report_add_subject(report, name.text, scale) : place];
    subject->scale = scale;
    /* "Korean" is how the English screens show 국어, and so no new name for it. */
    if (name.text[0] != '\0' && strcmp(name.text, grade_subject_label(subject->name)) != 0) {
        report_set_text(&subject->name, name.text);
    }
    buffer_addf(&book->message, tr("%s is out of %s."), grade_subject_label(subject->name),
                grade_scale_words(scale).text);
    return change_commit(book, is_new ? CHANGE_ADD_SUBJECT : CHANGE_EDIT_SUBJECT, 0, subject->name);
}

bool gradebook_add_subject(Gradebook *book, const char *typed) {
    return change_begin(book) && save_subject(book, book->report.subject_count, typed);
}

bool gradebook_edit_subject(Gradebook *book, const char *subject, const char *typed) {
    int place = begin_with_subject(book, subject);
    return place >= 0 && save_subject(book, place, typed);
}

bool gradebook_remove_subject(Gradebook *book, const char *subject) {
    Report *report = &book->report;
    int place = begin_with_subject(book, subject);
    if (place < 0) {
        return false;
    }
    if (report->subject_count == 1) {
        return gradebook_refuse(book, tr("A report needs at least one subject."));
    }
    Phrase name = phrase("%s", report->subjects[place].name);
    buffer_addf(&book->message, tr("Removed the subject %s."), grade_subject_label(name.text));
    report_remove_subject(report, place);
    if (book->order.key == GRADE_SUBJECT) {
        book->order = (SortOrder){0};
    }
    return change_commit(book, CHANGE_REMOVE_SUBJECT, 0, name.text);
}

bool gradebook_rank_by(Gradebook *book, RankBasis basis) {
    if (!change_begin(book)) {
        return false;
    }
    book->report.basis = basis;
    buffer_add(&book->message, grade_basis_words(basis));
    return change_commit(book, CHANGE_RANKING, 0, "");
}
