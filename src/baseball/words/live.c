#include "live.h"

#include "baseball.h"
#include "facts.h"
#include "help.h"

/* The end */

static Phrase versus_verdict(const Seen *seen) {
    const Baseball *game = seen->state;
    Seat winner = baseball_winner(game);
    Phrase wins = seen_winner_words(seen, winner);
    if (winner == SEAT_NOBODY || live_cheater(game) != SEAT_NOBODY) {
        return wins;
    }
    const char *loser = seen_name(seen, seat_other(winner));
    if (baseball_has_struck_out(game, seat_other(winner))) {
        return phrase("%s %s", phrase(tr("%s struck out."), loser).text, wins.text);
    }
    if (game->live.out_of_time == seat_other(winner)) {
        return phrase(tr("%s ran out of time. %s"), loser, wins.text);
    }
    return game->batters[seat_other(winner)].resigned
               ? phrase(tr("%s gave up. %s"), loser, wins.text)
               : wins;
}

/* Whoever leaves a derby early never learns who won. */
static Phrase derby_verdict(const Seen *seen) {
    const Baseball *game = seen->state;
    Seat winner = baseball_winner(game);
    bool counts =
        baseball_outcome(game, game->live.own) != OUTCOME_NONE ||
        (live_only_watches(game, game->live.own) && game->live.keepers[SEAT_FIRST].has_revealed);
    if (winner != SEAT_NOBODY) {
        return seen_winner_words(seen, winner);
    }
    if (!game->live.keepers[SEAT_FIRST].has_revealed) {
        return phrase("%s",
                      counts ? tr("You are out of the derby.") : tr("The game has no result."));
    }
    return phrase("%s%s%s", tr("Nobody wins."), counts ? "" : " ",
                  counts ? "" : tr("The game has no result."));
}

Phrase live_verdict(const Seen *seen) {
    const Baseball *game = seen->state;
    Seat own = game->live.own;
    if (game->mode.hunters == HUNTERS_AT_ONCE) {
        return derby_verdict(seen);
    }
    switch (baseball_outcome(game, own)) {
    case OUTCOME_WALKOVER:
        return phrase(tr("%s has left. %s takes a walkover."), seen_name(seen, seat_other(own)),
                      seen_name(seen, own));
    case OUTCOME_NONE:
        return phrase("%s", tr("The game has no result."));
    default:
        return versus_verdict(seen);
    }
}

Phrase live_place_words(const Baseball *game) {
    Result own = baseball_rules.result(game, game->live.own);
    return own.place > 0 ? phrase(tr("%s of %d"), place_words(own.place).text,
                                  live_standings(game, (Seat[LIVE_SEATS]){0}))
                         : (Phrase){""};
}

static Phrase cheat_words(const Seen *seen, Seat cheater) {
    const Baseball *game = seen->state;
    const Keeper *keeper = &game->live.keepers[cheater];
    Seat hunter = live_hunter_of(game, cheater);
    const char *name = seen_name(seen, cheater);
    Code secret = game->batters[hunter].target;
    if (keeper->cheat == CHEAT_CHANGED_SECRET) {
        return phrase(tr("%s changed the secret: %s is not the one sealed at the start."), name,
                      code_text(secret).text);
    }
    if (keeper->cheat == CHEAT_IMPOSSIBLE_CALLS) {
        return phrase(tr("%s gave a false call: no secret fits them all."), name);
    }
    Clue clue = baseball_clues(game, hunter)[keeper->false_call];
    return phrase(tr("%s gave a false call: against %s, %s is %s, not %s."), name,
                  code_text(secret).text, code_text(clue.guess).text,
                  call_words(code_score(secret, clue.guess)).text, call_words(clue.call).text);
}

Phrase live_check_words(const Seen *seen) {
    const Baseball *game = seen->state;
    Seat cheater = live_cheater(game);
    if (cheater != SEAT_NOBODY) {
        return cheat_words(seen, cheater);
    }
    Seat own = game->live.own;
    Seat keeper = game->mode.hunters == HUNTERS_AT_ONCE ? SEAT_FIRST : seat_other(own);
    if (!game->live.keepers[keeper].has_sealed) {
        return (Phrase){""};
    }
    if (!game->live.keepers[keeper].has_revealed) {
        return phrase("%s", tr("The secret was never shown, so the calls are unchecked."));
    }
    CodeText secret = code_text(game->batters[own].target);
    return game->mode.hunters == HUNTERS_AT_ONCE
               ? phrase(tr("The secret was %s, and every call checks out."), secret.text)
               : phrase(tr("%s had %s, and every call checks out."), seen_name(seen, keeper),
                        secret.text);
}

static void add_board_line(const Seen *seen, Seat seat, int name_width, Buffer *lines) {
    const Baseball *game = seen->state;
    int rank = live_rank(game, seat);
    int guesses = (int)game->batters[seat].clue_count;
    buffer_addf(lines, "%3s ", rank > 0 ? phrase("%d.", rank).text : "-");
    text_add_padded(lines, seen_name(seen, seat), name_width + 2, ALIGN_LEFT);
    buffer_addf(lines,
                live_is_puzzle(game) ? tr_n("%d answer", "%d answers", guesses)
                                     : tr_n("%d guess", "%d guesses", guesses),
                guesses);
    if (rank > 0) {
        buffer_addf(lines, ", %s", clock_words(live_seconds(game, seat)).text);
    } else if (game->batters[seat].resigned) {
        buffer_addf(lines, ", %s", tr("gave up"));
    } else if (baseball_has_struck_out(game, seat)) {
        buffer_addf(lines, ", %s", tr("struck out"));
    }
    for (int i = 0; i < guesses && !live_is_puzzle(game); i++) {
        buffer_addf(lines, "%s%s", i == 0 ? " : " : " ",
                    call_letters(baseball_clues(game, seat)[i].call).text);
    }
    buffer_add(lines, "\n");
}

