#include "arcade/games.h"
#include "arcade/widgets/board.h"
#include "arcade/widgets/number_field.h"
#include "words.h"

enum { NARROWING_MS = 450, GUESS_DIGITS = 3, NUMBERS = UPDOWN_HIGHEST - UPDOWN_LOWEST + 1 };
enum { TRY_WIDTH = 15, RANGE_WIDTH = 7, RULER_STEP = 10, PANEL_MARGINS = 4 };
/* With a column for each number. */
enum { FULL_WIDTH = TRY_WIDTH + NUMBERS + RANGE_WIDTH + PANEL_MARGINS };

static const struct {
    const char *symbol;
    Style style;
} call_looks[] = {
    [UPDOWN_UP] = {"▲", STYLE_BAD},
    [UPDOWN_DOWN] = {"▼", STYLE_FIRST},
    [UPDOWN_FOUND] = {"★", STYLE_GOOD},
};

/* The range after `tries`. The latest closes in from the one before as its call is shown. */
static UpdownRange shown_range(const ViewContext *context, int tries) {
    const Updown *game = context->seen->state;
    UpdownRange range = updown_range(game, tries);
    if (tries == game->tries && tries > 0) {
        UpdownRange before = updown_range(game, tries - 1);
        range.low -= (int)((range.low - before.low) * (1 - context->progress));
        range.high += (int)((before.high - range.high) * (1 - context->progress));
    }
    return range;
}

/* The funnel: a bar for each try, over the numbers that it left possible */

static int column_of(int number, Pane line) {
    return (number - UPDOWN_LOWEST) * line.width / NUMBERS;
}

static void draw_bar(UpdownRange range, Style style, Pane line) {
    int start = column_of(range.low, line);
    int width = max_int(1, column_of(range.high + 1, line) - start);
    pane_fill(line, STYLE_FAINT, "·");
    pane_fill(pane_part(line, start, 0, width, 1), style, "▇");
}

static void draw_ruler(Pane line) {
    int step = line.width >= NUMBERS / 2 ? RULER_STEP : NUMBERS / 2;
    pane_text(line, 0, 0, STYLE_MUTED, phrase("%d", UPDOWN_LOWEST).text);
    for (int number = step; number <= UPDOWN_HIGHEST; number += step) {
        pane_line(pane_part(line, 0, 0, column_of(number, line) + 1, 1), 0, ALIGN_RIGHT,
                  STYLE_MUTED, phrase("%d", number).text);
    }
}

static void draw_try(const ViewContext *context, int index, Pane line) {
    const Updown *game = context->seen->state;
    bool is_next = index == game->tries && !updown_is_over(game);
    Pane label = pane_cut_left(&line, TRY_WIDTH);
    Pane numbers = pane_cut_right(&line, RANGE_WIDTH);
    pane_text(label, 0, 0, is_next ? STYLE_ACCENT : STYLE_MUTED,
              phrase("%d %s", index + 1, is_next ? "◂" : "").text);
    if (index >= game->tries) {
        pane_fill(line, STYLE_FAINT, "·");
        return;
    }
    UpdownCall call = game->calls[index];
    UpdownRange range = shown_range(context, index + 1);
    Style style = call_looks[call].style;
    int x = pane_text(label, 2, 0, STYLE_STRONG, phrase("%3d ", game->guesses[index]).text);
    pane_text(label, x, 0, style,
              phrase("%s %s", call_looks[call].symbol, updown_call_word(call)).text);
    draw_bar(range, style, line);
    pane_line(numbers, 0, ALIGN_RIGHT, STYLE_PLAIN, updown_range_text(range).text);
}

static void draw_funnel(const ViewContext *context, Pane pane) {
    int pitch = max_int(1, pane.height / UPDOWN_TRIES);
    if (pane.height > UPDOWN_TRIES) {
        draw_ruler(pane_part(pane_cut_top(&pane, pitch), TRY_WIDTH, 0,
                             pane.width - TRY_WIDTH - RANGE_WIDTH, 1));
    }
    for (int index = 0; index < UPDOWN_TRIES; index++) {
        draw_try(context, index, pane_part(pane, 0, index * pitch, pane.width, 1));
    }
}

/* The guess, between the ends of the range */

typedef struct {
    Phrase digits;
    Style style;
    const char *title;
} Display;

/* What is being typed, or at the end the number itself. */
static Display display_of(const ViewContext *context) {
    const Updown *game = context->seen->state;
    const NumberField *guess = context->own;
    if (updown_is_over(game)) {
        return (Display){phrase("%d", game->secret), updown_is_found(game) ? STYLE_GOOD : STYLE_BAD,
                         tr("The number")};
    }
    return (Display){phrase("%s", guess->text), STYLE_STRONG, tr("Your guess")};
}

static void draw_end(const char *title, int number, int scale, Pane pane) {
    pane = panel_draw(pane, title, false);
    big_digits_draw(phrase("%d", number).text, scale, STYLE_MUTED, pane);
}

