/* The subjects' histograms: beside the table, and on a screen of their own. */
#include "screen.h"
#include "tools/feature.h"

#include "yagu/ui/screen/widgets/chart.h"
#include "yagu/ui/screen/widgets/panel.h"

enum {
    CHART_WIDTH = 26,
    CHART_HEIGHT = HISTOGRAM_BINS + 2,
    STRIP_HEIGHT = 8,
    STRIP_WIDTH = 34,
    STRIP_NEEDS_HEIGHT = 20,
};

typedef struct {
    Screen screen;
    const Grades *grades;
    List scroll;
} Charts;

static void draw_histogram(const Subject *subject, Pane pane, bool upright) {
    Chart chart = {0};
    for (int i = 0; i < HISTOGRAM_BINS; i++) {
        int bin = upright ? i : HISTOGRAM_BINS - 1 - i;
        Phrase label =
            upright ? phrase("%d", bin * 100 / HISTOGRAM_BINS) : grade_bin_label(subject, bin);
        chart_add(&chart, label.text, subject->bins[bin], STYLE_ACCENT);
    }
    pane = panel_draw(pane, grade_subject_title(subject).text, false);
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
        draw_histogram(&self->book.report.subjects[first + i],
                       pane_part(pane, x, y, i % across == across - 1 ? pane.width - x : width,
                                 i / across == down - 1 ? pane.height - y : height),
                       upright);
    }
}

static void draw(Screen *screen, Pane body) {
    const Grades *self = ((Charts *)screen)->grades;
    List *scroll = &((Charts *)screen)->scroll;
    int subjects = self->book.report.subject_count;
    bool upright = body.height < CHART_HEIGHT;
    int across = clamp_int(body.width / (upright ? STRIP_WIDTH : CHART_WIDTH), 1, subjects);
    int rows = (subjects + across - 1) / across;
    int down = clamp_int(body.height / CHART_HEIGHT, 1, rows);
    list_limit_scroll(scroll, rows, down);
    Pane page = pane_centre(body, body.width, down * CHART_HEIGHT);
    draw_histograms(self, scroll->top * across, page, across, down, upright);
    if (rows > down) {
        panel_draw_aside(pane_cut_bottom(&page, 1),
                         phrase("▲▼ %d / %d", scroll->top + 1, rows - down + 1).text);
    }
}

/* Beside the table, else under it; always with the cursor's subject. */
void grades_draw_side_charts(const Grades *self, Pane *body) {
    const Report *report = &self->book.report;
    int subject = clamp_int(self->column - grade_column_of(report, GRADE_SUBJECT), 0,
                            report->subject_count - 1);
    int spare = body->width - grades_table_width(self, body->width);
    if (spare >= CHART_WIDTH && body->height >= 2 * CHART_HEIGHT) {
        int down = min_int(body->height / CHART_HEIGHT, report->subject_count);
        int across = clamp_int(spare / CHART_WIDTH, 1, (report->subject_count + down - 1) / down);
        Pane side = pane_cut_right(body, min_int(spare, body->width / 2));
        draw_histograms(self, subject - subject % (across * down), side, across, down,
                        side.width / across >= 2 * CHART_WIDTH);
    } else if (body->height >= STRIP_NEEDS_HEIGHT &&
               body->height - STRIP_HEIGHT >= grades_table_height(self)) {
        int digits = max_int(2, text_width(phrase("%zu", report->count).text)); /* over each bar */
        int across =
            clamp_int(body->width / (HISTOGRAM_BINS * (digits + 1) + 4), 1, report->subject_count);
        int first = min_int(subject - subject % across, report->subject_count - across);
        draw_histograms(self, first, pane_cut_bottom(body, STRIP_HEIGHT), across, 1, true);
    }
}

static void bind(const Screen *screen, Bindings *bindings) {
    (void)screen;
    bind_scrolling(bindings);
}

static void handle(Screen *screen, Input input) {
    if (!list_scroll(&((Charts *)screen)->scroll, input)) {
        screen_close(screen);
    }
}

void grades_charts_open(Grades *grades) {
    static const ScreenType type = {screen_borrow_caption, bind, handle, .draw = draw};
    Charts *self = screen_open(grades->screen.ui, &type, sizeof *self);
    self->grades = grades;
}

void grades_draw_poster(Pane pane) {
    static const Chart class = {{{"F", 2, STYLE_ACCENT},
                                 {"D", 4, STYLE_ACCENT},
                                 {"C", 7, STYLE_ACCENT},
                                 {"B", 9, STYLE_ACCENT},
                                 {"A", 5, STYLE_GOOD}},
                                5};
    chart_draw_columns(&class, pane_centre(pane, CHART_WIDTH - 1, pane.height));
}
