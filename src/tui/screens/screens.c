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

void screens_launch(Ui *ui, const Launch *launch) {
    const Game *game = launch->attraction.game;
    if (launch->in_arcade) {
        arcade_screen_open(ui);
    } else if (game == registry_baseball()) {
        title_screen_open(ui);
    } else {
        screens_enter(ui, &launch->attraction);
    }
    if (launch->resume && game != NULL) {
        play_screen_begin(ui, app_session(ui_app(ui), game), EVENT_CONTINUE);
    }
}
