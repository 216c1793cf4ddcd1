/* What a position says: whose turn it is, and who has won. */
#include "yagu/rules/baseball.h"

const Clue *baseball_clues(const Baseball *game, Seat seat) {
    const Clue *clues = game->clues;
    for (Seat before = 0; before < seat; before++) {
        clues += game->batters[before].clue_count;
    }
    return clues;
}

bool baseball_has_solved(const Baseball *game, Seat seat) {
    size_t count = game->batters[seat].clue_count;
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

bool baseball_is_over(const Baseball *game) {
    const Batter *first = &game->batters[SEAT_FIRST];
    bool solved = baseball_has_solved(game, SEAT_FIRST) || baseball_has_solved(game, SEAT_SECOND);
    bool out_of_innings = game->innings > 0 && first->clue_count >= (size_t)game->innings;
    return first->resigned || game->batters[SEAT_SECOND].resigned || out_of_innings ||
           (solved && !is_mid_inning(game));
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
    return is_mid_inning(game) ? SEAT_SECOND : SEAT_FIRST;
}

Seat baseball_winner(const Baseball *game) {
    for (Seat seat = 0; seat < game->seat_count; seat++) {
        if (game->batters[seat].resigned) {
            return game->mode == MODE_VERSUS ? seat_other(seat) : SEAT_NOBODY;
        }
    }
    return seat_ahead(baseball_has_solved(game, SEAT_FIRST),
                      baseball_has_solved(game, SEAT_SECOND));
}

Outcome baseball_outcome(const Baseball *game, Seat seat) {
    Seat winner = baseball_winner(game);
    return winner == SEAT_NOBODY && !baseball_has_solved(game, seat) ? OUTCOME_LOSS
                                                                     : seat_outcome(seat, winner);
}
