#include "arcade/games.h"
#include "arcade/widgets/duel.h"
#include "words.h"

enum { TUMBLE_MS = 600, TUMBLES = 8 };
enum { PICK_AGAIN, PICK_STOP };

/* Dice */

enum { DIE_PIXELS = 12 };

/* Face 0 is a die that has not been rolled. */
static bool has_pip(int face, int column, int row) {
    static const char *const pips[3] = {
        "... ... ..o ..o o.o o.o o.o", //
        "... .o. ... .o. ... .o. o.o", //
        "... ... o.. o.. o.o o.o o.o",
    };
    return pips[row][face * 4 + column] == 'o';
}

static Size outline_size(int scale) {
    return (Size){9 + 4 * scale, 5 + 2 * scale};
}

static void draw_outlined_die(int face, int scale, Pane pane) {
    Style style = face > 0 ? STYLE_STRONG : STYLE_FAINT;
    const char *pip = pane_is_ascii(pane) ? "O" : "●";
    Size size = outline_size(scale);
    int step = scale + 1;
    pane = pane_border(pane_centre(pane, size.width, size.height), BORDER_ROUND, style);
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            pane_text(pane, 1 + 2 * step * column, step * row, style,
                      has_pip(face, column, row) ? pip : "");
        }
    }
}

/* Pips are two pixels square and three apart. On a Korean die the 1 and the 4 are red. */
static char die_pixel(int face, int x, int y) {
    int edges = (x == 0 || x == DIE_PIXELS - 1) + (y == 0 || y == DIE_PIXELS - 1);
    if (edges > 0) {
        return edges == 1 ? 'o' : '.';
    }
    bool on_grid = x % 3 != 1 && y % 3 != 1;
    if (on_grid && has_pip(face, (x - 2) / 3, (y - 2) / 3)) {
        return face == 1 || face == 4 ? 'r' : '#';
    }
    return face > 0 ? 'w' : '.';
}

static void draw_painted_die(int face, int scale, Pane pane) {
    Buffer picture = {0};
    for (int y = 0; y < DIE_PIXELS; y++) {
        for (int x = 0; x < DIE_PIXELS; x++) {
            buffer_addf(&picture, "%c", die_pixel(face, x, y));
        }
        buffer_add(&picture, "\n");
    }
    picture_draw(buffer_text(&picture), scale, pane);
    buffer_free(&picture);
}

/* Until `progress` reaches 1 the dice hop and show faces that have nothing to do with the roll. */
static void draw_roll(Roll roll, double progress, int scale, Pane pane) {
    static const int tumbling[TUMBLES + 3] = {2, 6, 3, 5, 1, 4, 6, 2, 4, 5, 3};
    bool is_painted = scale > 0 && !pane_is_ascii(pane);
    int width = is_painted ? (DIE_PIXELS + 2) * scale : outline_size(scale).width + 1;
    int tumble = (int)(progress * TUMBLES);
    pane = pane_centre(pane, 2 * width, pane.height);
    for (int die = 0; die < 2; die++) {
        int face = progress < 1 ? tumbling[tumble + 3 * die] : roll.faces[die];
        int hop = progress < 1 && (tumble + die) % 2 == 0 ? scale : 0;
        Pane place = pane_part(pane, die * width, -hop, width, pane.height);
        if (is_painted) {
            draw_painted_die(face, scale, place);
        } else {
            draw_outlined_die(face, scale, place);
        }
    }
}

/* The board */

static Menu buttons(void) {
    Menu menu = {0};
    menu_add(&menu, '1', PICK_AGAIN, tr("Roll again"), NULL);
    menu_add(&menu, '2', PICK_STOP, tr("Stop here"), NULL);
    return menu;
}

static Seat tumbling_seat(const ViewContext *context) {
    const DiceRound *round = &((const Dice *)context->seen->state)->rounds[0];
    return context->progress < 1 && context->last_by == PLAYER_CHANCE
               ? dice_roller(round, round->rolls_made - 1)
               : SEAT_NOBODY;
}

