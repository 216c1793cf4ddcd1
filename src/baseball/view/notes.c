#include "notes.h"

#include "baseball/words/facts.h"

#include "yagu/base/i18n.h"

#include <string.h>

enum { WIDEST_STEP = 4, LABEL_WIDTH = 5 };

/* Keys */

void notes_bind(Bindings *bindings) {
    bind_group(bindings, KEYS_DIGITS, tr("mark"));
    bind_group(bindings, KEYS_VERTICAL, tr("place"));
    bind_group(bindings, KEYS_BACK, tr("guess"));
    bind_group(bindings, KEYS_TAB, tr("guess"));
    bind_help_only(bindings);
    bind_pick(bindings, 'o', NOTE_IN, tr("in"));
    bind_pick(bindings, 'x', NOTE_OUT, tr("out"));
    bind_pick(bindings, 'm', NOTE_MAYBE, tr("maybe"));
    bind_group(bindings, KEYS_HORIZONTAL, tr("move"));
    bind_group(bindings, KEYS_ERASE, tr("erase"));
    bind_group(bindings, KEYS_SPACE, NULL);
    bind_group(bindings, KEYS_ENTER, NULL);
}

/* Of a place, one far more often learns that a digit is not there. */
static Note next_note(Note note, int place) {
    static const Note in_a_place[NOTE_KINDS] = {
        [NOTE_BLANK] = NOTE_OUT, [NOTE_OUT] = NOTE_IN, [NOTE_IN] = NOTE_MAYBE};
    return place == ANYWHERE ? (note + 1) % NOTE_KINDS : in_a_place[note];
}

static Refusal move_to_digit(NotesCursor *cursor, Shape shape, Input input) {
    shape.no_leading_zero = false;
    Refusal refusal = input.request == REQUEST_PASTE
                          ? refuse(REASON_TOO_MUCH_TEXT)
                          : code_check_digit(shape, (Code){0}, input.value);
    cursor->column = refused(refusal) ? cursor->column : input.value - '0' - shape.low;
    return refusal;
}

bool notes_handle(NotesCursor *cursor, Shape shape, const Notes *notes, Input input, NoteEdit *edit,
                  Refusal *refusal) {
    Request request = input.request;
    *refusal = request == REQUEST_TYPE || request == REQUEST_PASTE
                   ? move_to_digit(cursor, shape, input)
                   : ACCEPTED;
    cursor->column = wrap_int(cursor->column + input_rightward(input), shape_width(shape));
    cursor->row = wrap_int(cursor->row - input_upward(input), shape.digits + 1);
    *edit = (NoteEdit){shape.low + cursor->column, cursor->row + ANYWHERE, NOTE_BLANK};
    if (request == REQUEST_PICK) {
        edit->note = (Note)input.value;
        return true;
    }
    if (request == REQUEST_TYPE || request == REQUEST_TOGGLE || request == REQUEST_CONFIRM) {
        edit->note = next_note(notes_get(notes, edit->digit, edit->place), edit->place);
        return !refused(*refusal);
    }
    return request == REQUEST_ERASE || request == REQUEST_DELETE || request == REQUEST_CLEAR;
}

Phrase notes_tip(const NotesCursor *cursor) {
    return cursor->row == 0
               ? phrase("%s", tr("Press a digit to mark it in (O), out (X) or maybe (?)."))
               : phrase(tr("Press a digit to mark that it is not %s (X), or is (O)."),
                        place_word(cursor->row + ANYWHERE));
}

/* Looks */

static Facts all_known(const NotesPad *pad) {
    return facts_closure(pad->shape, facts_union(facts_of_notes(pad->notes), pad->certain));
}

static Style tint(const NotesPad *pad, const Facts *known, int digit, int place) {
    bool is_maybe = notes_get(pad->notes, digit, ANYWHERE) == NOTE_MAYBE ||
                    notes_get(pad->notes, digit, place) == NOTE_MAYBE;
    if (digits_have(known->out, digit)) {
        return STYLE_FAINT;
    }
    if (place != ANYWHERE && digits_have(known->at[place], digit)) {
        return STYLE_NOTE_PLACED;
    }
    if (place != ANYWHERE && digits_have(known->not_at[place], digit)) {
        return STYLE_NOTE_ELSEWHERE;
    }
    return digits_have(known->in, digit) ? STYLE_NOTE_IN
           : is_maybe                    ? STYLE_NOTE_MAYBE
                                         : STYLE_STRONG;
}

Tints notes_tints(const NotesPad *pad) {
    Facts known = all_known(pad);
    Tints tints = {0};
    for (int place = 0; place < pad->shape.digits; place++) {
        for (int digit = 0; digit < DIGIT_COUNT; digit++) {
            tints.styles[place][digit] = tint(pad, &known, digit, place);
        }
    }
    return tints;
}

