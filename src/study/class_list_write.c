#include "yagu/study/class_list.h"

#include "columns.h"
#include "yagu/study/csv_cell.h"

#include <string.h>

static void add_text_cell(Buffer *file, const char *text) {
    buffer_add(file, ",");
    csv_cell_add(file, text);
}

static void add_student(Buffer *file, const Report *report, const Student *student) {
    /* The number also tells an import that a student called "Total" is a student. */
    buffer_addf(file, "%d", student->number);
    if (report->has_ids) {
        add_text_cell(file, student->id != NULL ? student->id : "");
    }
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
                marks_share_text(student->marks).text, marks_letter(student->marks), student->rank);
}

static void add_header(Buffer *file, const Report *report, const ListHeadings *headings) {
    buffer_addf(file, "\xEF\xBB\xBF%s", headings->number);
    if (report->has_ids) {
        add_text_cell(file, headings->id);
    }
    add_text_cell(file, headings->name);
    for (int i = 0; i < report->subject_count; i++) {
        add_text_cell(file, report->subjects[i].name);
    }
    buffer_addf(file, ",%s,%s,%s,%s", headings->total, headings->average, headings->letter,
                headings->rank);
    buffer_addf(file, report->basis == RANK_BY_AVERAGE ? " (%s)\r\n" : "\r\n", headings->average);
}

static void add_maximums(Buffer *file, const Report *report, const char *label) {
    buffer_addf(file, "%s,%s", report->has_ids ? "," : "", label);
    for (int i = 0; i < report->subject_count; i++) {
        buffer_addf(file, ",%s", score_text(report->subjects[i].maximum).text);
    }
    buffer_add(file, ",,,,\r\n");
}

/* Whether an import would guess from `file` just the subjects of `report`, each out of 100. */
static bool needs_no_maximums(const Report *report, const Buffer *file) {
    ClassList list;
    ListFault fault;
    ListNotes notes = {0};
    Report read = {0};
    if (class_list_open(&list, file->data, file->length, &fault)) {
        columns_add_subjects(&list, &read, &notes);
    }
    bool is_same = read.subject_count == report->subject_count;
    for (int i = 0; i < read.subject_count && is_same; i++) {
        is_same = strcmp(read.subjects[i].name, report->subjects[i].name) == 0 &&
                  read.subjects[i].maximum == SCORE_USUAL_MAXIMUM &&
                  report->subjects[i].maximum == SCORE_USUAL_MAXIMUM;
    }
    report_free(&read);
    class_list_close(&list);
    return is_same;
}

void class_list_write(const Report *report, SortOrder order, const ListHeadings *headings,
                      Buffer *file) {
    Buffer plain = {0};
    add_header(&plain, report, headings);
    size_t header_length = plain.length;
    Listing listing = listing_make(report, "", order);
    for (size_t row = 0; row < listing.count; row++) {
        add_student(&plain, report, &report->students[listing.rows[row]]);
    }
    listing_free(&listing);
    buffer_add_bytes(file, plain.data, header_length);
    if (!needs_no_maximums(report, &plain)) {
        add_maximums(file, report, headings->maximum);
    }
    buffer_add(file, plain.data + header_length);
    buffer_free(&plain);
}
