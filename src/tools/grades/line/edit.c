#include "line.h"

#include <string.h>

bool grade_menu_tell(GradeMenu *menu, bool succeeded) {
    const char *message = buffer_text(&menu->book.message);
    if (succeeded && *message != '\0') {
        console_say_line(menu->console, message);
    } else if (!succeeded && menu->book.bad_input) {
        Buffer refusal = {0}; /* a list of problems is too long for a phrase */
        buffer_addf(&refusal, "%s%s", words_invalid("").text, message);
        console_refuse(menu->console, refusal.data);
        buffer_free(&refusal);
    } else if (!succeeded) {
        console_warn(menu->console, message);
        app_take_new_trouble(menu->console->app); /* the message has told of it */
        menu->console->status = menu->console->strict ? STATUS_FAILED : STATUS_DONE;
        menu->console->stopped |= menu->console->strict;
    }
    return succeeded;
}

static bool is_blank(const char *answer) {
    return text_fold(answer).text[0] == '\0';
}

static Phrase prompt_to_change(const char *label, const char *value) {
    return phrase("%s [%s] : ", label, value);
}

/* With `keeps`, an empty answer leaves the score as it is. */
static void ask_scores(GradeMenu *menu, StudentKey key, bool keeps) {
    const Report *report = &menu->book.report;
    for (int subject = 0; subject < report->subject_count;) {
        size_t index = gradebook_find(&menu->book, key);
        if (index == report->count) {
            return;
        }
        int column = grade_column_of(report, GRADE_SUBJECT) + subject;
        Phrase heading = grade_column_heading(report, column);
        Phrase prompt = keeps
                            ? prompt_to_change(heading.text, grade_cell(report, index, column).text)
                            : phrase("%s : ", heading.text);
        Phrase range = phrase(tr("Type a score from 0 to %s."),
                              score_text(report->subjects[subject].scale.maximum).text);
        Phrase help = phrase("%s %s", range.text,
                             keeps ? tr("An empty answer keeps the value; - makes a score missing.")
                                   : tr("Leave a missing score empty."));
        const char *answer = console_ask(menu->console, prompt.text, help.text);
        if (answer == NULL) {
            return;
        }
        subject += is_blank(answer) ||
                   grade_menu_tell(menu, gradebook_set_score(&menu->book, key, subject, answer));
    }
}

void grade_menu_add(GradeMenu *menu) {
    const char *name = console_ask_text(menu->console, phrase("%s : ", tr("Name")).text,
                                        tr("Type the student's name."));
    if (name != NULL && grade_menu_tell(menu, gradebook_add(&menu->book, name))) {
        console_say_line(menu->console, tr("Leave a missing score empty."));
        ask_scores(menu, menu->book.touched, false);
    }
}

/* Two classes in one report have the same numbers. `first` is the first student with this one. */
static const Student *ask_which(GradeMenu *menu, const Student *first) {
    const Student *end = menu->book.report.students + menu->book.report.count;
    Buffer list = {0};
    int count = 0;
    for (const Student *each = first; each < end; each++) {
        if (each->number == first->number) {
            buffer_linef(&list, each->id != NULL ? "%d. %s (%s)" : "%d. %s", ++count, each->name,
                         each->id);
        }
    }
    int choice = count > 1 ? ask_numbered_choice(menu->console, list.data, count) : 0;
    buffer_free(&list);
    const Student *chosen = first;
    for (int passed = 0; passed < choice; passed += chosen->number == first->number) {
        chosen++;
    }
    return choice != NO_CHOICE ? chosen : NULL;
}

