#include "class_list.h"
#include "tools/grades/words.h"

#include "yagu/base/csv_cell.h"
#include "yagu/base/i18n.h"

#include <string.h>

/* The number in the first column also tells an import that a student called "Total" is one. */
static void add_student(Buffer *file, const Report *report, size_t student) {
    const char *group = report->students[student].group;
    for (int column = 0; column < grade_column_count(report); column++) {
        buffer_add(file, column > 0 ? "," : "");
        csv_cell_add(file, grade_value(report, student, column).text);
    }
    buffer_add(file, report->has_groups ? "," : "");
    csv_cell_add(file, group != NULL ? group : "");
    buffer_add(file, "\r\n");
}

static void add_header(Buffer *file, const Report *report) {
    for (int column = 0; column < grade_column_count(report); column++) {
        int subject = grade_column_subject(report, column);
        buffer_add(file, column > 0 ? "," : "\uFEFF");
        csv_cell_add(file, subject >= 0 ? report->subjects[subject].name
                                        : grade_column_heading(report, column).text);
    }
    if (report->basis == RANK_BY_AVERAGE) {
        buffer_addf(file, " (%s)", grade_kind_heading(GRADE_AVERAGE));
    }
    buffer_addf(file, report->has_groups ? ",%s\r\n" : "\r\n", tr_in("class list", "Class"));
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

void class_list_write(const Report *report, SortOrder order, Buffer *file) {
    Buffer plain = {0};
    add_header(&plain, report);
    size_t header_length = plain.length;
    Listing listing = listing_make(report, "", order);
    for (size_t row = 0; row < listing.count; row++) {
        add_student(&plain, report, listing.rows[row]);
    }
    listing_free(&listing);
    buffer_add_bytes(file, plain.data, header_length);
    if (!needs_no_maximums(report, &plain)) {
        add_scales(file, report, tr_in("class list", "Maximum"), false);
    }
    if (report_has_weights(report)) {
        add_scales(file, report, tr_in("class list", "Weight"), true);
    }
    buffer_add(file, plain.data + header_length);
    buffer_free(&plain);
}
