/* A game as one seat knows it. Words, views and computer players get this and nothing more: a
 * secret that is not there cannot be said, drawn or used. */
#pragma once

#include "yagu/frame/words/seating.h"

typedef struct {
    void *state; /* a copy that has been through GameRules.observe */
    const Seating *seating;
    Seat seat;       /* whose keys, notes and cards these are */
    Seat last_mover; /* SEAT_DEALER before any move */
} Seen;

void seen_free(Seen *seen);
PlayerKind seen_last_player(const Seen *seen);
/* Whether several people take turns at the keyboard. */
bool seen_is_shared(const Seen *seen);
bool seen_is_named(const Seen *seen, Seat seat);
/* Whether the players gave names, so that nobody is "you". */
bool seen_has_names(const Seen *seen);
/* A question, with "[Ann] " before it if the keyboard is shared. */
Phrase seen_address(const Seen *seen, const char *question);
const char *seen_name(const Seen *seen, Seat seat);
/* "You win!", "The computer wins!", "Ann wins!" or, for nobody, "It is a draw!" */
Phrase seen_winner_words(const Seen *seen, Seat winner);
/* Some of line mode's Korean verdicts are stiff, but scripts read them. The screen has its own. */
void seen_set_on_screen(bool is_on);
bool seen_is_on_screen(void);
/* "Ann's turn." */
Phrase seen_turn_words(const Seen *seen, Seat seat);
