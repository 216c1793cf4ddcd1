#include "rules.h"

#include <string.h>

static const char *const hand_moves[] = {"scissors", "rock", "paper", NULL};

const char *hand_move(Hand hand) {
    return hand_moves[hand];
}

/* An even number of rounds can end level. */
bool rps_is_over(const Rps *game) {
    int first = game->points[SEAT_FIRST];
    int second = game->points[SEAT_SECOND];
    return 2 * max_int(first, second) > game->best_of || first + second == game->best_of;
}

Seat rps_leader(const Rps *game) {
    return seat_ahead(game->points[SEAT_FIRST], game->points[SEAT_SECOND]);
}

static Refusal start(void *state, const Setup *setup, int seat_count) {
    (void)seat_count;
    static const char *const modes[] = {[RPS_PLAIN] = "plain", [RPS_MUKJJIPPA] = "mukjjippa", NULL};
    Rps *game = state;
    int mode = RPS_PLAIN;
    game->best_of = 3;
    Refusal refusal = setup_read_choice(setup, "mode", modes, &mode);
    if (!refused(refusal)) {
        refusal = setup_read_number(setup, "best-of", 1, RPS_MOST_ROUNDS, &game->best_of);
    }
    game->mode = (RpsMode)mode;
    game->attacker = SEAT_NOBODY;
    return refusal;
}

static Seat to_move(const void *state) {
    const Rps *game = state;
    return rps_is_over(game) ? SEAT_NOBODY : game->is_holding ? SEAT_SECOND : SEAT_FIRST;
}

static void settle(Rps *game, Hand first, Hand second) {
    Throw throw = {{first, second}, game->attacker, SEAT_NOBODY};
    Seat winner = throw_winner(&throw);
    if (game->mode == RPS_PLAIN) {
        throw.scorer = winner;
    } else {
        throw.scorer = winner == SEAT_NOBODY ? game->attacker : SEAT_NOBODY;
        game->attacker = winner;
    }
    if (throw.scorer != SEAT_NOBODY) {
        game->points[throw.scorer]++;
    }
    memmove(&game->throws[1], &game->throws[0], sizeof game->throws - sizeof throw);
    game->throws[0] = throw;
    game->throw_count++;
}

static Refusal apply(void *state, Seat seat, const char *move) {
    Rps *game = state;
    int hand = 0;
    Refusal refusal = answer_choice(move, hand_moves, &hand);
    if (refused(refusal)) {
        return refusal;
    }
    if (seat == SEAT_SECOND) {
        settle(game, game->held, (Hand)hand);
    } else {
        game->held = (Hand)hand;
    }
    game->is_holding = !game->is_holding;
    return ACCEPTED;
}

static void observe(void *state, Seat seat) {
    Rps *game = state;
    game->held = seat == SEAT_FIRST ? game->held : HAND_ROCK;
}

static Phrase choose_move(const void *state, Seat seat, Level level, Random *random) {
    const Rps *game = state;
    return phrase("%s", hand_move(rps_choose(game, seat, level, random)));
}

static Result result(const void *state, Seat seat) {
    const Rps *game = state;
    return (Result){seat_outcome(seat, rps_leader(game)), .score = game->points[seat]};
}

const GameRules rps_rules = {
    .id = "rps",
    .state_size = sizeof(Rps),
    .start = start,
    .to_move = to_move,
    .apply = apply,
    .choose_move = choose_move,
    .result = result,
    .observe = observe,
};
