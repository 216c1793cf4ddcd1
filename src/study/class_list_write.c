#include "yagu/study/class_list.h"

#include "vocabulary.h"

#include <csv.h>
#include <string.h>

/* Adds a comma and `text`, as a cell that a spreadsheet will neither split nor run. */
static void add_text_cell(Buffer *file, const char *text) {
    Phrase cell = phrase("%s%s", vocabulary_needs_guard(text) ? "'" : "", text);
    buffer_add(file, ",");
    if (strpbrk(cell.text, ",;|\"") == NULL) {
        buffer_add(file, cell.text);
        return;
    }
    char quoted[2 * PHRASE_SIZE + 2];
    buffer_add_bytes(file, quoted, csv_write(quoted, sizeof quoted, cell.text, strlen(cell.text)));
}

static void add_student(Buffer *file, const Report *report, size_t index) {
    const Student *student = &report->students[index];
    /* The number also tells an import that a student called "Total" is a student. */
    buffer_addf(file, "%zu", index + 1);
    add_text_cell(file, student->name);
    for (int i = 0; i < report->subject_count; i++) {
        buffer_add(file, ",");
        buffer_add(file, score_text(student->scores[i]).text);
    }
    if (student->rank == 0) {
        buffer_add(file, ",,,,\r\n");
        return;
    }
    buffer_addf(file, ",%s,%s,%c,%d\r\n", marks_total_text(student->marks).text,
                marks_average_text(student->marks).text, marks_letter(student->marks),
                student->rank);
}

void class_list_write(const Report *report, const ListHeadings *headings, Buffer *file) {
    buffer_addf(file, "\xEF\xBB\xBF%s,%s", headings->number, headings->name);
    for (int i = 0; i < report->subject_count; i++) {
        add_text_cell(file, report->subjects[i]);
    }
    buffer_addf(file, ",%s,%s,%s,%s\r\n", headings->total, headings->average, headings->letter,
                headings->rank);
    for (size_t i = 0; i < report->count; i++) {
        add_student(file, report, i);
    }
}
