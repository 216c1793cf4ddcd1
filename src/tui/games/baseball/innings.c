#include "games/baseball/innings.h"

#include "games/baseball/marks.h"

enum { WIDEST_STEP = 4 };

static int present_inning(const Baseball *game) {
    bool waiting =
        game->shares_hunt ? !baseball_is_over(game) : baseball_to_move(game) == SEAT_FIRST;
    return max_int(1, (int)game->batters[SEAT_FIRST].clue_count + waiting);
}

Phrase innings_count(const Baseball *game) {
    return game->innings > 0 ? phrase("%d/%d", present_inning(game), game->innings)
                             : phrase("%d", present_inning(game));
}

static void draw_inning(const Baseball *game, int inning, Pane column) {
    const Batter *batter = &game->batters[SEAT_FIRST];
    bool is_present = inning == present_inning(game) && !baseball_is_over(game);
    pane_line(column, 0, ALIGN_RIGHT, is_present ? STYLE_CURSOR : STYLE_MUTED,
              phrase("%d", inning).text);
    if ((size_t)inning > batter->clue_count) {
        pane_line(column, 1, ALIGN_RIGHT, STYLE_FAINT, "·");
        pane_line(column, 2, ALIGN_RIGHT, STYLE_FAINT, "·");
        return;
    }
    Hint hint = game->clues[inning - 1].hint;
    for (int position = 0; position < MARK_COUNT; position++) {
        int count = hint_count_of(hint, mark_at(position));
        pane_line(column, 1 + position, ALIGN_RIGHT,
                  count > 0 ? lamp_style(mark_at(position)) : STYLE_MUTED,
                  phrase("%d", count).text);
    }
}

void innings_draw(const Baseball *game, Pane pane) {
    for (int position = 0; position < MARK_COUNT; position++) {
        Mark mark = mark_at(position);
        pane_text(pane, 0, 1 + position, lamp_style(mark), mark_letter(mark));
    }
    pane_cut_left(&pane, 1);
    int total = game->innings > 0 ? game->innings : max_int(USUAL_INNINGS, present_inning(game));
    int narrowest = text_width(phrase("%d", total).text) + 1;
    int step = clamp_int(pane.width / total, narrowest, WIDEST_STEP);
    int shown = min_int(total, pane.width / step);
    /* A long game scrolls, keeping the present inning in view. */
    int first = clamp_int(present_inning(game) - shown + 2, 1, total - shown + 1);
    for (int i = 0; i < shown; i++) {
        draw_inning(game, first + i, pane_cut_left(&pane, step));
    }
}
