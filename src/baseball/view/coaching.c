#include "coaching.h"

#include "layout.h"
#include "own.h"

static Assists *assists_of(const ViewContext *context) {
    return &((BaseballOwn *)context->own)->assists;
}

static Situation own_situation(const ViewContext *context) {
    return coach_situation(context->seen->state, context->seen->seat);
}

static bool is_midway(const Tip *tip) {
    return tip->kind == TIP_STEP || tip->kind == TIP_WRONG_NOTE;
}

void coaching_bind_tip(const ViewContext *context, Bindings *bindings) {
    const Tip *tip = &assists_of(context)->tip;
    if (is_midway(tip)) {
        bind_pick(bindings, 'h', PICK_HINT, tr("next step"));
        if (tip->has_step) {
            bind_pick(bindings, 'n', PICK_TAKE_NOTE, tr("note it"));
        }
        bind_pick(bindings, 'b', PICK_BEST_GUESS, tr("best guess"));
    }
}

void coaching_bind(const ViewContext *context, Bindings *bindings) {
    const Baseball *game = context->seen->state;
    const Assists *assists = assists_of(context);
    if (game->mode.keeper == KEEPER_PLAYER || refused(view_check(context, "assist"))) {
        return;
    }
    if (!is_midway(&assists->tip)) {
        bind_pick(bindings, 'h', PICK_HINT, tr("hint"));
        bind_pick(bindings, 'b', PICK_BEST_GUESS, tr("best guess"));
        bind_help_only(bindings);
    }
    bind_pick(bindings, 'a', PICK_ASSISTS, tr("assists"));
    if (assists->shown) {
        bind_pick(bindings, 'l', PICK_LIST, tr("list"));
    }
}

/* The facts of the coach's step, after rubbing out a note that they have proved wrong. */
static void take_note(ViewContext *context) {
    Tip tip = assists_of(context)->tip;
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
    assists_end_tip(assists_of(context));
}

/* The mark of help goes into the log before any help is shown. */
static bool accept_help(ViewContext *context) {
    return ((const Baseball *)context->seen->state)->assisted || view_play(context, "assist");
}

static void show_assists(ViewContext *context, bool shown) {
    App *app = ui_app(context->ui);
    assists_of(context)->shown = shown;
    if (app->settings.values[setting_named("assists")] != shown) {
        settings_turn(&app->settings, app->store, setting_named("assists"), 1);
    }
}

static void handle_pick(ViewContext *context, CoachPick pick) {
    Assists *assists = assists_of(context);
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
    }
}

bool coaching_handle(ViewContext *context, Input input) {
    bool is_own =
        input.request == REQUEST_PICK && input.value >= PICK_HINT && input.value < COACH_PICK_LIMIT;
    if (!baseball_layout_has_coach(context) && !(is_own && input.value <= PICK_TAKE_NOTE)) {
        assists_end_tip(assists_of(context));
    }
    if (is_own) {
        handle_pick(context, (CoachPick)input.value);
    }
    return is_own;
}

/* Remembered assists come on at the first call, so that a game left before it is not marked. */
static bool wants_assists(ViewContext *context) {
    const Baseball *game = context->seen->state;
    if (context->is_replay ||
        game->mode.keeper == KEEPER_PLAYER) { /* a watcher can spoil nothing */
        return !seen_is_shared(context->seen);
    }
    return coach_assists_unasked(context->session) && !seen_is_shared(context->seen) &&
           own_situation(context).count > 0 && context->progress >= 1 &&
           !refused(view_check(context, "assist")) && accept_help(context);
}

/* It changes only with the other side's clues, or with who that side is. */
static void update_threat(ViewContext *context) {
    BaseballOwn *own = context->own;
    Rival rival = own_situation(context).rival;
    size_t now = rival.exists ? 1 + 2 * rival.count + rival.is_first : 0;
    if (own->threat_at != now) {
        own->threat = duel_threat(own_situation(context));
        own->threat_at = now;
    }
}

void coaching_update(ViewContext *context) {
    update_threat(context);
    Assists *assists = assists_of(context);
    assists->shown = assists->shown || wants_assists(context);
    assists_update(assists, own_situation(context));
    if (view_has_ended(context)) {
        assists_end_tip(assists);
    }
    if (view_has_ended(context) && baseball_layout_has_coach(context)) { /* for its chart */
        assists_learn(assists, own_situation(context));
    }
}
