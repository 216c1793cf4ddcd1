#include "story.h"

#include "baseball.h"
#include "facts.h"
#include "help.h"
#include "live.h"

static Phrase struck_out_words(const Seen *seen, Seat seat) {
    return seen_is_named(seen, seat) ? phrase(tr("%s struck out."), seen_name(seen, seat))
           : seating_player(seen->seating, seat) == PLAYER_COMPUTER
               ? phrase("%s", tr("The computer struck out."))
               : phrase("%s", tr("You struck out."));
}

/* The ending that the last out brought about; empty after any other. */
static Phrase verdict_by_outs(const Seen *seen) {
    const Baseball *game = seen->state;
    Seat winner = baseball_winner(game);
    bool has_rivals = game->mode.hunters == HUNTERS_DUEL || game->mode.keeper == KEEPER_PLAYER;
    Seat loser = has_rivals && winner == SEAT_FIRST ? SEAT_SECOND : SEAT_FIRST;
    if (game->mode.hunters == HUNTERS_IN_TURN || game->last_action == ACTION_RESIGN ||
        !baseball_has_struck_out(game, loser)) {
        return (Phrase){""};
    }
    Phrase why = has_rivals && winner == SEAT_NOBODY ? phrase("%s", tr("Both struck out."))
                                                     : struck_out_words(seen, loser);
    return has_rivals ? phrase("%s %s", why.text, seen_winner_words(seen, winner).text)
           : game->mode.has_innings ? phrase("%s %s", why.text, tr("The computer wins!"))
                                    : why;
}

Phrase baseball_verdict(const Seen *seen) {
    if (verdict_by_outs(seen).text[0] != '\0') {
        return verdict_by_outs(seen);
    }
    const Baseball *game = seen->state;
    if (game->live.on) {
        return live_verdict(seen);
    }
    Seat winner = baseball_winner(game);
    int guesses = (int)game->batters[SEAT_FIRST].clue_count;
    if (game->calls_are_moves && winner == SEAT_FIRST) {
        return phrase(game->mode.keeper == KEEPER_PLAYER
                          ? tr_n("The computer found %s in %d guess.",
                                 "The computer found %s in %d guesses.", guesses)
                          : tr_n("Found %s in %d guess!", "Found %s in %d guesses!", guesses),
                      code_text(game->batters[SEAT_FIRST].target).text, guesses);
    }
    if (game->mode.hunters == HUNTERS_IN_TURN) {
        return seen_winner_words(seen, winner);
    }
    if (game->mode.hunters == HUNTERS_DUEL) {
        Phrase wins = seen_winner_words(seen, winner);
        Seat loser = seat_other(winner);
        return game->batters[loser].resigned && seen_is_named(seen, loser)
                   ? phrase(tr("%s gave up. %s"), seen_name(seen, loser), wins.text)
                   : wins;
    }
    if (game->mode.has_innings) {
        return winner == SEAT_FIRST ? seen_winner_words(seen, winner)
                                    : phrase("%s", tr("The computer wins!"));
    }
    return winner == SEAT_FIRST
               ? phrase(seen_is_on_screen() ? tr_in("screen", "You got all %d digits! Game over")
                                            : tr("You got all %d digits! Game over"),
                        game->shape.digits)
               : phrase("%s", tr("You gave up."));
}

Phrase baseball_reveal(const Seen *seen) {
    const Baseball *game = seen->state;
    if (game->live.on) {
        return live_check_words(seen);
    }
    CodeText secret = code_text(game->batters[SEAT_FIRST].target);
    if (game->mode.hunters == HUNTERS_DUEL && seen_is_shared(seen)) {
        return phrase(tr("Secrets: %s had %s, %s had %s."), seen_name(seen, SEAT_FIRST),
                      code_text(game->batters[SEAT_SECOND].target).text,
                      seen_name(seen, SEAT_SECOND), secret.text);
    }
    if (baseball_has_solved(game, SEAT_FIRST) || secret.text[0] == '\0') {
        return (Phrase){""};
    }
    return game->mode.keeper == KEEPER_DODGER ? phrase(tr("%s fits every call."), secret.text)
                                              : phrase(tr("The secret was %s."), secret.text);
}

bool baseball_hides_answer(const Seen *seen) {
    return baseball_wants_secret(seen->state);
}

