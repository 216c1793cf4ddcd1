/* What a position says: whose turn it is, and who has won. */
#include "parts.h"

Seat baseball_hunter(const Baseball *game, Seat seat) {
    return game->shares_hunt ? SEAT_FIRST : seat;
}

const Batter *baseball_batter(const Baseball *game, Seat seat) {
    return &game->batters[baseball_hunter(game, seat)];
}

int baseball_outs(const Baseball *game, Seat seat) {
    return game->batters[out_taker(game, seat)].outs;
}

bool baseball_has_struck_out(const Baseball *game, Seat seat) {
    return game->outs > 0 && baseball_outs(game, seat) >= game->outs;
}

bool baseball_has_left(const Baseball *game, Seat seat) {
    return game->batters[seat].resigned ||
           (game->mode == MODE_PARTY && baseball_has_struck_out(game, seat));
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

const Clue *baseball_clues(const Baseball *game, Seat seat) {
    const Clue *clues = game->clues;
    for (Seat before = 0; before < baseball_hunter(game, seat); before++) {
        clues += game->batters[before].clue_count;
    }
    return clues;
}

bool baseball_has_solved(const Baseball *game, Seat seat) {
    size_t count = baseball_batter(game, seat)->clue_count;
    return count > 0 && baseball_clues(game, seat)[count - 1].hint.strikes == game->shape.digits;
}

bool baseball_wants_secret(const Baseball *game) {
    return game->mode == MODE_VERSUS &&
           !(game->batters[SEAT_FIRST].has_target && game->batters[SEAT_SECOND].has_target);
}

static bool is_mid_inning(const Baseball *game) {
    return game->mode == MODE_VERSUS &&
           game->batters[SEAT_FIRST].clue_count > game->batters[SEAT_SECOND].clue_count;
}

/* Above 0 for a hunt that has succeeded, and below for one that has failed. A party's hunt goes on
 * without those who strike out. */
static int standing(const Baseball *game, Seat seat) {
    return baseball_has_solved(game, seat) -
           (game->mode != MODE_PARTY && baseball_has_struck_out(game, seat));
}

bool baseball_is_over(const Baseball *game) {
    const Batter *first = &game->batters[SEAT_FIRST];
    bool decided = standing(game, SEAT_FIRST) != 0 || standing(game, SEAT_SECOND) != 0;
    bool out_of_innings = game->innings > 0 && first->clue_count >= (size_t)game->innings;
    bool given_up = baseball_seats_left(game) < min_int(game->seat_count, TWO_SEATS);
    return given_up || out_of_innings || (decided && !is_mid_inning(game));
}

Seat baseball_to_move(const Baseball *game) {
    if (baseball_is_over(game)) {
        return SEAT_NOBODY;
    }
    if (game->deals_secret && !game->batters[SEAT_FIRST].has_target) {
        return SEAT_DEALER;
    }
    if (baseball_wants_secret(game)) { /* a seat's secret is the other's target */
        return game->batters[SEAT_SECOND].has_target ? SEAT_SECOND : SEAT_FIRST;
    }
    if (game->mode == MODE_PARTY) {
        return baseball_guesser(game, game->batters[SEAT_FIRST].clue_count);
    }
    if (game->shares_hunt) {
        return game->batters[SEAT_FIRST].pending.length > 0 ? SEAT_FIRST : SEAT_SECOND;
    }
    return is_mid_inning(game) ? SEAT_SECOND : SEAT_FIRST;
}

Seat baseball_winner(const Baseball *game) {
    if (baseball_seats_left(game) < min_int(game->seat_count, TWO_SEATS)) {
        Seat seat = SEAT_FIRST;
        while (seat < game->seat_count && baseball_has_left(game, seat)) {
            seat++;
        }
        return seat < game->seat_count ? seat : SEAT_NOBODY;
    }
    if (game->mode == MODE_VERSUS) {
        return seat_ahead(standing(game, SEAT_FIRST), standing(game, SEAT_SECOND));
    }
    if (game->mode == MODE_REVERSE && baseball_has_struck_out(game, SEAT_SECOND)) {
        return SEAT_FIRST;
    }
    if (game->shares_hunt) { /* whoever gave the hints shares in finding the number */
        Seat finder = game->mode == MODE_PARTY ? game->last_guesser : SEAT_FIRST;
        return baseball_has_solved(game, SEAT_FIRST) ? finder : SEAT_NOBODY;
    }
    return baseball_has_solved(game, SEAT_FIRST) ? SEAT_FIRST : SEAT_NOBODY;
}

Outcome baseball_outcome(const Baseball *game, Seat seat) {
    Seat winner = baseball_winner(game);
    return winner == SEAT_NOBODY && game->mode != MODE_VERSUS ? OUTCOME_LOSS
                                                              : seat_outcome(seat, winner);
}
