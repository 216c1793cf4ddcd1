#include "screen_parts.h"

#include "yagu/ui/screen/widgets/panel.h"
#include "yagu/ui/screen/widgets/picture.h"

enum {
    PAGE_WIDTH = 158,
    PAGE_HEIGHT = 45,
    PANELS_NEED_WIDTH = 76,
    PANELS_NEED_HEIGHT = 20,
    LARGE_NEEDS_WIDTH = 140,
    LARGE_NEEDS_HEIGHT = 38,
    PICTURE_ROWS = 4,
    BORDERS = 2,
    BOXES_NEED_ROWS = 4,
};

extern const unsigned char asset_daily[], asset_puzzle[], asset_choice[], asset_streak[];

Style points_style(int points) {
    return points == ITEM_POINTS ? STYLE_GOOD : points > 0 ? STYLE_STRIKE : STYLE_BAD;
}

Chart guesses_chart(Spread spread, const DayResult *result) {
    Chart chart = {0};
    ItemResult daily = result->items[DAY_DAILY];
    for (int bar = 0; bar < SPREAD_BARS; bar++) {
        bool is_days = daily.is_done && !daily.is_late && bar == spread_bar_of(daily.figure);
        chart_add(&chart, spread_labels[bar], spread.bars[bar], is_days ? STYLE_GOOD : STYLE_FAINT);
    }
    return chart;
}

/* The figure takes the picture's place unless there is room for both. */
static void draw_figure(const unsigned char *picture, const char *digits, Style style, Pane pane) {
    int scale = pane.height / PICTURE_ROWS > 1 ? 2 : 1;
    int picture_width = picture_size((const char *)picture, scale).width + scale;
    int digits_width = text_width(digits) * (big_digit_size(scale).width + scale);
    bool has_picture = !pane_is_ascii(pane) && picture_width + digits_width <= pane.width;
    pane =
        pane_centre(pane, has_picture * picture_width + digits_width - (digits_width == 0) * scale,
                    pane.height);
    if (has_picture) {
        picture_draw((const char *)picture, scale, pane_cut_left(&pane, picture_width));
    }
    pane_cut_top(&pane, 1); /* so that it stands level with the picture's foot */
    big_digits_draw(digits, scale, style, pane);
}

static void draw_card(const Overview *view, DayItem item, Pane pane) {
    static const unsigned char *const pictures[] = {asset_daily, asset_puzzle, asset_choice};
    const DayResult *result = &view->result;
    ItemResult its = result->items[item];
    int points = item_points(result, item);
    Phrase title = phrase("%c %s", day_items[item].key, day_items[item].shared_as[i18n_language()]);
    Pane inside = panel_draw(pane, title.text, item == day_next_item(result, DAY_DAILY));
    Phrase remark =
        item == DAY_DAILY && view->par > 0 ? phrase(tr("Par %d"), view->par) : (Phrase){""};
    Pane words = pane_cut_bottom(&inside, 2);
    bool has_figure = its.is_done && (its.figure > 0 || item == DAY_CHOICE);
    draw_figure(pictures[item], has_figure ? phrase("%d", its.figure).text : "",
                points_style(points), inside);
    pane_line(words, 0, ALIGN_CENTRE, its.is_done ? STYLE_STRONG : STYLE_MUTED,
              item_words(result, item).text);
    pane_line(words, 1, ALIGN_CENTRE, STYLE_MUTED,
              *item_remark(result, item) != '\0' ? item_remark(result, item) : remark.text);
    if (its.is_done && !its.is_late) {
        pane_line(pane, pane.height - 1, ALIGN_CENTRE, points_style(points),
                  phrase(" +%d ", points).text);
    }
}

static void draw_streak(const Overview *view, Pane pane) {
    Pane inside = panel_draw(pane, tr_in("day", "Streak"), false);
    panel_draw_aside(pane, phrase(tr("best %d"), view->streak.best).text);
    draw_figure(asset_streak, phrase("%d", view->streak.days).text,
                view->streak.days > 0 ? STYLE_WARNING : STYLE_FAINT, inside);
}

