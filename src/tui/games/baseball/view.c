/* The keys of the guessing screen. */
#include "games/baseball/artwork.h"
#include "games/baseball/own.h"
#include "screens/screens.h"
#include "widgets/dialog.h"

#include "yagu/words/baseball.h"

enum { LAMP_MS = 110, COMPUTER_PAUSE_MS = 450 };

/* The first few are the notes themselves. */
typedef enum {
    PICK_HINT = NOTE_KINDS,
    PICK_ASSISTS,
    PICK_LIST,
    PICK_ASK_TO_GIVE_UP,
    PICK_GIVE_UP,
    PICK_REVIEW,
    PICK_UNDO,
} Pick;

static Situation own_situation(const ViewContext *context) {
    return coach_situation(context->state, context->seen->seat);
}

static void bind_notes(Bindings *bindings) {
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

static void bind_field(const Baseball *game, Bindings *bindings) {
    bind_group(bindings, KEYS_ENTER, baseball_wants_secret(game) ? tr("keep") : tr("pitch"));
    if (!baseball_wants_secret(game)) {
        bind_group(bindings, KEYS_TAB, tr("notes"));
    }
    bind_group(bindings, KEYS_DIGITS, tr("type a digit"));
    bind_help_only(bindings);
    bind_group(bindings, KEYS_HORIZONTAL, tr("move within the guess"));
    bind_help_only(bindings);
}

static void bind_history(Bindings *bindings) {
    bind_group(bindings, KEYS_VERTICAL, tr("scroll the history"));
    bind_help_only(bindings);
    bind_group(bindings, KEYS_PAGES, NULL);
}

static void bind(const ViewContext *context, Bindings *bindings) {
    const Baseball *game = context->state;
    const BaseballOwn *own = context->own;
    if (own->in_notes) {
        bind_notes(bindings);
    } else if (game->hints_are_moves) {
        answering_bind(context, &own->answering, bindings);
        bind_pick(bindings, 'u', PICK_UNDO, tr_in("answer", "undo"));
        bind_group(bindings, KEYS_TAB, game->mode == MODE_PAPER ? tr("notes") : NULL);
    } else {
        bind_field(game, bindings);
    }
    if (game->mode != MODE_REVERSE && !refused(view_check(context, "assist"))) {
        bind_pick(bindings, 'h', PICK_HINT, tr("hint"));
        bind_pick(bindings, 'a', PICK_ASSISTS, tr("assists"));
        if (own->assists.shown) {
            bind_pick(bindings, 'l', PICK_LIST, tr("list"));
        }
    }
    if (!refused(view_check(context, "resign"))) {
        bind_pick(bindings, 'g', PICK_ASK_TO_GIVE_UP, tr("give up"));
    }
    if (!own->in_notes) {
        bind_group(bindings, KEYS_ERASE, tr("erase"));
    }
    if (game->hints_are_moves) {
        bind_group(bindings, KEYS_PAGES, NULL);
    } else {
        bind_history(bindings);
    }
}

static void bind_ending(const ViewContext *context, Bindings *bindings) {
    if (((const Baseball *)context->state)->batters[SEAT_FIRST].clue_count > 0) {
        bind_pick(bindings, 'r', PICK_REVIEW, tr("review"));
    }
    bind_history(bindings);
}

static void handle_notes(ViewContext *context, Input input) {
    const Baseball *game = context->state;
    BaseballOwn *own = context->own;
    Shape shape = game->shape;
    int step = input_rightward(input);
    if (step != 0) {
        own->note_cursor = wrap_int(own->note_cursor + step, shape.high - shape.low + 1);
        return;
    }
    if (input.request == REQUEST_PASTE) {
        ui_say(context->ui, STYLE_BAD, tr("Nothing was pasted: the text does not belong here."));
        return;
    }
    if (input.request == REQUEST_TYPE) {
        Refusal refusal = baseball_check_note_digit(game, input.value);
        if (refused(refusal)) {
            view_refuse(context, refusal);
            return;
        }
        own->note_cursor = input.value - '0' - shape.low;
    }
    int digit = shape.low + own->note_cursor;
    Note note = (baseball_batter(game, context->seen->seat)->notes[digit] + 1) % NOTE_KINDS;
    if (input.request == REQUEST_PICK) {
        note = (Note)input.value;
    } else if (input.request == REQUEST_ERASE || input.request == REQUEST_DELETE ||
               input.request == REQUEST_CLEAR) {
        note = NOTE_BLANK;
    }
    view_play(context, baseball_note_move(digit, note).text);
}

static void pitch(ViewContext *context) {
    BaseballOwn *own = context->own;
    int digits = ((const Baseball *)context->state)->shape.digits;
    Code code = own->field.code;
    if (view_play(context, code_text(code).text)) {
        own->field = (GuessField){0};
        own->scrolled_back = false;
    } else {
        own->field.refused = code.length == digits && view_turn(context) == PLAYER_KEYBOARD;
    }
}

static void handle_field(ViewContext *context, Input input) {
    const Baseball *game = context->state;
    GuessField *field = &((BaseballOwn *)context->own)->field;
    Refusal refusal = guess_field_handle(field, game->shape, input);
    /* A repeat, or a breach of the hard rule, shows as soon as the last digit is in. */
    if (!refused(refusal) && field->code.length == game->shape.digits &&
        view_turn(context) == PLAYER_KEYBOARD) {
        refusal = view_check(context, code_text(field->code).text);
    }
    if (refused(refusal)) {
        view_refuse(context, refusal);
    }
}

/* The mark of help goes into the log before any help is shown. */
static bool accept_help(ViewContext *context) {
    return ((const Baseball *)context->state)->assisted || view_play(context, "assist");
}

static const char *giving_up_words(const Baseball *game) {
    return game->hints_are_moves ? TR_LATER("The game ends here.")
           : baseball_seats_left(game) > TWO_SEATS
               ? TR_LATER("You drop out, and the others play on.")
               : TR_LATER("You will see the secret, and it counts as a loss.");
}

static void handle_pick(ViewContext *context, Pick pick) {
    Assists *assists = &((BaseballOwn *)context->own)->assists;
    if (pick == PICK_HINT && accept_help(context)) {
        assists_give_hint(assists, own_situation(context), context->ui);
    } else if (pick == PICK_ASSISTS && accept_help(context)) {
        assists->shown = !assists->shown;
    } else if (pick == PICK_LIST) {
        secrets_screen_open(context->ui, own_situation(context));
    } else if (pick == PICK_ASK_TO_GIVE_UP) {
        dialog_confirm(context->ui, TR_LATER("Give up?"), giving_up_words(context->state),
                       PICK_GIVE_UP);
    } else if (pick == PICK_UNDO) {
        answering_cancel(&((BaseballOwn *)context->own)->answering);
        view_play(context, "undo");
    } else if (pick == PICK_GIVE_UP) {
        view_play(context, "resign");
    } else if (pick == PICK_REVIEW) {
        review_screen_open(context->ui, view_copy_finished(context), NULL);
    }
}

static bool is_answering(const ViewContext *context, Input input) {
    Request request = input.request;
    bool is_page = request >= REQUEST_PAGE_UP && request <= REQUEST_END;
    return ((const Baseball *)context->state)->hints_are_moves && !view_has_ended(context) &&
           !((const BaseballOwn *)context->own)->in_notes && !is_page && request != REQUEST_NEXT &&
           request != REQUEST_PREVIOUS;
}

static void handle(ViewContext *context, Input input) {
    BaseballOwn *own = context->own;
    bool is_command = input.request == REQUEST_PICK && input.value >= PICK_HINT;
    if (!baseball_layout_has_coach(context) && !(is_command && input.value == PICK_HINT)) {
        assists_end_hint(&own->assists);
    }
    if (is_command) {
        handle_pick(context, (Pick)input.value);
    } else if (is_answering(context, input)) {
        answering_handle(context, &own->answering, &own->field, input);
    } else if (list_scroll(&own->history, input)) {
        own->scrolled_back = true;
    } else if (input.request == REQUEST_NEXT || input.request == REQUEST_PREVIOUS) {
        own->in_notes = !own->in_notes;
    } else if (own->in_notes) {
        handle_notes(context, input);
    } else if (input.request == REQUEST_CONFIRM) {
        pitch(context);
    } else {
        handle_field(context, input);
    }
}

static bool step_back(ViewContext *context) {
    BaseballOwn *own = context->own;
    if (!baseball_layout_has_coach(context) && own->assists.hint != HINT_NONE) {
        assists_end_hint(&own->assists);
        return true;
    }
    bool was_in_notes = own->in_notes;
    own->in_notes = false;
    return was_in_notes || answering_cancel(&own->answering);
}

static void update(ViewContext *context) {
    BaseballOwn *own = context->own;
    own->assists.shown =
        own->assists.shown || ((const Baseball *)context->state)->mode == MODE_REVERSE;
    if (context->is_replay && !seen_is_shared(context->seen)) {
        own->assists.shown = true; /* a watcher can spoil nothing */
    }
    assists_update(&own->assists, own_situation(context));
    if (view_has_ended(context)) {
        own->in_notes = false;
        assists_end_hint(&own->assists);
    }
}

static void release(ViewContext *context) {
    assists_free(&((BaseballOwn *)context->own)->assists);
}

static int show_time(const ViewContext *context) {
    const Baseball *game = context->state;
    if (game->last_action != ACTION_GUESS || game->hints_are_moves) {
        return 0;
    }
    Seat seat = game->last_guesser;
    Hint hint = baseball_clues(game, seat)[baseball_batter(game, seat)->clue_count - 1].hint;
    bool computer_is_next = view_turn(context) == PLAYER_COMPUTER;
    return (hint.balls + hint.strikes + 1) * LAMP_MS + (computer_is_next ? COMPUTER_PAUSE_MS : 0);
}

static Phrase verdict(const Seen *seen) {
    Phrase reveal = baseball_reveal(seen);
    return phrase("%s%s%s", baseball_verdict(seen).text, reveal.text[0] != '\0' ? " " : "",
                  reveal.text);
}

static Phrase tip(const ViewContext *context) {
    const Baseball *game = context->state;
    const BaseballOwn *own = context->own;
    if (game->mode == MODE_VERSUS && baseball_has_solved(game, SEAT_FIRST)) {
        return seen_is_named(context->seen, SEAT_SECOND)
                   ? phrase(tr("Last chance for %s: find it now for a draw."),
                            seen_name(context->seen, SEAT_SECOND))
                   : phrase("%s", tr("The computer has one last chance to draw."));
    }
    if (game->mode == MODE_VERSUS && baseball_has_struck_out(game, SEAT_FIRST)) {
        return phrase("%s", tr("Struck out, but the other side still has its turn."));
    }
    if (view_turn(context) == PLAYER_COMPUTER) {
        return phrase("%s", tr("The computer is thinking…"));
    }
    if (baseball_wants_secret(game)) {
        return phrase("%s", tr("Type your secret. It stays hidden."));
    }
    if (own->in_notes) {
        return phrase("%s", tr("Press a digit to cycle O, X and ?."));
    }
    if (game->hints_are_moves) {
        Phrase tip = answering_tip(context, &own->answering);
        return own->assists.shown && game->batters[SEAT_FIRST].clue_count > 0
                   ? phrase("%s %s", coach_count_words(own->assists.deduction.candidates).text,
                            tip.text)
                   : tip;
    }
    if (own->assists.shown) {
        return coach_count_words(own->assists.deduction.candidates);
    }
    return shape_sentence(game->shape);
}

static void caption(const ViewContext *context, Captions *captions) {
    if (view_has_ended(context)) {
        captions->status = verdict(context->seen);
        captions->status_style = outcome_style(baseball_layout_outcome(context->seen));
    } else {
        captions->status = tip(context);
    }
}

static void explain(const ViewContext *context, Buffer *text) {
    (void)context;
    buffer_addf(
        text, "\n\n%s",
        tr("# Notes and the coach\n"
           "Notes are your own marks, and are saved with the game. Assists show how many "
           "numbers still fit, and mark digits that are certainly in (+) or out (-). A hint "
           "says what can be deduced, then the best guess. A game won with either is "
           "marked in the records."));
}

static void draw_poster(Pane pane) {
    code_draw_boxed((Code){3, {7, 1, 3}}, STYLE_STRONG, pane_cut_top(&pane, pane.height - 2));
    small_logo_draw(pane_cut_bottom(&pane, 1));
}

const GameView baseball_view = {
    .draw = baseball_layout_draw,
    .bind = bind,
    .handle = handle,
    .verdict = verdict,
    .own_size = sizeof(BaseballOwn),
    .show_time = show_time,
    .caption = caption,
    .draw_poster = draw_poster,
    .draws_ending = true,
    .bind_ending = bind_ending,
    .review = review_screen_open,
    .step_back = step_back,
    .update = update,
    .release = release,
    .explain = explain,
};
