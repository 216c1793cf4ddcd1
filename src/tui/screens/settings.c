#include "screens/screens.h"
#include "widgets/list.h"
#include "widgets/option_row.h"
#include "widgets/panel.h"

#include "yagu/words/baseball.h"

enum { PAGE_WIDTH = 60, PREVIEW_HEIGHT = 3, ROOMY_HEIGHT = 17 };

typedef struct {
    Screen screen;
    List list;
} SettingsScreen;

static void caption(const Screen *screen, Captions *captions) {
    captions->title = phrase("%s", tr("Settings"));
    captions->status =
        phrase("%s", setting_note((Setting)((const SettingsScreen *)screen)->list.selected));
}

static void bind(const Screen *screen, Bindings *bindings) {
    (void)screen;
    bind_group(bindings, KEYS_HORIZONTAL, tr("change"));
    bind_group(bindings, KEYS_VERTICAL, tr("move"));
    bind_group(bindings, KEYS_ENTER, NULL);
    bind_group(bindings, KEYS_SPACE, NULL);
    bind_group(bindings, KEYS_BACK, tr("back"));
}

static void handle(Screen *screen, Input input) {
    List *list = &((SettingsScreen *)screen)->list;
    if (input.request == REQUEST_BACK) {
        screen_close(screen);
    } else if (!list_select(list, SETTING_COUNT, input)) {
        settings_turn(&screen->app->settings, screen->app->store, (Setting)list->selected,
                      input.request == REQUEST_LEFT ? -1 : 1);
    }
}

static void draw_preview(Pane pane) {
    int x = pane_text(pane, 2, 0, STYLE_STRONG, "1 2 3  ");
    x = pane_text(pane, x, 0, STYLE_BALL, "B ● ");
    x = pane_text(pane, x, 0, STYLE_STRIKE, "S ●● ");
    pane_text(pane, x + 1, 0, STYLE_MUTED, hint_words((Hint){.balls = 1, .strikes = 2}).text);
}

static void draw(Screen *screen, Pane body) {
    int gap = body.height >= ROOMY_HEIGHT;
    Pane page = pane_centre(body, PAGE_WIDTH, SETTING_COUNT * (1 + gap) + gap + 2 + PREVIEW_HEIGHT);
    draw_preview(panel_draw(pane_cut_bottom(&page, PREVIEW_HEIGHT), tr("Preview"), false));
    Pane rows = panel_draw(page, tr("Settings"), true);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        pane_cut_top(&rows, gap);
        option_row_draw(pane_cut_top(&rows, 1), setting_label(setting),
                        setting_value_label(&screen->app->settings, setting),
                        (int)setting == ((SettingsScreen *)screen)->list.selected);
    }
}

static void explain(const Screen *screen, Buffer *text) {
    (void)screen;
    buffer_add(text, tr("A change shows at once and is kept for next time."));
}

void settings_screen_open(Ui *ui) {
    static const ScreenType type = {caption, bind, handle, draw, .explain = explain};
    screen_open(ui, &type, sizeof(SettingsScreen));
}