Phrase baseball_prompt(const Seen *seen) {
    const Baseball *game = seen->state;
    if (game->calls_are_moves) {
        return phrase(game->mode.keeper == KEEPER_PLAYER ? tr("The computer guesses %s : ")
                                                         : tr("Try %s. Its call, or GUESS=CALL : "),
                      code_text(game->batters[SEAT_FIRST].pending).text);
    }
    const char *question =
        baseball_wants_secret(game) ? tr("Choose your secret number : ") : tr("Enter a number : ");
    return seen_is_named(seen, seen->seat) && !game->live.on
               ? phrase("[%s] %s", seen_name(seen, seen->seat), question)
               : phrase("%s", question);
}

static void narrate_outs(const Seen *seen, Buffer *lines) {
    const Baseball *game = seen->state;
    if (game->outs > 0) {
        buffer_linef(lines, tr("Outs : %d of %d"), baseball_outs(game, game->last_guesser),
                     game->outs);
    }
    if (game->mode.hunters == HUNTERS_IN_TURN &&
        baseball_has_struck_out(game, game->last_guesser)) {
        buffer_linef(lines, "%s", struck_out_words(seen, game->last_guesser).text);
    }
}

static void narrate_guess(const Seen *seen, Buffer *lines) {
    const Baseball *game = seen->state;
    size_t count = baseball_batter(game, game->last_guesser)->clue_count;
    Clue clue = baseball_clues(game, game->last_guesser)[count - 1];
    if (seen_last_player(seen) == PLAYER_COMPUTER && seen_is_named(seen, seen->last_mover)) {
        buffer_addf(lines, "[%s] %s : ", seen_name(seen, seen->last_mover),
                    code_text(clue.guess).text);
    } else if (seen_last_player(seen) == PLAYER_COMPUTER) {
        buffer_addf(lines, tr("The computer guesses %s : "), code_text(clue.guess).text);
    }
    buffer_linef(lines, "%s", call_words(clue.call).text);
    if (call_equal(clue.call, (Call){0})) {
        narrate_outs(seen, lines);
    }
    if (game->innings > 0 && !baseball_has_solved(game, game->last_guesser) &&
        !baseball_has_struck_out(game, game->last_guesser)) {
        buffer_linef(lines, tr("Chances left : %d"), game->innings - (int)count);
    }
}

void baseball_narrate(const Seen *seen, Buffer *lines) {
    const Baseball *game = seen->state;
    if (game->live.on) {
        live_narrate(seen, lines);
        return;
    }
    if (game->last_action == ACTION_GUESS && !game->calls_are_moves) {
        narrate_guess(seen, lines);
    } else if (game->last_action == ACTION_ANSWER && baseball_outs(game, game->last_guesser) > 0) {
        narrate_outs(seen, lines);
    } else if (game->last_action == ACTION_UNDO) {
        buffer_linef(lines, "%s", tr("The last answer is taken back."));
    } else if (game->last_action == ACTION_RESIGN && game->mode.hunters == HUNTERS_IN_TURN) {
        buffer_linef(lines, tr("%s gave up."), seen_name(seen, seen->last_mover));
    }
    if (baseball_is_over(game)) {
        Phrase reveal = baseball_reveal(seen);
        buffer_linef(lines, "%s", baseball_verdict(seen).text);
        buffer_addf(lines, "%s%s", reveal.text, reveal.text[0] != '\0' ? "\n" : "");
        Phrase reason = baseball_draw_reason(game);
        buffer_addf(lines, "%s%s", reason.text, reason.text[0] != '\0' ? "\n" : "");
    }
}

Phrase baseball_recall(const Seen *seen, int index) {
    return call_words(baseball_clues(seen->state, seen->seat)[index].call);
}

void baseball_survey(const Seen *seen, Buffer *lines) {
    const Batter *batter = baseball_batter(seen->state, seen->seat);
    const Clue *clues = baseball_clues(seen->state, seen->seat);
    live_add_posed(seen->state, lines);
    for (size_t i = 0; i < batter->clue_count && !live_is_puzzle(seen->state); i++) {
        buffer_linef(lines, "%zu. %s : %s", i + 1, code_text(clues[i].guess).text,
                     call_words(clues[i].call).text);
    }
    notes_add_line(&batter->notes, lines);
}

Phrase baseball_progress(const Seen *seen) {
    int count = (int)((const Baseball *)seen->state)->batters[SEAT_FIRST].clue_count;
    return phrase(tr_n("%d guess made", "%d guesses made", count), count);
}
