/* The finished baseball games of one rule set, to pick one for review. */
#include "screens/screens.h"
#include "widgets/panel.h"
#include "widgets/table.h"

#include "yagu/app/record_words.h"

#include <string.h>

enum { PAGE_WIDTH = 76, WINDOW = 256, WIDE = 60 };

/* Only a window of the games around the selection is read, however many there are. */
typedef struct {
    Screen screen;
    RuleSetRecord record;
    List list;
    int first;
    int loaded;
    PastMatch matches[WINDOW];
} PastGames;

static bool is_wide(const PastGames *self) {
    return ui_bounds(self->screen.ui).width >= WIDE;
}

static int game_count(const PastGames *self) {
    Tally tally = self->record.tally;
    return tally.wins + tally.draws + tally.losses;
}

static void load_window(PastGames *self) {
    self->first = max_int(0, self->list.selected - WINDOW / 2);
    self->loaded =
        (int)store_past_matches(self->screen.app->store, registry_baseball()->rules->id,
                                self->record.rule_set, (size_t)self->first, self->matches, WINDOW);
}

static const PastMatch *match_at(const PastGames *self, int row) {
    return row >= self->first && row < self->first + self->loaded
               ? &self->matches[row - self->first]
               : NULL;
}

static void caption(const Screen *screen, Captions *captions) {
    const char *rule_set = ((const PastGames *)screen)->record.rule_set;
    captions->title = phrase("%s · %s", tr("Records"),
                             words_describe_rule_set(registry_baseball()->words, rule_set).text);
    captions->status = phrase("%s", tr("* with hints or assists"));
}

static void bind(const Screen *screen, Bindings *bindings) {
    (void)screen;
    bind_group(bindings, KEYS_ENTER, tr("review"));
    bind_group(bindings, KEYS_VERTICAL, tr("move"));
    bind_group(bindings, KEYS_PAGES, tr("page"));
    bind_group(bindings, KEYS_BACK, tr("back"));
}

static void handle(Screen *screen, Input input) {
    PastGames *self = (PastGames *)screen;
    const PastMatch *chosen = match_at(self, self->list.selected);
    if (list_select(&self->list, game_count(self), input)) {
        load_window(self);
    } else if (input.request == REQUEST_BACK) {
        screen_close(screen);
    } else if (chosen != NULL) {
        review_screen_open(screen->ui,
                           match_load(screen->app->store, registry_baseball(), chosen->id),
                           play_screen_open);
    }
}

typedef enum { WHEN, RESULT, GUESSES, SECRET, NUMBER } PastColumn;

static Phrase cell(const void *context, int row, int column, Style *style) {
    const PastGames *self = context;
    const PastMatch *match = match_at(self, row);
    if (match == NULL) {
        return (Phrase){""};
    }
    bool won = strcmp(match->outcome, "win") == 0;
    bool lost = strcmp(match->outcome, "loss") == 0;
    switch ((PastColumn)column) {
    case WHEN:
        return record_time(match->finished, is_wide(self));
    case RESULT:
        *style = won ? STYLE_GOOD : lost ? STYLE_BAD : STYLE_WARNING;
        return phrase("%s%s",
                      won    ? tr("Won")
                      : lost ? tr("Lost")
                             : tr("Drawn"),
                      match->assisted ? "*" : "");
    case GUESSES:
        return phrase("%d", match->score);
    case SECRET:
        return phrase("%s", match->secret);
    default:
        *style = STYLE_MUTED;
        return phrase("%lld", (long long)match->id);
    }
}

static void draw(Screen *screen, Pane body) {
    PastGames *self = (PastGames *)screen;
    Pane pane = panel_draw(pane_centre(body, PAGE_WIDTH, WINDOW / 2), tr("Past games"), true);
    const Column columns[] = {
        [WHEN] = {tr("When"), is_wide(self) ? 16 : 5, ALIGN_LEFT},
        [RESULT] = {tr("Result"), 7, ALIGN_LEFT},
        [GUESSES] = {tr("Guesses"), 9, ALIGN_RIGHT},
        [SECRET] = {tr("Secret"), 6, ALIGN_LEFT},
        [NUMBER] = {"ID", 0, ALIGN_RIGHT},
    };
    Table table = {columns, NUMBER + is_wide(self), game_count(self), cell, self, .selects = true};
    table_draw(&table, &self->list, pane);
}

void past_games_screen_open(Ui *ui, const RuleSetRecord *record) {
    static const ScreenType type = {caption, bind, handle, .draw = draw};
    PastGames *self = screen_open(ui, &type, sizeof *self);
    self->record = *record;
    load_window(self);
}
