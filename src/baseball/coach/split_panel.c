#include "panels.h"

#include "baseball/words/baseball.h"

#include "yagu/ui/screen/widgets/list.h"
#include "yagu/ui/screen/widgets/panel.h"

#include <string.h>

enum { SPLITS_NEED_WIDTH = 72, PANELS_NEED_HEIGHT = 7, BAR_START = 5, WHY_WIDTH = 72 };

static void draw_split(const Splits *splits, const GuessSplit *split, Pane pane) {
    bool is_best = split == &splits->best || !splits->has_better;
    Style style = is_best ? STYLE_GOOD : STYLE_WARNING;
    pane_line(pane_cut_top(&pane, 1), 0, ALIGN_LEFT, style, splits_heading(splits, split).text);
    int shown = split->group_count > pane.height ? pane.height - 1 : split->group_count;
    for (int row = 0; row < shown; row++) {
        CallGroup group = split->groups[row];
        int length = splits_bar_length(splits, group.count, pane.width);
        pane_text(pane, 0, row, STYLE_MUTED, call_letters(group.call).text);
        pane_fill(pane_part(pane, BAR_START, row, length, 1), style, "▇");
        pane_text(pane, BAR_START + length + 1, row, STYLE_PLAIN, phrase("%d", group.count).text);
    }
    if (shown < split->group_count) {
        pane_line(pane, shown, ALIGN_LEFT, STYLE_MUTED,
                  phrase(tr("and %d more"), split->group_count - shown).text);
    }
}

static void draw_splits(const Splits *splits, Pane pane) {
    if (splits->has_better) {
        draw_split(splits, &splits->best, pane_cut_right(&pane, pane.width / 2 - 1));
        pane_cut_right(&pane, 2);
    }
    draw_split(splits, &splits->played, pane);
}

/* Whole sentences, as many as fit. The first is the one that matters most, so it always shows. */
static void draw_sentences(const char *text, Pane pane) {
    for (int y = 0; *text != '\0'; text += strcspn(text, "\n") + 1) {
        Phrase sentence = phrase("%.*s", (int)strcspn(text, "\n"), text);
        if (y == 0 || y + paragraph_height(sentence.text, pane.width) <= pane.height) {
            y = pane_paragraph(pane, y, ALIGN_LEFT, y == 0 ? STYLE_STRONG : STYLE_PLAIN,
                               sentence.text);
        }
    }
}

void split_panel_draw(const Splits *splits, const char *title, Pane pane) {
    bool has_panels = pane.height >= PANELS_NEED_HEIGHT;
    if (has_panels && pane.width >= SPLITS_NEED_WIDTH) {
        draw_splits(splits, panel_draw(pane_cut_right(&pane, pane.width / 2),
                                       tr("Numbers left by each call"), false));
    }
    Buffer comment = {0};
    splits_add_comment(&comment, splits);
    draw_sentences(buffer_text(&comment), has_panels ? panel_draw(pane, title, false) : pane);
    buffer_free(&comment);
}

typedef struct {
    Screen screen;
    const Splits *splits;
    List list;
} Why;

static void bind(const Screen *screen, Bindings *bindings) {
    (void)screen;
    bind_scrolling(bindings);
}

static void handle(Screen *screen, Input input) {
    if (!list_scroll(&((Why *)screen)->list, input)) {
        screen_close(screen);
    }
}

static void draw(Screen *screen, Pane body) {
    enum { BAR_AND_GAP = 2, HEADINGS = 3, BORDERS = 2 };
    Why *self = (Why *)screen;
    const Splits *splits = self->splits;
    Buffer text = {0};
    splits_add_comment(&text, splits);
    int width = min_int(WHY_WIDTH, body.width) - 2 * BORDERS - BAR_AND_GAP;
    int words = paragraph_height(buffer_text(&text), width);
    int height = words + HEADINGS + max_int(splits->played.group_count, splits->best.group_count);
    Pane pane = panel_draw(pane_centre(body, WHY_WIDTH, height + BORDERS),
                           phrase(tr("Guess %d"), (int)splits->situation.count + 1).text, true);
    list_limit_scroll(&self->list, height, pane.height);
    list_draw_bar(&self->list, height, &pane);
    Pane page = pane_part(pane, 0, -self->list.top, width, height);
    draw_sentences(buffer_text(&text), pane_cut_top(&page, words + 1));
    pane_line(pane_cut_top(&page, 1), 0, ALIGN_LEFT, STYLE_ACCENT, tr("Numbers left by each call"));
    draw_splits(splits, page);
    buffer_free(&text);
}

void why_screen_open(Ui *ui, const Splits *splits) {
    static const ScreenType type = {screen_borrow_caption, bind, handle, .draw = draw};
    Why *self = screen_open(ui, &type, sizeof *self);
    self->splits = splits;
}
