#include "yagu/rules/rps.h"

#include <string.h>

static const char *const hand_moves[] = {"scissors", "rock", "paper", NULL};

const char *hand_move(Hand hand) {
    return hand_moves[hand];
}

Seat throw_winner(const Throw *throw) {
    int step =
        wrap_int((int) throw->hands[SEAT_FIRST] - (int) throw->hands[SEAT_SECOND], HAND_COUNT);
    return step == 0 ? SEAT_NEITHER : step == 1 ? SEAT_FIRST : SEAT_SECOND;
}

/* An even number of rounds can end level. */
bool rps_is_over(const Rps *game) {
    int first = game->table.points[SEAT_FIRST];
    int second = game->table.points[SEAT_SECOND];
    return 2 * max_int(first, second) > game->best_of || first + second == game->best_of;
}

Outcome rps_outcome(const Rps *game) {
    const int *points = game->table.points;
    return seat_outcome(SEAT_FIRST, seat_ahead(points[SEAT_FIRST], points[SEAT_SECOND]));
}

static Refusal start(void *state, const Setup *setup) {
    static const char *const modes[] = {[RPS_PLAIN] = "plain", [RPS_MUKJJIPPA] = "mukjjippa", NULL};
    Rps *game = state;
    int mode = RPS_PLAIN;
    game->best_of = 3;
    Refusal refusal = setup_read_choice(setup, "mode", modes, &mode);
    if (!refused(refusal)) {
        refusal = setup_read_number(setup, "best-of", 1, RPS_MOST_ROUNDS, &game->best_of);
    }
    game->table.mode = (RpsMode)mode;
    game->table.attacker = SEAT_NEITHER;
    return refused(refusal) ? refusal : level_read(setup, &game->level);
}

static Turn turn(const void *state) {
    const Rps *game = state;
    return rps_is_over(game) ? TURN_OVER : game->is_holding ? TURN_COMPUTER : TURN_PERSON;
}

static void settle(RpsTable *table, Hand first, Hand second) {
    Throw throw = {{first, second}, table->attacker, SEAT_NEITHER};
    Seat winner = throw_winner(&throw);
    if (table->mode == RPS_PLAIN) {
        throw.scorer = winner;
    } else {
        throw.scorer = winner == SEAT_NEITHER ? table->attacker : SEAT_NEITHER;
        table->attacker = winner;
    }
    if (throw.scorer != SEAT_NEITHER) {
        table->points[throw.scorer]++;
    }
    memmove(&table->throws[1], &table->throws[0], sizeof table->throws - sizeof throw);
    table->throws[0] = throw;
    table->throw_count++;
}

static Refusal apply(void *state, const char *move) {
    Rps *game = state;
    int hand = 0;
    Refusal refusal = answer_choice(move, hand_moves, &hand);
    if (refused(refusal)) {
        return refusal;
    }
    if (game->is_holding) {
        settle(&game->table, game->held, (Hand)hand);
    } else {
        game->held = (Hand)hand;
    }
    game->is_holding = !game->is_holding;
    return ACCEPTED;
}

static Phrase automatic_move(const void *state, Random *random) {
    const Rps *game = state;
    return phrase("%s", hand_move(rps_choose(&game->table, SEAT_SECOND, game->level, random)));
}

static Phrase random_move(const void *state, Random *random) {
    (void)state;
    return phrase("%s", hand_move((Hand)random_between(random, 0, HAND_COUNT - 1)));
}

static void result(const void *state, Result *result) {
    const Rps *game = state;
    result->outcome = rps_outcome(game);
    result->score = game->table.points[SEAT_FIRST];
}

const GameRules rps_rules = {
    .id = "rps",
    .state_size = sizeof(Rps),
    .start = start,
    .turn = turn,
    .apply = apply,
    .automatic_move = automatic_move,
    .random_move = random_move,
    .result = result,
};
