#include "lists.h"

ListNotes notes;

Report list_report(const char *bytes, size_t length) {
    static ClassList list;
    Report report = {0};
    if (class_list_open(&list, bytes, length, NULL) &&
        !class_list_read(&list, &(Report){0}, &report) && !class_list_asks(&list)) {
        report_free(&report);
    }
    notes = list.notes;
    class_list_close(&list);
    report_rank(&report);
    return report;
}

Phrase report_line(const Report *report, bool with_numbers) {
    Buffer line = {0};
    for (int i = 0; i < report->subject_count; i++) {
        const Subject *subject = &report->subjects[i];
        buffer_join(&line, " ", subject->name);
        if (subject->scale.maximum != SCORE_USUAL_MAXIMUM) {
            buffer_join(&line, "/", score_text(subject->scale.maximum).text);
        }
        if (subject->scale.weight != NO_WEIGHT) {
            buffer_join(&line, "*", score_text(subject->scale.weight).text);
        }
    }
    for (size_t row = 0; row < report->count; row++) {
        const Student *student = &report->students[row];
        buffer_add(&line, "|");
        if (with_numbers && student->own_number != NO_NUMBER) {
            buffer_addf(&line, "%d ", student->own_number);
        }
        if (with_numbers && student->id != NULL) {
            buffer_addf(&line, "<%s> ", student->id);
        }
        buffer_add(&line, student->name);
        for (int i = 0; i < report->subject_count; i++) {
            buffer_join(&line, ":", score_text(student->scores[i]).text);
        }
    }
    return line.length > 0 ? phrase_take(&line) : phrase("refused");
}

Phrase list_line(const char *text, bool with_numbers) {
    Report report = list_report(text, strlen(text));
    Phrase line = report_line(&report, with_numbers);
    report_free(&report);
    return line;
}
