#include "status.h"

#include "baseball/coach/duel_words.h"
#include "baseball/words/baseball.h"
#include "baseball/words/live.h"
#include "own.h"
#include "plate.h"

Phrase status_verdict(const Seen *seen) {
    Phrase reveal = baseball_reveal(seen);
    return phrase("%s%s%s", baseball_verdict(seen).text, reveal.text[0] != '\0' ? " " : "",
                  reveal.text);
}

/* Empty while there is nothing to do but wait, of which the room knows more. */
static Phrase live_tip(const ViewContext *context) {
    const Baseball *game = context->seen->state;
    if (view_turn(context) != PLAYER_KEYBOARD) {
        bool is_armed = ((const BaseballOwn *)context->own)->is_armed && !view_has_ended(context);
        return phrase("%s", is_armed ? tr("Your guess goes in as soon as it is your turn.") : "");
    }
    if (live_miss_words(game).text[0] != '\0') {
        return live_miss_words(game);
    }
    bool is_versus = game->mode.hunters == HUNTERS_DUEL;
    return phrase("%s", baseball_wants_secret(game) ? tr("Type your secret. It stays hidden.")
                        : is_versus && baseball_has_solved(game, seat_other(game->live.own))
                            ? tr("Your last chance: find it now for a draw.")
                        : is_versus ? tr("Your turn.")
                                    : tr("Find the secret!"));
}

static Phrase tip(const ViewContext *context) {
    const Baseball *game = context->seen->state;
    const BaseballOwn *own = context->own;
    Seat follower = seat_other(game->leader);
    if (game->mode.hunters == HUNTERS_DUEL && baseball_has_solved(game, game->leader)) {
        return seen_is_named(context->seen, follower)
                   ? phrase(tr("Last chance for %s: find it now for a draw."),
                            seen_name(context->seen, follower))
                   : phrase("%s", follower == context->seen->seat
                                      ? tr("Your last chance: find it now for a draw.")
                                      : tr("The computer has one last chance to draw."));
    }
    if (game->mode.hunters == HUNTERS_DUEL && baseball_has_struck_out(game, game->leader)) {
        return phrase("%s", tr("Struck out, but the other side still has its turn."));
    }
    if (view_turn(context) == PLAYER_COMPUTER) {
        return game->rival[0] != '\0'
                   ? phrase(tr("%s is thinking…"), seen_name(context->seen, SEAT_SECOND))
                   : phrase("%s", tr("The computer is thinking…"));
    }
    if (baseball_wants_secret(game)) {
        return phrase("%s", tr("Type your secret. It stays hidden."));
    }
    if (own->in_notes) {
        return notes_tip(&own->notes_cursor);
    }
    if (game->calls_are_moves) {
        Phrase tip = answering_tip(context, &own->answering);
        return own->assists.shown && game->batters[SEAT_FIRST].clue_count > 0
                   ? phrase("%s %s", coach_count_words(assists_count(&own->assists)).text, tip.text)
                   : tip;
    }
    if (own->assists.shown && own->threat.left > 0) {
        size_t count = assists_count(&own->assists);
        return phrase("%s %s", coach_count_words(count).text,
                      duel_threat_words(own->threat, count).text);
    }
    if (own->assists.shown) {
        return coach_count_words(assists_count(&own->assists));
    }
    return shape_sentence(game->shape);
}

/* The second player's last chance has words of its own. */
static bool is_first_players_last_chance(const ViewContext *context) {
    Threat threat = ((const BaseballOwn *)context->own)->threat;
    return !context->is_replay && threat.guesses_next && duel_is_last_chance(threat) &&
           view_turn(context) == PLAYER_KEYBOARD &&
           coach_is_due(context->seen->state, context->seen->seat);
}

void status_caption(const ViewContext *context, Captions *captions) {
    const BaseballOwn *own = context->own;
    if (is_first_players_last_chance(context) && !own->in_notes) {
        captions->status = duel_warning(own->threat);
        captions->status_style = STYLE_WARNING;
    } else if (((const Baseball *)context->seen->state)->live.on) {
        if (!context->is_replay) { /* whose timeline stays, as the plate has the verdict */
            captions->status = own->in_notes ? notes_tip(&own->notes_cursor) : live_tip(context);
            captions->status_style =
                view_turn(context) == PLAYER_KEYBOARD ? STYLE_ACCENT : STYLE_PLAIN;
        }
    } else if (view_has_ended(context)) {
        captions->status = status_verdict(context->seen);
        captions->status_style = outcome_style(plate_outcome(context->seen));
    } else if (plate_is_last_inning(context->seen->state) && !own->in_notes) {
        captions->status = phrase("%s", tr("Last inning: this guess has to be the one."));
        captions->status_style = STYLE_WARNING;
    } else {
        captions->status = tip(context);
    }
}

void status_explain(const ViewContext *context, Buffer *text) {
    (void)context;
    buffer_addf(
        text, "\n\n%s",
        tr("# Notes and the coach\n"
           "Notes are your own marks, saved with the game. The top row says whether a digit is in, "
           "and the others whether it is in that place. They colour your guesses.\n\n"
           "A hint gives the next step of reasoning that your notes do not have, and at last the "
           "best guess. Assists count the numbers that still fit and mark what is certain. A game "
           "won with either is marked in the records."));
}
