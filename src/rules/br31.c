#include "yagu/rules/br31.h"

int br31_most(int count) {
    return min_int(BR31_MOST_AT_ONCE, BR31_LAST - count);
}

/* Whatever one side says, the other can make the two turns add up to four. So whoever stops on
 * 30, or a multiple of four short of it, leaves 31 to the other. */
int br31_choose(int count, Level level, Random *random) {
    int before_last = BR31_LAST - 1 - count;
    int to_safety = before_last % (BR31_MOST_AT_ONCE + 1);
    if (level == LEVEL_STRONG && to_safety > 0) {
        return to_safety;
    }
    return random_between(random, 1, clamp_int(before_last, 1, BR31_MOST_AT_ONCE));
}

Call br31_latest_call(const Br31 *game, Seat seat) {
    int last = game->count;
    while (last > 0 && game->said_by[last] != seat) {
        last--;
    }
    int before = last;
    while (before > 0 && game->said_by[before] == seat) {
        before--;
    }
    return (Call){before + 1, last};
}

Outcome br31_outcome(const Br31 *game) {
    return game->said_by[BR31_LAST] == SEAT_FIRST ? OUTCOME_LOSS : OUTCOME_WIN;
}

static Refusal start(void *state, const Setup *setup) {
    static const char *const starters[] = {[SEAT_FIRST] = "you", [SEAT_SECOND] = "computer", NULL};
    Br31 *game = state;
    int starter = SEAT_FIRST;
    Refusal refusal = setup_read_choice(setup, "starter", starters, &starter);
    game->to_move = (Seat)starter;
    return refused(refusal) ? refusal : level_read(setup, &game->level);
}

static Turn turn(const void *state) {
    const Br31 *game = state;
    if (game->count == BR31_LAST) {
        return TURN_OVER;
    }
    return game->to_move == SEAT_FIRST ? TURN_PERSON : TURN_COMPUTER;
}

static Refusal apply(void *state, const char *move) {
    Br31 *game = state;
    int how_many = 0;
    Refusal refusal = answer_number(move, 1, br31_most(game->count), &how_many);
    if (refused(refusal)) {
        return refusal;
    }
    for (int i = 0; i < how_many; i++) {
        game->said_by[++game->count] = game->to_move;
    }
    game->to_move = seat_other(game->to_move);
    return ACCEPTED;
}

static Phrase automatic_move(const void *state, Random *random) {
    const Br31 *game = state;
    return phrase("%d", br31_choose(game->count, game->level, random));
}

static Phrase random_move(const void *state, Random *random) {
    const Br31 *game = state;
    return phrase("%d", random_between(random, 1, br31_most(game->count)));
}

static void result(const void *state, Result *result) {
    result->outcome = br31_outcome(state);
}

const GameRules br31_rules = {
    .id = "br31",
    .state_size = sizeof(Br31),
    .start = start,
    .turn = turn,
    .apply = apply,
    .automatic_move = automatic_move,
    .random_move = random_move,
    .result = result,
};
