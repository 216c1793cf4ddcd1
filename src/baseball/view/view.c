/* The keys of the guessing screen. */
#include "artwork.h"
#include "baseball/feature.h"
#include "baseball/learn/progress/screen.h"
#include "baseball/screens.h"
#include "baseball/season/front_ends.h"
#include "baseball/today/screen.h"
#include "baseball/words/baseball.h"
#include "board.h"
#include "coaching.h"
#include "layout.h"
#include "marks.h"
#include "own.h"
#include "pitch.h"
#include "status.h"

#include "yagu/ui/screen/widgets/dialog.h"

typedef enum { PICK_ASK_TO_GIVE_UP = COACH_PICK_LIMIT, PICK_GIVE_UP, PICK_REVIEW, PICK_UNDO } Pick;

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
    bind_group(bindings, KEYS_PAGES,
               game->mode.hunters == HUNTERS_AT_ONCE ? tr("scroll the board") : NULL);
    bind_help_only(bindings);
}

static void bind(const ViewContext *context, Bindings *bindings) {
    const Baseball *game = context->seen->state;
    const BaseballOwn *own = context->own;
    if (own->assists.tip.kind != TIP_NONE) {
        bind_group(bindings, KEYS_BACK, tr("close"));
    }
    coaching_bind_tip(context, bindings);
    if (own->in_notes) {
        notes_bind(bindings);
    } else if (game->calls_are_moves) {
        answering_bind(context, &own->answering, bindings);
        bind_pick(bindings, 'u', PICK_UNDO, tr_in("answer", "undo"));
        bind_group(bindings, KEYS_TAB, game->mode.keeper == KEEPER_ELSEWHERE ? tr("notes") : NULL);
    } else if (!is_through(game)) {
        bind_field(game, bindings);
    }
    coaching_bind(context, bindings);
    if (!refused(view_check(context, "resign"))) {
        bind_pick(bindings, 'g', PICK_ASK_TO_GIVE_UP, tr("give up"));
    }
    if (!own->in_notes && !is_through(game)) {
        bind_group(bindings, KEYS_ERASE, game->live.on ? NULL : tr("erase")); /* a room adds keys */
    }
    if (game->calls_are_moves || own->in_notes) {
        bind_group(bindings, KEYS_PAGES, NULL);
    } else {
        bind_history(game, bindings);
    }
}

static void bind_ending(const ViewContext *context, Bindings *bindings) {
    if (coach_situation(context->seen->state, own_seat(context)).count > 0) {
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

static void pitch(ViewContext *context) {
    BaseballOwn *own = context->own;
    const Baseball *game = context->seen->state;
    int digits = game->shape.digits;
    Code code = own->field.code;
    own->is_armed =
        game->live.on && view_check(context, code_text(code).text).reason == REASON_NOT_NOW;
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

static const char *giving_up_words(const Baseball *game) {
    return game->calls_are_moves ? TR_LATER("The game ends here.")
           : baseball_seats_left(game) > TWO_SEATS || game->mode.hunters == HUNTERS_AT_ONCE
               ? TR_LATER("You drop out, and the others play on.")
               : TR_LATER("You will see the secret, and it counts as a loss.");
}

static void handle_pick(ViewContext *context, Pick pick) {
    if (pick == PICK_ASK_TO_GIVE_UP) {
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
    return ((const Baseball *)context->seen->state)->calls_are_moves && !view_has_ended(context) &&
           !((const BaseballOwn *)context->own)->in_notes && !is_page(input) &&
           input_onward(input) == 0;
}

static void handle(ViewContext *context, Input input) {
    BaseballOwn *own = context->own;
    if (coaching_handle(context, input)) {
        return;
    }
    if (input.request == REQUEST_PICK && input.value >= COACH_PICK_LIMIT) {
        handle_pick(context, (Pick)input.value);
    } else if (is_answering(context, input)) {
        answering_handle(context, &own->answering, &own->field, input);
    } else if (is_page(input) &&
               ((const Baseball *)context->seen->state)->mode.hunters == HUNTERS_AT_ONCE) {
        own->has_scrolled_board = list_scroll(&own->board, input);
    } else if ((!own->in_notes || input_upward(input) == 0) && list_scroll(&own->history, input)) {
        own->scrolled_back = true;
    } else if (input_onward(input) != 0) {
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

static void update(ViewContext *context) {
    BaseballOwn *own = context->own;
    if (own->is_armed && view_turn(context) == PLAYER_KEYBOARD) {
        pitch(context);
    }
    coaching_update(context);
    own->in_notes = own->in_notes && !view_has_ended(context);
    if (view_has_ended(context) && own->final.match == NULL) {
        final_accuracy_start(&own->final, view_copy_finished(context), ui_wake_fd(context->ui));
        context->onward = ((const Baseball *)context->seen->state)->rival[0] != '\0'
                              ? season_onward
                              : today_after_daily(context->session, &own->guesses);
    }
}

static void release(ViewContext *context) {
    final_accuracy_dismiss(&((BaseballOwn *)context->own)->final);
    assists_free(&((BaseballOwn *)context->own)->assists);
}

static void draw_poster(Pane pane) {
    code_draw_boxed((Code){3, {7, 1, 3}}, STYLE_STRONG, pane_cut_top(&pane, pane.height - 2));
    small_logo_draw(pane_cut_bottom(&pane, 1));
}

static void draw_sample(Pane pane) {
    enum { LAMPS_WIDTH = 6 };
    Call call = {.balls = 2, .strikes = 1};
    code_draw_boxed((Code){3, {1, 2, 3}}, STYLE_STRONG, pane_cut_top(&pane, pane.height - 2));
    Pane lamps = pane_centre(pane_cut_top(&pane, 1), MARK_COUNT * LAMPS_WIDTH, 1);
    for (int position = 0; position < MARK_COUNT; position++) {
        Mark mark = mark_at(position);
        pane_line(
            pane_cut_left(&lamps, LAMPS_WIDTH), 0, ALIGN_CENTRE, lamp_style(mark),
            phrase("%s %s", mark_letter(mark), call_count_of(call, mark) > 1 ? "●●" : "●").text);
    }
    pane_line(pane, 0, ALIGN_CENTRE, STYLE_MUTED, call_words(call).text);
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
    .count_shown = pitch_count,
    .project = board_project,
    .open_title = title_screen_open,
    .mode_pictures = asset_menus,
    .draw_sample = draw_sample,
    .open_progress = progress_screen_open,
};
