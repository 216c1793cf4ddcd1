/* What a live position says: who owes what, and how a derby stands. */
#include "live_parts.h"
#include "parts.h"

static bool is_derby(const Baseball *game) {
    return game->mode.hunters == HUNTERS_AT_ONCE;
}

static size_t guesses(const Baseball *game, Seat seat) {
    return game->batters[seat].clue_count;
}

Refusal live_start(Baseball *game, const Setup *setup) {
    int own = SEAT_FIRST;
    Refusal refusal = setup_read_number(setup, "seat", 0, game->seat_count - 1, &own);
    int timekeeper = SEAT_NOBODY;
    setup_read_number(setup, "timekeeper", SEAT_FIRST, SEAT_SECOND, &timekeeper);
    if (is_derby(game) && !refused(refusal)) {
        refusal = setup_read_number(setup, "innings", 1, MAX_INNINGS, &game->innings);
    }
    game->live.on = true;
    game->live.is_late = setup_is(setup, "late", "on");
    game->live.host_watches = is_derby(game) && setup_is(setup, "watch", "on");
    game->live.timekeeper = (Seat)timekeeper;
    game->live.out_of_time = SEAT_NOBODY;
    game->live.own = (Seat)own;
    game->deals_secret = false;
    bool seats_fit = game->seat_count >= TWO_SEATS &&
                     game->seat_count <= (is_derby(game) ? (int)LIVE_SEATS : (int)TWO_SEATS);
    return !seats_fit ? refuse(REASON_UNKNOWN_CHOICE)
           : live_is_puzzle(game) && shape_code_count(game->shape) < 2
               ? refuse(REASON_NOTHING_TO_FIND)
               : refusal;
}

bool live_hosts_derby(const Baseball *game) {
    return is_derby(game) && game->live.own == SEAT_FIRST;
}

bool live_keeps_secret(const Baseball *game, Seat seat) {
    return seat == SEAT_FIRST || !is_derby(game);
}

Seat live_hunter_of(const Baseball *game, Seat keeper) {
    return is_derby(game) ? game->live.own : seat_other(keeper);
}

Code live_kept_secret(const Baseball *game) {
    return game->batters[live_hunter_of(game, game->live.own)].target;
}

Seat live_next_guesser(const Baseball *game) {
    return guesses(game, SEAT_FIRST) > guesses(game, SEAT_SECOND) ? SEAT_SECOND : SEAT_FIRST;
}

bool live_is_puzzle(const Baseball *game) {
    return game->mode.keeper == KEEPER_POSER;
}

bool live_only_watches(const Baseball *game, Seat seat) {
    return (seat == SEAT_FIRST && game->live.host_watches) ||
           (seat == game->live.own && game->live.is_late);
}

bool live_is_hunting(const Baseball *game, Seat seat) {
    return !game->batters[seat].resigned && baseball_standing(game, seat) == 0 &&
           (int)guesses(game, seat) < (game->innings > 0 ? game->innings : LIVE_GUESS_LIMIT) &&
           !live_only_watches(game, seat);
}

Seat live_cheater(const Baseball *game) {
    const Keeper *keepers = game->live.keepers;
    return keepers[SEAT_FIRST].cheat != CHEAT_NONE    ? SEAT_FIRST
           : keepers[SEAT_SECOND].cheat != CHEAT_NONE ? SEAT_SECOND
                                                      : SEAT_NOBODY;
}

bool live_is_played_out(const Baseball *game) {
    return live_next_guesser(game) == SEAT_FIRST &&
           (baseball_standing(game, SEAT_FIRST) != 0 || baseball_standing(game, SEAT_SECOND) != 0 ||
            guesses(game, SEAT_FIRST) >= LIVE_GUESS_LIMIT);
}

bool live_is_over(const Baseball *game) {
    const Keeper *keepers = game->live.keepers;
    return game->live.closed || (keepers[SEAT_FIRST].has_revealed &&
                                 (is_derby(game) || keepers[SEAT_SECOND].has_revealed));
}