void live_add_board(const Seen *seen, Buffer *lines) {
    const Baseball *game = seen->state;
    Seat order[LIVE_SEATS];
    int count = live_standings(game, order);
    int name_width = 0;
    for (int i = 0; i < count; i++) {
        name_width = max_int(name_width, text_width(seen_name(seen, order[i])));
    }
    for (int i = 0; i < count; i++) {
        add_board_line(seen, order[i], name_width, lines);
    }
}

/* As it goes */

void live_add_posed(const Baseball *game, Buffer *lines) {
    for (size_t i = 0; i < game->live.posed_count; i++) {
        Clue clue = game->live.posed[i];
        buffer_linef(lines, "%zu. %s : %s", i + 1, code_text(clue.guess).text,
                     call_words(clue.call).text);
    }
}

Phrase live_miss_words(const Baseball *game) {
    size_t broken = live_broken_clue(game, game->live.own);
    return broken < game->live.posed_count
               ? phrase(tr("Wrong: that breaks clue %d, and costs %d seconds."), (int)broken + 1,
                        WRONG_ANSWER_SECONDS)
               : (Phrase){""};
}

static void narrate_answer(const Seen *seen, Buffer *lines) {
    const Baseball *game = seen->state;
    Seat seat = game->last_guesser;
    bool is_right = baseball_has_solved(game, seat);
    if (seat == game->live.own) {
        buffer_linef(lines, "%s", is_right ? tr("Right!") : live_miss_words(game).text);
    } else {
        buffer_linef(lines, is_right ? tr("%s has solved it.") : tr("%s gave a wrong answer."),
                     seen_name(seen, seat));
    }
}

static void narrate_call(const Seen *seen, Buffer *lines) {
    const Baseball *game = seen->state;
    Seat seat = game->last_guesser;
    size_t count = game->batters[seat].clue_count;
    Clue clue = baseball_clues(game, seat)[count - 1];
    if (seat != game->live.own && game->mode.hunters == HUNTERS_AT_ONCE) {
        buffer_addf(lines, tr("%s, guess %d : "), seen_name(seen, seat), (int)count);
    } else if (seat != game->live.own) {
        buffer_addf(lines, tr("%s guesses %s : "), seen_name(seen, seat),
                    code_text(clue.guess).text);
    }
    buffer_linef(lines, "%s", call_words(clue.call).text);
    if (game->outs > 0 && call_equal(clue.call, (Call){0}) &&
        (seat == game->live.own || game->mode.hunters == HUNTERS_DUEL)) {
        buffer_linef(lines, tr("Outs : %d of %d"), baseball_outs(game, seat), game->outs);
    }
}

void live_add_typed(const Seen *seen, Buffer *lines) {
    const Baseball *game = seen->state;
    Seat own = game->live.own;
    if (game->last_action == ACTION_GUESS && game->last_guesser == own) {
        Clue clue = baseball_clues(game, own)[game->batters[own].clue_count - 1];
        buffer_linef(lines, "> %s", code_text(clue.guess).text);
    }
}

static void add_sentence(Buffer *lines, Phrase sentence) {
    buffer_addf(lines, "%s%s", sentence.text, sentence.text[0] != '\0' ? "\n" : "");
}

static void narrate_end(const Seen *seen, Buffer *lines) {
    const Baseball *game = seen->state;
    if (game->mode.hunters == HUNTERS_AT_ONCE) {
        live_add_board(seen, lines);
    }
    add_sentence(lines, baseball_draw_reason(game));
    add_sentence(lines, live_check_words(seen));
    add_sentence(lines, live_verdict(seen));
    if (live_place_words(game).text[0] != '\0') {
        buffer_linef(lines, tr("Your place : %s"), live_place_words(game).text);
    }
}

void live_narrate(const Seen *seen, Buffer *lines) {
    const Baseball *game = seen->state;
    const char *mover = seen_name(seen, game->last_mover);
    if (game->last_action == ACTION_GUESS) {
        (live_is_puzzle(game) ? narrate_answer : narrate_call)(seen, lines);
    } else if (game->last_action == ACTION_NOTE) {
        notes_add_line(&game->batters[game->live.own].notes, lines);
    } else if (game->live.last_move == LIVE_POSE) {
        live_add_posed(game, lines);
    } else if (game->live.last_move == LIVE_SEAL && game->mode.hunters == HUNTERS_DUEL) {
        buffer_linef(lines, tr("%s has chosen a secret."), mover);
    } else if (game->live.last_move == LIVE_RESIGN && game->mode.hunters == HUNTERS_AT_ONCE &&
               !baseball_has_solved(game, game->last_mover)) {
        buffer_linef(lines, tr("%s gave up."), mover);
    }
    if (baseball_is_over(game)) {
        narrate_end(seen, lines);
    }
}

Phrase live_waiting_words(const Seen *seen) {
    const Baseball *game = seen->state;
    if (game->mode.hunters == HUNTERS_AT_ONCE) {
        return phrase("%s", live_is_hunting(game, game->live.own)
                                ? ""
                                : tr("Waiting for the others to finish…"));
    }
    Seat rival = seat_other(game->live.own);
    Duty duty = live_duty(game, rival);
    return duty == DUTY_SECRET
               ? phrase(tr("Waiting for %s to choose a secret…"), seen_name(seen, rival))
           : duty == DUTY_GUESS ? phrase(tr("It is %s's turn…"), seen_name(seen, rival))
                                : (Phrase){""};
}
