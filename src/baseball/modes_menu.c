/* The title's Modes: the list from which a mode is chosen, before its rules are. */
#include "baseball/view/artwork.h"
#include "baseball/words/baseball.h"
#include "baseball/words/live.h"
#include "feature.h"
#include "screens.h"

#include "yagu/ui/menu_page.h"

/* A picture has its mode's name. */
static const MenuEntry modes[] = {
#define MODE(name, keeper, hunters, has_innings, group, label, note) {0, label, note, #name, group},
#define ROOM_MODE(...)
#include "baseball/modes.def"
};

typedef struct {
    const char *mode;
    bool is_live;
    int games;
} Count;

static void add_games(void *context, const char *rule_set, Tally tally) {
    Count *count = context;
    Setup setup;
    setup_read(&setup, ' ', rule_set);
    if (setup_is(&setup, "mode", count->mode) && live_setup_is(&setup) == count->is_live) {
        count->games += tally_games(tally);
    }
}

Phrase mode_standing(const App *app, const char *mode, bool is_live) {
    Count count = {mode, .is_live = is_live};
    store_each_tally(app->store, baseball_rules.id, add_games, &count);
    return count.games > 0 ? phrase(tr("Games played: %d"), count.games)
                           : phrase("%s", tr("Not played yet"));
}

static void list(App *app, const void *subject, Offers *offers) {
    (void)subject;
    for (int i = 0; i < (int)COUNT_OF(modes); i++) {
        Offer *offer = offers_add(offers, modes[i], i);
        offer->entry.key = (char)('1' + i);
        offer->standing = mode_standing(app, modes[i].picture, false);
        if (setup_is(&app_session(app, &baseball_game)->setup, "mode", modes[i].picture)) {
            offers->suggested = i;
        }
    }
}

static void open_rules(Screen *page, void *subject, int mode) {
    (void)subject;
    mode_rules_screen_open(page->ui, app_session(page->app, &baseball_game), modes[mode].picture,
                           page);
}

void modes_screen_open(Ui *ui) {
    static const MenuPage page = {
        TR_LATER("Modes"),
        TR_LATER("Choose a mode, and then its rules. Each set of rules has its own record."),
        asset_menus, list, .open = open_rules};
    menu_page_open(ui, &page, NULL, 0);
}
