#include "rules.h"

#include "arcade/shuffle.h"

bool pairs_is_over(const Pairs *game) {
    int found = 0;
    for (Seat seat = 0; seat < game->seat_count; seat++) {
        found += game->found[seat];
    }
    return found == PAIRS_FACES;
}

Outcome pairs_outcome(const Pairs *game, Seat seat) {
    int best_of_others = -1;
    for (Seat other = 0; other < game->seat_count; other++) {
        best_of_others = max_int(best_of_others, other != seat ? game->found[other] : -1);
    }
    return seat_outcome(SEAT_FIRST, seat_ahead(game->found[seat], best_of_others));
}

static Refusal start(void *state, const Setup *setup, int seat_count) {
    (void)setup;
    Pairs *game = state;
    game->seat_count = seat_count;
    game->open = game->latest = PAIRS_NONE;
    return ACCEPTED;
}

static Seat to_move(const void *state) {
    const Pairs *game = state;
    return !game->dealt ? SEAT_DEALER : pairs_is_over(game) ? SEAT_NOBODY : game->seat;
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

static void finish_turn(Pairs *game) {
    game->turns[game->seat]++;
    if (game->faces[game->open] == game->faces[game->latest]) {
        game->taken[game->open] = game->taken[game->latest] = true;
        game->found[game->seat]++;
    } else {
        game->seat = seat_after(game->seat, game->seat_count);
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
        game->open = place;
        game->turn_start[game->seat] = game->flips;
    } else {
        finish_turn(game);
    }
    return ACCEPTED;
}

static Refusal apply(void *state, Seat seat, const char *move) {
    Pairs *game = state;
    if (seat == SEAT_DEALER) {
        return apply_deal(game, move);
    }
    int number = 0;
    Refusal refusal = answer_number(move, 1, PAIRS_CARDS, &number);
    return refused(refusal) ? refusal : turn_card(game, number - 1);
}

/* A card that has once been turned may be remembered. */
static void observe(void *state, Seat seat) {
    (void)seat;
    Pairs *game = state;
    for (int place = 0; place < PAIRS_CARDS; place++) {
        game->faces[place] = game->turned_at[place] > 0 ? game->faces[place] : PAIRS_NONE;
    }
}

/* The computer */

static bool can_turn(const Pairs *game, int place) {
    return !game->taken[place] && place != game->open;
}

static bool remembers(const Pairs *game, Level level, int place) {
    return game->turned_at[place] >
           (level == LEVEL_EASY ? max_int(0, game->flips - PAIRS_EASY_MEMORY) : 0);
}

/* Takes a pair that it knows of; otherwise tries a card that it does not know. */
static Phrase choose_move(const void *state, Seat seat, Level level, Random *random) {
    (void)seat;
    const Pairs *game = state;
    bool unknown[PAIRS_CARDS];
    for (int place = 0; place < PAIRS_CARDS; place++) {
        bool wants_twin =
            remembers(game, level, place) && (game->open == PAIRS_NONE || game->open == place);
        for (int twin = 0; twin < PAIRS_CARDS && wants_twin; twin++) {
            if (twin != place && can_turn(game, twin) && remembers(game, level, twin) &&
                game->faces[twin] == game->faces[place]) {
                return phrase("%d", twin + 1);
            }
        }
        unknown[place] = can_turn(game, place) && !remembers(game, level, place);
    }
    return phrase("%d", shuffle_pick(random, unknown, PAIRS_CARDS) + 1);
}

static Phrase chance_move(const void *state, Random *random) {
    (void)state;
    return shuffle_move(random, PAIRS_CARDS);
}

static Result result(const void *state, Seat seat) {
    const Pairs *game = state;
    return (Result){pairs_outcome(game, seat), .score = game->turns[seat]};
}

const GameRules pairs_rules = {
    .id = "pairs",
    .state_size = sizeof(Pairs),
    .start = start,
    .to_move = to_move,
    .apply = apply,
    .choose_move = choose_move,
    .result = result,
    .chance_move = chance_move,
    .observe = observe,
};
