#include "baseball/season_simulation.h"
#include "support/stage/scene.h"
#include "yagu/frame/app.h"

static void midway(App *app) {
    store_season(app->store, season_new(1, 0, 1), OPPONENT_PERFECT, 3);
}

static void promoted(App *app) {
    store_season(app->store, season_new(1, 0, 2), OPPONENT_EASY, SEASON_GAMES);
    store_season(app->store, season_new(2, 0, 1), OPPONENT_PERFECT, SEASON_GAMES);
}

#define LOST "582<Enter>123<Enter>gy"

static const Scene left = {.command = "season", .keys = "<Enter>582<Enter>123<Enter>"};

static const Scene season[] = {
    {"table", "season", "<Up>", .every_size = true, .stores_large = true, .arrange = midway},
    {"promoted", "season", "", .arrange = promoted},
    {"game", "", "v<Enter>582<Enter>123<Enter>"},
    {"game-over", "", "v<Enter>" LOST},
    {"table-after-continue", "", "cgy<Enter>", .earlier = &left},
    {"series-game-over", "--best-of 3", LOST},
};

AREA(season)
