#include "tools/grades.h"

#include "widgets/chart.h"
#include "widgets/dialog.h"
#include "widgets/document.h"
#include "widgets/panel.h"
#include "widgets/table.h"

enum {
    GAP = 2,
    CHART_WIDTH = 26,
    CHART_HEIGHT = HISTOGRAM_BINS + 2,
    STRIP_HEIGHT = 8,
    STRIP_WIDTH = 34,
    STRIP_NEEDS_HEIGHT = 20,
    PROMPT_HEIGHT = 3,
    NOTICE_WIDTH = 60,
    WIDEST_SUBJECT = 14,
};

/* The columns that are on screen. The number and the name stay while the others scroll. */
typedef struct {
    const Grades *self;
    Column columns[GRADE_MAX_COLUMNS];
    int sources[GRADE_MAX_COLUMNS];
    Phrase titles[GRADE_MAX_COLUMNS];
    int count;
    int width;
    bool is_cut;
} Shown;

static int width_of(const Grades *self, int column, int room) {
    const Report *report = &self->book.report;
    int marked = text_width(grade_column_heading(report, column)) + (column == self->sorted_column);
    int width = max_int(self->widths[column], marked);
    return min_int(width, column == GRADE_COLUMN_NAME ? room / 3 : WIDEST_SUBJECT);
}

static int width_between(const Grades *self, int first, int last, int room) {
    int width = 0;
    for (int column = first; column <= last; column++) {
        width += width_of(self, column, room) + GAP;
    }
    return width;
}

static void scroll_to_cursor(Grades *self, int room) {
    int left = room + GAP - width_between(self, 0, GRADE_COLUMN_NAME, room);
    int last = grade_column_count(&self->book.report) - 1;
    int *first = &self->first_scrolled;
    *first = clamp_int(*first, GRADE_COLUMN_FIRST_SUBJECT, self->column);
    while (*first < self->column && width_between(self, *first, self->column, room) > left) {
        (*first)++;
    }
    while (*first > GRADE_COLUMN_FIRST_SUBJECT &&
           width_between(self, *first - 1, last, room) <= left) {
        (*first)--;
    }
}

static void choose_columns(const Grades *self, int room, Shown *shown) {
    const Report *report = &self->book.report;
    for (int column = 0; column < grade_column_count(report) && !shown->is_cut; column++) {
        column = column == GRADE_COLUMN_FIRST_SUBJECT ? self->first_scrolled : column;
        int width = width_of(self, column, room);
        shown->is_cut = shown->width + width > room && column > self->first_scrolled;
        if (!shown->is_cut) {
            const char *mark = column != self->sorted_column ? ""
                               : self->order.descending      ? "▼"
                                                             : "▲";
            int place = shown->count++;
            shown->titles[place] = phrase("%s%s", grade_column_heading(report, column), mark);
            shown->columns[place] =
                (Column){shown->titles[place].text, width, grade_column_align(column)};
            shown->sources[place] = column;
            shown->width += width + GAP;
        }
    }
}

static Phrase cell_text(const void *context, int row, int place, Style *style) {
    const Shown *shown = context;
    const Grades *self = shown->self;
    int column = shown->sources[place];
    Phrase text = grade_cell(&self->book.report, self->listing.rows[row], column);
    if (row != self->rows.selected) {
        *style = column == GRADE_COLUMN_NUMBER ? STYLE_MUTED : STYLE_PLAIN;
        return text;
    }
    *style = column == self->column ? STYLE_CURSOR : STYLE_ACCENT;
    Buffer padded = {0};
    text_add_padded(&padded, text.text, shown->columns[place].width, shown->columns[place].align);
    return phrase_take(&padded);
}

