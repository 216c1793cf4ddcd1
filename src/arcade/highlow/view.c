#include "arcade/games.h"
#include "arcade/widgets/number_field.h"
#include "table.h"

#include "yagu/ui/screen/widgets/dialog.h"

enum { REVEAL_MS = 500, DEAL_MS = 400 };
enum { PICK_ALL_IN = CALL_COUNT, PICK_NEXT_HAND, PICK_CASH_OUT, PICK_CASH_OUT_CONFIRMED };

typedef struct {
    List call;
    NumberField stake;
    /* The rules deal again as soon as a bet is settled. The settled hand stays on the table until
     * the person has seen it. */
    bool shows_settled;
    bool has_stake;
} Own;

static void set_stake(ViewContext *context, int stake) {
    const Highlow *game = context->seen->state;
    Own *own = context->own;
    number_field_suggest(&own->stake, clamp_int(stake, HIGHLOW_LEAST_BET, game->chips));
}

/* Each hand begins by offering the last bet again. */
static void update(ViewContext *context) {
    Own *own = context->own;
    if (!own->has_stake) {
        set_stake(context, ((const Highlow *)context->seen->state)->last.stake);
        own->has_stake = true;
    }
}

static int show_time(const ViewContext *context) {
    const Highlow *game = context->seen->state;
    if (context->last_by == PLAYER_DEALER) {
        return DEAL_MS;
    }
    return context->last_by == PLAYER_KEYBOARD && !game->has_called && !game->cashed_out ? REVEAL_MS
                                                                                         : 0;
}

static char call_key(HighlowCall call) {
    return highlow_call_move(call)[0];
}

/* Each with its chance. `labels` holds the text that the menu points to. */
static Menu call_buttons(const Deal *deal, Phrase labels[CALL_COUNT]) {
    Menu menu = {0};
    for (HighlowCall call = 0; call < CALL_COUNT; call++) {
        labels[call] = phrase("%s %d%%", highlow_call_word(call), highlow_percent(deal, call));
        menu_add(&menu, call_key(call), (int)call, labels[call].text, NULL);
    }
    return menu;
}

static HighlowTable settled_table(const ViewContext *context) {
    const Highlow *game = context->seen->state;
    const Wager *wager = &game->last;
    HighlowTable table = {.deal = &wager->deal, .chips = game->chips, .stake = wager->stake};
    for (int i = 0; i < HIGHLOW_HAND; i++) {
        table.turns[i] = i < HIGHLOW_SHOWN ? 1 : context->progress;
    }
    if (context->progress < 1) {
        table.chips -= wager->gain;
    } else {
        table.ruling = highlow_wager_words(wager);
        table.ruling_style = wager->gain > 0 ? STYLE_GOOD : STYLE_BAD;
    }
    return table;
}

static HighlowTable open_table(const ViewContext *context) {
    const Highlow *game = context->seen->state;
    const Own *own = context->own;
    HighlowTable table = {.deal = &game->deal,
                          .chips = game->chips,
                          .stake = game->cashed_out ? 0 : number_field_value(&own->stake)};
    for (int i = 0; i < HIGHLOW_SHOWN; i++) { /* they turn one after another */
        int percent = (int)(100 * (context->progress * HIGHLOW_SHOWN - i));
        table.turns[i] = clamp_int(percent, 0, 100) / 100.0;
    }
    if (game->hands_played > 0) { /* for someone who hurried past it */
        table.ruling = phrase(tr("Last hand: %s"), highlow_wager_words(&game->last).text);
        table.ruling_style = STYLE_MUTED;
    }
    return table;
}

static void draw(const ViewContext *context, Pane body) {
    const Highlow *game = context->seen->state;
    const Own *own = context->own;
    HighlowTable table = own->shows_settled ? settled_table(context) : open_table(context);
    Phrase labels[CALL_COUNT];
    table.cursor = own->shows_settled ? &(List){0} : &own->call;
    if (!highlow_is_over(game) && !own->shows_settled) {
        table.buttons = call_buttons(&game->deal, labels);
    } else if (!highlow_is_over(game) && context->progress >= 1) {
        menu_add(&table.buttons, 'n', PICK_NEXT_HAND, tr("Next hand"), NULL);
    }
    highlow_table_draw(&table, view_whole_body(context, body));
}