/* Under its number a day has a lamp for each item, or beside it one for all. */
static void draw_date(const Overview *view, int index, Pane cell) {
    const DayResult *result = &view->month[index];
    bool is_chosen = result->day == view->result.day;
    Style style = result->day == view->today  ? STYLE_ACCENT
                  : result->keeps_streak      ? STYLE_STRONG
                  : result->day < view->today ? STYLE_MUTED
                                              : STYLE_FAINT;
    int step = cell.height >= BOXES_NEED_ROWS ? 2 : 1;
    if (step > 1) {
        cell = pane_border(cell, is_chosen ? BORDER_HEAVY : BORDER_ROUND,
                           is_chosen ? STYLE_ACCENT : STYLE_FAINT);
    }
    cell = pane_centre(cell, (DAY_ITEMS - 1) * step + 1, cell.height);
    pane_mark_selection(cell, is_chosen);
    int x = pane_text(cell, 0, 0, is_chosen ? STYLE_SELECTED : style,
                      phrase(cell.height > 1 ? "%3d" : "%2d", index + 1).text);
    if (cell.height == 1) {
        pane_text(cell, x, 0, STYLE_GOOD, day_mark(result));
    }
    for (DayItem item = 0; item < DAY_ITEMS && result->day <= view->today; item++) {
        ItemResult its = result->items[item];
        pane_text(cell, (int)item * step, max_int(1, (step - 1) * (cell.height - 1)),
                  its.is_done ? points_style(item_points(result, item)) : STYLE_FAINT,
                  !its.is_done  ? "·"
                  : its.is_late ? "○"
                                : "●");
    }
}

static void draw_calendar(const Overview *view, Pane pane) {
    int weeks = (view->first_weekday + view->month_days + WEEK_DAYS - 1) / WEEK_DAYS;
    Size cell = {pane.width / WEEK_DAYS,
                 clamp_int((pane.height - 1) / weeks, 1, BOXES_NEED_ROWS + 1)};
    pane = pane_centre(pane, cell.width * WEEK_DAYS, cell.height * weeks + 1);
    const char *names = weekday_names();
    for (int weekday = 0; weekday < WEEK_DAYS; weekday++) {
        int length = (int)text_fit(names, 2);
        pane_text(pane, weekday * cell.width + (cell.width - 3) / 2 + (cell.height > 1), 0,
                  STYLE_MUTED, phrase("%.*s", length, names).text);
        names += length + (names[length] == ' ');
    }
    for (int i = 0; i < view->month_days; i++) {
        int place = view->first_weekday + i;
        draw_date(view, i,
                  pane_part(pane, place % WEEK_DAYS * cell.width,
                            1 + place / WEEK_DAYS * cell.height, cell.width, cell.height));
    }
}

static void draw_table(DayPage *page, TableKind kind, Pane pane) {
    const Standings *table = &page->view.tables[kind].standings;
    Pane heading = pane_cut_top(&pane, 1);
    List rows = page->rows;
    list_limit_scroll(&rows, table->count, pane.height);
    list_draw_bar(&rows, table->count, &pane);
    page->rows = rows; /* the week's table is the longer, and is drawn last */
    pane_text(heading, 0, 0, STYLE_MUTED, table_line(&page->view, kind, -1, pane.width).text);
    for (int row = rows.top; row < table->count; row++) {
        pane_text(pane, 0, row - rows.top,
                  table->rows[row].entrant.text[0] == '\0' ? STYLE_ACCENT
                  : table->rows[row].rank == 1             ? STYLE_STRONG
                                                           : STYLE_PLAIN,
                  table_line(&page->view, kind, row, pane.width).text);
    }
    if (table->count == (standings_find(table, "").played > 0)) {
        pane_paragraph(pane, pane.height / 2, ALIGN_CENTRE, STYLE_MUTED,
                       tr("Paste friends' results here, or a whole chat that holds them."));
    }
}

static Phrase panel_title(const Overview *view, DayPanel panel) {
    return panel == PANEL_CALENDAR ? overview_month_name(view)
           : panel == PANEL_GUESSES
               ? phrase("%s", tr("Your Dailies by guesses"))
               : table_title(view, panel == PANEL_DAY ? TABLE_DAY : TABLE_WEEK);
}

