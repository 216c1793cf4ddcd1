#include "yagu/ui/screen/core/theme.h"

#include <curses.h>
#include <string.h>

enum { DEFAULT = -1, COLOURED_THEMES = THEME_MONOCHROME, RICH_PALETTE = 256 };

typedef struct {
    short rich[COLOURED_THEMES]; /* dark, light, colour-blind */
    short basic;                 /* for terminals with eight colours */
} Colour;

/* The background is always the terminal's own. The dark theme keeps to middle tones, so it can
 * still be read on white by someone who has not found the settings yet. The colour-blind theme
 * sets blue against orange where the others set green against yellow and red. */
static const struct {
    Colour colour;
    attr_t in_colour;
    attr_t in_monochrome;
} styles[STYLE_COUNT] = {
    [STYLE_PLAIN] = {{{DEFAULT, DEFAULT, DEFAULT}, DEFAULT}, A_NORMAL, A_NORMAL},
    [STYLE_STRONG] = {{{DEFAULT, DEFAULT, DEFAULT}, DEFAULT}, A_BOLD, A_BOLD},
    [STYLE_MUTED] = {{{245, 241, 245}, DEFAULT}, A_NORMAL, A_NORMAL},
    [STYLE_FAINT] = {{{241, 248, 242}, DEFAULT}, A_NORMAL, A_DIM},
    [STYLE_ACCENT] = {{{39, 25, 39}, COLOR_CYAN}, A_BOLD, A_BOLD},
    [STYLE_SELECTED] = {{{25, 25, 25}, COLOR_BLUE}, A_BOLD, A_REVERSE},
    [STYLE_CURSOR] = {{{DEFAULT, DEFAULT, DEFAULT}, DEFAULT}, A_REVERSE | A_BOLD, A_REVERSE},
    [STYLE_BALL] = {{{35, 28, 33}, COLOR_GREEN}, A_BOLD, A_BOLD},
    [STYLE_STRIKE] = {{{178, 136, 208}, COLOR_YELLOW}, A_BOLD, A_BOLD},
    [STYLE_GOOD] = {{{35, 28, 33}, COLOR_GREEN}, A_BOLD, A_BOLD},
    [STYLE_BAD] = {{{203, 160, 202}, COLOR_RED}, A_BOLD, A_BOLD},
    [STYLE_WARNING] = {{{172, 130, 175}, COLOR_YELLOW}, A_BOLD, A_BOLD},
    [STYLE_FIRST] = {{{39, 25, 33}, COLOR_CYAN}, A_BOLD, A_BOLD},
    [STYLE_SECOND] = {{{170, 127, 208}, COLOR_MAGENTA}, A_BOLD, A_BOLD},
    [STYLE_THIRD] = {{{71, 28, 175}, COLOR_GREEN}, A_BOLD, A_BOLD},
    [STYLE_FOURTH] = {{{208, 166, 37}, COLOR_YELLOW}, A_BOLD, A_BOLD},
    [STYLE_FIFTH] = {{{105, 55, 142}, COLOR_BLUE}, A_BOLD, A_BOLD},
    [STYLE_SIXTH] = {{{143, 94, 99}, COLOR_RED}, A_BOLD, A_BOLD},
    [STYLE_NOTE_IN] = {{{141, 91, 141}, COLOR_MAGENTA}, A_BOLD, A_BOLD | A_UNDERLINE},
    [STYLE_NOTE_PLACED] = {{{44, 30, 51}, COLOR_CYAN}, A_BOLD, A_BOLD | A_REVERSE},
    [STYLE_NOTE_ELSEWHERE] = {{{174, 131, 218}, COLOR_RED}, A_NORMAL, A_NORMAL},
    [STYLE_NOTE_MAYBE] = {{{110, 67, 187}, COLOR_BLUE}, A_NORMAL, A_UNDERLINE},
    [STYLE_BLACK_SUIT] = {{{16, 16, 16}, COLOR_BLACK}, A_NORMAL, A_NORMAL},
    [STYLE_RED_SUIT] = {{{160, 160, 166}, COLOR_RED}, A_NORMAL, A_NORMAL},
};

