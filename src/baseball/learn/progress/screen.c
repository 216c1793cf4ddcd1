/* Accuracy over time, the average against perfect play, and the commonest mistake. */
#include "screen.h"

#include "analyser.h"
#include "baseball/feature.h"
#include "progress.h"

#include "yagu/frame/record_words.h"
#include "yagu/ui/screen/widgets/chart.h"
#include "yagu/ui/screen/widgets/panel.h"
#include "yagu/ui/screen/widgets/table.h"

enum {
    PAGE_WIDTH = 120,
    PAGE_HEIGHT = 34,
    WIDE = 72,
    AXIS_WIDTH = 4,
    WIDEST_STEP = 4,
    MISTAKE_ROWS = 5,
    MOST_RULE_ROWS = 6,
    FULL_MARKS = 100,
    FAIR_MARKS = 80,
    POOR_MARKS = 50,
    FIRST_SPELL_MS = 100,
    SPELL_MS = 500,
};

enum { PICK_DRILLS };

typedef struct {
    Screen screen;
    Progress progress;
    Analyser analyser;
    List rules;
} ProgressScreen;

static void read_again(ProgressScreen *self) {
    progress_free(&self->progress);
    self->progress = progress_read(self->screen.app);
}

static void reveal(Screen *screen) {
    ProgressScreen *self = (ProgressScreen *)screen;
    read_again(self);
    analyser_start(&self->analyser, screen->app, FIRST_SPELL_MS, ui_wake_fd(screen->ui));
}

static void update(Screen *screen) {
    ProgressScreen *self = (ProgressScreen *)screen;
    if (analyser_take_news(&self->analyser)) {
        read_again(self);
        analyser_start(&self->analyser, screen->app, SPELL_MS, ui_wake_fd(screen->ui));
    }
}

static void release(Screen *screen) {
    ProgressScreen *self = (ProgressScreen *)screen;
    analyser_dismiss(&self->analyser);
    progress_free(&self->progress);
}

static void caption(const Screen *screen, Captions *captions) {
    const Progress *progress = &((const ProgressScreen *)screen)->progress;
    captions->title = phrase("%s · %s", tr("Records"), tr_in("learn", "Progress"));
    captions->status = progress->unanalysed > 0       ? progress_backlog_words(progress)
                       : progress->rule_set_count > 0 ? progress_drill_words(progress)
                                                      : (Phrase){""};
}

static void bind(const Screen *screen, Bindings *bindings) {
    const ProgressScreen *self = (const ProgressScreen *)screen;
    if (self->progress.commonest != MISTAKE_NONE) {
        bind_group(bindings, KEYS_ENTER, tr("drill it"));
    }
    if (self->progress.drills_due > 0) {
        bind_pick(bindings, 'd', PICK_DRILLS, tr("due drills"));
    }
    if (self->progress.rule_set_count > (size_t)self->rules.page) {
        bind_group(bindings, KEYS_VERTICAL, tr("rules"));
    }
}

static void handle(Screen *screen, Input input) {
    ProgressScreen *self = (ProgressScreen *)screen;
    if (!list_scroll(&self->rules, input)) {
        analyser_dismiss(&self->analyser);
        mistake_drills_screen_open(
            screen->ui, input.request == REQUEST_CONFIRM ? self->progress.commonest : MISTAKE_NONE);
    }
}

static void draw_columns(const AccuracyPoint *points, int count, int step, Pane pane) {
    for (int i = 0; i < count; i++) {
        int marks = points[i].accuracy;
        chart_draw_column(marks, FULL_MARKS,
                          marks >= FAIR_MARKS   ? STYLE_GOOD
                          : marks >= POOR_MARKS ? STYLE_WARNING
                                                : STYLE_BAD,
                          pane_part(pane, i * step, 0, max_int(1, step - 1), pane.height));
    }
}

static void draw_chart(const Progress *progress, bool has_dates, Pane pane) {
    if (progress->history_count == 0) {
        pane_paragraph(pane, 0, ALIGN_LEFT, STYLE_MUTED, tr(progress_awaited));
        return;
    }
    Pane dates = pane_cut_bottom(&pane, has_dates);
    Pane axis = pane_cut_left(&pane, AXIS_WIDTH + 1);
    pane_fill(pane_cut_right(&axis, 1), STYLE_FAINT, "│");
    pane_line(axis, 0, ALIGN_RIGHT, STYLE_MUTED, "100 ");
    pane_line(axis, axis.height - 1, ALIGN_RIGHT, STYLE_MUTED, "0 ");
    AccuracyPoint points[PAGE_WIDTH];
    int count = (int)progress_chart(progress, points, (size_t)clamp_int(pane.width, 1, PAGE_WIDTH));
    int step = clamp_int(pane.width / count, 1, WIDEST_STEP);
    draw_columns(points, count, step, pane);
    Phrase first = record_time(progress->history[progress->history_count - 1].finished, false);
    Phrase last = record_time(progress->history[0].finished, false);
    pane_cut_left(&dates, AXIS_WIDTH + 1);
    pane_text(dates, 0, 0, STYLE_MUTED, first.text);
    if (count * step > 2 * text_width(last.text) + 1) {
        pane_line(pane_cut_left(&dates, count * step - (step > 1)), 0, ALIGN_RIGHT, STYLE_MUTED,
                  last.text);
    }
}

