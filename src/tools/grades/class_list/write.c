#include "class_list.h"

#include "yagu/base/csv_cell.h"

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
    buffer_addf(file, ",%s,%s,", marks_total_text(student->marks).text,
                marks_share_text(student->marks).text);
    buffer_add(file, student->rank > 0
                         ? phrase("%c,%d", marks_letter(student->marks), student->rank).text
                         : ",");
    if (report->has_groups) {
        add_text_cell(file, student->group != NULL ? student->group : "");
    }
    buffer_add(file, "\r\n");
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
    buffer_add(file,
               report->basis == RANK_BY_AVERAGE ? phrase(" (%s)", headings->average).text : "");
    buffer_addf(file, report->has_groups ? ",%s\r\n" : "\r\n", headings->group);
}

static void add_scales(Buffer *file, const Report *report, const char *label, bool as_weights) {
    buffer_addf(file, "%s,%s", report->has_ids ? "," : "", label);
    for (int i = 0; i < report->subject_count; i++) {
        Scale scale = report->subjects[i].scale;
        Score weight = scale.weight != NO_WEIGHT ? scale.weight : SCORE_MISSING;
        buffer_addf(file, ",%s", score_text(as_weights ? weight : scale.maximum).text);
    }
    buffer_add(file, ",,,,\r\n");
}

/* Whether an import would find in `file` just the subjects of `report`, with nothing to ask. */
static bool needs_no_maximums(const Report *report, const Buffer *file) {
    ClassList list;
    Report read = {0};
    bool is_same = class_list_open(&list, file->data, file->length, "UTF-8") &&
                   class_list_read(&list, &(Report){0}, &read) &&
                   read.subject_count == report->subject_count;
    for (int i = 0; i < read.subject_count && is_same; i++) {
        is_same = strcmp(read.subjects[i].name, report->subjects[i].name) == 0 &&
                  memcmp(&read.subjects[i].scale, &SCALE_USUAL, sizeof(Scale)) == 0 &&
                  memcmp(&report->subjects[i].scale, &SCALE_USUAL, sizeof(Scale)) == 0;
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
        add_scales(file, report, headings->maximum, false);
    }
    if (report_has_weights(report)) {
        add_scales(file, report, headings->weight, true);
    }
    buffer_add(file, plain.data + header_length);
    buffer_free(&plain);
}
