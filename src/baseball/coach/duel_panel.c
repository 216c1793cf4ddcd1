#include "panels.h"

#include "yagu/ui/screen/widgets/chart.h"
#include "yagu/ui/screen/widgets/panel.h"

#include <math.h>

enum { PANEL_NEEDS_HEIGHT = 7, WIDEST_COLUMN = 5, FIGURES_NEED_WIDTH = 3, FULL = 100 };

static void draw_move(DuelMove move, bool is_chosen, bool is_turn, Pane column) {
    int percent = (int)lround(FULL * move.share);
    bool has_figure = column.width >= FIGURES_NEED_WIDTH;
    pane_cut_left(&column, column.width > 1);
    if (column.height > 2) {
        pane_line(pane_cut_top(&column, 1), 0, ALIGN_CENTRE, STYLE_WARNING, is_turn ? "▼" : "");
        Pane foot = pane_cut_bottom(&column, 1);
        Phrase figure = phrase("%d", percent);
        pane_line(foot, 0, ALIGN_CENTRE, is_chosen ? STYLE_STRONG : STYLE_MUTED,
                  has_figure && text_width(figure.text) <= foot.width ? figure.text : "");
    }
    pane_fill(column, STYLE_FAINT, "░");
    chart_draw_column(percent, FULL,
                      is_chosen ? STYLE_ACCENT
                      : is_turn ? STYLE_WARNING
                                : STYLE_PLAIN,
                      column);
}

/* Where not all fit, those up to the chosen inning. */
static void draw_moves(const DuelStory *story, size_t inning, Pane pane) {
    int count = (int)duel_story_length(story);
    int step = max_int(1, min_int(WIDEST_COLUMN, pane.width / count));
    int first = max_int(0, 2 * (int)inning + 2 - pane.width / step);
    size_t turn = duel_story_turn(story);
    for (int number = first; number < count && pane.width >= step; number++) {
        DuelMove move = duel_story_move(story, (size_t)number);
        draw_move(move, move.index == inning, (size_t)number == turn, pane_cut_left(&pane, step));
    }
}

void duel_panel_draw(const DuelStory *story, size_t inning, Pane pane) {
    if (pane.height >= PANEL_NEEDS_HEIGHT) {
        pane = panel_draw(pane, duel_chart_title(story).text, false);
        pane_line(pane_cut_top(&pane, 1), 0, ALIGN_LEFT, STYLE_WARNING,
                  duel_turn_words(story).text);
        Pane foot = pane_cut_bottom(&pane, 2);
        for (size_t number = 2 * inning; number / 2 == inning && number < duel_story_length(story);
             number++) {
            pane_line(foot, (int)(number % 2), ALIGN_LEFT, STYLE_PLAIN,
                      duel_move_words(story, duel_story_move(story, number)).text);
        }
    }
    draw_moves(story, inning, pane);
}