bool live_has_stopped(const Baseball *game) {
    if (live_is_over(game) || game->live.is_void) {
        return true;
    }
    if (!is_derby(game)) {
        return live_is_played_out(game) || live_cheater(game) != SEAT_NOBODY ||
               game->batters[SEAT_FIRST].resigned || game->batters[SEAT_SECOND].resigned ||
               game->live.out_of_time != SEAT_NOBODY;
    }
    for (Seat seat = 0; seat < game->seat_count; seat++) {
        if (live_is_hunting(game, seat)) {
            return false;
        }
    }
    return true;
}

Duty live_duty(const Baseball *game, Seat seat) {
    const Live *live = &game->live;
    bool keeps = live_keeps_secret(game, seat);
    if (live_has_stopped(game)) {
        return keeps && !live_is_over(game) && !live->keepers[seat].has_revealed ? DUTY_REVEAL
                                                                                 : DUTY_NONE;
    }
    if (keeps && !live->keepers[seat].has_sealed) {
        return live_is_puzzle(game) && live->posed_count == 0 ? DUTY_POSE : DUTY_SECRET;
    }
    if (live->question.length > 0) {
        return keeps && seat != live->asker ? DUTY_ANSWER : DUTY_NONE;
    }
    bool may_guess = is_derby(game)
                         ? live_is_hunting(game, seat)
                         : live->keepers[SEAT_SECOND].has_sealed && live_next_guesser(game) == seat;
    return may_guess && live->keepers[SEAT_FIRST].has_sealed ? DUTY_GUESS : DUTY_NONE;
}

/* The derby's order */

static int nearness(const Baseball *game, Seat seat) {
    if (!live_is_hunting(game, seat) || guesses(game, seat) == 0) {
        return live_is_hunting(game, seat) ? -1 : -2;
    }
    Call call = baseball_clues(game, seat)[guesses(game, seat) - 1].call;
    return (call.strikes + call.balls) * DIGIT_COUNT + call.strikes;
}

int live_seconds(const Baseball *game, Seat seat) {
    int wrong =
        live_is_puzzle(game) ? (int)guesses(game, seat) - baseball_has_solved(game, seat) : 0;
    return game->live.runners[seat].seconds + wrong * WRONG_ANSWER_SECONDS;
}

size_t live_broken_clue(const Baseball *game, Seat seat) {
    const Live *live = &game->live;
    return guesses(game, seat) == 0
               ? live->posed_count
               : code_first_clash(baseball_clues(game, seat)[guesses(game, seat) - 1].guess,
                                  live->posed, live->posed_count);
}

static int cost(const Baseball *game, Seat seat) {
    return live_is_puzzle(game) ? live_seconds(game, seat) : (int)guesses(game, seat);
}

static bool is_ahead(const Baseball *game, Seat a, Seat b) {
    const Runner *runners = game->live.runners;
    if (baseball_has_solved(game, a) != baseball_has_solved(game, b)) {
        return baseball_has_solved(game, a);
    }
    if (!baseball_has_solved(game, a)) {
        return nearness(game, a) > nearness(game, b);
    }
    return cost(game, a) != cost(game, b) ? cost(game, a) < cost(game, b)
                                          : runners[a].place_in_time < runners[b].place_in_time;
}

int live_rank(const Baseball *game, Seat seat) {
    int rank = baseball_has_solved(game, seat);
    for (Seat other = 0; other < game->seat_count && rank > 0; other++) {
        rank += is_ahead(game, other, seat);
    }
    return rank;
}

int live_standings(const Baseball *game, Seat order[LIVE_SEATS]) {
    int count = 0;
    for (Seat seat = 0; seat < game->seat_count; seat++) {
        if (live_only_watches(game, seat)) {
            continue;
        }
        int place = count++;
        for (; place > 0 && is_ahead(game, seat, order[place - 1]); place--) {
            order[place] = order[place - 1];
        }
        order[place] = seat;
    }
    return count;
}

/* A derby's host has the secret and everyone's guesses in its log, and may see neither. */
void live_observe(Baseball *game, Seat seat) {
    game->live.salt = (Token){0};
    Clue *clue = game->clues;
    for (Seat hunter = 0; hunter < game->seat_count; hunter++) {
        Batter *batter = &game->batters[hunter];
        if (!live_is_over(game) && (is_derby(game) || hunter == seat)) {
            batter->target = (Code){0};
        }
        for (size_t i = 0; i < batter->clue_count; i++, clue++) {
            clue->guess = is_derby(game) && hunter != seat ? (Code){0} : clue->guess;
        }
    }
}
