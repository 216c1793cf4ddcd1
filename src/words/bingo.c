#include "yagu/words/bingo.h"

#include "yagu/base/text.h"
#include "yagu/words/game_words.h"

static const Field fields[] = {{LEVEL_FIELD}};

static const char rules[] = TR_LATER(
    "You and the computer each have the numbers 1 to 25, shuffled on a card. You call numbers in "
    "turn, and each one is marked on both cards. A full row, column or diagonal is a line. The "
    "first to five lines wins, and both at once is a draw.\n"
    "\n"
    "  (12)  a number that has been called\n"
    "  *12*  a number on a finished line\n"
    "\n"
    "The computer does not see your card, and its numbers are hidden until the end.");

const char *bingo_cell_ends(BingoCells marks, int cell) {
    return bingo_has(bingo_lit(marks), cell) ? "**" : bingo_has(marks, cell) ? "()" : "  ";
}

Phrase bingo_cell_text(const char *label, BingoCells marks, int cell) {
    const char *ends = bingo_cell_ends(marks, cell);
    return phrase("%c%s%s%c", ends[0], text_width(label) < 2 ? " " : "", label, ends[1]);
}

Phrase bingo_computer_call_words(const Bingo *game) {
    return phrase(tr("The computer calls %d."), game->calls[game->call_count - 1]);
}

Phrase bingo_verdict(const Seen *seen) {
    return phrase(tr("Bingo! %s"), seen_winner_words(seen, bingo_winner(seen->state)).text);
}

static void add_card(const Bingo *game, Seat seat, Buffer *lines) {
    BingoCells marks = bingo_marks(game, seat, game->call_count);
    for (int cell = 0; cell < BINGO_CELLS; cell++) {
        Phrase number = phrase("%d", game->cards[seat][cell]);
        buffer_addf(lines, " %s%s", bingo_cell_text(number.text, marks, cell).text,
                    (cell + 1) % BINGO_SIDE == 0 ? "\n" : "");
    }
}

static Phrase prompt(const Seen *seen) {
    Buffer text = {0};
    add_card(seen->state, seen->seat, &text);
    buffer_addf(&text, tr("Call a number (1-%d) : "), BINGO_CELLS);
    return phrase_take(&text);
}

static void narrate(const Seen *seen, Buffer *lines) {
    const Bingo *game = seen->state;
    if (seen_last_player(seen) == PLAYER_COMPUTER) {
        buffer_linef(lines, "%s", bingo_computer_call_words(game).text);
    }
    if (seen_last_player(seen) == PLAYER_COMPUTER || bingo_is_over(game)) {
        buffer_linef(lines, tr("Lines : you %d, computer %d"), bingo_lines(game, SEAT_FIRST),
                     bingo_lines(game, SEAT_SECOND));
    }
    if (bingo_is_over(game)) {
        buffer_linef(lines, "%s", tr("Your card"));
        add_card(game, SEAT_FIRST, lines);
        buffer_linef(lines, "%s", tr("The computer's card"));
        add_card(game, SEAT_SECOND, lines);
        buffer_linef(lines, "%s", bingo_verdict(seen).text);
    }
}

static const char *explain(Refusal refusal) {
    return refusal.reason == REASON_ALREADY_USED ? tr("That number has already been called.")
                                                 : NULL;
}

const GameWords bingo_words = {
    .title = TR_LATER("Bingo"),
    .summary = TR_LATER("Call numbers in turn, and be first to five lines."),
    .rules = rules,
    .prompt = prompt,
    .narrate = narrate,
    .greeting = TR_LATER("Bingo: five lines win. (12) has been called, and *12* is on a line."),
    .asks_to_restart = true,
    .fields = FIELDS(fields),
    .seating = seating_against_computer,
    .score_label = TR_LATER("Numbers called"),
    .score_sense = SCORE_FEWER_IS_BETTER,
    .explain = explain,
};
