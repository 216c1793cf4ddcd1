#include "screen.h"

#include "yagu/ui/screen/widgets/panel.h"
#include "yagu/ui/screen/widgets/table.h"

enum { GAP = 2, WIDEST_COLUMN = 14, FRAME_WIDTH = 4, FRAME_HEIGHT = 4 };

/* The columns that are on screen. */
typedef struct {
    const Grades *self;
    int room;
    int spare;
    bool is_shown[GRADE_MAX_COLUMNS];
    Column columns[GRADE_MAX_COLUMNS];
    int sources[GRADE_MAX_COLUMNS];
    Phrase titles[GRADE_MAX_COLUMNS];
    int count;
} Shown;

static bool bears_marks(const Grades *self, int column) {
    return self->has_incomplete && grade_column_kind(&self->book.report, column) == GRADE_RANK;
}

static int width_of(const Grades *self, int column, int room) {
    const Report *report = &self->book.report;
    int heading = text_width(grade_column_heading(report, column).text);
    int width = max_int(self->widths[column] + bears_marks(self, column),
                        heading + (column == self->sorted_column));
    return min_int(width,
                   grade_column_kind(report, column) == GRADE_NAME ? room / 3 : WIDEST_COLUMN);
}

int grades_table_width(const Grades *self, int room) {
    int width = FRAME_WIDTH;
    for (int column = 0; column < self->column_count; column++) {
        width += width_of(self, column, room) + GAP;
    }
    return width;
}

int grades_table_height(const Grades *self) {
    return (int)self->book.report.count + FRAME_HEIGHT;
}

static bool show(Shown *shown, int column, bool at_any_cost) {
    int width = width_of(shown->self, column, shown->room) + GAP;
    if (!shown->is_shown[column] && (width <= shown->spare || at_any_cost)) {
        shown->is_shown[column] = true;
        shown->spare -= width;
    }
    return shown->is_shown[column];
}

/* Shows up to `most` subjects from `first` on, and returns the one after the last that fits. */
static int show_subjects(Shown *shown, int first, int most) {
    const Report *report = &shown->self->book.report;
    int end = first;
    while (end < min_int(report->subject_count, first + most) &&
           show(shown, grade_column_of(report, GRADE_SUBJECT) + end, false)) {
        end++;
    }
    return end;
}

/* The name, the total and the rank always show. The rest come in order of use while there is room,
 * and the subjects scroll. Returns the subject after the last one shown. */
static int choose_columns(Shown *shown, int first_subject) {
    enum { FEW_SUBJECTS = 3 };
    const Grades *self = shown->self;
    const Report *report = &self->book.report;
    *shown = (Shown){.self = self, .room = shown->room, .spare = shown->room + GAP};
    show(shown, grade_column_of(report, GRADE_NAME), true);
    show(shown, grade_column_of(report, GRADE_TOTAL), true);
    show(shown, grade_column_of(report, GRADE_RANK), true);
    int subject = grade_column_subject(report, self->column);
    if (subject < 0 || subject == first_subject) {
        show(shown, self->column, true);
    }
    show_subjects(shown, first_subject, 1);
    show(shown, grade_column_of(report, GRADE_NUMBER), false);
    show_subjects(shown, first_subject, FEW_SUBJECTS);
    show(shown, grade_column_of(report, GRADE_LETTER), false);
    int end = show_subjects(shown, first_subject, REPORT_MAX_SUBJECTS);
    show(shown, grade_column_of(report, GRADE_AVERAGE), false);
    if (report->has_ids) {
        show(shown, grade_column_of(report, GRADE_ID), false);
    }
    return end;
}

static void scroll_to_cursor(Grades *self, Shown *shown) {
    const Report *report = &self->book.report;
    int subject = grade_column_subject(report, self->column);
    int *first = &self->first_subject;
    *first = clamp_int(*first, 0, subject >= 0 ? subject : report->subject_count - 1);
    while (choose_columns(shown, *first) <= subject) {
        (*first)++;
    }
    while (*first > 0 && choose_columns(shown, *first - 1) == report->subject_count) {
        (*first)--;
    }
    choose_columns(shown, *first);
}

