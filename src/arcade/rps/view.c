#include "arcade/games.h"
#include "arcade/widgets/duel.h"
#include "words.h"

#include <string.h>

enum { SHAKE_MS = 720, BEATS = 3 };

/* Hands */

/* Each sheet has scissors, rock and paper side by side, one column apart. */
static const char large[] = "..yyy.......yyy.... ................... ........yyy........\n"
                            "..yyy.......yyy.... ................... ....yyy.yyy.yyy....\n"
                            "...yyy.....yyy..... ................... ....yyy.yyy.yyy....\n"
                            "...yyy.....yyy..... ................... ....yyy.yyy.yyy.yyy\n"
                            "....yyy...yyy...... ................... ....yyy.yyy.yyy.yyy\n"
                            "....yyy...yyy...... ....yyy.yyy.yyy.... ....yyy.yyy.yyy.yyy\n"
                            ".....yyy.yyy.yy.... ....yyy.yyy.yyy.yyy yy..yyy.yyy.yyy.yyy\n"
                            ".....yyy.yyy.yy.yy. ....yyy.yyy.yyy.yyy yyy.yyy.yyy.yyy.yyy\n"
                            "....yyyyyyyy.yy.yy. ............yyy.yyy yyy.yyyyyyyyyyyyyyy\n"
                            ".............yy.yy. ..yyyyyyyyy.yyy.yyy yyyyyyyyyyyyyyyyyyy\n"
                            "..yyyyyyyyyy....... .yyyyyyyyyy........ .yyyyyyyyyyyyyyyyyy\n"
                            "..yyyyyyyyyy.yyyyy. .yyyyy......yyyyyyy ..yyyyyyyyyyyyyyyyy\n"
                            "..yyyyy.....yyyyyy. ..yyyyyyyyyyyyyyyyy ...yyyyyyyyyyyyyyyy\n"
                            "...yyyyyyyyyyyyyyy. ...yyyyyyyyyyyyyyy. ....yyyyyyyyyyyyyy.\n"
                            "....yyyyyyyyyyyyy.. ....yyyyyyyyyyyyy.. .....yyyyyyyyyyyy..\n"
                            "......yyyyyyyyyy... ......yyyyyyyyyy... ......yyyyyyyyyy...\n"
                            ".....############.. .....############.. .....############..\n"
                            ".....############.. .....############.. .....############..\n";

static const char small[] = "yy....yy. ......... ....y.y..\n"
                            "yy....yy. ......... ..y.y.y..\n"
                            ".yy..yy.. ......... ..y.y.y.y\n"
                            ".yy..yy.. .yy.yy.yy ..y.y.y.y\n"
                            "..yyyy.y. .yy.yy.yy y.y.y.y.y\n"
                            ".yyyyyyyy .......yy y.yyyyyyy\n"
                            ".yyyyyyyy yyyyyy... yyyyyyyyy\n"
                            ".yyyyyyyy yyyyyyyyy .yyyyyyyy\n"
                            "..yyyyyy. .yyyyyyy. ..yyyyyy.\n"
                            "..######. ..######. ..######.\n";

/* For ASCII, which has no half blocks. A backquote stands for a backslash, so that rows line up. */
static const char large_outlines[] = "  .-.     .-.                              .-.       \n"
                                     "  `  `   /  /                           .-.| |.-.    \n"
                                     "   `  ` /  /                            | || || |.-. \n"
                                     "    `  V  /_  _       __ __ __ __       | || || || | \n"
                                     "   __|___ | || |     |__|__|  |  |  .-. | || || || | \n"
                                     "  /  ____)|_||_|    /  ____)__|__|  `  `|          | \n"
                                     " |   |         |   |   |         |   `             | \n"
                                     "  `           /     `           /     `           /  \n"
                                     "   '-._____.-'       '-._____.-'       '-._____.-'   \n";