static void caption(const ViewContext *context, Captions *captions) {
    const Highlow *game = context->seen->state;
    if (((const Own *)context->own)->shows_settled) {
        return;
    }
    bool is_fresh_deck = game->deal.number == 1 && game->hands_played > 0;
    captions->status = phrase("%s", is_fresh_deck ? tr("All 52 cards are shuffled.")
                                                  : tr("Type your bet, or change it with ↑↓."));
    captions->status_style = is_fresh_deck ? STYLE_WARNING : STYLE_MUTED;
}

static void bind(const ViewContext *context, Bindings *bindings) {
    bool shows_settled = ((const Own *)context->own)->shows_settled;
    bind_group(bindings, KEYS_ENTER, shows_settled ? tr("next") : tr("bet"));
    bind_pick(bindings, 'c', PICK_CASH_OUT, tr("cash out"));
    if (shows_settled) {
        bind_pick(bindings, 'n', PICK_NEXT_HAND, NULL);
        return;
    }
    bind_group(bindings, KEYS_HORIZONTAL, tr("move"));
    bind_group(bindings, KEYS_VERTICAL, tr("amount"));
    bind_pick(bindings, 'a', PICK_ALL_IN, tr("all in"));
    number_field_bind(tr("type"), bindings);
    for (HighlowCall call = 0; call < CALL_COUNT; call++) {
        bind_pick(bindings, call_key(call), (int)call, highlow_call_word(call));
        bind_help_only(bindings);
    }
}

/* Goes by hundreds to 1,000, by thousands to 10,000, and so on. */
static int step_stake(int stake, int direction) {
    int from = direction > 0 ? stake : stake - 1;
    int step = HIGHLOW_LEAST_BET;
    while (step <= from / 10) {
        step *= 10;
    }
    return (from / step + (direction > 0)) * step;
}

/* The stake is checked first, so that a bad one does not leave a call in the log. */
static void bet(ViewContext *context, HighlowCall call) {
    Own *own = context->own;
    int stake = 0;
    Refusal refusal = highlow_read_stake(context->seen->state, own->stake.text, &stake);
    view_refuse(context, refusal);
    own->call.selected = (int)call;
    own->stake.replaces = true;
    own->shows_settled = !refused(refusal) && view_play(context, highlow_call_move(call)) &&
                         view_play(context, own->stake.text);
}

static void handle_betting(ViewContext *context, Input input) {
    Own *own = context->own;
    Phrase labels[CALL_COUNT];
    Menu menu = call_buttons(&((const Highlow *)context->seen->state)->deal, labels);
    int direction = input_upward(input);
    int call = CALL_LOW;
    if (direction != 0) {
        set_stake(context, step_stake(number_field_value(&own->stake), direction));
    } else if (input.request == REQUEST_PICK && input.value == PICK_ALL_IN) {
        set_stake(context, HIGHLOW_BANK);
    } else if (button_row_handle(&menu, &own->call, input, &call)) {
        bet(context, (HighlowCall)call);
    } else {
        view_refuse(context, number_field_handle(&own->stake, NUMBER_FIELD_DIGITS, input));
    }
}

static void handle(ViewContext *context, Input input) {
    Own *own = context->own;
    if (input.request == REQUEST_PICK && input.value == PICK_CASH_OUT) {
        dialog_confirm(context->ui, TR_LATER("Cash out?"),
                       TR_LATER("This ends the game. More than 10,000 chips is a win."),
                       PICK_CASH_OUT_CONFIRMED);
    } else if (input.request == REQUEST_PICK && input.value == PICK_CASH_OUT_CONFIRMED) {
        view_play(context, "cash");
    } else if (own->shows_settled) {
        own->shows_settled = own->has_stake = false;
        ui_animate(context->ui, DEAL_MS);
    } else {
        handle_betting(context, input);
    }
}

static void draw_poster(Pane pane) {
    static const Card cards[] = {{SUIT_SPADES, 3}, {SUIT_HEARTS, 7}, {SUIT_CLUBS, 13}};
    pane = pane_centre(pane, 28, 7);
    for (int i = 0; i < (int)COUNT_OF(cards); i++) {
        playing_card_draw(cards[i], 1, pane_part(pane, i * 10, 2 - i, 8, 5));
    }
}

static const GameView view = {
    .draw = draw,
    .bind = bind,
    .handle = handle,
    .verdict = highlow_verdict,
    .own_size = sizeof(Own),
    .show_time = show_time,
    .caption = caption,
    .draw_poster = draw_poster,
    .update = update,
};

const Game highlow_game = {'5', &highlow_rules, &highlow_words, &no_hooks, &view};
