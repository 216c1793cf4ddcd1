#include "games/rps_hands.h"
#include "games/view.h"
#include "widgets/duel.h"

#include "yagu/words/rps.h"

enum { SHAKE_MS = 720, BEATS = 3 };

static Menu buttons(const Rps *game) {
    Menu menu = {0};
    for (Hand hand = 0; hand < HAND_COUNT; hand++) {
        menu_add(&menu, (char)('1' + hand), (int)hand, hand_name(game->table.mode, hand), NULL);
    }
    return menu;
}

static bool is_shaking(const Stage *stage) {
    return stage->progress < 1;
}

static Seat shown_attacker(const Stage *stage) {
    const RpsTable *table = &((const Rps *)stage->state)->table;
    return is_shaking(stage) ? table->throws[0].attacker : table->attacker;
}

/* Fists are shaken, except that an attack in 묵찌빠 goes on from the hands last shown. */
static Hand shown_hand(const Stage *stage, Seat seat) {
    const RpsTable *table = &((const Rps *)stage->state)->table;
    if (is_shaking(stage)) {
        return shown_attacker(stage) != SEAT_NEITHER ? table->throws[1].hands[seat] : HAND_ROCK;
    }
    return table->throw_count > 0 ? table->throws[0].hands[seat] : HAND_ROCK;
}

/* The attacker calls their own hand twice before the throw. */
static Phrase chant(const Stage *stage) {
    const Rps *game = stage->state;
    Seat attacker = shown_attacker(stage);
    int beat = (int)(stage->progress * BEATS);
    if (attacker == SEAT_NEITHER) {
        return phrase("%s", beat == 0   ? tr("Rock…")
                            : beat == 1 ? tr("Rock, paper…")
                                        : tr("Rock, paper, scissors!"));
    }
    const char *call = hand_name(game->table.mode, shown_hand(stage, attacker));
    return beat == 0 ? phrase("%s…", call) : phrase("%s, %s…", call, call);
}

static void add_past(const RpsTable *table, int skipped, Duel *duel) {
    duel->past_count = table->throw_count - skipped;
    for (int i = 0; i < min_int(duel->past_count, DUEL_ROUNDS_SHOWN); i++) {
        const Throw *throw = &table->throws[i + skipped];
        duel->past[i].winner = throw->scorer;
        for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
            duel->past[i].shown[seat] = phrase("%s", hand_name(table->mode, throw->hands[seat]));
        }
    }
}

static Corner corner_of(const Stage *stage, Seat seat) {
    const RpsTable *table = &((const Rps *)stage->state)->table;
    bool shaking = is_shaking(stage);
    Buffer caption = {0};
    if (!shaking && table->throw_count > 0) {
        buffer_add(&caption, hand_name(table->mode, shown_hand(stage, seat)));
    }
    if (shown_attacker(stage) == seat) {
        buffer_join(&caption, " · ", tr("ATTACK"));
    }
    return (Corner){words_seat(seat), phrase_take(&caption),
                    table->points[seat] - (shaking && table->throws[0].scorer == seat)};
}

static void draw(const Stage *stage, Pane body) {
    const Rps *game = stage->state;
    const RpsTable *table = &game->table;
    bool shaking = is_shaking(stage);
    Duel duel = {.corners = {corner_of(stage, SEAT_FIRST), corner_of(stage, SEAT_SECOND)},
                 .starred = SEAT_NEITHER,
                 .heading = phrase(tr("Best of %d"), game->best_of),
                 .ruling = shaking ? chant(stage) : phrase("%s", tr("Choose your hand.")),
                 .buttons = buttons(game),
                 .cursor = stage_has_ended(stage) ? NULL : stage->own};
    if (!shaking && table->throw_count > 0) {
        duel.starred = table->attacker != SEAT_NEITHER ? table->attacker : table->throws[0].scorer;
        duel.ruling = phrase("%s", rps_ruling_words(table));
    }
    add_past(table, shaking ? 1 : 0, &duel);
    DuelPictures drawn = duel_draw(&duel, body);
    bool raised = shaking && (int)(stage->progress * 2 * BEATS) % 2 == 0;
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        Pane pane = drawn.pictures[seat];
        pane_cut_top(&pane, drawn.scale); /* room to raise the hand */
        int lift = raised ? max_int(1, drawn.scale) : 0;
        hand_draw(shown_hand(stage, seat), seat, drawn.scale,
                  pane_part(pane, 0, -lift, pane.width, pane.height));
    }
}

static void caption(const Stage *stage, Captions *captions) {
    Seat attacker = shown_attacker(stage);
    captions->status = rps_aim_words(stage->state, attacker);
    captions->status_style = attacker != SEAT_NEITHER ? seat_style(attacker) : STYLE_MUTED;
}

static void bind(const Stage *stage, Bindings *bindings) {
    Menu menu = buttons(stage->state);
    button_row_bind(&menu, tr("throw"), bindings);
    for (Hand hand = 0; hand < HAND_COUNT; hand++) {
        bind_pick(bindings, hand_move(hand)[0], (int)hand, menu.items[hand].label);
        bind_help_only(bindings);
    }
}

static void handle(Stage *stage, Input input) {
    Menu menu = buttons(stage->state);
    int hand = HAND_ROCK;
    if (button_row_handle(&menu, stage->own, input, &hand)) {
        stage_play(stage, hand_move((Hand)hand));
    }
}

static int show_time(const Stage *stage) {
    return stage->last_by == TURN_COMPUTER ? SHAKE_MS : 0;
}

static void draw_poster(Pane pane) {
    pane = pane_centre(pane, 30, pane.height);
    for (Hand hand = 0; hand < HAND_COUNT; hand++) {
        hand_draw(hand, SEAT_FIRST, 0, pane_cut_left(&pane, 10));
    }
}

const GameView rps_view = {
    .draw = draw,
    .bind = bind,
    .handle = handle,
    .verdict = rps_verdict,
    .own_size = sizeof(List),
    .show_time = show_time,
    .caption = caption,
    .draw_poster = draw_poster,
};
