/* The report as a table, as histograms and as JSON. */
#include "line.h"

#include "yagu/base/json.h"
#include "yagu/ui/line/bar.h"

#include <string.h>

enum { FLUSH_BYTES = 1 << 16 };

static void add_cell(Buffer *lines, const Report *report, const int *widths, int column,
                     Phrase cell) {
    buffer_add(lines, column > 0 ? "  " : "");
    text_add_padded(lines, cell.text, widths[column], grade_column_align(report, column));
}

void grades_print_table(const Console *console, const Report *report, const char *search,
                        SortOrder order) {
    Buffer lines = {0};
    int widths[GRADE_MAX_COLUMNS] = {0};
    int columns = grade_column_count(report);
    for (int column = 0; column < columns; column++) {
        widths[column] = grade_column_width(report, column);
        add_cell(&lines, report, widths, column, grade_column_heading(report, column));
    }
    buffer_add(&lines, "\n");
    Listing listing = listing_make(report, search, order);
    bool has_marks = false;
    for (size_t row = 0; row < listing.count; row++) {
        for (int column = 0; column < columns; column++) {
            add_cell(&lines, report, widths, column, grade_cell(report, listing.rows[row], column));
        }
        bool is_marked = report->students[listing.rows[row]].is_incomplete;
        has_marks |= is_marked;
        buffer_add(&lines, is_marked ? " " GRADE_INCOMPLETE_MARK "\n" : "\n");
        if (lines.length > FLUSH_BYTES) {
            console_flush(console, &lines);
        }
    }
    if (listing.count == 0) {
        buffer_linef(&lines, "%s", tr("No student's name has that in it."));
    } else if (listing.count == report->count) {
        for (int column = 0; column < grade_column_of(report, GRADE_TOTAL); column++) {
            add_cell(&lines, report, widths, column, grade_footer(report, column));
        }
        buffer_add(&lines, "\n");
    }
    if (has_marks) {
        buffer_linef(&lines, GRADE_INCOMPLETE_MARK " %s",
                     tr("Incomplete: the average and the letter leave out a missing score."));
    }
    if (report->basis == RANK_BY_AVERAGE) {
        buffer_linef(&lines, "%s", grade_basis_words(report->basis));
    }
    listing_free(&listing);
    console_flush(console, &lines);
}

void grades_print_histograms(const Console *console, const Report *report) {
    for (const Subject *subject = report->subjects;
         subject < report->subjects + report->subject_count; subject++) {
        Buffer lines = {0};
        buffer_linef(&lines, "\n%s", grade_subject_title(subject).text);
        for (int bin = HISTOGRAM_BINS - 1; bin >= 0; bin--) {
            buffer_addf(&lines, "%8s ", grade_bin_label(subject, bin).text);
            bar_add(&lines, subject->bins, HISTOGRAM_BINS, bin);
            buffer_linef(&lines, "%s%d", subject->bins[bin] > 0 ? " " : "", subject->bins[bin]);
        }
        console_flush(console, &lines);
    }
}

static json_t *student_json(const Report *report, const Student *student) {
    json_t *scores = json_object();
    for (int i = 0; i < report->subject_count; i++) {
        json_object_set_new(scores, report->subjects[i].name,
                            json_of_numeral(score_text(student->scores[i]).text));
    }
    bool is_ranked = student->rank != 0;
    return json_pack("{so so so so so so si so sb}", "name", json_of_text(student->name), "scores",
                     scores, "total", json_of_numeral(marks_total_text(student->marks).text),
                     "average", json_of_numeral(marks_share_text(student->marks).text), "letter",
                     is_ranked ? json_sprintf("%c", marks_letter(student->marks)) : json_null(),
                     "rank", is_ranked ? json_integer(student->rank) : json_null(), "number",
                     student->number, "id", json_of_text(student->id), "incomplete",
                     student->is_incomplete);
}

static json_t *subject_json(const Subject *subject) {
    Scale scale = subject->scale;
    json_t *histogram = json_array();
    for (int bin = 0; bin < HISTOGRAM_BINS; bin++) {
        json_array_append_new(histogram, json_integer(subject->bins[bin]));
    }
    ScoreText weight = score_text(scale.weight != NO_WEIGHT ? scale.weight : scale.maximum);
    return json_pack("{so so so so so}", "name", json_of_text(subject->name), "average",
                     json_of_numeral(marks_average_text(subject->marks).text), "histogram",
                     histogram, "maximum", json_of_numeral(score_text(scale.maximum).text),
                     "weight", json_of_numeral(weight.text));
}

/* The students go out one by one: as one tree, a large school's would take a great deal of memory.
 */
void grades_print_json(const Report *report, SortOrder order) {
    Buffer text = {0};
    Listing listing = listing_make(report, "", order);
    fputs("{\"students\": [", stdout);
    for (size_t i = 0; i < listing.count; i++) {
        json_write(&text, student_json(report, &report->students[listing.rows[i]]));
        printf("%s\n  %s", i > 0 ? "," : "", text.data);
        buffer_clear(&text);
    }
    listing_free(&listing);
    json_t *subjects = json_array();
    for (int i = 0; i < report->subject_count; i++) {
        json_array_append_new(subjects, subject_json(&report->subjects[i]));
    }
    json_write(&text, json_pack("{so ss}", "subjects", subjects, "rank_by",
                                report->basis == RANK_BY_AVERAGE ? "average" : "total"));
    printf("\n], %s\n", text.data + strlen("{"));
    buffer_free(&text);
}
