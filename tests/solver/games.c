#include "games.h"

#include "yagu/base/memory.h"
#include "yagu/solver/deduce.h"

#include <string.h>

Shape shape_number(int index) {
    int digits = CODE_MIN_DIGITS;
    for (; index > DIGIT_COUNT - digits; digits++) {
        index -= DIGIT_COUNT - digits + 1;
    }
    int width = digits + index;
    int low = (DIGIT_COUNT - width + 1) / 2;
    return (Shape){digits, low, low + width - 1};
}

Code code_of(const char *digits) {
    Code code = {0};
    for (; *digits >= '0' && *digits <= '9'; digits++) {
        code.digit[code.length++] = (uint8_t)(*digits - '0');
    }
    return code;
}

Game game_of(Shape shape, const char *clues) {
    Game game = {.shape = shape};
    for (const char *at = strchr(clues, '='); at != NULL; at = strchr(at + 1, '=')) {
        Hint hint = {(uint8_t)(at[1] - '0'), (uint8_t)(at[2] - '0')};
        game.clue[game.count++] = (Clue){code_of(at - shape.digits), hint};
    }
    return game;
}

void game_play(Game *game, Code secret, Code guess) {
    game->clue[game->count++] = (Clue){guess, code_score(secret, guess)};
}

Game game_leaving(Shape shape, size_t least, size_t most, Random *random) {
    for (;;) {
        Game game = {.shape = shape};
        Code secret = shape_draw_code(shape, random);
        size_t left = shape_code_count(shape);
        while (left > most && game.count < GAME_MAX_CLUES) {
            game_play(&game, secret, shape_draw_code(shape, random));
            left = deduce_list(shape, game.clue, game.count, NULL, 0);
        }
        if (left >= least && left <= most) {
            return game;
        }
    }
}

Code *game_secrets(const Game *game, size_t *count) {
    size_t all = shape_code_count(game->shape);
    Code *secrets = memory_new(all, sizeof *secrets);
    *count = 0;
    for (size_t i = 0; i < all; i++) {
        secrets[*count] = shape_code_at(game->shape, i);
        *count += code_fits(secrets[*count], game->clue, game->count);
    }
    return secrets;
}

Situation game_situation(const Game *game) {
    return (Situation){game->shape, game->clue, game->count, game->hard};
}
