#include "live_parts.h"
#include "parts.h"

#include <string.h>

static Refusal apply_guess(Baseball *game, Seat seat, Code guess) {
    Refusal refusal = baseball_check_guess(game, seat, guess);
    if (refused(refusal)) {
        return refusal;
    }
    Batter *batter = &game->batters[baseball_hunter(game, seat)];
    game->last_guesser = seat;
    if (game->calls_are_moves) {
        batter->pending = guess;
        return ACCEPTED;
    }
    if (game->mode.keeper == KEEPER_DODGER) {
        batter->target =
            curveball_dodge(&game->pool, game->shape, game->clues, batter->clue_count, guess);
    }
    baseball_add_clue(game, seat, (Clue){guess, code_score(batter->target, guess)});
    return ACCEPTED;
}

static Refusal apply_secret(Baseball *game, Seat seat, Code secret) {
    Batter *hunter = &game->batters[seat == SEAT_DEALER ? SEAT_FIRST : seat_other(seat)];
    hunter->target = secret;
    hunter->has_target = true;
    return ACCEPTED;
}

static Refusal apply_code(Baseball *game, Seat seat, Action action, const char *move) {
    Code code;
    Refusal refusal = code_parse(game->shape, move, &code);
    if (refused(refusal)) {
        return refusal;
    }
    return (action == ACTION_SECRET ? apply_secret : apply_guess)(game, seat, code);
}

static bool awaits_call(const Baseball *game) {
    return baseball_batter(game, game->last_guesser)->pending.length > 0;
}

Action baseball_action_of(const Baseball *game, const char *move) {
    if (baseball_to_move(game) == SEAT_DEALER || baseball_wants_secret(game)) {
        return ACTION_SECRET;
    }
    return note_is_move(move)                                      ? ACTION_NOTE
           : strcmp(move, "assist") == 0                           ? ACTION_ASSIST
           : strcmp(move, "hint") == 0 || strcmp(move, "why") == 0 ? ACTION_HINT
           : strcmp(move, "resign") == 0                           ? ACTION_RESIGN
           : !awaits_call(game)                                    ? ACTION_GUESS
           : strcmp(move, "undo") == 0                             ? ACTION_UNDO
                                                                   : ACTION_ANSWER;
}

static Refusal apply_action(Baseball *game, Seat seat, Action action, const char *move) {
    switch (action) {
    case ACTION_NOTE:
        return baseball_apply_note(game, seat, move);
    case ACTION_ASSIST:
    case ACTION_HINT:
        if (game->rival[0] != '\0') {
            return refuse_value(REASON_NOT_NOW, COACH_IS_OFF_IN_SEASON);
        }
        game->assisted = true;
        return ACCEPTED;
    case ACTION_RESIGN:
        game->batters[seat].resigned = true;
        game->batters[seat].left_at = baseball_batter(game, seat)->clue_count;
        return ACCEPTED;
    case ACTION_ANSWER:
        return baseball_apply_answer(game, seat, move);
    case ACTION_UNDO:
        return baseball_apply_undo(game, seat);
    default:
        return apply_code(game, seat, action, move);
    }
}

Refusal baseball_apply(void *state, Seat seat, const char *move) {
    Baseball *game = state;
    if (game->live.on) {
        return live_apply(game, seat, move);
    }
    Action action = baseball_action_of(game, move);
    bool may_move =
        action >= ACTION_NOTE ? !baseball_has_left(game, seat) : seat == baseball_to_move(game);
    Refusal refusal = may_move ? apply_action(game, seat, action, move) : refuse(REASON_NOT_NOW);
    if (!refused(refusal)) {
        game->last_action = action;
        game->whys = strcmp(move, "why") == 0 ? game->whys + 1 : 0;
        game->last_mover = seat;
    }
    return refusal;
}