static bool round_is_settled(const ViewContext *context) {
    const Dice *game = context->seen->state;
    return game->rounds[0].rolls_made == TWO_SEATS && tumbling_seat(context) == SEAT_NOBODY;
}

static Phrase faces_text(Roll roll) {
    return phrase("%d+%d", roll.faces[0], roll.faces[1]);
}

static PastRound past_round(const void *state, int age) {
    const Roll *rolls = ((const Dice *)state)->rounds[age].rolls;
    return (PastRound){{faces_text(rolls[SEAT_FIRST]), faces_text(rolls[SEAT_SECOND])},
                       dice_judge(rolls).winner};
}

/* Neither a roll nor its point is told while the dice still tumble. */
static Corner corner_of(const ViewContext *context, Seat seat) {
    const Dice *game = context->seen->state;
    const DiceRound *round = &game->rounds[0];
    Corner corner = {.points = game->points[seat]};
    if (seat != tumbling_seat(context) && roll_sum(round->rolls[seat]) > 0) {
        corner.caption = roll_words(round->rolls[seat]);
    }
    corner.points -= !round_is_settled(context) && dice_round_winner(round) == seat;
    return corner;
}

static void draw(const ViewContext *context, Pane body) {
    const Dice *game = context->seen->state;
    const DiceRound *round = &game->rounds[0];
    bool settled = round_is_settled(context);
    Duel duel = {.corners = {corner_of(context, SEAT_FIRST), corner_of(context, SEAT_SECOND)},
                 .starred = settled ? dice_round_winner(round) : SEAT_NOBODY,
                 .heading = phrase(tr("Round %d"), game->round_number),
                 .ruling =
                     settled ? dice_ruling_words(context->seen) : phrase("%s", tr("Rolling…")),
                 .buttons = buttons(),
                 .cursor = context->own,
                 .rounds_played = game->round_number,
                 .rounds_hidden = !settled,
                 .past = past_round};
    DuelPictures drawn = duel_draw(context, &duel, body);
    for (Seat seat = 0; seat < TWO_SEATS; seat++) {
        draw_roll(round->rolls[seat], seat == tumbling_seat(context) ? context->progress : 1,
                  drawn.scale, drawn.pictures[seat]);
    }
}

static void caption(const ViewContext *context, Captions *captions) {
    const Dice *game = context->seen->state;
    if (round_is_settled(context)) {
        captions->status =
            phrase(tr("%s rolls first in round %d."),
                   seen_name(context->seen, dice_next_opener(game)), game->round_number + 1);
    }
}

static void bind(const ViewContext *context, Bindings *bindings) {
    (void)context;
    Menu menu = buttons();
    button_row_bind(&menu, tr("choose"), bindings);
    bind_pick(bindings, 'y', PICK_AGAIN, NULL);
    bind_pick(bindings, 'n', PICK_STOP, NULL);
}

static void handle(ViewContext *context, Input input) {
    Menu menu = buttons();
    int choice = PICK_AGAIN;
    if (button_row_handle(&menu, context->own, input, &choice)) {
        view_play(context, choice == PICK_AGAIN ? "again" : "stop");
    }
}

static int show_time(const ViewContext *context) {
    return context->last_by == PLAYER_CHANCE ? TUMBLE_MS : 0;
}

static void draw_poster(Pane pane) {
    draw_roll((Roll){{4, 5}}, 1, 1, pane);
}

static const GameView view = {
    .draw = draw,
    .bind = bind,
    .handle = handle,
    .verdict = dice_verdict,
    .own_size = sizeof(List),
    .show_time = show_time,
    .caption = caption,
    .draw_poster = draw_poster,
};

const Game dice_game = {'d', &dice_rules, &dice_words, &no_hooks, &view};
