#include "yagu/ui/menu_page.h"
#include "yagu/ui/screen/screens.h"

static void list(App *app, const void *subject, Offers *offers) {
    (void)subject;
    for (int setting = 0; setting < setting_count(); setting++) {
        const Field *field = &setting_at((Setting)setting)->field;
        int chosen = app->settings.values[setting];
        Offer *offer =
            offers_add(offers, (MenuEntry){0, field->label, .note = field->note}, setting);
        offer->detail = phrase("◂ %s ▸", tr(field->choices[chosen].label));
        offer->draw_poster = registry_game(0)->view->draw_sample;
        Buffer choices = {0};
        for (int i = 0; i < field_choice_count(field) && field_choice_count(field) > 2; i++) {
            buffer_join(&choices, "\n",
                        phrase(i == chosen ? "▸ %s ◂" : "%s", tr(field->choices[i].label)).text);
        }
        offer->standing = phrase_take(&choices);
    }
}

static void turn(App *app, int setting, int step) {
    settings_turn(&app->settings, app->store, (Setting)setting, step);
}

void settings_screen_open(Ui *ui) {
    static const MenuPage page = {TR_LATER("Settings"),
                                  TR_LATER("A change shows at once and is kept for next time."),
                                  .list = list, .turn = turn};
    menu_page_open(ui, &page, NULL, 0);
}