static const Student *ask_student(GradeMenu *menu) {
    const Report *report = &menu->book.report;
    int lowest = 1;
    int highest = 1;
    for (size_t i = 0; i < report->count; i++) {
        lowest = min_int(lowest, report->students[i].number);
        highest = max_int(highest, report->students[i].number);
    }
    int number = 0;
    while (ask_number(menu->console, tr("The student's number : "), "", lowest, highest, &number)) {
        for (size_t i = 0; i < report->count; i++) {
            if (report->students[i].number == number) {
                return ask_which(menu, &report->students[i]);
            }
        }
        console_refuse(menu->console, words_invalid(tr("No student has that number.")).text);
    }
    return NULL;
}

void grade_menu_edit(GradeMenu *menu) {
    const Student *student = ask_student(menu);
    if (student == NULL) {
        return;
    }
    StudentKey key = student->key;
    console_say_line(menu->console,
                     tr("An empty answer keeps the value; - makes a score missing."));
    const char *name =
        console_ask_text(menu->console, prompt_to_change(tr("Name"), student->name).text,
                         tr("Type a new name, or nothing to keep this one."));
    if (name != NULL &&
        (is_blank(name) || grade_menu_tell(menu, gradebook_rename(&menu->book, key, name)))) {
        ask_scores(menu, key, true);
    }
}

void grade_menu_edit_numbers(GradeMenu *menu) {
    const Student *student = ask_student(menu);
    if (student == NULL) {
        return;
    }
    StudentKey key = student->key;
    Phrase id = phrase("%s", student->id != NULL ? student->id : "-");
    const char *answer = console_ask(
        menu->console,
        prompt_to_change(grade_kind_heading(GRADE_NUMBER), phrase("%d", student->number).text).text,
        tr("Type a new number, or nothing to keep this one."));
    if (answer == NULL ||
        (!is_blank(answer) &&
         !grade_menu_tell(menu, gradebook_set_number(&menu->book, key, answer)))) {
        return;
    }
    answer = console_ask_text(menu->console,
                              prompt_to_change(grade_kind_heading(GRADE_ID), id.text).text,
                              tr("Type a new ID, - for none, or nothing to keep this one."));
    if (answer != NULL && !is_blank(answer)) {
        grade_menu_tell(menu,
                        gradebook_set_id(&menu->book, key, strcmp(answer, "-") != 0 ? answer : ""));
    }
}

void grade_menu_delete(GradeMenu *menu) {
    const Student *student = ask_student(menu);
    if (student != NULL) {
        grade_menu_tell(menu, gradebook_delete(&menu->book, student->key));
    }
}

void grade_menu_subjects(GradeMenu *menu) {
    enum { GO_BACK, ADD, RENAME, REMOVE };
    const Report *report = &menu->book.report;
    for (int i = 0; i < report->subject_count; i++) {
        const Subject *subject = &report->subjects[i];
        Phrase line = phrase(tr("%s is out of %s."), grade_subject_label(subject->name),
                             grade_scale_words(subject->scale).text);
        console_say_line(menu->console, phrase("%d. %s", i + 1, line.text).text);
    }
    int action = GO_BACK;
    int number = 1;
    if (!ask_number(menu->console,
                    tr("1 adds a subject, 2 changes one, 3 removes one, 0 goes back : "), "",
                    GO_BACK, REMOVE, &action) ||
        action == GO_BACK ||
        (action != ADD && !ask_number(menu->console, tr("The subject's number : "), "", 1,
                                      report->subject_count, &number))) {
        return;
    }
    const char *subject = report->subjects[number - 1].name;
    if (action == REMOVE) {
        grade_menu_tell(menu, gradebook_remove_subject(&menu->book, subject));
        return;
    }
    const char *typed =
        console_ask_text(menu->console, phrase("%s : ", tr("Name, or name=maximum")).text,
                         tr("Type a subject such as Science, Science=50 or, with a weight, "
                            "Science=50:20%. Nothing goes back."));
    if (typed != NULL && !is_blank(typed)) {
        grade_menu_tell(menu, action == ADD ? gradebook_add_subject(&menu->book, typed)
                                            : gradebook_edit_subject(&menu->book, subject, typed));
    }
}
