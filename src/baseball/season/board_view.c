/* The panels of the season's screen, and where they go from 40x12 up. */
#include "career.h"
#include "front_ends.h"
#include "words.h"

#include "yagu/ui/screen/widgets/document.h"
#include "yagu/ui/screen/widgets/panel.h"
#include "yagu/ui/screen/widgets/table.h"

#include <math.h>

enum { BORDERS = 2, TABLE_HEIGHT = ENTRANTS + 1 + BORDERS, TABLE_WIDTH = 43 };
enum { PANELS_NEED_WIDTH = 76, PANELS_NEED_HEIGHT = 21 };
enum { CARDS_NEED_WIDTH = 128, CARDS_NEED_HEIGHT = 40 };

static Style mark_style(Outcome outcome) {
    return outcome == OUTCOME_NONE ? STYLE_FAINT : outcome_style(outcome);
}

/* One letter for each of the games from `from` up to `to`. */
static void draw_marks(const Season *season, const Character *character, int from, int to,
                       Pane row) {
    for (int game = from; game < to; game++) {
        Outcome outcome = season_outcome(season, character, game);
        pane_text(row, (game - from) * (i18n_language() == LANGUAGE_KOREAN ? 3 : 2), 0,
                  mark_style(outcome), season_mark(outcome));
    }
}

/* The table */

typedef struct {
    Standings table;
    int own_row;
    double merit;
} League;

static Phrase league_cell(const void *context, int row, int column, Style *style) {
    const League *league = context;
    *style = column != CELL_PLACE  ? (row == league->own_row  ? STYLE_ACCENT
                                      : column == CELL_POINTS ? STYLE_STRONG
                                                              : STYLE_PLAIN)
             : row < TWO_SEATS     ? STYLE_GOOD
             : row == ENTRANTS - 1 ? STYLE_BAD
                                   : STYLE_MUTED;
    return season_cell(&league->table, row, (SeasonCell)column, league->merit);
}

static void draw_table(const SeasonBoard *board, Pane pane) {
    enum { FORM_GAMES = 5, FORM_WIDTH = 3 * FORM_GAMES + 3 };
    const Season *season = &board->season;
    League league = {season_table(season), season_place(season) - 1,
                     board->is_weighed ? scouting_merit(season) : NAN};
    Pane form = pane_cut_right(&pane, pane.width >= TABLE_WIDTH + FORM_WIDTH - 4 ? FORM_WIDTH : 0);
    pane_cut_left(&form, 3);
    Column columns[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
        SeasonColumn column = season_columns[cell];
        columns[cell] = (Column){tr_in("table", column.title), cell == CELL_NAME ? 0 : column.width,
                                 column.align};
    }
    table_draw(&(Table){columns, CELLS, ENTRANTS, league_cell, .context = &league}, &(List){0},
               pane);
    pane_line(pane_cut_top(&form, 1), 0, ALIGN_LEFT, STYLE_MUTED, tr_in("table", "Form"));
    int latest = clamp_int(season->played, FORM_GAMES, LEAGUE_GAMES);
    for (int row = 0; row < ENTRANTS; row++) {
        draw_marks(season, character_find(league.table.rows[row].entrant.text), latest - FORM_GAMES,
                   latest, pane_cut_top(&form, 1));
    }
}

/* The schedule */

static Phrase meeting_name(int meeting) {
    return meeting == FINAL ? phrase("%s", tr("Final")) : phrase(tr("Meeting %d"), meeting + 1);
}

static Phrase meeting_subject(const Season *season, int meeting) {
    return meeting == FINAL ? season_pairing_words(season, FINAL, 0)
                            : phrase("%s", character_name(season_opponent(season, meeting)));
}

static void draw_meeting_marks(const Season *season, int meeting, Pane row) {
    draw_marks(season, YOU, meeting * MEETING_GAMES,
               meeting == FINAL ? SEASON_GAMES : (meeting + 1) * MEETING_GAMES, row);
}

static void draw_elsewhere(const Season *season, int meeting, Align align, Pane pane) {
    for (int index = 1; index < ENTRANTS / 2 && meeting < FINAL; index++) {
        pane_line(pane, index - 1, align, STYLE_MUTED,
                  season_pairing_words(season, meeting, index).text);
    }
}

