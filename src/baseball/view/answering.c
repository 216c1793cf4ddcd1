#include "answering.h"

#include "marks.h"

#include "yagu/base/particles.h"

enum { LARGE_BOXES_NEED_HEIGHT = 3 };

static const Batter *batter_of(const ViewContext *context) {
    return baseball_batter(context->seen->state, context->seen->seat);
}

static bool is_paper(const ViewContext *context) {
    return ((const Baseball *)context->seen->state)->mode.keeper == KEEPER_ELSEWHERE;
}

size_t answering_row(const ViewContext *context, const Answering *answering) {
    return (size_t)max_int(0, (int)batter_of(context)->clue_count - answering->steps_back);
}

Code answering_guess(const ViewContext *context, const Answering *answering) {
    size_t row = answering_row(context, answering);
    if (row < batter_of(context)->clue_count) {
        return baseball_clues(context->seen->state, context->seen->seat)[row].guess;
    }
    return is_paper(context) ? answering->chosen : batter_of(context)->pending;
}

static bool is_busy(const Answering *answering) {
    return answering->has_first || answering->steps_back > 0 || answering->chosen.length > 0;
}

void answering_bind(const ViewContext *context, const Answering *answering, Bindings *bindings) {
    bool is_choosing = is_paper(context) && answering_guess(context, answering).length == 0;
    bind_group(bindings, KEYS_ENTER, is_choosing ? tr("played") : NULL);
    bind_group(bindings, KEYS_DIGITS, is_choosing ? tr("own guess") : tr("answer"));
    if (batter_of(context)->clue_count > 0) {
        bind_group(bindings, KEYS_VERTICAL, tr("correct"));
    }
    bind_group(bindings, KEYS_HORIZONTAL, NULL);
    if (is_busy(answering)) {
        bind_group(bindings, KEYS_BACK, tr("cancel"));
    }
}

bool answering_cancel(Answering *answering) {
    bool was_busy = is_busy(answering);
    *answering = (Answering){0};
    return was_busy;
}

/* Enter alone takes the suggestion. */
static void choose_guess(ViewContext *context, Answering *answering, GuessField *field,
                         Input input) {
    Shape shape = ((const Baseball *)context->seen->state)->shape;
    if (input.request != REQUEST_CONFIRM) {
        view_refuse(context, guess_field_handle(field, shape, input));
        return;
    }
    Code guess = field->code.length > 0 ? field->code : batter_of(context)->pending;
    Refusal refusal = code_parse(shape, code_text(guess).text, &answering->chosen);
    view_refuse(context, refusal);
    *field = refused(refusal) ? *field : (GuessField){0};
}

static void type_count(ViewContext *context, Answering *answering, CodePoint typed) {
    int most = ((const Baseball *)context->seen->state)->shape.digits;
    if (typed < '0' || typed > '0' + most) {
        view_refuse(context, (Refusal){.reason = REASON_OUT_OF_RANGE, .high = most});
        return;
    }
    answering->has_first = !answering->has_first;
    if (answering->has_first) {
        answering->first = typed - '0';
        return;
    }
    uint8_t counts[MARK_COUNT] = {0};
    counts[mark_at(0)] = (uint8_t)answering->first;
    counts[mark_at(1)] = (uint8_t)(typed - '0');
    Clue answer = {answering_guess(context, answering), {counts[MARK_BALL], counts[MARK_STRIKE]}};
    if (view_play(context, baseball_answer_move(answer).text)) {
        *answering = (Answering){0};
    }
}

void answering_handle(ViewContext *context, Answering *answering, GuessField *field, Input input) {
    if (input_upward(input) != 0) {
        answering->steps_back = clamp_int(answering->steps_back + input_upward(input), 0,
                                          (int)batter_of(context)->clue_count);
        answering->has_first = false;
    } else if (is_paper(context) && answering_guess(context, answering).length == 0) {
        choose_guess(context, answering, field, input);
    } else if (view_turn(context) != PLAYER_KEYBOARD) {
        ui_say(context->ui, STYLE_WARNING, tr("The computer is thinking…"));
    } else if (input.request == REQUEST_TYPE) {
        type_count(context, answering, input.value);
    } else if (input.request == REQUEST_ERASE || input.request == REQUEST_CLEAR) {
        answering->chosen = answering->has_first ? answering->chosen : (Code){0};
        answering->has_first = false;
    }
}

Phrase answering_title(const ViewContext *context, const Answering *answering) {
    CodeText guess = code_text(answering_guess(context, answering));
    if (view_turn(context) != PLAYER_KEYBOARD) {
        return phrase("…");
    }
    if (guess.text[0] == '\0') {
        return phrase(tr("Try %s"), code_text(batter_of(context)->pending).text);
    }
    return phrase(answering->steps_back > 0 ? tr("Correct %s")
                  : is_paper(context)       ? tr("You played %s")
                                            : tr("The computer guesses %s"),
                  guess.text);
}

Phrase answering_tip(const ViewContext *context, const Answering *answering) {
    if (answering_guess(context, answering).length == 0) {
        return phrase("%s", tr("Enter if you played that. Or type the guess that you did play."));
    }
    Phrase tip = phrase(is_paper(context) || batter_of(context)->clue_count > 0
                            ? tr("Type the %s, then the %s.")
                            : tr("Think of a number. Type this guess's %s, then its %s."),
                        mark_plural(mark_at(0)), mark_plural(mark_at(1)));
    return particles_chosen(tip.text);
}

static void draw_count(const Answering *answering, int index, bool focused, Pane pane) {
    Mark mark = mark_at(index);
    Phrase typed =
        index == 0 && answering->has_first ? phrase("%d", answering->first) : (Phrase){""};
    Pane letter = pane_cut_right(&pane, 2);
    digit_box_draw(pane, typed.text, focused && index == answering->has_first, lamp_style(mark));
    pane_text(letter, 0, letter.height / 2, lamp_style(mark), mark_letter(mark));
}

void answering_draw(const ViewContext *context, const Answering *answering, bool focused,
                    Pane pane) {
    Code guess = answering_guess(context, answering);
    bool shows_guess = pane.height >= LARGE_BOXES_NEED_HEIGHT;
    Size box = digit_box_size(pane, shows_guess ? guess.length + MARK_COUNT + 1 : MARK_COUNT);
    int guess_width = shows_guess ? guess.length * (box.width + 1) : 0;
    pane = pane_centre(pane, guess_width + shows_guess + MARK_COUNT * (box.width + 2), box.height);
    code_draw_boxed(guess, STYLE_ACCENT, pane_cut_left(&pane, guess_width));
    pane_cut_left(&pane, shows_guess);
    for (int index = 0; index < MARK_COUNT; index++) {
        draw_count(answering, index, focused, pane_cut_left(&pane, box.width + 2));
    }
}
