#include "history.h"

#include "history_row.h"
#include "marks.h"

enum {
    GAP = 2,
    WORDS_WIDTH = 17,
    LETTERS_WIDTH = 4,
    LEFT_WIDTH = 5,
    LEFT_NEEDS_WIDTH = 24,
    NAME_WIDTH = 10,
    HEADER_NEEDS_ROWS = 7,
    SPACING_NEEDS_ROWS = 22,
    TILES_NEED_ROWS = 28,
};

typedef struct {
    int number_width;
    int digit_step; /* 2 puts a space after each digit */
    int lamp_step;  /* 0 leaves the lamps out */
    bool words;
    int gap;
} Layout;

typedef struct {
    Pane number;
    Pane name;
    Pane guess;
    Pane lamps[MARK_COUNT]; /* in the order of the notation */
    Pane call;
    Pane left;
    int overflow;
} Cells;

static Pane take(Pane *row, int width, int gap, int *overflow) {
    *overflow = max_int(*overflow, width - row->width);
    Pane cell = pane_cut_left(row, width);
    pane_cut_left(row, width > 0 ? gap : 0);
    return cell;
}

static int name_width(const History *history) {
    int width = 0;
    for (Seat seat = 0; history->party != NULL && seat < history->party->seating->count; seat++) {
        width = clamp_int(text_width(seen_name(history->party, seat)), width, NAME_WIDTH);
    }
    return width;
}

static Cells split_row(const History *history, Layout layout, Pane row) {
    int digits = history->shape.digits;
    int lamps = layout.lamp_step > 0 ? (digits - 1) * layout.lamp_step + 1 : 0;
    int left_width = history->left != NULL && row.width >= LEFT_NEEDS_WIDTH
                         ? max_int(LEFT_WIDTH, digits) + 1
                         : 0;
    Cells cells = {.left = pane_cut_right(&row, left_width)};
    cells.number = take(&row, layout.number_width, max_int(GAP, layout.gap), &cells.overflow);
    cells.name = take(&row, name_width(history), max_int(GAP, layout.gap), &cells.overflow);
    cells.guess =
        take(&row, max_int(layout.digit_step > 1 ? 5 : 0, (digits - 1) * layout.digit_step + 1),
             layout.gap, &cells.overflow);
    for (int position = 0; position < MARK_COUNT; position++) {
        cells.lamps[position] = take(&row, lamps, layout.gap, &cells.overflow);
    }
    cells.call = row;
    take(&row, layout.words ? WORDS_WIDTH : LETTERS_WIDTH, 0, &cells.overflow);
    return cells;
}

static Layout richest_layout(const History *history, Pane pane) {
    static const Layout layouts[] = {
        {0, 2, 2, true, 5},   {0, 2, 2, true, 3},    {0, 2, 2, true, GAP},
        {0, 2, 1, true, GAP}, {0, 2, 1, true, 1},    {0, 2, 1, false, GAP},
        {0, 1, 1, false, 1},  {0, 1, 0, false, GAP}, {0, 1, 0, false, 1},
    };
    Layout layout = {0};
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        layout = layouts[i];
        layout.number_width = max_int(2, text_width(phrase("%zu", history->count + 1).text));
        if (split_row(history, layout, pane).overflow == 0) {
            return layout;
        }
    }
    layout.number_width = 0; /* rather than half a call */
    return layout;
}

static void draw_header(Cells cells) {
    pane_line(cells.number, 0, ALIGN_RIGHT, STYLE_MUTED, "#");
    pane_text(cells.guess, 0, 0, STYLE_MUTED, cells.guess.width >= 5 ? tr("Guess") : "");
    for (int position = 0; position < MARK_COUNT; position++) {
        Mark mark = mark_at(position);
        pane_text(cells.lamps[position], 0, 0, lamp_style(mark), mark_letter(mark));
    }
    pane_text(cells.call, 0, 0, STYLE_MUTED, tr("Call"));
    pane_line(cells.left, 0, ALIGN_RIGHT, STYLE_MUTED, tr("Left"));
}

static void draw_digits(const History *history, Layout layout, Code code, Pane cell) {
    for (int place = 0; place < history->shape.digits; place++) {
        int digit = code.digit[place];
        bool typed = place < code.length;
        pane_text(cell, place * layout.digit_step, 0,
                  typed ? history->tints.styles[place][digit] : STYLE_FAINT,
                  typed ? phrase("%d", digit).text : "_");
    }
}

/* Among letters too, the word for nothing is clearer than a bare 0 beside the digits. */
static Phrase call_in(Layout layout, Call call, Pane cell) {
    Phrase words = call_words(call);
    bool is_bare = text_width(call_letters(call).text) == 1 && text_width(words.text) <= cell.width;
    return layout.words || is_bare ? words : call_letters(call);
}

static void draw_row(const History *history, Layout layout, size_t index, Cells cells) {
    HistoryRow row = history_row(history, index);
    pane_line(cells.number, 0, ALIGN_RIGHT, row.label_style, row.number.text);
    pane_line(cells.name, 0, ALIGN_LEFT, row.label_style, row.name);
    draw_digits(history, layout, row.guess, cells.guess);
    for (int position = 0; position < MARK_COUNT && index < history->count; position++) {
        lamps_draw(cells.lamps[position], layout.lamp_step, row.lamps[position], mark_at(position));
    }
    if (row.call != NULL) {
        pane_text(cells.call, 0, 0, row.call_style, call_in(layout, *row.call, cells.call).text);
    }
    pane_line(cells.left, 0, ALIGN_RIGHT, STYLE_ACCENT, row.left.text);
}

void history_draw(const History *history, List *list, Pane pane) {
    int count = (int)history->count + (history->pending != NULL);
    bool has_tiles = pane.height >= TILES_NEED_ROWS && pane.width > history_tile_width(history);
    int step = has_tiles ? TILE_HEIGHT : pane.height >= SPACING_NEEDS_ROWS ? 2 : 1;
    Pane header = pane_cut_top(&pane, pane.height >= HEADER_NEEDS_ROWS && !has_tiles ? step : 0);
    pane_cut_top(&pane, has_tiles);
    int rows = (pane.height + min_int(1, step - 1)) / step;
    list_limit_scroll(list, count, rows);
    List bar = {.top = list->top * step};
    list_draw_bar(&bar, count > rows ? (count - rows) * step + pane.height : 0, &pane);
    header.width = pane.width;

    Layout layout = richest_layout(history, pane);
    draw_header(split_row(history, layout, header));
    for (int row = list->top; row < min_int(count, list->top + rows); row++) {
        Pane line = pane_cut_top(&pane, step);
        if (has_tiles) {
            history_tile_draw(history, (size_t)row, line);
        } else {
            draw_row(history, layout, (size_t)row, split_row(history, layout, line));
        }
    }
}
