/* What a position says: whose turn it is, and who has won. */
#include "live_parts.h"
#include "parts.h"

bool baseball_has_left(const Baseball *game, Seat seat) {
    return game->batters[seat].resigned ||
           (game->mode.hunters == HUNTERS_IN_TURN && baseball_has_struck_out(game, seat));
}

static bool had_left(const Baseball *game, Seat seat, size_t index) {
    return baseball_has_left(game, seat) && game->batters[seat].left_at <= index;
}

/* One seat is always left, since the game ends there. */
Seat baseball_guesser(const Baseball *game, size_t index) {
    Seat seat = (Seat)(game->seat_count - 1);
    for (size_t guess = 0; guess <= index; guess++) {
        do {
            seat = seat_after(seat, game->seat_count);
        } while (had_left(game, seat, guess));
    }
    return seat;
}

int baseball_seats_left(const Baseball *game) {
    int left = 0;
    for (Seat seat = 0; seat < game->seat_count; seat++) {
        left += !baseball_has_left(game, seat);
    }
    return left;
}

bool baseball_wants_secret(const Baseball *game) {
    if (game->live.on) {
        return live_duty(game, game->live.own) == DUTY_SECRET;
    }
    return game->mode.hunters == HUNTERS_DUEL &&
           !(game->batters[SEAT_FIRST].has_target && game->batters[SEAT_SECOND].has_target);
}

static bool is_mid_inning(const Baseball *game) {
    return game->mode.hunters == HUNTERS_DUEL &&
           game->batters[game->leader].clue_count >
               game->batters[seat_other(game->leader)].clue_count;
}

bool baseball_is_over(const Baseball *game) {
    if (game->live.on) {
        return live_is_over(game);
    }
    const Batter *first = &game->batters[SEAT_FIRST];
    bool decided =
        baseball_standing(game, SEAT_FIRST) != 0 || baseball_standing(game, SEAT_SECOND) != 0;
    bool out_of_innings = game->innings > 0 && first->clue_count >= (size_t)game->innings;
    bool given_up = baseball_seats_left(game) < min_int(game->seat_count, TWO_SEATS);
    return given_up || out_of_innings || (decided && !is_mid_inning(game));
}

Seat baseball_to_move(const Baseball *game) {
    if (baseball_is_over(game)) {
        return SEAT_NOBODY;
    }
    if (game->live.on) {
        return SEAT_ANYONE;
    }
    if (game->deals_secret && !game->batters[SEAT_FIRST].has_target) {
        return SEAT_DEALER;
    }
    if (baseball_wants_secret(game)) { /* a seat's secret is the other's target */
        return game->batters[SEAT_SECOND].has_target ? SEAT_SECOND : SEAT_FIRST;
    }
    if (game->mode.hunters == HUNTERS_IN_TURN) {
        return baseball_guesser(game, game->batters[SEAT_FIRST].clue_count);
    }
    if (game->shares_hunt) {
        return game->batters[SEAT_FIRST].pending.length > 0 ? SEAT_FIRST : SEAT_SECOND;
    }
    return is_mid_inning(game) ? seat_other(game->leader) : game->leader;
}

Seat baseball_winner(const Baseball *game) {
    if (game->live.on) {
        return live_winner(game);
    }
    if (baseball_seats_left(game) < min_int(game->seat_count, TWO_SEATS)) {
        Seat seat = SEAT_FIRST;
        while (seat < game->seat_count && baseball_has_left(game, seat)) {
            seat++;
        }
        return seat < game->seat_count ? seat : SEAT_NOBODY;
    }
    if (game->mode.hunters == HUNTERS_DUEL) {
        return seat_ahead(baseball_standing(game, SEAT_FIRST),
                          baseball_standing(game, SEAT_SECOND));
    }
    if (game->mode.keeper == KEEPER_PLAYER && baseball_has_struck_out(game, SEAT_SECOND)) {
        return SEAT_FIRST;
    }
    if (game->shares_hunt) { /* whoever gave the calls shares in finding the number */
        Seat finder = game->mode.hunters == HUNTERS_IN_TURN ? game->last_guesser : SEAT_FIRST;
        return baseball_has_solved(game, SEAT_FIRST) ? finder : SEAT_NOBODY;
    }
    return baseball_has_solved(game, SEAT_FIRST) ? SEAT_FIRST : SEAT_NOBODY;
}

Outcome baseball_outcome(const Baseball *game, Seat seat) {
    if (game->live.on) {
        return live_outcome(game, seat);
    }
    Seat winner = baseball_winner(game);
    return winner == SEAT_NOBODY && game->mode.hunters != HUNTERS_DUEL ? OUTCOME_LOSS
                                                                       : seat_outcome(seat, winner);
}
