#include "screens/screens.h"

#include "games/view.h"

static const struct {
    void (*open)(Ui *ui);
    void (*draw_poster)(Pane pane);
} tools[TOOL_COUNT] = {
#define TOOL(name, key) {name##_screen_open, name##_draw_poster},
#include "yagu/app/tools.def"
#undef TOOL
};

void screens_draw_poster(const Attraction *attraction, Pane pane) {
    const Game *game = attraction->game;
    (game != NULL ? view_of(game)->draw_poster : tools[attraction->tool].draw_poster)(pane);
}

void screens_enter(Ui *ui, const Attraction *attraction) {
    if (attraction->game != NULL) {
        lobby_screen_open(ui, app_session(ui_app(ui), attraction->game));
    } else {
        tools[attraction->tool].open(ui);
    }
}
