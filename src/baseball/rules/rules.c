#include "live_parts.h"
#include "parts.h"

#include <string.h>

static Seat to_move(const void *state) {
    return baseball_to_move(state);
}

/* A seat sees the secret that it keeps, and only its own notes. An onlooker at a shared keyboard
 * sees no secret, but the notes of whoever is typing. */
static void observe(void *state, Seat seat) {
    Baseball *game = state;
    memset(&game->pool, 0, sizeof game->pool);
    if (game->live.on) {
        live_observe(game, seat);
        return;
    }
    for (Seat hunter = 0; hunter < game->seat_count && !baseball_is_over(game); hunter++) {
        Batter *batter = &game->batters[hunter];
        if (game->mode.hunters != HUNTERS_DUEL || seat != seat_other(hunter)) {
            batter->target = (Code){0};
        }
        if (seat != SEAT_NOBODY && baseball_hunter(game, seat) != hunter) {
            batter->notes = (Notes){0};
        }
    }
}

/* Any number that still fits, or the call that it would give. The solver makes the computer's real
 * guesses. */
static Phrase choose_move(const void *state, Seat seat, Level level, Random *random) {
    (void)level;
    const Baseball *game = state;
    const Batter *batter = baseball_batter(game, seat);
    const Clue *clues = baseball_clues(game, seat);
    size_t count = shape_code_count(game->shape);
    size_t index = (size_t)random_between(random, 0, (int)count - 1);
    while (!code_fits(shape_code_at(game->shape, index), clues, batter->clue_count)) {
        index = (index + 1) % count;
    }
    Code code = shape_code_at(game->shape, index);
    return batter->pending.length > 0
               ? baseball_answer_move((Clue){batter->pending, code_score(code, batter->pending)})
               : phrase("%s", code_text(code).text);
}

static Phrase chance_move(const void *state, Random *random) {
    const Baseball *game = state;
    Shape shape = game->shape;
    Phrase day = phrase("daily %s %s", game->day, baseball_daily_name(shape, game->outs).text);
    Random of_the_day = {.state = random_seed_from_text(day.text), .script = random->script};
    Code secret =
        shape_draw_code(shape, game->mode.keeper == KEEPER_CALENDAR ? &of_the_day : random);
    return phrase("%s", code_text(secret).text);
}

static Result result(const void *state, Seat seat) {
    const Baseball *game = state;
    const Batter *batter = baseball_batter(game, seat);
    Result result = {baseball_outcome(game, seat), (int)batter->clue_count,
                     .assisted = game->assisted};
    result.has_raced = game->live.on && live_has_raced(game, seat);
    result.place = result.has_raced ? live_rank(game, seat) : 0;
    memcpy(result.secret, code_text(batter->target).text, sizeof(CodeText));
    if (batter->clue_count > 0) {
        memcpy(result.opening, code_text(baseball_clues(game, seat)->guess).text, sizeof(CodeText));
    }
    return result;
}

static DrawRange draw_range(const void *state) {
    const Baseball *game = state;
    return (DrawRange){game->shape.low, game->shape.high};
}

const GameRules baseball_rules = {
    .id = "baseball",
    .state_size = sizeof(Baseball),
    .start = baseball_start,
    .to_move = to_move,
    .apply = baseball_apply,
    .choose_move = choose_move,
    .result = result,
    .chance_move = chance_move,
    .observe = observe,
    .draw_range = draw_range,
    .size_per_move = sizeof(Clue),
    .takes_moves_out_of_turn = true,
    .live = &live_rules,
};