static void draw_schedule(const SeasonBoard *board, Pane pane) {
    enum { NAME_AT = 13, MARKS = 8 };
    for (int meeting = 0; meeting < MEETINGS; meeting++) {
        bool is_chosen = meeting == board->meeting;
        Pane row = pane_cut_top(&pane, 1);
        pane_mark_selection(row, is_chosen);
        draw_meeting_marks(&board->season, meeting, pane_cut_right(&row, MARKS));
        pane_text(row, 0, 0, STYLE_ACCENT, is_chosen ? "▶" : "");
        pane_text(row, 2, 0, is_chosen ? STYLE_ACCENT : STYLE_MUTED, meeting_name(meeting).text);
        pane_text(row, NAME_AT, 0, is_chosen ? STYLE_ACCENT : STYLE_PLAIN,
                  meeting_subject(&board->season, meeting).text);
    }
    pane_cut_top(&pane, pane.height > 2);
    pane_text(pane_cut_left(&pane, NAME_AT), 2, 0, STYLE_MUTED,
              board->meeting < FINAL ? tr("Elsewhere") : "");
    draw_elsewhere(&board->season, board->meeting, ALIGN_LEFT, pane);
}

/* The same with a card for each meeting. */
static void draw_cards(const SeasonBoard *board, Pane pane) {
    const Season *season = &board->season;
    for (int meeting = 0; meeting < MEETINGS; meeting++) {
        bool is_chosen = meeting == board->meeting;
        Pane card = panel_draw(pane_cut_left(&pane, pane.width / (MEETINGS - meeting)),
                               meeting_name(meeting).text, is_chosen);
        pane_mark_selection(card, is_chosen);
        pane_cut_top(&card, 1);
        portrait_draw(meeting < FINAL ? season_opponent(season, meeting) : YOU, 1,
                      pane_cut_top(&card, PORTRAIT_HEIGHT));
        pane_line(
            pane_cut_top(&card, 2), 1, ALIGN_CENTRE, is_chosen ? STYLE_ACCENT : STYLE_STRONG,
            phrase("%s%s", is_chosen ? "▶ " : "", meeting_subject(season, meeting).text).text);
        draw_meeting_marks(
            season, meeting,
            pane_part(card, card.width / 2 - 2 - (meeting == FINAL), 0, card.width, 1));
        draw_elsewhere(season, meeting, ALIGN_CENTRE, pane_cut_bottom(&card, 2));
    }
}

/* Each game's result, beside what its choices deserved. */
static void draw_games(const SeasonBoard *board, Pane pane) {
    enum { NAME_AT = 4, MARK_AT = 14, MERIT_AT = 19, BAR_AT = 24, BAR_STEPS = 16 };
    const Season *season = &board->season;
    pane = pane_centre(pane, pane.width, SEASON_GAMES + 1);
    pane_text(pane_cut_top(&pane, 1), MERIT_AT, 0, STYLE_MUTED, tr("Merit, of 2 points"));
    for (int game = 0; game < SEASON_GAMES; game++) {
        const Character *rival = season_rival_in(season, game);
        pane_text(pane, 0, game, STYLE_MUTED, phrase("%2d", game + 1).text);
        pane_text(pane, NAME_AT, game, game < season->played ? STYLE_PLAIN : STYLE_FAINT,
                  rival != NULL ? character_name(rival) : tr("Final"));
        draw_marks(season, YOU, game, game + 1, pane_part(pane, MARK_AT, game, 2, 1));
        pane_fill(pane_part(pane, BAR_AT, game, 2 * BAR_STEPS, 1), STYLE_FAINT, "·");
        if (game < season->played && board->is_weighed) {
            pane_text(pane, MERIT_AT, game, STYLE_STRONG, phrase("%.1f", season->merit[game]).text);
            pane_fill(
                pane_part(pane, BAR_AT, game, (int)lround(season->merit[game] * BAR_STEPS), 1),
                STYLE_ACCENT, "■");
        }
    }
}

/* The subject */

bool board_shows_ending(const SeasonBoard *board) {
    return !board->shows_shelf && board->meeting == FINAL && season_winner(&board->season) != NULL;
}

const Character *board_subject(const SeasonBoard *board) {
    const Character *rival = season_opponent(&board->season, board->meeting);
    return board_shows_ending(board)              ? season_winner(&board->season)
           : rival != NULL && !board->shows_shelf ? rival
                                                  : YOU;
}

static const char *subject_name(const SeasonBoard *board) {
    return board_subject(board) != YOU ? character_name(board_subject(board)) : tr("The cup");
}

/* With a scale of 1 the words stand beside the portrait, and with more beneath it. */
static void draw_face(const SeasonBoard *board, int scale, Pane pane) {
    const Character *subject = board_subject(board);
    Phrase words = board_shows_ending(board) ? season_ending(&board->season)
                   : subject != YOU
                       ? season_remark(&board->season, subject)
                       : phrase("%s", board->shows_shelf ? tr("A star marks each cup that you won.")
                                                         : tr("The top two play for the cup."));
    Style style = subject == YOU && board_shows_ending(board) ? STYLE_GOOD : STYLE_STRONG;
    if (scale == 1) {
        portrait_draw_speaking(subject, words.text, style, pane);
        return;
    }
    pane = pane_centre(pane, pane.width, scale * PORTRAIT_HEIGHT + 3);
    portrait_draw(subject, scale, pane_cut_top(&pane, scale * PORTRAIT_HEIGHT));
    pane_paragraph(pane, 1, ALIGN_CENTRE, style, words.text);
}

