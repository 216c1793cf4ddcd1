/* A player's own marks. */
#include "parts.h"

#include <string.h>

static const char *const note_words[] = {"blank", "in", "out", "maybe", NULL};
static const char note_prefix[] = "note ";

Phrase baseball_note_move(int digit, Note note) {
    return phrase("%s%d %s", note_prefix, digit, note_words[note]);
}

Refusal baseball_check_note_digit(const Baseball *game, CodePoint typed) {
    Shape any_place = game->shape;
    any_place.no_leading_zero = false;
    return code_check_digit(any_place, (Code){0}, typed);
}

bool baseball_is_note(const char *move) {
    return strncmp(move, note_prefix, strlen(note_prefix)) == 0;
}

Refusal baseball_apply_note(Baseball *game, Seat seat, const char *move) {
    const char *text = baseball_is_note(move) ? move + strlen(note_prefix) : "";
    int note = NOTE_BLANK;
    CodePoint typed = (unsigned char)text[0];
    Refusal refusal = baseball_check_note_digit(game, typed);
    refusal = refused(refusal) ? refusal : answer_choice(text + 1, note_words, &note);
    if (!refused(refusal)) {
        game->batters[baseball_hunter(game, seat)].notes[typed - '0'] = (Note)note;
    }
    return refusal;
}
