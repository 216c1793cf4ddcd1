#include "yagu/line/tool_output.h"

#include "yagu/base/i18n.h"
#include "yagu/line/bar.h"
#include "yagu/words/grades.h"

enum { FLUSH_BYTES = 1 << 16 };

static void add_cell(Buffer *lines, const int *widths, int column, const char *text) {
    buffer_add(lines, column > 0 ? "  " : "");
    text_add_padded(lines, text, widths[column], grade_column_align(column));
}

static void add_averages(Buffer *lines, const Report *report, const int *widths) {
    add_cell(lines, widths, GRADE_COLUMN_NUMBER, "");
    add_cell(lines, widths, GRADE_COLUMN_NAME, grade_export_headings().average);
    for (int i = 0; i < report->subject_count; i++) {
        add_cell(lines, widths, GRADE_COLUMN_FIRST_SUBJECT + i,
                 grade_average_text(report_summarise(report, i).marks).text);
    }
    buffer_add(lines, "\n");
}

void grades_print_table(const Console *console, const Report *report, const char *search,
                        SortOrder order) {
    int widths[GRADE_MAX_COLUMNS] = {0};
    int columns = grade_column_count(report);
    Buffer lines = {0};
    for (int column = 0; column < columns; column++) {
        widths[column] = grade_column_width(report, column);
        add_cell(&lines, widths, column, grade_column_heading(report, column));
    }
    buffer_add(&lines, "\n");
    Listing listing = listing_make(report, search, order);
    for (size_t row = 0; row < listing.count; row++) {
        for (int column = 0; column < columns; column++) {
            add_cell(&lines, widths, column, grade_cell(report, listing.rows[row], column).text);
        }
        buffer_add(&lines, "\n");
        if (lines.length > FLUSH_BYTES) {
            console_flush(console, &lines);
        }
    }
    if (listing.count == 0) {
        buffer_linef(&lines, "%s", tr("No student's name has that in it."));
    } else if (listing.count == report->count) {
        add_averages(&lines, report, widths);
    }
    listing_free(&listing);
    console_flush(console, &lines);
}

void grades_print_histograms(const Console *console, const Report *report) {
    for (int subject = 0; subject < report->subject_count; subject++) {
        SubjectSummary summary = report_summarise(report, subject);
        Buffer lines = {0};
        buffer_linef(&lines, "\n%s", grade_subject_title(report, subject, summary.marks).text);
        for (int bin = HISTOGRAM_BINS - 1; bin >= 0; bin--) {
            int count = summary.bins[bin];
            buffer_addf(&lines, "%8s ", grade_bin_label(bin).text);
            bar_add(&lines, summary.bins, HISTOGRAM_BINS, bin);
            buffer_linef(&lines, "%s%d", count > 0 ? " " : "", count);
        }
        console_flush(console, &lines);
    }
}
