#include "words.h"

#include "yagu/frame/words/tiles.h"

static const Alias aliases[] = {
    {"l", "low"},   {"로우", "low"},      {"로", "low"},    {"h", "high"},     {"하이", "high"},
    {"s", "seven"}, {"세븐", "seven"},    {"a", "all"},     {"all in", "all"}, {"올인", "all"},
    {"c", "cash"},  {"cash out", "cash"}, {"정산", "cash"}, {"그만", "cash"},  {0},
};

static const char rules[] = TR_LATER(
    "Five cards are shown. Bet on the sixth. Ace is 1 and king is 13.\n"
    "\n"
    "  Low    ace to 6: wins as much as you bet\n"
    "  High   8 to king: wins as much as you bet\n"
    "  Seven  exactly 7: returns 13 times the bet\n"
    "\n"
    "You start with 10,000 chips, and the least bet is 100. Used cards stay out for eight hands, "
    "until the deck is shuffled, so it pays to count. Cash out with more than 10,000 to win. Below "
    "100 chips you have lost, and at 100,000,000 you have broken the bank.");

const char *card_rank_text(int rank) {
    static const char *const ranks[RANK_COUNT] = {"A", "2", "3",  "4", "5", "6", "7",
                                                  "8", "9", "10", "J", "Q", "K"};
    return ranks[rank - 1];
}

const char *card_suit_symbol(Suit suit) {
    static const char *const symbols[SUIT_COUNT] = {"♠", "♥", "♦", "♣"};
    return symbols[suit];
}

Phrase card_text(Card card) {
    return phrase("%s%s", card_rank_text(card.rank), card_suit_symbol(card.suit));
}

Phrase highlow_chips_text(int chips) {
    return chips < 1000 ? phrase("%d", chips)
                        : phrase("%s,%03d", highlow_chips_text(chips / 1000).text, chips % 1000);
}

const char *highlow_call_word(HighlowCall call) {
    return call == CALL_LOW    ? tr_in("bet", "Low")
           : call == CALL_HIGH ? tr_in("bet", "High")
                               : tr_in("bet", "Seven");
}

Phrase highlow_wager_words(const Wager *wager) {
    Card card = wager->deal.cards[HIGHLOW_SHOWN];
    const char *call = highlow_call_word(highlow_winning_call(card.rank));
    return wager->gain > 0 ? phrase(tr("%s is %s! You win %s."), card_text(card).text, call,
                                    highlow_chips_text(wager->gain).text)
                           : phrase(tr("%s is %s. You lose %s."), card_text(card).text, call,
                                    highlow_chips_text(wager->stake).text);
}

Phrase highlow_verdict(const Seen *seen) {
    const Highlow *game = seen->state;
    Phrase chips = highlow_chips_text(game->chips);
    if (!game->cashed_out) {
        return game->chips >= HIGHLOW_BANK
                   ? phrase(tr("You broke the bank with %s chips!"), chips.text)
                   : phrase("%s", tr("Too few chips to bet. You lose."));
    }
    Outcome outcome = highlow_outcome(game);
    return phrase(outcome == OUTCOME_WIN    ? tr("You leave with %s chips: a win!")
                  : outcome == OUTCOME_DRAW ? tr("You leave with %s chips: a draw.")
                                            : tr("You leave with %s chips: a loss."),
                  chips.text);
}

static Phrase prompt(const Seen *seen) {
    const Highlow *game = seen->state;
    if (!game->has_called) {
        return phrase("%s", tr("Low, high, seven or cash out? (l, h, s, c) : "));
    }
    return phrase(tr("Bet on %s (%d to %s, or all) : "), highlow_call_word(game->call),
                  HIGHLOW_LEAST_BET, highlow_chips_text(game->chips).text);
}

static void narrate_table(const Highlow *game, Buffer *lines) {
    const Deal *deal = &game->deal;
    Buffer cards = {0};
    for (int i = 0; i < HIGHLOW_SHOWN; i++) {
        buffer_join(&cards, " ", card_text(deal->cards[i]).text);
    }
    buffer_add(lines, "\n");
    buffer_linef(lines, tr("Chips : %s"), highlow_chips_text(game->chips).text);
    buffer_linef(lines, tr("Cards : %s"), phrase_take(&cards).text);
    buffer_linef(lines, tr("Not yet seen : %d low, %d seven, %d high"),
                 highlow_outs(deal, CALL_LOW), highlow_outs(deal, CALL_SEVEN),
                 highlow_outs(deal, CALL_HIGH));
}

static void narrate(const Seen *seen, Buffer *lines) {
    const Highlow *game = seen->state;
    if (seen_last_player(seen) != PLAYER_KEYBOARD) {
        buffer_linef(lines, "%s", tr("All 52 cards are shuffled."));
    } else if (!game->has_called && !game->cashed_out) {
        buffer_linef(lines, "%s", highlow_wager_words(&game->last).text);
    }
    if (highlow_is_over(game)) {
        buffer_linef(lines, "%s", highlow_verdict(seen).text);
    } else if (!game->has_called && !game->needs_shuffle) {
        narrate_table(game, lines);
    }
}

static Phrase explain(Refusal refusal) {
    switch (refusal.reason) {
    case REASON_UNKNOWN_CHOICE:
        return phrase("%s", tr("Choose low, high, seven or cash out."));
    case REASON_BET_TOO_SMALL:
        return phrase("%s", tr("The least bet is 100 chips."));
    case REASON_BET_TOO_LARGE:
        return phrase("%s", tr("You do not have that many chips."));
    case REASON_NOT_A_NUMBER:
        return phrase("%s", tr("A bet is a whole number of chips."));
    default:
        return (Phrase){""};
    }
}

static void add_tiles(const Seen *seen, Buffer *grid) {
    const Highlow *game = seen->state;
    if (seen->last_mover == seen->seat && !game->has_called && !game->cashed_out) {
        tiles_add(grid, game->last.gain > 0 ? TILE_GREEN : TILE_RED);
    }
}

const GameWords highlow_words = {
    .title = TR_LATER("High, low, seven"),
    .summary = TR_LATER("Count the cards and bet on the sixth."),
    .rules = rules,
    .prompt = prompt,
    .narrate = narrate,
    .greeting = TR_LATER("High, low, seven: is the sixth card above 7, below it, or a 7?"),
    .asks_to_restart = true,
    .aliases = aliases,
    .score_label = TR_LATER("Chips"),
    .score_sense = SCORE_MORE_IS_BETTER,
    .add_tiles = add_tiles,
    .explain = explain,
};