typedef enum { RULES, GAMES, ACCURACY, GUESSES, PERFECT } RulesColumn;

static Phrase rules_cell(const void *context, int row, int column, Style *style) {
    const RuleSetProgress *rules = &((const Progress *)context)->rule_sets[row];
    *style = column == GAMES || column == PERFECT ? STYLE_MUTED : STYLE_PLAIN;
    if (column == RULES) {
        return words_describe_rule_set(baseball_game.words, rules->rule_set);
    }
    if (column == GAMES) {
        return phrase("%d", max_int(rules->graded, rules->compared));
    }
    if (column == ACCURACY ? rules->graded == 0 : rules->compared == 0) {
        return phrase("–");
    }
    return column == ACCURACY  ? phrase("%.0f", rules->accuracy)
           : column == GUESSES ? phrase("%.2f", rules->guesses)
                               : phrase(rules->is_par_exact ? "%.2f" : "~%.1f", rules->perfect);
}

static void draw_rules(ProgressScreen *self, Pane pane) {
    const Column columns[] = {
        [RULES] = {"", 0, ALIGN_LEFT},
        [GAMES] = {tr_in("progress", "Games"), 6, ALIGN_RIGHT},
        [ACCURACY] = {tr("Accuracy"), 8, ALIGN_RIGHT},
        [GUESSES] = {tr("You take"), 8, ALIGN_RIGHT},
        [PERFECT] = {tr_in("progress", "Perfect"), 7, ALIGN_RIGHT},
    };
    Table table = {columns, COUNT_OF(columns), (int)self->progress.rule_set_count, rules_cell,
                   .context = &self->progress};
    table_draw(&table, &self->rules, pane);
}

static void draw_mistake(const Progress *progress, Pane pane) {
    if (progress->commonest == MISTAKE_NONE) {
        pane_paragraph(pane, 0, ALIGN_LEFT, STYLE_GOOD, tr("No mistakes in your latest games."));
        return;
    }
    int y =
        pane_paragraph(pane, 0, ALIGN_LEFT, STYLE_STRONG, progress_mistake_words(progress).text);
    y = pane_paragraph(pane, y, ALIGN_LEFT, STYLE_PLAIN, mistake_advice(progress->commonest));
    pane_paragraph(pane, y, ALIGN_LEFT, STYLE_ACCENT, tr("Press Enter to drill it."));
}

/* One rule set at a time. */
static void draw_compact(ProgressScreen *self, Pane page) {
    const Progress *progress = &self->progress;
    list_limit_scroll(&self->rules, (int)progress->rule_set_count, 1);
    const RuleSetProgress *rules = &progress->rule_sets[self->rules.top];
    pane_line(pane_cut_top(&page, 1), 0, ALIGN_LEFT, STYLE_STRONG,
              progress_accuracy_words(progress).text);
    int mistake_rows = paragraph_height(progress_mistake_words(progress).text, page.width);
    draw_mistake(progress, pane_cut_bottom(&page, max_int(1, mistake_rows)));
    pane_line(pane_cut_bottom(&page, 1), 0, ALIGN_LEFT, STYLE_PLAIN,
              progress_par_words(rules).text);
    pane_line(pane_cut_bottom(&page, 1), 0, ALIGN_LEFT, STYLE_MUTED,
              words_describe_rule_set(baseball_game.words, rules->rule_set).text);
    draw_chart(progress, page.height > MISTAKE_ROWS, page);
}

static void draw(Screen *screen, Pane body) {
    ProgressScreen *self = (ProgressScreen *)screen;
    const Progress *progress = &self->progress;
    Pane page = pane_centre(body, PAGE_WIDTH, PAGE_HEIGHT);
    if (progress->rule_set_count == 0) {
        pane_paragraph(pane_inset(page, 1, 0), page.height / 2 - 1, ALIGN_CENTRE, STYLE_MUTED,
                       analyser_is_at_work(&self->analyser) ? tr("Looking through your games…")
                                                            : tr(progress_awaited));
    } else if (!ui_is_roomy(screen->ui) || page.width < WIDE) {
        draw_compact(self, pane_inset(page, 1, 0));
    } else {
        int rows = min_int((int)progress->rule_set_count, min_int(MOST_RULE_ROWS, page.height / 6));
        draw_mistake(progress, panel_draw(pane_cut_bottom(&page, MISTAKE_ROWS), "", false));
        draw_rules(self, panel_draw(pane_cut_bottom(&page, rows + 3),
                                    tr("Guesses against perfect play"), false));
        draw_chart(progress, true, panel_draw(page, progress_accuracy_words(progress).text, true));
    }
}

void progress_screen_open(Ui *ui) {
    static const ScreenType type = {
        caption, bind, handle, draw, update, reveal, .legend = progress_legend, .release = release};
    screen_open(ui, &type, sizeof(ProgressScreen));
}
