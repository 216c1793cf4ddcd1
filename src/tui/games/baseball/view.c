/* The keys of the guessing screen. */
#include "games/baseball/artwork.h"
#include "games/baseball/layout.h"
#include "games/baseball/own.h"
#include "games/baseball/pitch.h"
#include "games/baseball/status.h"
#include "screens/screens.h"
#include "widgets/dialog.h"

#include "yagu/rules/live.h"
#include "yagu/words/baseball.h"

/* The first few are the notes themselves. */
typedef enum {
    PICK_HINT = NOTE_KINDS,
    PICK_BEST_GUESS,
    PICK_TAKE_NOTE,
    PICK_ASSISTS,
    PICK_LIST,
    PICK_ASK_TO_GIVE_UP,
    PICK_GIVE_UP,
    PICK_REVIEW,
    PICK_UNDO,
} Pick;

static Situation own_situation(const ViewContext *context) {
    return coach_situation(context->seen->state, context->seen->seat);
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

static void bind_history(const Baseball *game, Bindings *bindings) {
    bind_group(bindings, KEYS_VERTICAL, tr("scroll the history"));
    bind_help_only(bindings);
    bind_group(bindings, KEYS_PAGES, game->mode == MODE_DERBY ? tr("scroll the board") : NULL);
    bind_help_only(bindings);
}

static bool is_midway(const Tip *tip) {
    return tip->kind == TIP_STEP || tip->kind == TIP_WRONG_NOTE;
}

static void bind_tip(const Tip *tip, Bindings *bindings) {
    if (is_midway(tip)) {
        bind_pick(bindings, 'h', PICK_HINT, tr("next step"));
        if (tip->has_step) {
            bind_pick(bindings, 'n', PICK_TAKE_NOTE, tr("note it"));
        }
        bind_pick(bindings, 'b', PICK_BEST_GUESS, tr("best guess"));
    }
}

static void bind(const ViewContext *context, Bindings *bindings) {
    const Baseball *game = context->seen->state;
    const BaseballOwn *own = context->own;
    bind_tip(&own->assists.tip, bindings);
    if (own->in_notes) {
        notes_bind(bindings);
    } else if (game->hints_are_moves) {
        answering_bind(context, &own->answering, bindings);
        bind_pick(bindings, 'u', PICK_UNDO, tr_in("answer", "undo"));
        bind_group(bindings, KEYS_TAB, game->mode == MODE_PAPER ? tr("notes") : NULL);
    } else if (!game->live.on || live_is_hunting(game, game->live.own)) {
        bind_field(game, bindings);
    }
    if (game->mode != MODE_REVERSE && !refused(view_check(context, "assist"))) {
        bind_pick(bindings, 'h', PICK_HINT, is_midway(&own->assists.tip) ? NULL : tr("hint"));
        if (!is_midway(&own->assists.tip)) {
            bind_pick(bindings, 'b', PICK_BEST_GUESS, tr("best guess"));
            bind_help_only(bindings);
        }
        bind_pick(bindings, 'a', PICK_ASSISTS, tr("assists"));
        if (own->assists.shown) {
            bind_pick(bindings, 'l', PICK_LIST, tr("list"));
        }
    }
    if (!refused(view_check(context, "resign"))) {
        bind_pick(bindings, 'g', PICK_ASK_TO_GIVE_UP, tr("give up"));
    }
    if (!own->in_notes && bindings_have(bindings, KEYS_ENTER)) {
        bind_group(bindings, KEYS_ERASE, game->live.on ? NULL : tr("erase")); /* a room adds keys */
    }
    if (game->hints_are_moves || own->in_notes) {
        bind_group(bindings, KEYS_PAGES, NULL);
    } else {
        bind_history(game, bindings);
    }
}

static void bind_ending(const ViewContext *context, Bindings *bindings) {
    if (baseball_batter(context->seen->state, own_seat(context))->clue_count > 0) {
        bind_pick(bindings, 'r', PICK_REVIEW, tr("review"));
    }
    bind_history(context->seen->state, bindings);
}

static void handle_notes(ViewContext *context, Input input) {
    NotesPad pad = own_pad(context);
    NoteEdit edit;
    Refusal refusal;
    if (notes_handle(&((BaseballOwn *)context->own)->notes_cursor, pad.shape, pad.notes, input,
                     &edit, &refusal)) {
        view_play(context, note_move(edit).text);
    }
    view_refuse(context, refusal);
}

/* The facts of the coach's step, after rubbing out a note that they have proved wrong. */
static void take_note(ViewContext *context) {
    Tip tip = ((const BaseballOwn *)context->own)->assists.tip;
    Fact facts[MAX_FACTS];
    size_t count = facts_list(&tip.step.facts, facts);
    if (tip.kind == TIP_WRONG_NOTE) {
        view_play(context,
                  note_move((NoteEdit){tip.wrong.digit, tip.wrong.place, NOTE_BLANK}).text);
    }
    for (size_t i = 0; i < count; i++) {
        NoteEdit edit = {facts[i].digit, facts[i].place, facts[i].present ? NOTE_IN : NOTE_OUT};
        view_play(context, note_move(edit).text);
    }
    assists_end_tip(&((BaseballOwn *)context->own)->assists);
}

static void pitch(ViewContext *context) {
    BaseballOwn *own = context->own;
    int digits = ((const Baseball *)context->seen->state)->shape.digits;
    Code code = own->field.code;
    own->is_armed =
        context->room != NULL && view_check(context, code_text(code).text).reason == REASON_NOT_NOW;
    if (own->is_armed) {
        return;
    }
    if (view_play(context, code_text(code).text)) {
        own->field = (GuessField){0};
        own->scrolled_back = false;
    } else {
        own->field.refused = code.length == digits && view_turn(context) == PLAYER_KEYBOARD;
    }
}

static void handle_field(ViewContext *context, Input input) {
    const Baseball *game = context->seen->state;
    BaseballOwn *own = context->own;
    GuessField *field = &own->field;
    Code before = field->code;
    Refusal refusal = guess_field_handle(field, game->shape, input);
    own->is_armed = own->is_armed && code_equal(before, field->code);
    /* A repeat, or a breach of the hard rule, shows as soon as the last digit is in. */
    if (!refused(refusal) && field->code.length == game->shape.digits &&
        view_turn(context) == PLAYER_KEYBOARD) {
        refusal = view_check(context, code_text(field->code).text);
    }
    view_refuse(context, refusal);
}

/* The mark of help goes into the log before any help is shown. */
static bool accept_help(ViewContext *context) {
    return ((const Baseball *)context->seen->state)->assisted || view_play(context, "assist");
}

static const char *giving_up_words(const Baseball *game) {
    return game->hints_are_moves ? TR_LATER("The game ends here.")
           : baseball_seats_left(game) > TWO_SEATS || game->mode == MODE_DERBY
               ? TR_LATER("You drop out, and the others play on.")
               : TR_LATER("You will see the secret, and it counts as a loss.");
}

static void show_assists(ViewContext *context, bool shown) {
    App *app = ui_app(context->ui);
    ((BaseballOwn *)context->own)->assists.shown = shown;
    if (app->settings.values[SETTING_ASSISTS] != shown) {
        settings_turn(&app->settings, app->store, SETTING_ASSISTS, 1);
    }
}

static void handle_pick(ViewContext *context, Pick pick) {
    Assists *assists = &((BaseballOwn *)context->own)->assists;
    if (pick == PICK_HINT && accept_help(context)) {
        assists_give_tip(assists, own_situation(context), own_pad(context).notes, context->ui);
    } else if (pick == PICK_BEST_GUESS && accept_help(context)) {
        assists_give_best_guess(assists, own_situation(context), context->ui);
    } else if (pick == PICK_TAKE_NOTE) {
        take_note(context);
    } else if (pick == PICK_ASSISTS && accept_help(context)) {
        show_assists(context, !assists->shown);
    } else if (pick == PICK_LIST) {
        secrets_screen_open(context->ui, own_situation(context));
    } else if (pick == PICK_ASK_TO_GIVE_UP) {
        dialog_confirm(context->ui, TR_LATER("Give up?"), giving_up_words(context->seen->state),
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

static bool is_page(Input input) {
    return input.request >= REQUEST_PAGE_UP && input.request <= REQUEST_END;
}

static bool is_answering(const ViewContext *context, Input input) {
    Request request = input.request;
    return ((const Baseball *)context->seen->state)->hints_are_moves && !view_has_ended(context) &&
           !((const BaseballOwn *)context->own)->in_notes && !is_page(input) &&
           request != REQUEST_NEXT && request != REQUEST_PREVIOUS;
}

static void handle(ViewContext *context, Input input) {
    BaseballOwn *own = context->own;
    bool is_command = input.request == REQUEST_PICK && input.value >= PICK_HINT;
    if (!baseball_layout_has_coach(context) && !(is_command && input.value <= PICK_TAKE_NOTE)) {
        assists_end_tip(&own->assists);
    }
    if (is_command) {
        handle_pick(context, (Pick)input.value);
    } else if (is_answering(context, input)) {
        answering_handle(context, &own->answering, &own->field, input);
    } else if (is_page(input) && ((const Baseball *)context->seen->state)->mode == MODE_DERBY) {
        list_scroll(&own->board, input);
    } else if ((!own->in_notes || input_upward(input) == 0) && list_scroll(&own->history, input)) {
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
    if (own->assists.tip.kind != TIP_NONE) {
        assists_end_tip(&own->assists);
        return true;
    }
    bool was_in_notes = own->in_notes;
    own->in_notes = false;
    return was_in_notes || answering_cancel(&own->answering);
}

/* Remembered assists come on at the first call, so that a game left before it is not marked. */
static bool wants_assists(ViewContext *context) {
    const Baseball *game = context->seen->state;
    if (context->is_replay || game->mode == MODE_REVERSE) { /* a watcher can spoil nothing */
        return !seen_is_shared(context->seen);
    }
    return ui_app(context->ui)->settings.values[SETTING_ASSISTS] &&
           !seen_is_shared(context->seen) && own_situation(context).count > 0 &&
           context->progress >= 1 && !refused(view_check(context, "assist")) &&
           accept_help(context);
}

static void update(ViewContext *context) {
    BaseballOwn *own = context->own;
    if (own->is_armed && view_turn(context) == PLAYER_KEYBOARD) {
        pitch(context);
    }
    own->assists.shown = own->assists.shown || wants_assists(context);
    assists_update(&own->assists, own_situation(context));
    if (view_has_ended(context)) {
        own->in_notes = false;
        assists_end_tip(&own->assists);
    }
    if (view_has_ended(context) && baseball_layout_has_coach(context)) {
        assists_learn(&own->assists, own_situation(context));
    }
    if (view_has_ended(context) && own->grader.match == NULL) {
        grader_start(&own->grader, view_copy_finished(context), ui_wake_fd(context->ui));
    }
}

static void release(ViewContext *context) {
    grader_dismiss(&((BaseballOwn *)context->own)->grader);
    assists_free(&((BaseballOwn *)context->own)->assists);
}

static void draw_poster(Pane pane) {
    code_draw_boxed((Code){3, {7, 1, 3}}, STYLE_STRONG, pane_cut_top(&pane, pane.height - 2));
    small_logo_draw(pane_cut_bottom(&pane, 1));
}

const GameView baseball_view = {
    .draw = baseball_layout_draw,
    .bind = bind,
    .handle = handle,
    .verdict = status_verdict,
    .own_size = sizeof(BaseballOwn),
    .show_time = pitch_show_time,
    .caption = status_caption,
    .draw_poster = draw_poster,
    .draws_ending = true,
    .bind_ending = bind_ending,
    .review = review_screen_open,
    .step_back = step_back,
    .update = update,
    .release = release,
    .explain = status_explain,
};