static void describe_columns(Shown *shown) {
    const Grades *self = shown->self;
    const Report *report = &self->book.report;
    for (int column = 0; column < self->column_count; column++) {
        if (!shown->is_shown[column]) {
            continue;
        }
        const char *mark = column != self->sorted_column ? (bears_marks(self, column) ? " " : "")
                           : self->book.order.descending ? "▼"
                                                         : "▲";
        int place = shown->count++;
        int width = width_of(self, column, shown->room);
        if (column == self->column && shown->spare < 0) { /* the rank must not be pushed out */
            width = max_int(1, width + shown->spare);
        }
        shown->titles[place] = phrase("%s%s", grade_column_heading(report, column).text, mark);
        shown->columns[place] =
            (Column){shown->titles[place].text, width, grade_column_align(report, column)};
        shown->sources[place] = column;
    }
}

static Phrase cell_text(const void *context, int row, int place, Style *style) {
    const Shown *shown = context;
    const Grades *self = shown->self;
    const Report *report = &self->book.report;
    int column = shown->sources[place];
    size_t student = self->listing.rows[row];
    Phrase text = grade_cell(report, student, column);
    bool is_marked = bears_marks(self, column) && report->students[student].is_incomplete;
    if (bears_marks(self, column)) {
        text = phrase("%s%s", text.text, is_marked ? GRADE_INCOMPLETE_MARK : " ");
    }
    if (row != self->rows.selected) {
        *style = is_marked                                        ? STYLE_WARNING
                 : grade_column_kind(report, column) < GRADE_NAME ? STYLE_MUTED
                                                                  : STYLE_PLAIN;
        return text;
    }
    *style = column == self->column ? STYLE_CURSOR : STYLE_ACCENT;
    Buffer padded = {0};
    text_add_padded(&padded, text.text, shown->columns[place].width, shown->columns[place].align);
    return phrase_take(&padded);
}

static void draw_averages(const Shown *shown, Pane line) {
    const Report *report = &shown->self->book.report;
    for (int place = 0; place < shown->count; place++) {
        pane_line(pane_cut_left(&line, shown->columns[place].width), 0, shown->columns[place].align,
                  STYLE_STRONG, grade_footer(report, shown->sources[place]).text);
        pane_cut_left(&line, GAP);
    }
}

static void draw_notes(const Shown *shown, Pane panel) {
    const Grades *self = shown->self;
    bool hides_left = false;
    bool hides_right = false;
    for (int column = 0; column < self->column_count; column++) {
        hides_left |= !shown->is_shown[column] && column < self->column;
        hides_right |= !shown->is_shown[column] && column > self->column;
    }
    if (hides_left || hides_right) {
        panel_draw_aside(panel, phrase("%s%s%s", hides_left ? "◂ " : "", tr("more columns"),
                                       hides_right ? " ▸" : "")
                                    .text);
    }
    Buffer notes = {0};
    if (self->has_incomplete) {
        buffer_addf(&notes, GRADE_INCOMPLETE_MARK " %s", tr("incomplete"));
    }
    if (self->book.report.basis == RANK_BY_AVERAGE) {
        buffer_join(&notes, " · ", tr("rank by average"));
    }
    if (notes.length > 0) {
        panel_draw_aside(pane_cut_bottom(&panel, 1), phrase_take(&notes).text);
    }
}

void grades_draw_table(Grades *self, Pane pane) {
    Pane inside = panel_draw(pane, tr("Students"), self->mode == MODE_BROWSE);
    int count = (int)self->listing.count;
    int rows = inside.height - 2;
    Shown shown = {.self = self, .room = inside.width - (count > rows ? GAP : 0)};
    scroll_to_cursor(self, &shown);
    describe_columns(&shown);
    draw_notes(&shown, pane);
    draw_averages(&shown, pane_cut_bottom(&inside, 1));
    list_reveal(&self->rows, count, rows);
    Table table = {shown.columns, shown.count, count, cell_text, .context = &shown};
    table_draw(&table, &self->rows, inside);
}
