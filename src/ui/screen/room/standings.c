#include "standings.h"

#include "yagu/ui/screen/widgets/panel.h"
#include "yagu/ui/screen/widgets/picture.h"
#include "yagu/ui/screen/widgets/table.h"

#include <string.h>

enum { MOST_ROUNDS_SHOWN = 9, RANK_WIDTH = 2, PLACE_WIDTH = 4, GAP = 2 };

typedef struct {
    const Room *room;
    int first_row;
    int spacing;
    int rounds[MOST_ROUNDS_SHOWN]; /* the latest that fit */
    int round_count;
} Sheet;

static Style rank_style(int rank) {
    static const Style medals[PODIUM_PLACES] = {STYLE_STRIKE, STYLE_ACCENT, STYLE_BALL};
    return medals[rank - 1];
}

static Phrase cell(const void *context, int row, int column, Style *style) {
    const Sheet *sheet = context;
    const Standing *standing =
        &sheet->room->standings.rows[sheet->first_row + row / sheet->spacing];
    int round = column - 2;
    *style = round < 0 ? (is_on_podium(standing) ? rank_style(standing->rank) : STYLE_PLAIN)
             : round < sheet->round_count ? STYLE_MUTED
                                          : STYLE_STRONG;
    return row % sheet->spacing != 0 ? (Phrase){""}
           : column == 0             ? phrase("%d", standing->rank)
           : column == 1             ? phrase("%s", standing->entrant.text)
           : round < sheet->round_count
               ? showing_words(competition_showing(&sheet->room->evening, standing->entrant.text,
                                                   sheet->rounds[round]))
               : phrase("%d", standing->points);
}

/* Inside its panel, without any round. */
static int least_width(const Room *room) {
    int name_width = 0;
    for (int i = 0; i < room->standings.count; i++) {
        name_width = max_int(name_width, text_width(room->standings.rows[i].entrant.text));
    }
    return RANK_WIDTH + name_width + text_width(tr("Points")) + 3 * GAP;
}

int standings_width(const Room *room) {
    return least_width(room) + GAP;
}

/* Returns how many earlier ones are left out. */
static int choose_rounds(Sheet *sheet, int width) {
    const Room *room = sheet->room;
    width -= least_width(room);
    int count = competition_round_count(&room->evening);
    int skipped =
        count - clamp_int(width / (PLACE_WIDTH + GAP), 0, min_int(count, MOST_ROUNDS_SHOWN));
    for (int i = 0, round = 0; i < count; i++) {
        round = competition_round_after(&room->evening, round);
        if (i >= skipped) {
            sheet->rounds[sheet->round_count++] = round;
        }
    }
    return skipped;
}

static int own_row(const Room *room) {
    int row = room->standings.count - 1;
    while (row >= 0 && strcmp(room->standings.rows[row].entrant.text,
                              room->members[room->own_place].name.text) != 0) {
        row--;
    }
    return row;
}

void standings_draw(const Room *room, int page, Pane pane) {
    Pane inside = panel_draw(pane, tr("Standings"), false);
    int count = room->standings.count;
    int height = inside.height - 1;
    Sheet sheet = {room, .spacing = page != OWN_PAGE && 2 * count <= height ? 2 : 1};
    int skipped = choose_rounds(&sheet, inside.width);
    Phrase titles[MOST_ROUNDS_SHOWN];
    Column columns[MOST_ROUNDS_SHOWN + 3] = {{"", RANK_WIDTH, ALIGN_RIGHT}, {"", 0, ALIGN_LEFT}};
    for (int i = 0; i < sheet.round_count; i++) {
        titles[i] = phrase(tr("R%d"), skipped + i + 1);
        columns[i + 2] = (Column){titles[i].text, PLACE_WIDTH, ALIGN_RIGHT};
    }
    columns[sheet.round_count + 2] = (Column){tr("Points"), text_width(tr("Points")), ALIGN_RIGHT};
    if (page != OWN_PAGE) {
        sheet.first_row = panel_turn_page(pane, count, height, page);
        count = min_int(count - sheet.first_row, height);
    }
    int own = own_row(room) - sheet.first_row;
    Table table = {columns,
                   sheet.round_count + 3,
                   count * sheet.spacing,
                   cell,
                   &sheet,
                   .selects = own >= 0 && own < count};
    table_draw(&table, &(List){own * sheet.spacing, .top = own - height / 2}, inside);
}

/* Those who share the rank stand on one step, and a rank that nobody has is left empty. */
static void draw_step(const Standings *standings, int rank, int scale, Pane pane) {
    int least = big_digit_size(scale).height + 2;
    int rise = clamp_int((pane.height - least - 4) / PODIUM_PLACES, 0, 2 * scale);
    Pane step = pane_border(pane_cut_bottom(&pane, least + (PODIUM_PLACES - rank) * rise),
                            BORDER_HEAVY, rank_style(rank));
    big_digits_draw(phrase("%d", rank).text, scale, rank_style(rank), step);
    bool has_points = false;
    for (int i = standings->count; i-- > 0;) {
        const Standing *row = &standings->rows[i];
        if (row->rank != rank || !is_on_podium(row)) {
            continue;
        }
        if (!has_points) {
            pane_line(pane_cut_bottom(&pane, 1), 0, ALIGN_CENTRE, STYLE_MUTED,
                      phrase(tr_n("%d point", "%d points", row->points), row->points).text);
            has_points = true;
        }
        Phrase name = phrase(rank == 1 ? "★ %s ★" : "%s", row->entrant.text);
        const char *fitting = text_width(name.text) <= pane.width ? name.text : row->entrant.text;
        pane_paragraph(pane_cut_bottom(&pane, paragraph_height(fitting, pane.width)), 0,
                       ALIGN_CENTRE, rank_style(rank), fitting);
    }
}

void podium_draw(const Standings *standings, Pane pane) {
    enum { WIDEST_STEP = 26, TALL = 24 };
    static const int from_the_left[PODIUM_PLACES] = {2, 1, 3};
    int scale = pane.height >= TALL ? 2 : 1;
    pane = pane_centre(pane, PODIUM_PLACES * WIDEST_STEP, TALL + 2);
    int width = pane.width / PODIUM_PLACES;
    for (size_t i = 0; i < PODIUM_PLACES; i++) {
        draw_step(standings, from_the_left[i], scale, pane_cut_left(&pane, width));
    }
}
