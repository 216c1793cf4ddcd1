#include "words.h"

#include "yagu/frame/words/tiles.h"

static const char rules[] = TR_LATER(
    "The computer picks a number from 1 to 100. Find it within 7 tries. Each miss gets a call:\n"
    "\n"
    "  Up    the number is higher than your guess\n"
    "  Down  the number is lower\n"
    "\n"
    "A number that the calls have already ruled out costs no try. Seven tries are always enough, "
    "if you spend them well.");

const char *updown_call_word(UpdownCall call) {
    return call == UPDOWN_UP     ? tr_in("hint", "Up")
           : call == UPDOWN_DOWN ? tr_in("hint", "Down")
                                 : tr_in("hint", "Got it");
}

Phrase updown_range_text(UpdownRange range) {
    return range.low == range.high ? phrase("%d", range.low)
                                   : phrase("%d-%d", range.low, range.high);
}

Phrase updown_verdict(const Seen *seen) {
    const Updown *game = seen->state;
    if (!updown_is_found(game)) {
        return phrase(tr("Out of tries. The number was %d."), game->secret);
    }
    return phrase(tr_n("You found %d in %d try!", "You found %d in %d tries!", game->tries),
                  game->secret, game->tries);
}

static Phrase prompt(const Seen *seen) {
    const Updown *game = seen->state;
    UpdownRange range = updown_range(game, game->tries);
    return phrase(tr("Try %d of %d (%s) : "), game->tries + 1, UPDOWN_TRIES,
                  updown_range_text(range).text);
}

static Phrase recall(const Seen *seen, int index) {
    return phrase("%s!", updown_call_word(((const Updown *)seen->state)->calls[index]));
}

static void narrate(const Seen *seen, Buffer *lines) {
    const Updown *game = seen->state;
    if (seen_last_player(seen) == PLAYER_KEYBOARD) {
        buffer_linef(lines, "%s", recall(seen, game->tries - 1).text);
    }
    if (updown_is_over(game)) {
        buffer_linef(lines, "%s", updown_verdict(seen).text);
    }
}

static Phrase explain(Refusal refusal) {
    return phrase("%s", refusal.reason == REASON_REPEATED_GUESS
                            ? tr("That number is already ruled out. It costs no try.")
                            : "");
}

/* Arrows would give the number away to anyone who halves the range. */
static void add_tiles(const Seen *seen, Buffer *grid) {
    tiles_add(grid, updown_is_found(seen->state) ? TILE_GREEN : TILE_WHITE);
}

const GameWords updown_words = {
    .title = TR_LATER("Up and down"),
    .summary = TR_LATER("Find a number from 1 to 100 in seven tries."),
    .rules = rules,
    .prompt = prompt,
    .narrate = narrate,
    .greeting = TR_LATER("Up and down: find my number from 1 to 100 in 7 tries."),
    .asks_to_restart = true,
    .score_label = TR_LATER("Tries"),
    .score_sense = SCORE_FEWER_IS_BETTER,
    .recall = recall,
    .add_tiles = add_tiles,
    .explain = explain,
};
