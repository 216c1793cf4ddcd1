/* A game's unfinished matches, to continue or drop. */
#include "yagu/ui/screen/unfinished.h"

#include "yagu/frame/record_words.h"
#include "yagu/frame/unfinished.h"
#include "yagu/ui/screen/screens.h"
#include "yagu/ui/screen/widgets/dialog.h"
#include "yagu/ui/screen/widgets/panel.h"
#include "yagu/ui/screen/widgets/table.h"

enum { PAGE_WIDTH = 96, PAGE_HEIGHT = 9, FRAME_ROWS = 4, WIDE = 70, PROGRESS_WIDTH = 16 };
enum { PICK_ASK_TO_DROP, PICK_DROP };

typedef struct {
    Screen screen;
    Session *session;
    Unfinished games;
    List list;
    bool wide;
    Language language; /* of the words */
    UnfinishedWords words[UNFINISHED_LIMIT];
} UnfinishedScreen;

static void reveal(Screen *screen) {
    UnfinishedScreen *self = (UnfinishedScreen *)screen;
    self->games = unfinished_read(self->session->app, self->session->game);
    self->language = i18n_language();
    for (size_t i = 0; i < self->games.count; i++) {
        self->words[i] =
            unfinished_words(self->session->app, self->session->game, self->games.items[i]);
    }
    if (self->games.count == 0) {
        screen_close(screen);
    } else {
        self->list.selected = min_int(self->list.selected, (int)self->games.count - 1);
    }
}

static void update(Screen *screen) {
    if (((UnfinishedScreen *)screen)->language != i18n_language()) {
        reveal(screen);
    }
}

static void caption(const Screen *screen, Captions *captions) {
    const UnfinishedScreen *self = (const UnfinishedScreen *)screen;
    captions->title = phrase("%s · %s", tr(self->session->game->words->title), tr("Continue"));
    captions->status = self->words[self->list.selected].rules;
}

static void bind(const Screen *screen, Bindings *bindings) {
    (void)screen;
    bind_group(bindings, KEYS_ENTER, tr("continue"));
    bind_pick(bindings, 'd', PICK_ASK_TO_DROP, tr("drop"));
    bind_group(bindings, KEYS_VERTICAL, tr("move"));
    bind_group(bindings, KEYS_PAGES, NULL);
}

static void handle(Screen *screen, Input input) {
    UnfinishedScreen *self = (UnfinishedScreen *)screen;
    if (list_select(&self->list, (int)self->games.count, input)) {
        return;
    }
    UnfinishedMatch selected = self->games.items[self->list.selected];
    bool drops = input.request == REQUEST_PICK;
    if (drops && input.value == PICK_ASK_TO_DROP) {
        dialog_confirm(screen->ui, TR_LATER("Drop this game?"),
                       TR_LATER("It leaves this list, and counts as a loss only in a league."),
                       PICK_DROP);
    } else if (drops) {
        session_drop(self->session, selected);
    } else if (!session_choose(self->session, selected)) {
        ui_say(screen->ui, STYLE_WARNING, session_take_notice(self->session));
    } else {
        screen_close(screen);
        play_screen_begin(screen->ui, self->session, EVENT_CONTINUE);
    }
}

typedef enum { WHEN, PROGRESS, RULES, COLUMN_COUNT } UnfinishedColumn;

static Phrase cell(const void *context, int row, int column, Style *style) {
    const UnfinishedScreen *self = context;
    if (column == WHEN) {
        *style = STYLE_MUTED;
        return record_time(self->games.items[row].played_at, self->wide);
    }
    return column == PROGRESS ? self->words[row].progress : self->words[row].rules;
}

static void draw(Screen *screen, Pane body) {
    UnfinishedScreen *self = (UnfinishedScreen *)screen;
    int count = (int)self->games.count;
    Pane page = pane_centre(body, PAGE_WIDTH, max_int(PAGE_HEIGHT, count + FRAME_ROWS));
    Pane pane = panel_draw(page, tr("Unfinished games"), true);
    self->wide = pane.width >= WIDE;
    const Column columns[] = {
        [WHEN] = {tr("When"), self->wide ? 16 : 5, ALIGN_LEFT},
        [PROGRESS] = {tr("Progress"), PROGRESS_WIDTH, ALIGN_LEFT},
        [RULES] = {tr("Rules"), 0, ALIGN_LEFT},
    };
    Table table = {columns, COLUMN_COUNT, count, cell, self, .selects = true};
    table_draw(&table, &self->list, pane);
}

void unfinished_screen_open(Ui *ui, Session *session) {
    static const ScreenType type = {caption,         bind, handle, draw, .update = update,
                                    .reveal = reveal};
    if (unfinished_read(session->app, session->game).count == 0) {
        ui_say(ui, STYLE_WARNING, tr("There is no unfinished game to continue."));
        return;
    }
    UnfinishedScreen *self = screen_open(ui, &type, sizeof *self);
    self->session = session;
}

void unfinished_screen_continue(Ui *ui, Session *session) {
    Unfinished games = unfinished_read(session->app, session->game);
    if (games.count > 1) {
        unfinished_screen_open(ui, session);
    } else {
        play_screen_begin(ui, session, EVENT_CONTINUE);
    }
}