static void draw_dials(const ViewContext *context, int scale, Pane pane) {
    UpdownRange range = shown_range(context, ((const Updown *)context->seen->state)->tries);
    Display display = display_of(context);
    int width = pane.width / 3;
    draw_end(tr("At least"), range.low, scale, pane_cut_left(&pane, width));
    draw_end(tr("At most"), range.high, scale, pane_cut_right(&pane, width));
    pane = panel_draw(pane, display.title, true);
    pane_mark_selection(pane_centre(pane, 1, 1), true);
    if (display.digits.text[0] != '\0') {
        big_digits_draw(display.digits.text, scale, display.style, pane);
    } else {
        pane_line(pane, pane.height / 2, ALIGN_CENTRE, STYLE_MUTED, tr("Type a number"));
    }
}

static void draw_dials_in_a_line(const ViewContext *context, Pane line) {
    UpdownRange range = shown_range(context, ((const Updown *)context->seen->state)->tries);
    Display display = display_of(context);
    pane_mark_selection(line, true);
    int x = pane_text(line, 0, 0, STYLE_ACCENT, display.title);
    pane_text(line, x + 1, 0, display.style, phrase("[%3s]", display.digits.text).text);
    pane_line(line, 0, ALIGN_RIGHT, STYLE_STRONG, updown_range_text(range).text);
}

static void draw_call(const Updown *game, Pane pane) {
    if (game->tries > 0 && !updown_is_over(game)) {
        UpdownCall call = game->calls[game->tries - 1];
        const char *symbol = call_looks[call].symbol;
        Phrase words = phrase(call == UPDOWN_UP ? tr("Up! It is higher than %d.")
                                                : tr("Down! It is lower than %d."),
                              game->guesses[game->tries - 1]);
        pane_line(pane, pane.height / 2, ALIGN_CENTRE, call_looks[call].style,
                  phrase("%s  %s  %s", symbol, words.text, symbol).text);
    }
}

typedef struct {
    Size page;
    int digit_scale; /* 0 puts the dials in a line */
    int dials_height;
} Layout;

static const Layout layouts[] = {
    {{150, 37}, 4, 16}, {{80, 20}, 2, 7}, {{48, 17}, 1, 5}, {{0, UPDOWN_TRIES + 2}, 0, 1}};

static void draw(const ViewContext *context, Pane body) {
    body = view_whole_body(context, body);
    Layout layout = LAYOUT_FOR(layouts, body);
    if (layout.digit_scale == 0) {
        Pane page = pane_centre(pane_inset(body, 1, 0), NUMBERS, layout.page.height);
        draw_dials_in_a_line(context, pane_cut_bottom(&page, layout.dials_height));
        draw_funnel(context, page);
        return;
    }
    Pane page = pane_centre(body, max_int(layout.page.width, FULL_WIDTH), layout.page.height);
    draw_dials(context, layout.digit_scale, pane_cut_top(&page, layout.dials_height));
    draw_call(context->seen->state, pane_cut_bottom(&page, VERDICT_HEIGHT));
    draw_funnel(context, panel_draw(page, tr("Tries"), false));
}

static int show_time(const ViewContext *context) {
    return context->last_by == PLAYER_KEYBOARD ? NARROWING_MS : 0;
}

static void caption(const ViewContext *context, Captions *captions) {
    const Updown *game = context->seen->state;
    UpdownRange range = updown_range(game, game->tries);
    captions->status = phrase(tr("Numbers left: %d. Tries left: %d."), range.high - range.low + 1,
                              UPDOWN_TRIES - game->tries);
}

static void bind(const ViewContext *context, Bindings *bindings) {
    (void)context;
    bind_group(bindings, KEYS_ENTER, tr("guess"));
    number_field_bind(tr("type a digit"), bindings);
    bind_group(bindings, KEYS_VERTICAL, tr("one more or less"));
}

static void handle(ViewContext *context, Input input) {
    const Updown *game = context->seen->state;
    NumberField *guess = context->own;
    int step = input_upward(input);
    if (step != 0) {
        UpdownRange range = updown_range(game, game->tries);
        number_field_suggest(guess,
                             clamp_int(number_field_value(guess) + step, range.low, range.high));
    } else if (input.request == REQUEST_CONFIRM) {
        guess->replaces = true; /* a refused guess stays in view until the next is typed */
        if (view_play(context, guess->text)) {
            *guess = (NumberField){0};
        }
    } else {
        view_refuse(context, number_field_handle(guess, GUESS_DIGITS, input));
    }
}

static void draw_poster(Pane pane) {
    static const char arrows[] = ".....rr...........####....\n"
                                 "....rrrr..........####....\n"
                                 "...rrrrrr.........####....\n"
                                 "..rrrrrrrr........####....\n"
                                 ".rrrrrrrrrr.......####....\n"
                                 "....rrrr.......##########.\n"
                                 "....rrrr........########..\n"
                                 "....rrrr.........######...\n"
                                 "....rrrr..........####....\n"
                                 "....rrrr...........##.....\n";
    pane = pane_centre(pane, picture_size(arrows, 1).width, pane.height);
    draw_bar((UpdownRange){38, 66}, STYLE_GOOD, pane_cut_bottom(&pane, 1));
    picture_draw(arrows, 1, pane);
}

static const GameView view = {
    .draw = draw,
    .bind = bind,
    .handle = handle,
    .verdict = updown_verdict,
    .own_size = sizeof(NumberField),
    .show_time = show_time,
    .caption = caption,
    .draw_poster = draw_poster,
};

const Game updown_game = {'6', &updown_rules, &updown_words, &no_hooks, &view};
