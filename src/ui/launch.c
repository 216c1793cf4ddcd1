#include "yagu/ui/launch.h"

#include "ui/line/play.h"
#include "ui/line/replay.h"

#include "yagu/ui/screen/screens.h"

static void open_game(Ui *ui, const Launch *launch) {
    Session *session = app_session(ui_app(ui), launch->game);
    if (launch->game->view->open_title != NULL) {
        launch->game->view->open_title(ui);
    } else {
        lobby_screen_open(ui, session);
    }
    if (launch->resume) {
        play_screen_begin(ui, session, EVENT_CONTINUE);
    } else if (launch->starts) {
        screens_start(ui, session);
    }
}

static void talk_game(Console *console, const Launch *launch) {
    line_play(console, launch->game, launch->resume);
}

/* Esc must lead somewhere, as it does in any game. */
static void open_begun_game(Ui *ui, const Launch *launch) {
    if (ui_is_empty(ui)) {
        open_game(ui, launch);
    }
    play_screen_open(ui, app_session(ui_app(ui), launch->game));
}

static void talk_begun_game(Console *console, const Launch *launch) {
    line_play_once(console, app_session(console->app, launch->game));
}

static void open_replay(Ui *ui, const Launch *launch) {
    replay_screen_open(ui, launch->finished, play_screen_open);
}

static void talk_replay(Console *console, const Launch *launch) {
    line_replay(console, launch->finished);
}

const Activity game_activity = {open_game, talk_game};
const Activity begun_game_activity = {open_begun_game, talk_begun_game};
const Activity replay_activity = {open_replay, talk_replay};
