#include "games/baseball/history.h"

#include "games/baseball/marks.h"
#include "games/baseball/notes.h"

#include "yagu/base/i18n.h"

enum {
    GAP = 2,
    WORDS_WIDTH = 17,
    LETTERS_WIDTH = 4,
    LEFT_WIDTH = 5,
    NAME_WIDTH = 10,
    HEADER_NEEDS_ROWS = 7,
    SPACING_NEEDS_ROWS = 22,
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
    Pane hint;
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
    int left_width = history->left != NULL ? max_int(LEFT_WIDTH, digits) + 1 : 0;
    Cells cells = {.left = pane_cut_right(&row, left_width)};
    cells.number = take(&row, layout.number_width, max_int(GAP, layout.gap), &cells.overflow);
    cells.name = take(&row, name_width(history), max_int(GAP, layout.gap), &cells.overflow);
    cells.guess =
        take(&row, max_int(layout.digit_step > 1 ? 5 : 0, (digits - 1) * layout.digit_step + 1),
             layout.gap, &cells.overflow);
    for (int position = 0; position < MARK_COUNT; position++) {
        cells.lamps[position] = take(&row, lamps, layout.gap, &cells.overflow);
    }
    cells.hint = take(&row, layout.words ? WORDS_WIDTH : LETTERS_WIDTH, 0, &cells.overflow);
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
        layout.number_width =
            max_int(2, text_width(phrase("%zu", history->batter->clue_count + 1).text));
        if (split_row(history, layout, pane).overflow == 0) {
            break;
        }
    }
    return layout;
}

static void draw_header(Cells cells) {
    pane_line(cells.number, 0, ALIGN_RIGHT, STYLE_MUTED, "#");
    pane_text(cells.guess, 0, 0, STYLE_MUTED, cells.guess.width >= 5 ? tr("Guess") : "");
    for (int position = 0; position < MARK_COUNT; position++) {
        Mark mark = mark_at(position);
        pane_text(cells.lamps[position], 0, 0, lamp_style(mark), mark_letter(mark));
    }
    pane_text(cells.hint, 0, 0, STYLE_MUTED, tr("Hint"));
    pane_line(cells.left, 0, ALIGN_RIGHT, STYLE_MUTED, tr("Left"));
}

static void draw_digits(const History *history, Layout layout, Code code, Pane cell) {
    for (int place = 0; place < history->shape.digits; place++) {
        int digit = code.digit[place];
        bool typed = place < code.length;
        pane_text(cell, place * layout.digit_step, 0,
                  typed ? note_style(history->batter->notes[digit]) : STYLE_FAINT,
                  typed ? phrase("%d", digit).text : "_");
    }
}

static void draw_lamps(Pane cell, int step, int lit, Style style) {
    for (int lamp = 0; step > 0 && lamp * step < cell.width; lamp++) {
        pane_text(cell, lamp * step, 0, lamp < lit ? style : STYLE_FAINT, lamp < lit ? "●" : "·");
    }
}

static void draw_clue(const History *history, Layout layout, size_t index, Cells cells) {
    Clue clue = history->clues[index];
    bool is_last = index + 1 == history->batter->clue_count;
    int lit =
        (int)((clue.hint.balls + clue.hint.strikes + 1) * (is_last ? history->last_progress : 1));
    bool solved = clue.hint.strikes == history->shape.digits;
    draw_digits(history, layout, clue.guess, cells.guess);
    for (int position = 0; position < MARK_COUNT; position++) {
        Mark mark = mark_at(position);
        draw_lamps(cells.lamps[position], layout.lamp_step,
                   min_int(lit, hint_count_of(clue.hint, mark)), lamp_style(mark));
        lit -= hint_count_of(clue.hint, mark);
    }
    pane_text(cells.hint, 0, 0,
              solved    ? STYLE_GOOD
              : is_last ? STYLE_STRONG
                        : STYLE_PLAIN,
              (layout.words ? hint_words : hint_letters)(clue.hint).text);
    if (history->left != NULL) {
        pane_line(cells.left, 0, ALIGN_RIGHT, STYLE_ACCENT,
                  phrase("%d", history->left[index]).text);
    }
}

static void draw_label(const History *history, size_t row, Cells cells) {
    bool is_lit = false;
    for (size_t i = 0; i < history->lit_count; i++) {
        is_lit = is_lit || history->lit[i] == row;
    }
    Style style = row < history->batter->clue_count ? STYLE_MUTED : STYLE_ACCENT;
    pane_line(cells.number, 0, ALIGN_RIGHT, is_lit ? STYLE_CURSOR : style,
              phrase("%s%zu", is_lit && row < 9 ? "▸" : "", row + 1).text);
    if (history->party != NULL) {
        pane_line(cells.name, 0, ALIGN_LEFT, style,
                  seen_name(history->party, baseball_guesser(history->party->state, row)));
    }
}

void history_draw(const History *history, List *list, Pane pane) {
    int clues = (int)history->batter->clue_count;
    int count = clues + (history->pending != NULL);
    int step = pane.height >= SPACING_NEEDS_ROWS ? 2 : 1;
    Pane header = pane_cut_top(&pane, pane.height >= HEADER_NEEDS_ROWS ? step : 0);
    int rows = (pane.height + step - 1) / step;
    list_limit_scroll(list, count, rows);
    List bar = {.top = list->top * step};
    list_draw_bar(&bar, count > rows ? (count - rows) * step + pane.height : 0, &pane);
    header.width = pane.width;

    Layout layout = richest_layout(history, pane);
    draw_header(split_row(history, layout, header));
    for (int row = list->top; row < count && pane.height > 0; row++) {
        Cells cells = split_row(history, layout, pane_cut_top(&pane, step));
        draw_label(history, (size_t)row, cells);
        if (row < clues) {
            draw_clue(history, layout, (size_t)row, cells);
        } else if (history->pending != NULL) {
            draw_digits(history, layout, *history->pending, cells.guess);
        }
    }
}
