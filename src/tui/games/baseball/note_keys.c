#include "games/baseball/note_keys.h"

#include "yagu/words/baseball.h"

void notes_bind(Bindings *bindings) {
    bind_group(bindings, KEYS_DIGITS, tr("mark"));
    bind_group(bindings, KEYS_TAB, tr("guess"));
    bind_pick(bindings, 'o', NOTE_IN, tr("in"));
    bind_pick(bindings, 'x', NOTE_OUT, tr("out"));
    bind_pick(bindings, 'm', NOTE_MAYBE, tr("maybe"));
    bind_group(bindings, KEYS_HORIZONTAL, tr("move"));
    bind_group(bindings, KEYS_ERASE, tr("erase"));
    bind_group(bindings, KEYS_SPACE, NULL);
    bind_group(bindings, KEYS_ENTER, NULL);
}

bool notes_handle(const Seen *seen, int *cursor, Ui *ui, Input input, Phrase *move) {
    const Baseball *game = seen->state;
    Shape shape = game->shape;
    int step = input_rightward(input);
    if (step != 0) {
        *cursor = wrap_int(*cursor + step, shape.high - shape.low + 1);
        return false;
    }
    if (input.request == REQUEST_PASTE) {
        ui_say(ui, STYLE_BAD, tr("Nothing was pasted: the text does not belong here."));
        return false;
    }
    if (input.request == REQUEST_TYPE) {
        Refusal refusal = baseball_check_note_digit(game, input.value);
        if (refused(refusal)) {
            ui_say(ui, STYLE_BAD, words_refusal(&baseball_words, refusal).text);
            return false;
        }
        *cursor = input.value - '0' - shape.low;
    }
    int digit = shape.low + *cursor;
    Note note = (baseball_batter(game, seen->seat)->notes[digit] + 1) % NOTE_KINDS;
    if (input.request == REQUEST_PICK) {
        note = (Note)input.value;
    } else if (input.request == REQUEST_ERASE || input.request == REQUEST_DELETE ||
               input.request == REQUEST_CLEAR) {
        note = NOTE_BLANK;
    }
    *move = baseball_note_move(digit, note);
    return true;
}