typedef struct {
    const char *symbol;
    Style style;
} Mark;

/* The player's own mark, else the coach's. What merely follows is left empty, so that the dots
 * are what is still open. */
static Mark mark_of(const NotesPad *pad, const Facts *known, int digit, int place) {
    Fact present = {digit, place, true};
    Style in = place == ANYWHERE ? STYLE_NOTE_IN : STYLE_NOTE_PLACED;
    switch (notes_get(pad->notes, digit, place)) {
    case NOTE_IN:
        return (Mark){"O", in};
    case NOTE_OUT:
        return (Mark){"X", place == ANYWHERE ? STYLE_MUTED : STYLE_NOTE_ELSEWHERE};
    case NOTE_MAYBE:
        return (Mark){"?", STYLE_NOTE_MAYBE};
    default:
        break;
    }
    if (facts_have(known, present)) {
        return (Mark){"+", facts_have(&pad->certain, present) ? STYLE_ACCENT : in};
    }
    if (facts_have(&pad->certain, fact_opposite(present))) {
        return (Mark){"-", STYLE_ACCENT};
    }
    return (Mark){facts_have(known, fact_opposite(present)) ? " " : "·", STYLE_MUTED};
}

/* Drawing */

static const char *row_label(int row) {
    const char *const labels[CODE_MAX_DIGITS + 1] = {
        tr_in("notes", "In"),  tr_in("notes", "1st"), tr_in("notes", "2nd"), tr_in("notes", "3rd"),
        tr_in("notes", "4th"), tr_in("notes", "5th"), tr_in("notes", "6th"),
    };
    return labels[row];
}

int notes_height(Shape shape) {
    return shape.digits + 2;
}

typedef struct {
    const NotesPad *pad;
    Facts known;
    int step;
} Grid;

static void draw_digits(const Grid *grid, Pane line) {
    for (int column = 0; column < shape_width(grid->pad->shape); column++) {
        int digit = grid->pad->shape.low + column;
        pane_text(line, LABEL_WIDTH + column * grid->step, 0,
                  tint(grid->pad, &grid->known, digit, ANYWHERE), phrase("%d", digit).text);
    }
}

/* `shift` moves the marks aside where they share their line with the digits. */
static void draw_row(const Grid *grid, int row, int shift, Pane line) {
    const NotesPad *pad = grid->pad;
    bool has_cursor = pad->cursor != NULL && pad->cursor->row == row;
    pane_text(line, 0, 0, has_cursor ? STYLE_ACCENT : STYLE_MUTED, row_label(row));
    for (int column = 0; column < shape_width(pad->shape); column++) {
        Fact fact = {pad->shape.low + column, row + ANYWHERE, true};
        Mark mark = mark_of(pad, &grid->known, fact.digit, fact.place);
        if (shift > 0 && strcmp(mark.symbol, "O") == 0) {
            mark.symbol = "✓"; /* since 7O reads as seventy */
        }
        Pane cell = pane_part(line, LABEL_WIDTH + column * grid->step + shift, 0, 1, 1);
        bool at_cursor = has_cursor && pad->cursor->column == column;
        bool is_lit = facts_have(&pad->lit, fact) || facts_have(&pad->lit, fact_opposite(fact));
        Style style = at_cursor ? STYLE_CURSOR : is_lit ? STYLE_SELECTED : mark.style;
        pane_text(cell, 0, 0, style,
                  !is_lit                       ? mark.symbol
                  : facts_have(&pad->lit, fact) ? "o"
                                                : "x");
        pane_mark_selection(cell, at_cursor);
    }
}

void notes_draw(const NotesPad *pad, Pane pane) {
    int columns = shape_width(pad->shape);
    bool one_line = pane.height == 1;
    Grid grid = {pad, all_known(pad),
                 min_int(WIDEST_STEP, (pane.width - LABEL_WIDTH + 2 - one_line) / columns)};
    grid.step -= LABEL_WIDTH + grid.step * (columns - 1) + 1 + one_line > pane.width;
    int pitch = pane.height >= 2 * notes_height(pad->shape) - 1 ? 2 : 1;
    pane = pane_centre(pane, LABEL_WIDTH + grid.step * (columns - 1) + 1 + one_line,
                       (notes_height(pad->shape) - 1) * pitch + 1);
    draw_digits(&grid, pane);
    pane_cut_top(&pane, one_line ? 0 : pitch);
    int first =
        pad->cursor != NULL && pitch == 1 ? max_int(0, pad->cursor->row + 1 - pane.height) : 0;
    for (int row = first; row <= pad->shape.digits && pane.height > 0; row++) {
        draw_row(&grid, row, one_line, pane_cut_top(&pane, pitch));
    }
}
