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

static Refusal start(void *state, const Setup *setup, int seat_count) {
    static const char *const starters[] = {[SEAT_FIRST] = "you", [SEAT_SECOND] = "computer", NULL};
    Br31 *game = state;
    int starter = SEAT_FIRST;
    Refusal refusal = setup_read_choice(setup, "starter", starters, &starter);
    game->to_move = (Seat)starter;
    game->seat_count = seat_count;
    return refusal;
}

static Seat to_move(const void *state) {
    const Br31 *game = state;
    return game->count == BR31_LAST ? SEAT_NOBODY : game->to_move;
}

static Refusal apply(void *state, Seat seat, const char *move) {
    Br31 *game = state;
    int how_many = 0;
    Refusal refusal = answer_number(move, 1, br31_most(game->count), &how_many);
    if (refused(refusal)) {
        return refusal;
    }
    for (int i = 0; i < how_many; i++) {
        game->said_by[++game->count] = seat;
    }
    game->to_move = seat_after(seat, game->seat_count);
    return ACCEPTED;
}

static Phrase choose_move(const void *state, Seat seat, Level level, Random *random) {
    (void)seat;
    return phrase("%d", br31_choose(((const Br31 *)state)->count, level, random));
}

static Result result(const void *state, Seat seat) {
    const Br31 *game = state;
    return (Result){.outcome = game->said_by[BR31_LAST] == seat ? OUTCOME_LOSS : OUTCOME_WIN};
}

const GameRules br31_rules = {
    .id = "br31",
    .state_size = sizeof(Br31),
    .start = start,
    .to_move = to_move,
    .apply = apply,
    .choose_move = choose_move,
    .result = result,
};
