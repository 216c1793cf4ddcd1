#include "board.h"

#include "baseball/words/live.h"
#include "history.h"
#include "marks.h"
#include "own.h"

#include "yagu/ui/screen/widgets/panel.h"

enum { COLUMN_WIDTH = 36, COLUMN_GAP = 2, COUNT_WIDTH = 3, MARKS_WIDTH = 3, BORDERS = 2 };

typedef struct {
    const ViewContext *context;
    const Baseball *game;
    Seat order[LIVE_SEATS];
    int count;
    int lamp_step; /* 0 for calls in letters */
} Board;

static Board board_of(const ViewContext *context) {
    Board board = {context, .game = context->seen->state};
    board.count = live_standings(board.game, board.order);
    return board;
}

/* With the gap after it. Letters depend on the notation. */
static int call_width(const Board *board) {
    return live_is_puzzle(board->game) ? 2
           : board->lamp_step > 0      ? (board->game->shape.digits + 1) * board->lamp_step
                                       : text_width(call_letters((Call){1, 1}).text) + 1;
}

static void draw_lamps(const Board *board, Call call, Pane cell) {
    for (int lamp = 0; lamp < board->game->shape.digits; lamp++) {
        bool is_lit = lamp < call.strikes + call.balls;
        pane_text(cell, lamp * board->lamp_step, 0,
                  lamp < call.strikes ? STYLE_STRIKE
                  : is_lit            ? STYLE_BALL
                                      : STYLE_FAINT,
                  lamp < call.strikes ? "●"
                  : is_lit            ? "○"
                                      : "·");
    }
}

static void draw_call(const Board *board, Call call, bool is_latest, Pane cell) {
    bool is_right = call.strikes == board->game->shape.digits;
    Style style = is_right           ? STYLE_GOOD
                  : !is_latest       ? STYLE_MUTED
                  : call.strikes > 0 ? STYLE_STRIKE
                  : call.balls > 0   ? STYLE_BALL
                                     : STYLE_PLAIN;
    if (live_is_puzzle(board->game)) {
        pane_text(cell, 0, 0, is_right ? STYLE_GOOD : STYLE_BAD, is_right ? "★" : "×");
    } else if (board->lamp_step > 0) {
        draw_lamps(board, call, cell);
    } else {
        pane_text(cell, 0, 0, style, call_letters(call).text);
    }
}

/* The latest that fit, so that the newest always shows. */
static void draw_calls(const Board *board, Seat seat, Pane row) {
    int count = (int)board->game->batters[seat].clue_count;
    for (int i = max_int(0, count - (row.width + 1) / call_width(board)); i < count; i++) {
        draw_call(board, baseball_clues(board->game, seat)[i].call, i + 1 == count,
                  pane_cut_left(&row, call_width(board)));
    }
}

static void draw_runner(const Board *board, Seat seat, int name_width, Pane row) {
    const Baseball *game = board->game;
    int rank = live_rank(game, seat);
    bool is_own = seat == game->live.own;
    bool is_out = rank == 0 && !live_is_hunting(game, seat);
    pane_line(pane_cut_left(&row, 2), 0, ALIGN_RIGHT, rank > 0 ? STYLE_GOOD : STYLE_WARNING,
              rank > 0                             ? phrase("%d", rank).text
              : is_out                             ? "x"
              : view_is_away(board->context, seat) ? presence_mark(false)
                                                   : "");
    pane_text(pane_cut_left(&row, 1), 0, 0, STYLE_ACCENT, is_own ? ">" : "");
    pane_line(pane_cut_left(&row, name_width), 0, ALIGN_LEFT,
              is_own                  ? STYLE_ACCENT
              : is_out                ? STYLE_MUTED
              : board->lamp_step == 0 ? STYLE_PLAIN
              : rank > 0              ? STYLE_GOOD
                                      : STYLE_STRONG,
              seen_name(board->context->seen, seat));
    pane_line(pane_cut_left(&row, COUNT_WIDTH), 0, ALIGN_RIGHT, STYLE_STRONG,
              phrase("%zu", game->batters[seat].clue_count).text);
    pane_cut_left(&row, row.width > 2 * call_width(board) - 2 ? 2 : 1);
    if (rank > 0) {
        Phrase time = phrase("%s%s", board->lamp_step > 0 ? "★ " : "",
                             clock_words(live_seconds(game, seat)).text);
        pane_line(pane_cut_right(&row, text_width(time.text) + 1), 0, ALIGN_RIGHT,
                  board->lamp_step > 0 ? STYLE_GOOD : STYLE_MUTED, time.text);
    }
    draw_calls(board, seat, row);
}

