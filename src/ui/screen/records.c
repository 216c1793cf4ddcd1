
#include "yagu/frame/record_words.h"
#include "yagu/ui/screen/screens.h"
#include "yagu/ui/screen/widgets/chart.h"
#include "yagu/ui/screen/widgets/panel.h"
#include "yagu/ui/screen/widgets/table.h"

enum {
    PAGE_WIDTH = 120,
    PAGE_HEIGHT = 32,
    GAMES_MARGIN = 6, /* the panel's borders, and the gap between its columns */
    GAMES_NEED_WIDTH = 78,
    UPRIGHT_CHART_NEEDS_ROWS = 5,
    FEWEST_BARS = 8,
};

typedef struct {
    Screen screen;
    const Game *listed[MOST_GAMES];
    GameRecord records[MOST_GAMES];
    int game_count;
    List games;
    List players;
    int rule_set;
} Records;

static void release(Screen *screen) {
    for (size_t i = 0; i < MOST_GAMES; i++) {
        game_record_free(&((Records *)screen)->records[i]);
    }
}

/* Lists the games that have been played. The first game has its progress to show even before
 * that, and then comes last. */
static void reveal(Screen *screen) {
    Records *self = (Records *)screen;
    release(screen);
    self->game_count = 0;
    for (size_t i = 0; i < registry_game_count(); i++) {
        self->listed[self->game_count] = registry_game(i);
        self->records[self->game_count] = record_read(screen->app, registry_game(i));
        if (self->records[self->game_count].rule_set_count > 0) {
            self->game_count++;
        } else {
            game_record_free(&self->records[self->game_count]);
        }
    }
    if (self->game_count == 0 || self->listed[0] != registry_game(0)) {
        self->listed[self->game_count++] = registry_game(0);
    }
    self->games.selected = min_int(self->games.selected, self->game_count - 1);
}

static const Game *shown_game(const Records *self) {
    return self->listed[self->games.selected];
}

static const GameRecord *shown_record(const Records *self) {
    return &self->records[self->games.selected];
}

/* NULL before the first game. */
static const RuleSetRecord *shown_rule_set(const Records *self) {
    const GameRecord *record = shown_record(self);
    return (size_t)self->rule_set < record->rule_set_count ? &record->rule_sets[self->rule_set]
                                                           : NULL;
}

/* Only beside rules under which players give their names. */
static bool shows_players(const Records *self) {
    return shown_record(self)->player_count > 0 && shown_rule_set(self) != NULL &&
           record_has_names(shown_game(self), shown_rule_set(self)->rule_set);
}

/* The players, and then under a heading of their own, the rivalries. */
static int player_rows(const GameRecord *record) {
    return (int)(record->player_count + (record->rivalry_count > 0) + record->rivalry_count);
}

static void caption(const Screen *screen, Captions *captions) {
    const Records *self = (const Records *)screen;
    captions->title = phrase("%s · %s", tr("Records"), tr(shown_game(self)->words->title));
    Tally tally = shown_record(self)->tally;
    captions->aside = tally_games(tally) > 0 ? record_tally(tally) : (Phrase){""};
    if (self->game_count > 1) {
        captions->status = phrase(tr("Game %d of %d. ↑↓ shows the others."),
                                  self->games.selected + 1, self->game_count);
    }
}

static void bind(const Screen *screen, Bindings *bindings) {
    const Records *self = (const Records *)screen;
    if (shown_rule_set(self) != NULL) {
        bind_group(bindings, KEYS_ENTER, tr("past games"));
    }
    if (shown_game(self)->view->open_progress != NULL) {
        bind_pick(bindings, 's', 0, tr("progress"));
    }
    bind_group(bindings, KEYS_VERTICAL, self->game_count > 1 ? tr("game") : NULL);
    if (shown_record(self)->rule_set_count > 1) {
        bind_group(bindings, KEYS_HORIZONTAL, tr("rules"));
    }
    if (self->players.page > 0 && player_rows(shown_record(self)) > self->players.page) {
        bind_group(bindings, KEYS_PAGES, tr("players"));
    }
}

static void handle(Screen *screen, Input input) {
    Records *self = (Records *)screen;
    if (input.request == REQUEST_CONFIRM) {
        past_games_screen_open(screen->ui, shown_game(self), shown_rule_set(self));
    } else if (input.request == REQUEST_PICK) {
        shown_game(self)->view->open_progress(screen->ui);
    } else if (input_rightward(input) != 0) {
        self->rule_set = wrap_int(self->rule_set + input_rightward(input),
                                  (int)shown_record(self)->rule_set_count);
    } else if (input.request == REQUEST_UP || input.request == REQUEST_DOWN) {
        list_select(&self->games, self->game_count, input);
        self->rule_set = 0;
        self->players.top = 0;
    } else {
        list_scroll(&self->players, input);
    }
}

static Phrase game_cell(const void *context, int row, int column, Style *style) {
    const Records *self = context;
    Tally tally = self->records[row].tally;
    *style = column == 0 ? STYLE_PLAIN : STYLE_MUTED;
    return column == 0              ? phrase("%s", tr(self->listed[row]->words->title))
           : tally_games(tally) > 0 ? record_tally_short(tally)
                                    : (Phrase){""};
}