static void draw_averages(const Shown *shown, Pane line) {
    for (int place = 0; place < shown->count; place++) {
        int subject = grade_column_subject(&shown->self->book.report, shown->sources[place]);
        Phrase text = subject >= 0 ? grade_average_text(shown->self->summaries[subject].marks)
                      : place == GRADE_COLUMN_NAME ? phrase("%s", grade_export_headings().average)
                                                   : (Phrase){""};
        pane_line(pane_cut_left(&line, shown->columns[place].width), 0, shown->columns[place].align,
                  STYLE_STRONG, text.text);
        pane_cut_left(&line, GAP);
    }
}

static void draw_table(Grades *self, Pane pane) {
    Pane inside = panel_draw(pane, tr("Students"), self->mode == MODE_BROWSE);
    int count = (int)self->listing.count;
    int rows = inside.height - 2;
    int room = inside.width - (count > rows ? GAP : 0);
    scroll_to_cursor(self, room);
    Shown shown = {.self = self};
    choose_columns(self, room, &shown);
    if (shown.is_cut || self->first_scrolled > GRADE_COLUMN_FIRST_SUBJECT) {
        panel_draw_aside(pane, phrase("%s%s%s",
                                      self->first_scrolled > GRADE_COLUMN_FIRST_SUBJECT ? "◂ " : "",
                                      tr("more columns"), shown.is_cut ? " ▸" : "")
                                   .text);
    }
    draw_averages(&shown, pane_cut_bottom(&inside, 1));
    list_reveal(&self->rows, count, rows);
    Table table = {shown.columns, shown.count, count, cell_text, .context = &shown};
    table_draw(&table, &self->rows, inside);
}

static void draw_histogram(const Grades *self, int subject, Pane pane, bool upright) {
    const SubjectSummary *summary = &self->summaries[subject];
    Chart chart = {0};
    for (int i = 0; i < HISTOGRAM_BINS; i++) {
        int bin = upright ? i : HISTOGRAM_BINS - 1 - i;
        Phrase label = upright ? phrase("%d", bin * 100 / HISTOGRAM_BINS) : grade_bin_label(bin);
        chart_add(&chart, label.text, summary->bins[bin], STYLE_ACCENT);
    }
    pane = panel_draw(pane, grade_subject_title(&self->book.report, subject, summary->marks).text,
                      false);
    (upright ? chart_draw_columns : chart_draw_rows)(&chart, pane);
}

/* As many as fit, in a grid, beginning with the subject `first`. */
static void draw_histograms(const Grades *self, int first, Pane pane, int across, int down,
                            bool upright) {
    int count = min_int(self->book.report.subject_count - first, across * down);
    int width = pane.width / across;
    int height = pane.height / down;
    for (int i = 0; i < count; i++) {
        int x = i % across * width;
        int y = i / across * height;
        draw_histogram(self, first + i,
                       pane_part(pane, x, y, i % across == across - 1 ? pane.width - x : width,
                                 i / across == down - 1 ? pane.height - y : height),
                       upright);
    }
}

static void draw_all_charts(Grades *self, Pane body) {
    int subjects = self->book.report.subject_count;
    bool upright = body.height < CHART_HEIGHT;
    int across = clamp_int(body.width / (upright ? STRIP_WIDTH : CHART_WIDTH), 1, subjects);
    int rows = (subjects + across - 1) / across;
    int down = clamp_int(body.height / CHART_HEIGHT, 1, rows);
    list_limit_scroll(&self->charts, rows, down);
    Pane page = pane_centre(body, body.width, down * CHART_HEIGHT);
    draw_histograms(self, self->charts.top * across, page, across, down, upright);
    if (rows > down) {
        panel_draw_aside(pane_cut_bottom(&page, 1),
                         phrase("▲▼ %d / %d", self->charts.top + 1, rows - down + 1).text);
    }
}