static const Colour inks[INK_COUNT] = {
    [INK_NONE] = {{DEFAULT, DEFAULT, DEFAULT}, DEFAULT},
    [INK_ACCENT] = {{39, 25, 39}, COLOR_CYAN},
    [INK_WHITE] = {{255, 255, 255}, COLOR_WHITE},
    [INK_GREY] = {{249, 247, 249}, COLOR_WHITE},
    [INK_RED] = {{160, 160, 166}, COLOR_RED},
    [INK_YELLOW] = {{178, 172, 208}, COLOR_YELLOW},
    [INK_GRASS] = {{28, 71, 29}, COLOR_GREEN},
    [INK_DARK_GRASS] = {{22, 65, 23}, COLOR_GREEN},
    [INK_DIRT] = {{137, 180, 180}, COLOR_YELLOW},
    [INK_SECOND] = {{170, 127, 208}, COLOR_RED}, /* a seventh shade would need too many pairs */
};

static bool prepared;
static Theme current;
/* Inks that come out alike share a shade. With eight colours there are only 64 pairs, which is
 * enough for every two shades but not for every two inks. */
static int shades[INK_COUNT];
static int shade_count;
static bool is_defined[INK_COUNT * INK_COUNT]; /* a pair of shades is, when it is first drawn */

static short pick(Colour colour) {
    if (COLORS == RICH_PALETTE) { /* with more, the numbers are red, green and blue */
        return colour.rich[current];
    }
    bool must_avoid_green = current == THEME_COLOUR_BLIND && colour.basic == COLOR_GREEN;
    return (short)(must_avoid_green ? COLOR_CYAN : colour.basic);
}

static void find_shades(void) {
    shade_count = 0;
    for (Ink ink = 0; ink < INK_COUNT; ink++) {
        Ink first = 0;
        while (pick(inks[first]) != pick(inks[ink])) {
            first++;
        }
        shades[ink] = first < ink ? shades[first] : shade_count++;
    }
}

static void define_pairs(void) {
    for (Style style = STYLE_PLAIN + 1; style < STYLE_COUNT; style++) {
        init_pair((short)style, pick(styles[style].colour), DEFAULT);
    }
    Colour on_bar = {{231, 231, 231}, COLOR_WHITE};
    init_pair(STYLE_SELECTED, pick(on_bar), pick(styles[STYLE_SELECTED].colour));
    for (Style suit = STYLE_BLACK_SUIT; suit <= STYLE_RED_SUIT; suit++) {
        init_pair((short)suit, pick(styles[suit].colour), pick(inks[INK_WHITE]));
    }
    find_shades();
    memset(is_defined, 0, sizeof is_defined);
}

bool theme_has_colour(void) {
    return current != THEME_MONOCHROME;
}

void theme_use(Theme theme) {
    theme = has_colors() ? theme : THEME_MONOCHROME;
    if (prepared && theme == current) {
        return;
    }
    prepared = true;
    current = theme;
    if (theme_has_colour()) {
        start_color();
        use_default_colors();
        define_pairs();
    }
}

void theme_reset(void) {
    prepared = false;
}

Look theme_style(Style style) {
    return theme_has_colour() ? (Look){styles[style].in_colour, (short)style}
                              : (Look){styles[style].in_monochrome, 0};
}

Look theme_inks(Ink foreground, Ink background) {
    int index = shades[foreground] * shade_count + shades[background];
    short pair = (short)(STYLE_COUNT + index);
    if (!theme_has_colour() || pair >= COLOR_PAIRS) {
        return (Look){A_NORMAL, 0};
    }
    if (!is_defined[index]) {
        is_defined[index] = true;
        init_pair(pair, pick(inks[foreground]), pick(inks[background]));
    }
    return (Look){A_NORMAL, pair};
}
