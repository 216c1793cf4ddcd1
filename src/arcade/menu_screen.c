#include "menu.h"

#include "yagu/frame/record_words.h"
#include "yagu/ui/screen/screens.h"
#include "yagu/ui/screen/widgets/menu.h"
#include "yagu/ui/screen/widgets/panel.h"

enum { PAGE_WIDTH = 100, SIDE_WIDTH = 34, SIDE_NEEDS_WIDTH = 78, POSTER_HEIGHT = 9 };

typedef struct {
    Screen screen;
    List list;
    Tally tallies[MOST_ENTRIES];
    bool unfinished[MOST_ENTRIES];
} Arcade;

static void reveal(Screen *screen) {
    Arcade *self = (Arcade *)screen;
    for (int i = 0; i < arcade_entry_count(); i++) {
        ArcadeEntry each = arcade_entry(i);
        if (each.game != NULL) {
            self->tallies[i] = record_total(screen->app, each.game);
            self->unfinished[i] = session_can_continue(app_session(screen->app, each.game));
        }
    }
}

/* `details` may be NULL; otherwise it holds the text that the menu points to. */
static Menu menu_of(const Arcade *self, Phrase *details) {
    Menu menu = {0};
    for (int i = 0; i < arcade_entry_count(); i++) {
        ArcadeEntry each = arcade_entry(i);
        bool has_detail = details != NULL && tally_games(self->tallies[i]) > 0;
        if (has_detail) {
            details[i] = record_tally_short(self->tallies[i]);
        }
        menu_add(&menu, each.key, i, tr(each.title), has_detail ? details[i].text : NULL);
    }
    menu_add(&menu, '0', arcade_entry_count(), tr("Leave the arcade"), NULL);
    return menu;
}

static void caption(const Screen *screen, Captions *captions) {
    int selected = ((const Arcade *)screen)->list.selected;
    captions->title = phrase("%s", tr("Arcade"));
    if (selected != arcade_entry_count() && !ui_is_roomy(screen->ui)) {
        captions->status = phrase("%s", tr(arcade_entry(selected).summary));
    }
}

static void bind(const Screen *screen, Bindings *bindings) {
    Menu menu = menu_of((const Arcade *)screen, NULL);
    menu_bind(&menu, bindings);
    bind_group(bindings, KEYS_BACK, screen_way_out(screen));
}

static void handle(Screen *screen, Input input) {
    Arcade *self = (Arcade *)screen;
    Menu menu = menu_of(self, NULL);
    int choice = arcade_entry_count();
    if (!menu_handle(&menu, &self->list, input, &choice) && input.request != REQUEST_BACK) {
        return;
    }
    if (choice == arcade_entry_count()) {
        screen_close(screen);
    } else if (arcade_entry(choice).game != NULL) {
        lobby_screen_open(screen->ui, app_session(screen->app, arcade_entry(choice).game));
    } else {
        arcade_entry(choice).tool->open(screen->ui);
    }
}

static void draw_side(const Arcade *self, Pane pane) {
    int selected = self->list.selected;
    if (selected == arcade_entry_count()) {
        pane = panel_draw(pane, "", false);
        pane_paragraph(pane, pane.height / 2 - 1, ALIGN_CENTRE, STYLE_MUTED,
                       tr("Every game is kept where you left it."));
        return;
    }
    ArcadeEntry shown = arcade_entry(selected);
    pane = panel_draw(pane, tr(shown.title), false);
    pane = pane_centre(pane, pane.width, POSTER_HEIGHT + 6);
    if (pane.height > POSTER_HEIGHT + 2) {
        (shown.game != NULL ? shown.game->view->draw_poster : shown.tool->draw_poster)(
            pane_inset(pane_cut_top(&pane, POSTER_HEIGHT), 0, 1));
    }
    int y = pane_paragraph(pane, 0, ALIGN_CENTRE, STYLE_PLAIN, tr(shown.summary)) + 1;
    if (tally_games(self->tallies[selected]) > 0) {
        pane_line(pane, y++, ALIGN_CENTRE, STYLE_MUTED, record_tally(self->tallies[selected]).text);
    }
    if (self->unfinished[selected]) {
        pane_line(pane, y, ALIGN_CENTRE, STYLE_WARNING, tr("A game is waiting."));
    }
}

/* The games, the tools and the way out stand apart where there is room. */
static void draw_menu(Arcade *self, const Menu *menu, Pane pane) {
    enum { GAPS = 2 };
    if (pane.height < menu->count + GAPS) {
        menu_draw(menu, &self->list, pane_centre(pane, pane.width, menu->count));
        return;
    }
    list_reveal(&self->list, menu->count, menu->count);
    pane = pane_centre(pane, pane.width, menu->count + GAPS);
    for (int i = 0; i < menu->count; i++) {
        pane_cut_top(&pane, i == (int)registry_game_count() || i == arcade_entry_count());
        menu_draw_item(&menu->items[i], pane_cut_top(&pane, 1), i == self->list.selected);
    }
}

static void draw(Screen *screen, Pane body) {
    Arcade *self = (Arcade *)screen;
    Phrase details[MOST_ENTRIES];
    Menu menu = menu_of(self, details);
    Pane page = pane_centre(body, PAGE_WIDTH, 21);
    if (page.width >= SIDE_NEEDS_WIDTH) {
        draw_side(self, pane_cut_right(&page, SIDE_WIDTH));
    }
    Pane inside = panel_draw(page, tr("Games and tools"), true);
    draw_menu(self, &menu, inside);
}

static void explain(const Screen *screen, Buffer *text) {
    (void)screen;
    buffer_add(text, tr("Choose a game or a tool by its key. Every move is saved as it is made, "
                        "so you can leave at any time and continue later."));
}

void arcade_screen_open(Ui *ui) {
    static const ScreenType type = {
        caption, bind, handle, draw, .reveal = reveal, .explain = explain, .is_hub = true};
    screen_open(ui, &type, sizeof(Arcade));
}
