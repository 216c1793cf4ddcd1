/* Number baseball's answers to a room. */
#include "live_parts.h"

#include <string.h>

static Due due(const void *state, Seat seat) {
    switch (live_duty(state, seat)) {
    case DUTY_NONE:
        return DUE_NOBODY;
    case DUTY_POSE:
    case DUTY_SECRET:
        return ((const Baseball *)state)->mode.hunters == HUNTERS_AT_ONCE ? DUE_CHANCE : DUE_PERSON;
    case DUTY_GUESS:
        return DUE_PERSON;
    default:
        return DUE_PROGRAM;
    }
}

static Phrase owed_move(const void *state) {
    const Baseball *game = state;
    return live_duty(game, game->live.own) == DUTY_ANSWER
               ? phrase("%s %s", live_word(LIVE_ANSWER),
                        live_call_on(game, game->live.question).text)
               : live_reveal_move(game);
}

static bool is_resignation(const char *move) {
    return strcmp(move, live_word(LIVE_RESIGN)) == 0;
}

static bool is_aside(const char *move) {
    return live_move_kind(move) == LIVE_NOTE || is_resignation(move);
}

/* A derby's host notes the time of each guess, its own too. Its clock starts again if it has lost
 * the game and been given it back, which must not let a later guess pass for an earlier one. */
static Phrase stamp_heard(const void *state, const char *told, Stamp stamp) {
    const Baseball *game = state;
    for (Seat seat = 0; seat < game->seat_count; seat++) {
        stamp.seconds = max_int(stamp.seconds, game->live.runners[seat].seconds);
    }
    return live_hosts_derby(state) && !is_resignation(told)
               ? phrase("%s %d %s", live_word(LIVE_TIMED), stamp.seconds, told)
               : phrase("%s", told);
}

static Refusal stamp_own(const void *state, const char *move, Stamp stamp, Phrase *logged) {
    const Baseball *game = state;
    Seat own = game->live.own;
    if (is_aside(move)) {
        bool is_through = live_has_stopped(game) ||
                          (game->mode.hunters == HUNTERS_AT_ONCE && !live_is_hunting(game, own));
        *logged = phrase("%s", move);
        return is_resignation(move) && is_through ? refuse(REASON_NOT_NOW) : ACCEPTED;
    }
    if (live_duty(game, own) == DUTY_POSE && live_move_kind(move) == LIVE_POSE) {
        *logged = phrase("%s", move);
        return ACCEPTED;
    }
    Code code = {0};
    Refusal refusal = code_parse(game->shape, move, &code);
    Duty duty = live_duty(game, own);
    *logged = duty == DUTY_SECRET
                  ? phrase("%s %s %s", live_word(LIVE_KEEP), code_text(code).text, stamp.salt.text)
                  : stamp_heard(game, code_text(code).text, stamp);
    return refused(refusal) || duty == DUTY_SECRET || duty == DUTY_GUESS ? refusal
                                                                         : refuse(REASON_NOT_NOW);
}

static bool has_resigned(const void *state, Seat seat) {
    return ((const Baseball *)state)->batters[seat].resigned;
}

static bool only_watches(const void *state, Seat seat) {
    return live_only_watches(state, seat);
}

static Seat on_the_clock(const void *state) {
    const Baseball *game = state;
    if (game->mode.hunters == HUNTERS_AT_ONCE) {
        return live_has_stopped(game) ? SEAT_NOBODY : SEAT_ANYONE;
    }
    return live_duty(game, live_next_guesser(game)) == DUTY_GUESS ? live_next_guesser(game)
                                                                  : SEAT_NOBODY;
}

static Phrase call_time(const void *state) {
    return live_hosts_derby(state) ? live_reveal_move(state) : phrase("%s", live_word(LIVE_TIME));
}

const LiveRules live_rules = {
    .due = due,
    .owed_move = owed_move,
    .is_aside = is_aside,
    .stamp_own = stamp_own,
    .is_told = live_is_told,
    .as_told = live_as_told,
    .recover = live_recover,
    .stamp_heard = stamp_heard,
    .comes_from = live_comes_from,
    .as_heard = live_as_heard,
    .has_resigned = has_resigned,
    .only_watches = only_watches,
    .on_the_clock = on_the_clock,
    .call_time = call_time,
    .may_claim = live_may_claim,
    .is_settled = live_is_settled,
};
