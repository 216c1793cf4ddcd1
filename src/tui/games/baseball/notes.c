#include "games/baseball/notes.h"

enum { WIDEST_STEP = 4 };

static const char *const marks[NOTE_KINDS] = {
    [NOTE_BLANK] = "·", [NOTE_IN] = "O", [NOTE_OUT] = "X", [NOTE_MAYBE] = "?"};

Style note_style(Note note) {
    static const Style styles[NOTE_KINDS] = {[NOTE_BLANK] = STYLE_STRONG,
                                             [NOTE_IN] = STYLE_GOOD,
                                             [NOTE_OUT] = STYLE_FAINT,
                                             [NOTE_MAYBE] = STYLE_WARNING};
    return styles[note];
}

static Style mark_style(Note note) {
    return note == NOTE_BLANK ? STYLE_FAINT : note == NOTE_OUT ? STYLE_BAD : note_style(note);
}

static const char *certain_mark(const NotesPad *pad, int digit) {
    Presence presence = pad->certainty != NULL ? pad->certainty->digit[digit] : PRESENCE_OPEN;
    return presence == PRESENCE_IN ? "+" : presence == PRESENCE_OUT ? "-" : "";
}

void notes_draw(const NotesPad *pad, Pane pane) {
    int count = pad->shape.high - pad->shape.low + 1;
    int step = min_int(WIDEST_STEP, (pane.width + 2) / count);
    bool one_row = pane.height == 1;
    pane = pane_centre(pane, step * (count - 1) + 1 + one_row, pane.height);
    for (int i = 0; i < count; i++) {
        int digit = pad->shape.low + i;
        Note note = pad->notes[digit];
        const char *certain = certain_mark(pad, digit);
        bool coach_speaks = one_row && note == NOTE_BLANK && certain[0] != '\0';
        pane_mark_selection(pane_part(pane, i * step, 0, 1, 1), digit == pad->cursor);
        pane_text(pane, i * step, 0, digit == pad->cursor ? STYLE_CURSOR : note_style(note),
                  phrase("%d", digit).text);
        pane_text(pane, i * step + one_row, !one_row,
                  coach_speaks ? STYLE_ACCENT : mark_style(note),
                  coach_speaks ? certain : marks[note]);
        pane_text(pane, i * step, 2, STYLE_ACCENT, certain);
    }
}
