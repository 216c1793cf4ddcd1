#include "yagu/rules/pairs.h"

#include "yagu/rules/shuffle.h"

#include <string.h>

bool pairs_is_face_up(const Pairs *game, int place) {
    return game->taken[place] || game->turned_at[place] >= max_int(1, game->round_start);
}

bool pairs_is_over(const Pairs *game) {
    return game->found[SEAT_FIRST] + game->found[SEAT_SECOND] == PAIRS_FACES;
}

Outcome pairs_outcome(const Pairs *game) {
    return seat_outcome(SEAT_FIRST, seat_ahead(game->found[SEAT_FIRST], game->found[SEAT_SECOND]));
}

static Refusal start(void *state, const Setup *setup) {
    static const char *const modes[] = {"alone", "versus", NULL};
    Pairs *game = state;
    int mode = 0;
    Refusal refusal = setup_read_choice(setup, "mode", modes, &mode);
    game->versus = mode != 0;
    game->open = game->latest = PAIRS_NONE;
    return refused(refusal) ? refusal : level_read(setup, &game->level);
}

static Turn turn(const void *state) {
    const Pairs *game = state;
    if (!game->dealt) {
        return TURN_DEAL;
    }
    if (pairs_is_over(game)) {
        return TURN_OVER;
    }
    return game->seat == SEAT_FIRST ? TURN_PERSON : TURN_COMPUTER;
}

/* Moves */

static Refusal apply_deal(Pairs *game, const char *move) {
    int order[PAIRS_CARDS];
    Refusal refusal = shuffle_read(move, PAIRS_CARDS, order);
    game->dealt = !refused(refusal);
    for (int place = 0; game->dealt && place < PAIRS_CARDS; place++) {
        game->faces[place] = (order[place] - 1) / 2;
    }
    return refusal;
}

static void begin_turn(Pairs *game) {
    game->open = game->latest;
    if (game->seat == SEAT_FIRST) {
        game->round_start = game->flips;
    }
}

static void finish_turn(Pairs *game) {
    game->turns[game->seat]++;
    if (game->faces[game->open] == game->faces[game->latest]) {
        game->taken[game->open] = game->taken[game->latest] = true;
        game->found[game->seat]++;
    } else if (game->versus) {
        game->seat = seat_other(game->seat);
    }
    game->open = PAIRS_NONE;
}

static Refusal turn_card(Pairs *game, int place) {
    if (game->taken[place] || place == game->open) {
        return refuse_value(place == game->open ? REASON_PICKED_TWICE : REASON_ALREADY_USED,
                            place + 1);
    }
    game->turned_at[place] = ++game->flips;
    game->turned_by[place] = game->seat;
    game->latest = place;
    if (game->open == PAIRS_NONE) {
        begin_turn(game);
    } else {
        finish_turn(game);
    }
    return ACCEPTED;
}

static Refusal apply(void *state, const char *move) {
    Pairs *game = state;
    if (!game->dealt) {
        return apply_deal(game, move);
    }
    int number = 0;
    Refusal refusal = answer_number(move, 1, PAIRS_CARDS, &number);
    return refused(refusal) ? refusal : turn_card(game, number - 1);
}

/* The computer */

PairsMemory pairs_remember(const Pairs *game, Level level) {
    int forgotten = level == LEVEL_EASY ? max_int(0, game->flips - PAIRS_EASY_MEMORY) : 0;
    PairsMemory memory = {.open = game->open};
    for (int place = 0; place < PAIRS_CARDS; place++) {
        memory.faces[place] = game->turned_at[place] > forgotten ? game->faces[place] : PAIRS_NONE;
        memory.can_turn[place] = !game->taken[place] && place != game->open;
    }
    return memory;
}

static int known_twin(const PairsMemory *memory, int place) {
    for (int twin = 0; twin < PAIRS_CARDS && memory->faces[place] != PAIRS_NONE; twin++) {
        if (twin != place && memory->can_turn[twin] &&
            memory->faces[twin] == memory->faces[place]) {
            return twin;
        }
    }
    return PAIRS_NONE;
}

/* Takes a pair that it knows of; otherwise tries a card that it does not know. */
int pairs_choose(const PairsMemory *memory, Random *random) {
    bool unknown[PAIRS_CARDS];
    for (int place = 0; place < PAIRS_CARDS; place++) {
        bool wants_twin = memory->open == PAIRS_NONE || memory->open == place;
        int twin = wants_twin ? known_twin(memory, place) : PAIRS_NONE;
        if (twin != PAIRS_NONE) {
            return twin;
        }
        unknown[place] = memory->can_turn[place] && memory->faces[place] == PAIRS_NONE;
    }
    return shuffle_pick(random, unknown, PAIRS_CARDS);
}

static Phrase move_at_level(const Pairs *game, Level level, Random *random) {
    PairsMemory memory = pairs_remember(game, level);
    return phrase("%d", pairs_choose(&memory, random) + 1);
}

static Phrase automatic_move(const void *state, Random *random) {
    const Pairs *game = state;
    return game->dealt ? move_at_level(game, game->level, random)
                       : shuffle_move(random, PAIRS_CARDS);
}

static Phrase random_move(const void *state, Random *random) {
    return move_at_level(state, LEVEL_EASY, random);
}

static void result(const void *state, Result *result) {
    const Pairs *game = state;
    result->outcome = pairs_outcome(game);
    result->score = game->turns[SEAT_FIRST];
}

const GameRules pairs_rules = {
    .id = "pairs",
    .state_size = sizeof(Pairs),
    .start = start,
    .turn = turn,
    .apply = apply,
    .automatic_move = automatic_move,
    .random_move = random_move,
    .result = result,
};