static Phrase player_cell(const void *context, int row, int column, Style *style) {
    const GameRecord *record = shown_record(context);
    int past_players = row - (int)record->player_count;
    *style = past_players == 0 ? STYLE_MUTED : column == 0 ? STYLE_STRONG : STYLE_PLAIN;
    if (past_players < 0) {
        const PlayerRecord *player = &record->players[row];
        return column == 0 ? phrase("%s", player->name) : record_tally_short(player->tally);
    }
    if (past_players == 0) {
        return phrase("%s", column == 0 ? tr("Head to head") : "");
    }
    return (column == 0 ? record_rivalry_names
                        : record_rivalry_score)(&record->rivalries[past_players - 1]);
}

static int column_width(const Records *self, int rows, CellText *cell, int column) {
    int width = 1;
    for (int row = 0; row < rows; row++) {
        width = max_int(width, text_width(cell(self, row, column, &(Style){0}).text));
    }
    return width;
}

static int games_width(const Records *self) {
    return column_width(self, self->game_count, game_cell, 0) +
           column_width(self, self->game_count, game_cell, 1) + GAMES_MARGIN;
}

static void draw_tallies(Records *self, const char *heading, int rows, CellText *cell, Pane pane) {
    int width = column_width(self, rows, cell, 1);
    Column columns[] = {{heading, 0, ALIGN_LEFT}, {"", width, ALIGN_RIGHT}};
    Table table = {columns, COUNT_OF(columns), rows, cell, self, .selects = cell == game_cell};
    table_draw(&table, table.selects ? &self->games : &self->players, pane);
}

static void draw_chart(const Records *self, const RuleSetRecord *record, Pane pane) {
    Chart chart = {0};
    for (int bar = 0; bar < clamp_int(record->highest_score, FEWEST_BARS, SCORE_BARS); bar++) {
        chart_add(&chart, record_bar_label(bar).text, record->wins_by_score[bar], STYLE_BALL);
    }
    if (pane.height >= UPRIGHT_CHART_NEEDS_ROWS) {
        pane_line(pane_cut_top(&pane, 2), 1, ALIGN_LEFT, STYLE_MUTED,
                  phrase(tr("%s in each win"), tr(shown_game(self)->words->score_label)).text);
    }
    chart_draw_columns(&chart, pane);
}

/* A name that is too long for the border goes inside, where it can wrap. */
static Pane draw_rules_panel(const Records *self, Pane pane) {
    enum { TITLE_MARGIN = 6 };
    size_t count = shown_record(self)->rule_set_count;
    Phrase name = words_describe_rule_set(shown_game(self)->words, shown_rule_set(self)->rule_set);
    Phrase place = count > 1 ? phrase("◂ %d/%zu ▸", self->rule_set + 1, count) : (Phrase){""};
    Phrase title = count > 1 ? phrase("%s %s", place.text, name.text) : name;
    if (text_width(title.text) + TITLE_MARGIN <= pane.width) {
        return panel_draw(pane, title.text, false);
    }
    pane = panel_draw(pane, place.text, false);
    pane_cut_top(&pane, pane_paragraph(pane, 0, ALIGN_LEFT, STYLE_ACCENT, name.text));
    return pane;
}

static void draw_rule_set(Records *self, Pane pane) {
    const GameRecord *all = shown_record(self);
    const RuleSetRecord *record = shown_rule_set(self);
    if (record == NULL) {
        pane = panel_draw(pane, "", false);
        Pane top = pane_cut_top(&pane, 2 * pane.height / 3);
        if (top.height >= POSTER_ROWS) {
            shown_game(self)->view->draw_poster(pane_centre(top, POSTER_COLUMNS, POSTER_ROWS));
        }
        pane_paragraph(pane, 0, ALIGN_CENTRE, STYLE_MUTED,
                       tr("No finished games yet. Play one and it will show here."));
        return;
    }
    pane = draw_rules_panel(self, pane);
    RecordLines lines = record_lines(shown_game(self), record);
    for (size_t i = 0; i < lines.count; i++) {
        pane_line(pane_cut_top(&pane, 1), 0, ALIGN_LEFT, i == 0 ? STYLE_STRONG : STYLE_PLAIN,
                  lines.items[i].text);
    }
    bool has_chart = record_has_chart(shown_game(self), record);
    if (shows_players(self) && (!has_chart || pane.height > 2 * UPRIGHT_CHART_NEEDS_ROWS)) {
        Pane players = pane_cut_bottom(&pane, has_chart ? pane.height / 3 + 1 : pane.height);
        pane_cut_top(&players, players.height > 4);
        draw_tallies(self, tr("Players"), player_rows(all), player_cell, players);
    }
    if (has_chart) {
        draw_chart(self, record, pane);
    }
}

static void draw(Screen *screen, Pane body) {
    Records *self = (Records *)screen;
    self->players.page = 0; /* unless they are drawn */
    Pane page = pane_centre(body, PAGE_WIDTH, PAGE_HEIGHT);
    if (page.width >= GAMES_NEED_WIDTH && self->game_count > 1) {
        Pane games = pane_cut_left(&page, max_int(games_width(self), page.width / 3));
        draw_tallies(self, "", self->game_count, game_cell, panel_draw(games, tr("Games"), true));
    }
    draw_rule_set(self, page);
}

static const char legend[] =
    TR_LATER("Each set of rules has its own record. A streak is wins in a row, but the "
             "Daily's counts days in a row: a loss or a missed day ends it. Practice "
             "games and unfinished games are not counted.");

void records_screen_open(Ui *ui) {
    static const ScreenType type = {
        caption, bind, handle, draw, .reveal = reveal, .legend = legend, .release = release};
    screen_open(ui, &type, sizeof(Records));
}