/* Beside the table when it leaves room, else under it; always with the cursor's subject. */
static void draw_side_charts(const Grades *self, Pane *body) {
    const Report *report = &self->book.report;
    int subject =
        clamp_int(self->column - GRADE_COLUMN_FIRST_SUBJECT, 0, report->subject_count - 1);
    int spare =
        body->width - 4 - width_between(self, 0, grade_column_count(report) - 1, body->width);
    if (spare >= CHART_WIDTH && body->height >= 2 * CHART_HEIGHT) {
        int down = min_int(body->height / CHART_HEIGHT, report->subject_count);
        int across = clamp_int(spare / CHART_WIDTH, 1, (report->subject_count + down - 1) / down);
        Pane side = pane_cut_right(body, min_int(spare, body->width / 2));
        draw_histograms(self, subject - subject % (across * down), side, across, down,
                        side.width / across >= 2 * CHART_WIDTH);
    } else if (body->height >= STRIP_NEEDS_HEIGHT) {
        int digits = max_int(2, text_width(phrase("%zu", report->count).text)); /* over each bar */
        int across =
            clamp_int(body->width / (HISTOGRAM_BINS * (digits + 1) + 4), 1, report->subject_count);
        int first = min_int(subject - subject % across, report->subject_count - across);
        draw_histograms(self, first, pane_cut_bottom(body, STRIP_HEIGHT), across, 1, true);
    }
}

static Phrase prompt_title(const Grades *self) {
    switch (self->mode) {
    case MODE_EDIT:
        return phrase("%s · %s", text_quote(grades_selected(self)->name).text,
                      grade_column_heading(&self->book.report, self->column));
    case MODE_ADD:
        return phrase("%s", tr("The new student's name"));
    case MODE_SEARCH:
        return phrase("%s", tr("Part of a name"));
    default:
        return phrase("%s", self->mode == MODE_IMPORT ? tr("CSV file to import")
                                                      : tr("CSV file to write"));
    }
}

static void draw_notice(Grades *self, Pane body) {
    const char *text = buffer_text(&self->book.message);
    int width = min_int(NOTICE_WIDTH, body.width - 4);
    Pane inside = panel_draw_floating(body, width, paragraph_height(text, width),
                                      self->imported ? tr("Imported") : tr("Not imported"));
    document_draw(text, &self->dialog, inside);
}

static void draw_empty(Pane pane) {
    pane = panel_draw(pane, tr("Students"), false);
    const char *advice = tr("Press a to add a student, or i to import a class list that you have "
                            "saved as CSV from a spreadsheet.");
    pane = pane_centre(pane, NOTICE_WIDTH, pane.height);
    pane = pane_centre(pane, pane.width, paragraph_height(advice, pane.width) + 2);
    pane_line(pane, 0, ALIGN_CENTRE, STYLE_STRONG, tr("The report is empty."));
    pane_paragraph(pane, 2, ALIGN_CENTRE, STYLE_PLAIN, advice);
}

Menu grades_import_menu(void) {
    Menu menu = {0};
    menu_add(&menu, 'a', PICK_IMPORT_ADDING, tr("Add to them"), NULL);
    menu_add(&menu, 'r', PICK_IMPORT_REPLACING, tr("Replace them"), NULL);
    return menu;
}

void grades_draw(Screen *screen, Pane body) {
    Grades *self = (Grades *)screen;
    if (self->mode == MODE_CHARTS) {
        draw_all_charts(self, body);
        return;
    }
    Pane rest = body;
    if (self->book.report.count > 0) {
        draw_side_charts(self, &rest);
    }
    if (self->mode >= MODE_EDIT) {
        Pane line =
            panel_draw(pane_cut_bottom(&rest, PROMPT_HEIGHT), prompt_title(self).text, true);
        text_field_draw(&self->field, line);
    }
    if (self->book.report.count > 0) {
        draw_table(self, rest);
    } else {
        draw_empty(rest);
    }
    if (self->mode == MODE_NOTICE) {
        draw_notice(self, body);
    } else if (self->mode == MODE_IMPORT_CHOICE) {
        Menu menu = grades_import_menu();
        dialog_draw(body, tr("Import"), tr("The report already has students."), &menu,
                    &self->dialog);
    }
}