static void draw_report(SeasonBoard *board, Pane pane) {
    document_draw(buffer_text(&board->report), &board->report_scroll, pane);
}

/* The layouts */

static void draw_page(SeasonBoard *board, Pane body) {
    const char *const names[] = {tr("Table"), tr("Schedule"), subject_name(board),
                                 tr_in("season", "Report")};
    body = pane_centre(body, TABLE_WIDTH, TABLE_HEIGHT + 2);
    Pane tabs = pane_cut_bottom(&body, 1);
    for (int page = 0; page < BOARD_PAGES; page++) {
        Pane tab = pane_cut_left(&tabs, tabs.width / (BOARD_PAGES - page));
        pane_fill(tab, page == board->page ? STYLE_SELECTED : STYLE_PLAIN, " ");
        pane_line(tab, 0, ALIGN_CENTRE, page == board->page ? STYLE_SELECTED : STYLE_MUTED,
                  names[page]);
    }
    if (board->page == PAGE_TABLE) {
        draw_table(board, body);
    } else if (board->page == PAGE_SCHEDULE) {
        draw_schedule(board, body);
    } else if (board->page == PAGE_FACE) {
        draw_face(board, 1, pane_inset(body, 1, 0));
    } else {
        draw_report(board, pane_inset(body, 1, 0));
    }
}

/* The division's name, and its place on the ladder in stars. */
static void draw_table_panel(const SeasonBoard *board, Pane pane) {
    static const char *const stars[DIVISIONS] = {"★ ☆ ☆", "★ ★ ☆", "★ ★ ★"};
    draw_table(board, panel_draw(pane, division_name(board->season.division), false));
    panel_draw_aside(pane, stars[board->season.division]);
}

static void draw_usual(SeasonBoard *board, Pane body) {
    enum {
        WIDE_PAGE = 100,
        WIDE_TABLE = 61,
        HEIGHT = 20,
        GAMES_HEIGHT = SEASON_GAMES + 1 + BORDERS
    };
    bool is_tall = body.width >= WIDE_PAGE && body.height >= HEIGHT + GAMES_HEIGHT;
    Pane page = pane_centre(body, 110, HEIGHT + (is_tall ? GAMES_HEIGHT : 1));
    Pane left = pane_cut_left(&page, page.width >= WIDE_PAGE ? WIDE_TABLE : TABLE_WIDTH);
    draw_table_panel(board, pane_cut_top(&left, TABLE_HEIGHT));
    if (is_tall) {
        draw_games(board,
                   panel_draw(pane_cut_bottom(&left, GAMES_HEIGHT), tr("Your games"), false));
    }
    draw_schedule(board, panel_draw(left, tr("Schedule"), true));
    Pane inside = panel_draw(page, subject_name(board), false);
    draw_face(board, 1 + is_tall,
              pane_cut_top(&inside, is_tall ? 3 * PORTRAIT_HEIGHT : PORTRAIT_HEIGHT));
    pane_cut_top(&inside, 1);
    draw_report(board, inside);
}

static void draw_large(SeasonBoard *board, Pane page) {
    enum { CARD_HEIGHT = 15, LEFT_WIDTH = 64, REPORT_WIDTH = 40 };
    draw_cards(board, pane_cut_top(&page, CARD_HEIGHT));
    Pane left = pane_cut_left(&page, LEFT_WIDTH);
    draw_table_panel(board, pane_cut_top(&left, TABLE_HEIGHT));
    draw_games(board, panel_draw(left, tr("Your games"), false));
    Pane inside = panel_draw(page, subject_name(board), false);
    int scale = clamp_int(min_int((inside.width - REPORT_WIDTH) / PORTRAIT_WIDTH,
                                  (inside.height - 3) / PORTRAIT_HEIGHT),
                          2, 3);
    draw_face(board, scale, pane_cut_left(&inside, scale * PORTRAIT_WIDTH + 2));
    draw_report(board, pane_inset(inside, 2, 2));
}

bool board_is_paged(const Ui *ui) {
    return ui_bounds(ui).width < PANELS_NEED_WIDTH || ui_bounds(ui).height < PANELS_NEED_HEIGHT;
}

void season_board_draw(const Ui *ui, SeasonBoard *board, Pane body) {
    if (board_is_paged(ui)) {
        draw_page(board, body);
    } else if (body.width >= CARDS_NEED_WIDTH && body.height >= CARDS_NEED_HEIGHT) {
        draw_large(board, pane_centre(body, 160, 42));
    } else {
        draw_usual(board, body);
    }
}