static const char small_outlines[] = ".-. .-.               .-.-.  \n"
                                     "` ` / /    _ _ _ _  .-| | |-.\n"
                                     " ` V /_   | | | | | | | | | |\n"
                                     "(___)|_|  (___)_|_| |       |\n"
                                     " `____/    `_____/   `_____/ \n";

static void mirror(Phrase *picture) {
    Phrase original = *picture;
    size_t width = strcspn(original.text, "\n");
    for (size_t row = 0; original.text[row] != '\0'; row += width + 1) {
        for (size_t x = 0; x < width; x++) {
            picture->text[row + x] = original.text[row + width - 1 - x];
        }
    }
}

/* Centred in the pane: 9 by 5 cells at `scale` 0, and otherwise that many times 19 by 9. */
static void draw_hand(Hand hand, Seat seat, int scale, Pane pane) {
    if (pane_is_ascii(pane) && scale < 2) { /* doubled pixels fill whole cells */
        Phrase outline =
            sheet_picture(scale > 0 ? large_outlines : small_outlines, (int)hand, HAND_COUNT);
        picture_swap(&outline, '`', '\\');
        outline_draw(outline.text, seat_style(seat), pane);
        return;
    }
    Phrase picture = sheet_picture(scale > 0 ? large : small, (int)hand, HAND_COUNT);
    if (seat == SEAT_SECOND) {
        picture_swap(&picture, '#', 'm');
        mirror(&picture);
    }
    picture_draw(picture.text, max_int(1, scale), pane);
}

/* The board */

/* Between friends a cursor would give the hand away. */
static const List no_cursor = {.selected = -1};

static Menu buttons(const Rps *game) {
    Menu menu = {0};
    for (Hand hand = 0; hand < HAND_COUNT; hand++) {
        menu_add(&menu, (char)('1' + hand), (int)hand, hand_name(game->mode, hand), NULL);
    }
    return menu;
}

static bool is_shaking(const ViewContext *context) {
    return context->progress < 1;
}

static Seat shown_attacker(const ViewContext *context) {
    const Rps *game = context->seen->state;
    return is_shaking(context) ? game->throws[0].attacker : game->attacker;
}

/* Fists are shaken, except that an attack in 묵찌빠 goes on from the hands last shown. */
static Hand shown_hand(const ViewContext *context, Seat seat) {
    const Rps *game = context->seen->state;
    if (is_shaking(context)) {
        return shown_attacker(context) != SEAT_NOBODY ? game->throws[1].hands[seat] : HAND_ROCK;
    }
    return game->throw_count > 0 ? game->throws[0].hands[seat] : HAND_ROCK;
}

/* The attacker calls their own hand twice before the throw. */
static Phrase chant(const ViewContext *context) {
    const Rps *game = context->seen->state;
    Seat attacker = shown_attacker(context);
    int beat = (int)(context->progress * BEATS);
    if (attacker == SEAT_NOBODY) {
        return phrase("%s", beat == 0   ? tr("Rock…")
                            : beat == 1 ? tr("Rock, paper…")
                                        : tr("Rock, paper, scissors!"));
    }
    const char *call = hand_name(game->mode, shown_hand(context, attacker));
    return beat == 0 ? phrase("%s…", call) : phrase("%s, %s…", call, call);
}

static PastRound past_round(const void *state, int age) {
    const Rps *game = state;
    const Throw *past = &game->throws[age];
    return (PastRound){{phrase("%s", hand_name(game->mode, past->hands[SEAT_FIRST])),
                        phrase("%s", hand_name(game->mode, past->hands[SEAT_SECOND]))},
                       past->scorer};
}

static Corner corner_of(const ViewContext *context, Seat seat) {
    const Rps *game = context->seen->state;
    bool shaking = is_shaking(context);
    Buffer caption = {0};
    if (game->is_holding && seat == SEAT_FIRST && seen_is_shared(context->seen)) {
        buffer_addf(&caption, "✓ %s", tr("Has chosen"));
    } else if (!shaking && game->throw_count > 0) {
        buffer_add(&caption, hand_name(game->mode, shown_hand(context, seat)));
    }
    if (shown_attacker(context) == seat) {
        buffer_join(&caption, " · ", tr("ATTACK"));
    }
    return (Corner){phrase_take(&caption),
                    game->points[seat] - (shaking && game->throws[0].scorer == seat)};
}

