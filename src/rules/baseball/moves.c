#include "parts.h"

#include <string.h>

static const char *const note_words[] = {"blank", "in", "out", "maybe", NULL};
static const char note_prefix[] = "note ";

static Refusal check_guess(const Baseball *game, Seat seat, Code guess) {
    const Clue *clues = baseball_clues(game, seat);
    size_t count = game->batters[seat].clue_count;
    for (size_t i = 0; i < count; i++) {
        if (code_equal(clues[i].guess, guess)) {
            return refuse_value(REASON_REPEATED_GUESS, (int)i);
        }
    }
    size_t clash = game->hard ? code_first_clash(guess, clues, count) : count;
    return clash < count ? refuse_value(REASON_CONTRADICTS_HINT, (int)clash) : ACCEPTED;
}

static void add_clue(Baseball *game, Seat seat, Clue clue) {
    Seat last = (Seat)(game->seat_count - 1);
    const Clue *end = baseball_clues(game, last) + game->batters[last].clue_count;
    Clue *place =
        &game->clues[baseball_clues(game, seat) - game->clues] + game->batters[seat].clue_count;
    memmove(place + 1, place, (size_t)(end - place) * sizeof clue);
    *place = clue;
    game->batters[seat].clue_count++;
    game->last_guesser = seat;
}

static Refusal apply_guess(Baseball *game, Seat seat, Code guess) {
    Refusal refusal = check_guess(game, seat, guess);
    if (refused(refusal)) {
        return refusal;
    }
    Batter *batter = &game->batters[seat];
    if (game->mode == MODE_CURVEBALL) {
        batter->target =
            curveball_dodge(&game->pool, game->shape, game->clues, batter->clue_count, guess);
    }
    add_clue(game, seat, (Clue){guess, code_score(batter->target, guess)});
    return ACCEPTED;
}

static Refusal apply_secret(Baseball *game, Seat seat, Code secret) {
    Batter *hunter = &game->batters[seat == SEAT_DEALER ? SEAT_FIRST : seat_other(seat)];
    hunter->target = secret;
    hunter->has_target = true;
    return ACCEPTED;
}

static Refusal apply_code(Baseball *game, Seat seat, Action action, const char *move) {
    Code code;
    Refusal refusal = seat == baseball_to_move(game) ? code_parse(game->shape, move, &code)
                                                     : refuse(REASON_NOT_NOW);
    if (refused(refusal)) {
        return refusal;
    }
    return (action == ACTION_SECRET ? apply_secret : apply_guess)(game, seat, code);
}

Phrase baseball_note_move(int digit, Note note) {
    return phrase("%s%d %s", note_prefix, digit, note_words[note]);
}

static Refusal apply_note(Baseball *game, Seat seat, const char *text) {
    int note = NOTE_BLANK;
    CodePoint typed = (unsigned char)text[0];
    Refusal refusal = code_check_digit(game->shape, (Code){0}, typed);
    refusal = refused(refusal) ? refusal : answer_choice(text + 1, note_words, &note);
    if (!refused(refusal)) {
        game->batters[seat].notes[typed - '0'] = (Note)note;
    }
    return refusal;
}

static Action action_of(const Baseball *game, const char *move) {
    if (baseball_to_move(game) == SEAT_DEALER || baseball_wants_secret(game)) {
        return ACTION_SECRET;
    }
    return strncmp(move, note_prefix, strlen(note_prefix)) == 0 ? ACTION_NOTE
           : strcmp(move, "assist") == 0                        ? ACTION_ASSIST
           : strcmp(move, "hint") == 0                          ? ACTION_HINT
           : strcmp(move, "resign") == 0                        ? ACTION_RESIGN
                                                                : ACTION_GUESS;
}

static Refusal apply_action(Baseball *game, Seat seat, Action action, const char *move) {
    switch (action) {
    case ACTION_NOTE:
        return apply_note(game, seat, move + strlen(note_prefix));
    case ACTION_ASSIST:
    case ACTION_HINT:
        game->assisted = true;
        return ACCEPTED;
    case ACTION_RESIGN:
        game->batters[seat].resigned = true;
        return ACCEPTED;
    default:
        return apply_code(game, seat, action, move);
    }
}

Refusal baseball_apply(void *state, Seat seat, const char *move) {
    Baseball *game = state;
    Action action = action_of(game, move);
    Refusal refusal = apply_action(game, seat, action, move);
    if (!refused(refusal)) {
        game->last_action = action;
        game->last_mover = seat;
    }
    return refusal;
}
