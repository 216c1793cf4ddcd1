#include "games/view.h"

#define GAME(name, key, thinker) extern const GameView name##_view;
#include "yagu/app/games.def"
#undef GAME

const GameView *view_of(const Game *game) {
    static const GameView *const views[GAME_COUNT] = {
#define GAME(name, key, thinker) &name##_view,
#include "yagu/app/games.def"
#undef GAME
    };
    return views[game->id];
}