static void draw(const ViewContext *context, Pane body) {
    const Rps *game = context->seen->state;
    bool shaking = is_shaking(context);
    Duel duel = {.corners = {corner_of(context, SEAT_FIRST), corner_of(context, SEAT_SECOND)},
                 .starred = SEAT_NOBODY,
                 .heading = phrase(tr("Best of %d"), game->best_of),
                 .ruling = shaking ? chant(context) : phrase("%s", tr("Choose your hand.")),
                 .buttons = buttons(game),
                 .cursor = seen_is_shared(context->seen) ? &no_cursor : context->own,
                 .rounds_played = game->throw_count,
                 .rounds_hidden = shaking,
                 .past = past_round};
    if (!shaking && game->throw_count > 0) {
        duel.starred = game->attacker != SEAT_NOBODY ? game->attacker : game->throws[0].scorer;
        duel.ruling = rps_ruling_words(context->seen);
    }
    DuelPictures drawn = duel_draw(context, &duel, body);
    bool raised = shaking && (int)(context->progress * 2 * BEATS) % 2 == 0;
    for (Seat seat = 0; seat < TWO_SEATS; seat++) {
        Pane pane = drawn.pictures[seat];
        pane_cut_top(&pane, drawn.scale); /* room to raise the hand */
        int lift = raised ? max_int(1, drawn.scale) : 0;
        draw_hand(shown_hand(context, seat), seat, drawn.scale,
                  pane_part(pane, 0, -lift, pane.width, pane.height));
    }
}

static void caption(const ViewContext *context, Captions *captions) {
    Seat attacker = shown_attacker(context);
    captions->status = rps_aim_words(context->seen, attacker);
    captions->status_style = attacker != SEAT_NOBODY ? seat_style(attacker) : STYLE_MUTED;
    if (seen_is_shared(context->seen) && !is_shaking(context)) {
        Seat seat = context->seen->seat;
        captions->status = phrase("%s %s", seen_turn_words(context->seen, seat).text,
                                  tr("Press 1, 2 or 3 unseen."));
        captions->status_style = seat_style(seat);
    }
}

static void bind(const ViewContext *context, Bindings *bindings) {
    Menu menu = buttons(context->seen->state);
    if (seen_is_shared(context->seen)) {
        for (int i = 0; i < menu.count; i++) {
            bind_pick(bindings, menu.items[i].key, menu.items[i].value, menu.items[i].label);
        }
    } else {
        button_row_bind(&menu, tr("throw"), bindings);
    }
    for (Hand hand = 0; hand < HAND_COUNT; hand++) {
        bind_pick(bindings, hand_move(hand)[0], (int)hand, menu.items[hand].label);
        bind_help_only(bindings);
    }
}

static void handle(ViewContext *context, Input input) {
    Menu menu = buttons(context->seen->state);
    int hand = HAND_ROCK;
    if (button_row_handle(&menu, context->own, input, &hand)) {
        view_play(context, hand_move((Hand)hand));
    }
}

static int show_time(const ViewContext *context) {
    return ((const Rps *)context->seen->state)->is_holding ? 0 : SHAKE_MS;
}

static void draw_poster(Pane pane) {
    pane = pane_centre(pane, 30, pane.height);
    for (Hand hand = 0; hand < HAND_COUNT; hand++) {
        draw_hand(hand, SEAT_FIRST, 0, pane_cut_left(&pane, 10));
    }
}

static const GameView view = {
    .draw = draw,
    .bind = bind,
    .handle = handle,
    .verdict = rps_verdict,
    .own_size = sizeof(List),
    .show_time = show_time,
    .caption = caption,
    .draw_poster = draw_poster,
};

const Game rps_game = {'4', &rps_rules, &rps_words, &no_hooks, &view};