static void draw_inside(DayPage *page, DayPanel panel, Pane pane) {
    if (panel == PANEL_CALENDAR) {
        draw_calendar(&page->view, pane);
    } else if (panel == PANEL_GUESSES) {
        Chart chart = guesses_chart(page->view.spread, &page->view.result);
        chart_draw_columns(&chart, pane);
    } else {
        draw_table(page, panel == PANEL_DAY ? TABLE_DAY : TABLE_WEEK, pane);
    }
}

static void draw_panel(DayPage *page, DayPanel panel, Pane pane) {
    draw_inside(page, panel, panel_draw(pane, panel_title(&page->view, panel).text, false));
}

static void draw_compact(DayPage *page, Pane pane) {
    const Overview *view = &page->view;
    page->turns = PANEL_KINDS;
    int x = 0;
    for (DayItem item = 0; item < DAY_ITEMS; item++) {
        x = pane_text(pane, x, 0, STYLE_ACCENT, phrase("%c ", day_items[item].key).text);
        x = pane_text(pane, x, 0, STYLE_PLAIN, day_items[item].shared_as[i18n_language()]);
        x = 2 + pane_text(pane, x + 1, 0,
                          view->result.items[item].is_done
                              ? points_style(item_points(&view->result, item))
                              : STYLE_MUTED,
                          item_figure(&view->result, item).text);
    }
    pane_line(pane, 1, ALIGN_LEFT, STYLE_MUTED, panel_title(view, page->panel).text);
    if (page->panel == PANEL_CALENDAR) {
        pane_line(pane, 1, ALIGN_RIGHT, STYLE_WARNING, streak_words(view->streak.days).text);
    }
    pane_cut_top(&pane, 2);
    draw_inside(page, page->panel, pane);
}

void day_page_draw(DayPage *page, Pane body) {
    Pane pane = pane_centre(body, PAGE_WIDTH, PAGE_HEIGHT);
    if (pane.width < PANELS_NEED_WIDTH || pane.height < PANELS_NEED_HEIGHT) {
        draw_compact(page, pane_inset(pane, 1, 0));
        return;
    }
    bool is_large = pane.width >= LARGE_NEEDS_WIDTH && pane.height >= LARGE_NEEDS_HEIGHT;
    int figure_rows = (1 + is_large) * PICTURE_ROWS + BORDERS;
    Pane side = pane_cut_right(&pane, (pane.width * 3 / 7 - 4) / WEEK_DAYS * WEEK_DAYS + 4);
    draw_streak(&page->view, pane_cut_top(&side, figure_rows + 4 * is_large));
    draw_panel(page, PANEL_CALENDAR, side);
    Pane cards = pane_cut_top(&pane, figure_rows + 2 + 2 * is_large);
    for (DayItem item = 0; item < DAY_ITEMS; item++) {
        draw_card(&page->view, item, pane_cut_left(&cards, cards.width / (int)(DAY_ITEMS - item)));
    }
    page->turns = is_large ? 1 : PANEL_CALENDAR;
    if (is_large) {
        draw_panel(page, PANEL_GUESSES, pane_cut_left(&pane, pane.width * 4 / 9));
        draw_panel(page, PANEL_DAY, pane_cut_top(&pane, pane.height / 2));
    }
    draw_panel(page, is_large ? PANEL_WEEK : page->panel % PANEL_CALENDAR, pane);
}

const char today_legend[] =
    TR_LATER("Each day has the Daily, the puzzle and a choice, the same for everyone. "
             "Doing any of them keeps the streak.\n\n"
             "Each earns up to 3 points: the Daily for 4 guesses (2 for 6), the puzzle "
             "for the first try (2 for the second), and the choice for the best guess. "
             "With help (*) it earns 1.\n\n"
             "Par is what perfect play takes for that secret after your first guess.\n\n"
             "A missed day can be played. It is marked as late, with ○ or brackets, and "
             "earns no points.");
