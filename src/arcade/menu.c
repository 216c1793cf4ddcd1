#include "menu.h"

#include "yagu/frame/record_words.h"
#include "yagu/ui/feature.h"
#include "yagu/ui/screen/screens.h"

/* An offer's value counts through the games, and then on through the tools. */
static const Tool *tool_at(int value) {
    return feature_tool((size_t)value - registry_game_count());
}

static void add_game(App *app, const Game *game, Offers *offers) {
    MenuEntry entry = {game->key, game->words->title, game->words->summary,
                       .group = TR_LATER("Games")};
    Offer *offer = offers_add(offers, entry, offers->count);
    offer->word = game->rules->id;
    offer->draw_poster = game->view->draw_poster;
    Tally tally = record_total(app, game);
    offer->standing = phrase("%s", tr("Not played yet"));
    if (tally_games(tally) > 0) {
        offer->standing = record_tally(tally);
        offer->detail = offers->in_lines ? offer->standing : record_tally_short(tally);
    }
    if (!offers->in_lines && session_can_continue(app_session(app, game))) {
        offer->standing = phrase("%s\n%s", tally_games(tally) > 0 ? offer->standing.text : "",
                                 tr("A game is waiting."));
    }
}

static void list(App *app, const void *subject, Offers *offers) {
    (void)subject;
    for (size_t i = 0; i < registry_game_count(); i++) {
        add_game(app, registry_game(i), offers);
    }
    const Tool *tool = NULL;
    for (int value = offers->count; (tool = tool_at(value)) != NULL; value++) {
        MenuEntry entry = {tool->key, tool->title, tool->command->summary,
                           .group = TR_LATER("Tools")};
        Offer *offer = offers_add(offers, entry, value);
        offer->word = tool->command->name;
        offer->draw_poster = tool->draw_poster;
    }
}

static void open_entry(Screen *page, void *subject, int value) {
    (void)subject;
    const Game *game = registry_game((size_t)value);
    if (game != NULL) {
        lobby_screen_open(page->ui, app_session(page->app, game));
    } else {
        tool_at(value)->open(page->ui);
    }
}

static bool talk(Console *console, const void *subject, int value) {
    const Game *game = registry_game((size_t)value);
    if (game != NULL) {
        game_activity.talk(console,
                           &(Launch){.game = game, .resume = ((const Launch *)subject)->resume});
    } else {
        tool_at(value)->talk(console);
    }
    return true;
}

const MenuPage arcade_page = {
    .title = TR_LATER("Arcade"),
    .legend = TR_LATER("Choose a game or a tool by its key. Every move is saved as it is made, "
                       "so you can leave at any time and continue later."),
    .list = list,
    .open = open_entry,
    .is_hub = true,
    .talk = talk,
    .way_out = TR_LATER("Leave the arcade"),
    .label_width = 22,
};

void arcade_screen_open(Ui *ui) {
    menu_page_open(ui, &arcade_page, NULL, 0);
}