static int width_of_names(const Board *board, int row_width) {
    int width = 0;
    for (int i = 0; i < board->count; i++) {
        width = max_int(width, text_width(seen_name(board->context->seen, board->order[i])));
    }
    return min_int(width, min_int(max_int(PLAYER_NAME_LIMIT, row_width / 2 - 2),
                                  row_width - MARKS_WIDTH - COUNT_WIDTH - call_width(board)));
}

/* It follows the player's own row until it is scrolled by hand. */
static void scroll_board(const Board *board, int rows, int height) {
    BaseballOwn *own = board->context->own;
    for (int i = 0; i < board->count && !own->has_scrolled_board; i++) {
        if (board->order[i] == board->game->live.own) {
            own->board.top = i % rows - height / 2;
        }
    }
    list_limit_scroll(&own->board, rows, height);
}

void board_draw(const ViewContext *context, Pane pane) {
    enum { STANDINGS_NEED_HEIGHT = 14 };
    List *list = &((BaseballOwn *)context->own)->board;
    Board board = board_of(context);
    if (pane.height >= STANDINGS_NEED_HEIGHT && view_has_standings(context)) {
        view_draw_standings(
            context,
            pane_cut_bottom(&pane, pane.height - min_int(board.count + BORDERS, pane.height / 2)));
    }
    Pane inside = panel_draw(pane, tr("Board"), false);
    panel_draw_aside(pane, phrase("★ %d/%d", board.game->live.finishers, board.count).text);
    bool splits = board.count > inside.height && inside.width >= 2 * COLUMN_WIDTH;
    int rows = (board.count + splits) / (1 + splits);
    scroll_board(&board, rows, inside.height);
    list_draw_bar(list, rows, &inside);
    int width = splits ? (inside.width - COLUMN_GAP) / 2 : inside.width;
    int name_width = width_of_names(&board, width);
    for (int i = 0; i < board.count; i++) {
        draw_runner(
            &board, board.order[i], name_width,
            pane_part(inside, i / rows * (width + COLUMN_GAP), i % rows - list->top, width, 1));
    }
}

/* The clues are no secret, and those who wait can try them. */
static void project_clues(const Baseball *game, Pane pane) {
    Pane inside = panel_draw(pane, tr("Clues"), false);
    history_draw(
        &(History){game->shape, game->live.posed, game->live.posed_count, .last_progress = 1},
        &(List){0}, inside);
}

static void draw_legend(Pane border) {
    int x = pane_text(border, 2, 0, STYLE_STRIKE, phrase(" ● %s ", mark_name(MARK_STRIKE)).text);
    pane_text(border, x, 0, STYLE_BALL, phrase(" ○ %s ", mark_name(MARK_BALL)).text);
}

void board_project(const ViewContext *context, int page, Pane pane) {
    enum { SPACED_LAMPS_NEED_WIDTH = 80, CLUES_NEED_WIDTH = 48 };
    Board board = board_of(context);
    if (live_is_puzzle(board.game) && pane.width >= CLUES_NEED_WIDTH) {
        project_clues(board.game, pane_cut_left(&pane, 2 * pane.width / 5));
    }
    Pane inside = panel_draw(
        pane, phrase(tr("%d of %d home"), board.game->live.finishers, board.count).text, true);
    if (!live_is_puzzle(board.game)) {
        draw_legend(pane_part(pane, 0, pane.height - 1, pane.width - 2, 1));
    }
    board.lamp_step = inside.width >= SPACED_LAMPS_NEED_WIDTH ? 2 : 1;
    int first = panel_turn_page(pane, board.count, inside.height, page);
    int spacing = 2 * board.count <= inside.height ? 2 : 1;
    int name_width = width_of_names(&board, inside.width);
    for (int i = first; i < board.count; i++) {
        draw_runner(&board, board.order[i], name_width,
                    pane_part(inside, 0, (i - first + 1) * spacing - 1, inside.width, 1));
    }
}
