/* The finished games of one rule set, to pick one to replay or review. */
#include "yagu/frame/record_words.h"
#include "yagu/frame/replay.h"
#include "yagu/ui/screen/codes.h"
#include "yagu/ui/screen/screens.h"
#include "yagu/ui/screen/widgets/panel.h"
#include "yagu/ui/screen/widgets/table.h"

#include <string.h>

enum { PAGE_WIDTH = 76, WINDOW = 256, WIDE = 60 };
enum { PICK_REPLAY, PICK_COPY, PICK_REVIEW };

/* Only a window of the games around the selection is read, however many there are. */
typedef struct {
    Screen screen;
    const Game *game;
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
    return tally_games(self->record.tally);
}

static void load_window(PastGames *self) {
    self->first = max_int(0, self->list.selected - WINDOW / 2);
    self->loaded =
        (int)store_past_matches(self->screen.app->store, self->game->rules->id,
                                self->record.rule_set, (size_t)self->first, self->matches, WINDOW);
}

static const PastMatch *match_at(const PastGames *self, int row) {
    return row >= self->first && row < self->first + self->loaded
               ? &self->matches[row - self->first]
               : NULL;
}

static void caption(const Screen *screen, Captions *captions) {
    const PastGames *self = (const PastGames *)screen;
    captions->title =
        phrase("%s · %s", tr("Records"),
               words_describe_rule_set(self->game->words, self->record.rule_set).text);
    captions->aside = phrase("%s", tr(self->game->words->title));
    for (int i = 0; i < self->loaded; i++) {
        if (self->matches[i].assisted) {
            captions->status = phrase("%s", tr("* with hints or assists"));
        }
    }
}

static void bind(const Screen *screen, Bindings *bindings) {
    bool has_review = ((const PastGames *)screen)->game->view->review != NULL;
    bind_group(bindings, KEYS_ENTER, has_review ? tr("review") : tr("replay"));
    if (has_review) {
        bind_pick(bindings, 'r', PICK_REVIEW, tr("review"));
        bind_help_only(bindings);
    }
    bind_pick(bindings, 'w', PICK_REPLAY, has_review ? tr("replay") : NULL);
    bind_pick(bindings, 'c', PICK_COPY, tr("copy"));
    bind_group(bindings, KEYS_VERTICAL, tr("move"));
    bind_group(bindings, KEYS_PAGES, tr("page"));
}

static void open_match(PastGames *self, MatchId id, Input input) {
    Ui *ui = self->screen.ui;
    const GameView *view = self->game->view;
    Match *match = replay_load(self->screen.app->store, id);
    if (match == NULL) {
        ui_say(ui, STYLE_WARNING, tr("The saved game cannot be read. It is left as it is."));
    } else if ((input.request == REQUEST_CONFIRM || input.value == PICK_REVIEW) &&
               view->review != NULL) {
        view->review(ui, match, play_screen_open);
    } else if (input.request == REQUEST_PICK && input.value == PICK_COPY) {
        share_screen_open(ui, match);
        match_free(match);
    } else {
        replay_screen_open(ui, match, play_screen_open);
        match_free(match);
    }
}

static void handle(Screen *screen, Input input) {
    PastGames *self = (PastGames *)screen;
    const PastMatch *chosen = match_at(self, self->list.selected);
    if (list_select(&self->list, game_count(self), input)) {
        load_window(self);
    } else if (chosen != NULL) {
        open_match(self, chosen->id, input);
    }
}

typedef enum { WHEN, RESULT, SCORE, SECRET, NUMBER, COLUMN_KINDS } PastColumn;

static bool has_column(const PastGames *self, PastColumn column) {
    bool has_score = self->game->words->score_sense != SCORE_UNUSED;
    bool has_secret = self->loaded > 0 && self->matches[0].secret[0] != '\0';
    return column == SCORE    ? has_score
           : column == SECRET ? has_secret
           : column == NUMBER ? is_wide(self) || !has_secret
                              : true;
}

/* COLUMN_KINDS past the last. */
static PastColumn column_at(const PastGames *self, int position) {
    PastColumn column = WHEN;
    while (column < COLUMN_KINDS && (!has_column(self, column) || position-- > 0)) {
        column++;
    }
    return column;
}

static Phrase cell(const void *context, int row, int column, Style *style) {
    const PastGames *self = context;
    const PastMatch *match = match_at(self, row);
    if (match == NULL) {
        return (Phrase){""};
    }
    bool won = strcmp(match->outcome, "win") == 0;
    bool lost = strcmp(match->outcome, "loss") == 0;
    switch (column_at(self, column)) {
    case WHEN:
        return record_time(match->finished, is_wide(self));
    case RESULT:
        *style = won ? STYLE_GOOD : lost ? STYLE_BAD : STYLE_WARNING;
        return phrase("%s%s",
                      won                                   ? tr("Won")
                      : lost                                ? tr("Lost")
                      : strcmp(match->outcome, "draw") == 0 ? tr("Drawn")
                                                            : tr("Walkover"),
                      match->assisted ? "*" : "");
    case SCORE:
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
    const GameWords *words = self->game->words;
    const char *score = has_column(self, SCORE) ? tr(words->score_label) : "";
    const Column kinds[COLUMN_KINDS] = {
        [WHEN] = {tr("When"), is_wide(self) ? 16 : 5, ALIGN_LEFT},
        [RESULT] = {tr("Result"), 7, ALIGN_LEFT},
        [SCORE] = {score, max_int(9, text_width(score)), ALIGN_RIGHT},
        [SECRET] = {tr("Secret"), 6, ALIGN_LEFT},
        [NUMBER] = {"ID", 0, ALIGN_RIGHT},
    };
    Column columns[COLUMN_KINDS];
    int count = 0;
    for (; column_at(self, count) != COLUMN_KINDS; count++) {
        columns[count] = kinds[column_at(self, count)];
    }
    Table table = {columns, count, game_count(self), cell, self, .selects = true};
    table_draw(&table, &self->list, pane);
}

void past_games_screen_open(Ui *ui, const Game *game, const RuleSetRecord *record) {
    static const ScreenType type = {caption, bind, handle, .draw = draw};
    PastGames *self = screen_open(ui, &type, sizeof *self);
    self->game = game;
    self->record = *record;
    load_window(self);
}
