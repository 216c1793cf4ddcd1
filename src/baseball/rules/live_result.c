/* How a live game has ended. A win, a draw or a loss is given only where every other machine, from
 * whatever part of the game has reached it, has the same result or none. */
#include "live_parts.h"
#include "parts.h"

static bool has_resigned(const Baseball *game, Seat seat) {
    return game->batters[seat].resigned;
}

static bool was_closed_by(const Baseball *game, LiveMove kind) {
    return game->live.closed && game->live.last_move == kind;
}

/* The derby */

static bool awaits_call(const Baseball *game, Seat seat) {
    return game->live.question.length > 0 && game->live.asker == seat &&
           !game->live.keepers[SEAT_FIRST].has_revealed;
}

static bool is_done(const Baseball *game, Seat seat) {
    return !live_is_hunting(game, seat) && !awaits_call(game, seat);
}

static bool standings_are_final(const Baseball *game) {
    bool all_are_done = true;
    for (Seat seat = 0; seat < game->seat_count; seat++) {
        all_are_done = all_are_done && is_done(game, seat);
    }
    return all_are_done || game->live.keepers[SEAT_FIRST].has_revealed;
}

/* Someone who is still hunting when time is called loses only if they have made a guess, and
 * someone else has found it. */
static Outcome derby_outcome(const Baseball *game, Seat seat) {
    if (live_cheater(game) != SEAT_NOBODY || was_closed_by(game, LIVE_LOST)) {
        Seat loser = was_closed_by(game, LIVE_LOST) ? game->live.own : live_cheater(game);
        return seat == loser ? OUTCOME_LOSS : OUTCOME_NONE;
    }
    if (game->live.is_void || live_only_watches(game, seat)) {
        return OUTCOME_NONE;
    }
    if (live_rank(game, seat) == 1) {
        return standings_are_final(game) ? OUTCOME_WIN : OUTCOME_NONE;
    }
    bool is_beaten =
        standings_are_final(game) && game->live.finishers > 0 && game->batters[seat].clue_count > 0;
    return is_beaten || is_done(game, seat) ? OUTCOME_LOSS : OUTCOME_NONE;
}

bool live_has_raced(const Baseball *game, Seat seat) {
    return game->mode.hunters == HUNTERS_AT_ONCE && game->live.keepers[SEAT_FIRST].has_revealed &&
           !game->live.is_void && !live_only_watches(game, seat);
}

/* Versus */

static bool has_given_way(const Baseball *game, Seat seat) {
    return has_resigned(game, seat) || game->live.out_of_time == seat;
}

/* A guest who has not heard that its time is up may be claiming a walkover of its own. */
static bool has_unheard_timeout(const Baseball *game) {
    const Live *live = &game->live;
    Seat rival = seat_other(live->own);
    return live->out_of_time == rival && live->timekeeper == live->own &&
           !live->keepers[rival].has_revealed;
}

static Outcome ahead_by(Seat seat, int first, int second) {
    return seat_outcome(seat, seat_ahead(first, second));
}

/* A resignation that crossed the game's last call comes too late to count. */
static Outcome versus_outcome(const Baseball *game, Seat seat) {
    const Live *live = &game->live;
    if (live_cheater(game) != SEAT_NOBODY) {
        return ahead_by(seat, live->keepers[SEAT_FIRST].cheat == CHEAT_NONE,
                        live->keepers[SEAT_SECOND].cheat == CHEAT_NONE);
    }
    if (live_is_played_out(game)) {
        return ahead_by(seat, baseball_standing(game, SEAT_FIRST),
                        baseball_standing(game, SEAT_SECOND));
    }
    if (was_closed_by(game, LIVE_LOST)) {
        return seat_outcome(seat, seat_other(live->own));
    }
    if (has_unheard_timeout(game)) {
        return seat == live->own ? OUTCOME_WALKOVER : OUTCOME_NONE;
    }
    if (!live->is_void && has_given_way(game, SEAT_FIRST) != has_given_way(game, SEAT_SECOND)) {
        return has_given_way(game, seat) ? OUTCOME_LOSS : OUTCOME_WIN;
    }
    return was_closed_by(game, LIVE_CLAIM) && seat == live->own ? OUTCOME_WALKOVER : OUTCOME_NONE;
}

Outcome live_outcome(const Baseball *game, Seat seat) {
    return game->mode.hunters == HUNTERS_AT_ONCE ? derby_outcome(game, seat)
                                                 : versus_outcome(game, seat);
}

Seat live_winner(const Baseball *game) {
    for (Seat seat = 0; seat < game->seat_count; seat++) {
        if (live_outcome(game, seat) == OUTCOME_WIN) {
            return seat;
        }
    }
    return SEAT_NOBODY;
}

/* Ending it alone */

/* The answer to an inning's last guess may have been given, and have ended the game over there. */
static bool may_have_failed_to_win(const Baseball *game) {
    Seat own = game->live.own;
    return own == SEAT_SECOND && game->live.question.length > 0 &&
           (baseball_outs(game, own) + 1 == game->outs ||
            game->batters[SEAT_FIRST].clue_count >= LIVE_GUESS_LIMIT);
}

bool live_may_claim(const void *state) {
    const Baseball *game = state;
    Seat own = game->live.own;
    Seat rival = seat_other(own);
    return game->mode.hunters == HUNTERS_DUEL && !live_has_stopped(game) &&
           live_duty(game, rival) != DUTY_NONE && live_duty(game, own) == DUTY_NONE &&
           baseball_standing(game, rival) <= 0 && baseball_standing(game, own) >= 0 &&
           !may_have_failed_to_win(game);
}

/* Of two who resign unheard, only one can have had the turn, so only that one loses. */
bool live_is_settled(const void *state, bool is_up_to_date) {
    const Baseball *game = state;
    const Live *live = &game->live;
    if (game->mode.hunters == HUNTERS_AT_ONCE) {
        return is_up_to_date && (!has_resigned(game, live->own) || live->resignation_was_heard);
    }
    bool had_the_turn = live->keepers[SEAT_FIRST].has_sealed &&
                        live->keepers[SEAT_SECOND].has_sealed && live->question.length == 0 &&
                        live_next_guesser(game) == live->own;
    return live_is_played_out(game) || live_cheater(game) != SEAT_NOBODY ||
           has_resigned(game, seat_other(live->own)) || live->out_of_time != SEAT_NOBODY ||
           (has_resigned(game, live->own) && had_the_turn && is_up_to_date);
}
