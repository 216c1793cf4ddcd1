#include "live_parts.h"
#include "parts.h"

#include <string.h>

Refusal baseball_read_mode(const Setup *setup, Mode *mode) {
    static const char *const names[] = {
#define MODE(name, ...) #name,
#define ROOM_MODE MODE
#include "baseball/modes.def"
        NULL};
    static const Mode modes[] = {
#define MODE(name, keeper, hunters, has_innings, ...) {keeper, hunters, has_innings, 0},
#define ROOM_MODE(name, keeper, hunters, has_innings) {keeper, hunters, has_innings, 0},
#include "baseball/modes.def"
    };
    int index = 0;
    Refusal refusal = setup_read_choice(setup, "mode", names, &index);
    *mode = modes[index];
    mode->row = index;
    return refusal;
}

Refusal baseball_read_shape(const Setup *setup, Shape *shape) {
    *shape = SHAPE_CLASSIC;
    shape->repeats = setup_is(setup, "repeats", "on");
    shape->no_leading_zero = setup_is(setup, "no-leading-zero", "on");
    if (setup_has(setup, "range") &&
        refused(answer_range(setup_get(setup, "range"), &shape->low, &shape->high))) {
        return refuse(REASON_NOT_A_RANGE);
    }
    Refusal refusal =
        setup_read_number(setup, "digits", CODE_MIN_DIGITS, CODE_MAX_DIGITS, &shape->digits);
    return refused(refusal) ? refusal : shape_check(*shape);
}

Refusal baseball_read_outs(const Setup *setup, int *outs) {
    *outs = 0;
    return setup_is(setup, "outs", "") ? ACCEPTED
                                       : setup_read_number(setup, "outs", 1, MAX_OUTS, outs);
}

Phrase baseball_daily_name(Shape shape, int outs) {
    return phrase("%d %d-%d%s%s%s", shape.digits, shape.low, shape.high,
                  shape.repeats ? " repeats" : "",
                  shape_bars_leading_zero(shape) ? " no-leading-zero" : "",
                  outs > 0 ? phrase(" outs=%d", outs).text : "");
}

static Refusal start_mode(Baseball *game, const Setup *setup) {
    Mode mode = game->mode;
    game->calls_are_moves = mode.hunters == HUNTERS_COMPUTER;
    game->shares_hunt = game->calls_are_moves || mode.hunters == HUNTERS_IN_TURN;
    game->deals_secret = !game->calls_are_moves && !setup_is(setup, "opponent", "person");
    game->has_champion = mode.hunters == HUNTERS_DUEL && setup_is(setup, "opponent", "champion");
    game->leader =
        mode.hunters == HUNTERS_DUEL && setup_is(setup, "leader", "1") ? SEAT_SECOND : SEAT_FIRST;
    memcpy(game->rival, setup_get(setup, "rival"),
           strnlen(setup_get(setup, "rival"), RIVAL_KEY_SIZE - 1));
    if (mode.keeper == KEEPER_CALENDAR) {
        memcpy(game->day, setup_get(setup, "day"), strnlen(setup_get(setup, "day"), DAY_SIZE - 1));
    } else if (mode.keeper == KEEPER_DODGER) {
        game->batters[SEAT_FIRST].target = shape_code_at(game->shape, 0);
        game->batters[SEAT_FIRST].has_target = true;
    } else if (mode.hunters == HUNTERS_AT_ONCE ||
               (mode.keeper == KEEPER_RIVAL && setup_is(setup, "opponent", "friend"))) {
        return live_start(game, setup);
    }
    game->innings = mode.has_innings ? USUAL_INNINGS : 0;
    return mode.has_innings ? setup_read_number(setup, "innings", 1, MAX_INNINGS, &game->innings)
                            : ACCEPTED;
}

Refusal baseball_start(void *state, const Setup *setup, int seat_count) {
    Baseball *game = state;
    Refusal refusal = baseball_read_mode(setup, &game->mode);
    game->hard = setup_is(setup, "hard", "on");
    game->seat_count = seat_count;
    refusal = refused(refusal) ? refusal : baseball_read_shape(setup, &game->shape);
    refusal = refused(refusal) ? refusal : baseball_read_outs(setup, &game->outs);
    return refused(refusal) ? refusal : start_mode(game, setup);
}
