#include "yagu/rules/updown.h"

#include <string.h>

UpdownHint updown_hint(const Updown *game, int index) {
    int guess = game->guesses[index];
    return guess < game->secret ? UPDOWN_UP : guess > game->secret ? UPDOWN_DOWN : UPDOWN_FOUND;
}

UpdownRange updown_range(const Updown *game, int tries) {
    UpdownRange range = {UPDOWN_LOWEST, UPDOWN_HIGHEST};
    for (int i = 0; i < tries; i++) {
        UpdownHint hint = updown_hint(game, i);
        if (hint != UPDOWN_DOWN) {
            range.low = game->guesses[i] + (hint == UPDOWN_UP);
        }
        if (hint != UPDOWN_UP) {
            range.high = game->guesses[i] - (hint == UPDOWN_DOWN);
        }
    }
    return range;
}

bool updown_is_found(const Updown *game) {
    return game->tries > 0 && updown_hint(game, game->tries - 1) == UPDOWN_FOUND;
}

bool updown_is_over(const Updown *game) {
    return game->tries == UPDOWN_TRIES || updown_is_found(game);
}

static Refusal start(void *state, const Setup *setup) {
    (void)state;
    (void)setup;
    return ACCEPTED;
}

static Turn turn(const void *state) {
    const Updown *game = state;
    return game->secret == 0 ? TURN_DEAL : updown_is_over(game) ? TURN_OVER : TURN_PERSON;
}

/* A number that an earlier hint rules out would only get that hint again, so it is a repeat. */
static Refusal apply_guess(Updown *game, int guess) {
    for (int i = 0; i < game->tries; i++) {
        UpdownRange range = updown_range(game, i + 1);
        if (guess < range.low || guess > range.high) {
            return refuse_value(REASON_REPEATED_GUESS, i);
        }
    }
    game->guesses[game->tries++] = guess;
    return ACCEPTED;
}

static Refusal apply(void *state, const char *move) {
    Updown *game = state;
    if (turn(game) == TURN_DEAL) {
        return answer_number(move, UPDOWN_LOWEST, UPDOWN_HIGHEST, &game->secret);
    }
    int guess = 0;
    Refusal refusal = answer_number(move, UPDOWN_LOWEST, UPDOWN_HIGHEST, &guess);
    return refused(refusal) ? refusal : apply_guess(game, guess);
}

static Phrase automatic_move(const void *state, Random *random) {
    (void)state;
    return phrase("%d", random_draw(random, UPDOWN_LOWEST, UPDOWN_HIGHEST));
}

static Phrase random_move(const void *state, Random *random) {
    const Updown *game = state;
    UpdownRange range = updown_range(game, game->tries);
    return phrase("%d", random_between(random, range.low, range.high));
}

static void result(const void *state, Result *result) {
    const Updown *game = state;
    result->outcome = updown_is_found(game) ? OUTCOME_WIN : OUTCOME_LOSS;
    result->score = game->tries;
    memcpy(result->secret, phrase("%d", game->secret).text, sizeof "100");
    memcpy(result->opening, phrase("%d", game->guesses[0]).text, sizeof "100");
}

static DrawRange draw_range(const void *state) {
    (void)state;
    return (DrawRange){UPDOWN_LOWEST, UPDOWN_HIGHEST};
}

const GameRules updown_rules = {
    .id = "updown",
    .state_size = sizeof(Updown),
    .start = start,
    .turn = turn,
    .apply = apply,
    .automatic_move = automatic_move,
    .random_move = random_move,
    .result = result,
    .draw_range = draw_range,
};
