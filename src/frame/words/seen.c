#include "yagu/frame/words/seen.h"

#include "yagu/base/i18n.h"

#include <stdlib.h>

void seen_free(Seen *seen) {
    free(seen->state);
    *seen = (Seen){0};
}

PlayerKind seen_last_player(const Seen *seen) {
    return seating_player(seen->seating, seen->last_mover);
}

bool seen_is_shared(const Seen *seen) {
    return seating_count(seen->seating, PLAYER_KEYBOARD) > 1;
}

bool seen_is_named(const Seen *seen, Seat seat) {
    return seen->seating->seats[seat].name.text[0] != '\0';
}

bool seen_has_names(const Seen *seen) {
    return seen_is_named(seen, seating_home(seen->seating));
}

Phrase seen_address(const Seen *seen, const char *question) {
    return seen_is_shared(seen) ? phrase("[%s] %s", seen_name(seen, seen->seat), question)
                                : phrase("%s", question);
}

static bool is_computer(const Seen *seen, Seat seat) {
    return seating_player(seen->seating, seat) == PLAYER_COMPUTER;
}

const char *seen_name(const Seen *seen, Seat seat) {
    return seating_name(seen->seating, seat);
}

static bool is_on_screen;

void seen_set_on_screen(bool is_on) {
    is_on_screen = is_on;
}

bool seen_is_on_screen(void) {
    return is_on_screen;
}

Phrase seen_winner_words(const Seen *seen, Seat winner) {
    if (winner == SEAT_NOBODY) {
        return phrase("%s", tr("It is a draw!"));
    }
    if (seen_is_named(seen, winner)) {
        return phrase(tr("%s wins!"), seen_name(seen, winner));
    }
    return phrase("%s", is_computer(seen, winner) ? tr("The computer wins!")
                        : is_on_screen            ? tr_in("screen", "You win!")
                                                  : tr("You win!"));
}

Phrase seen_turn_words(const Seen *seen, Seat seat) {
    return phrase(tr("%s's turn."), seen_name(seen, seat));
}
