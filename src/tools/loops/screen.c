#include "pattern.h"
#include "tools/feature.h"

#include "yagu/ui/screen/core/screen.h"
#include "yagu/ui/screen/widgets/menu.h"
#include "yagu/ui/screen/widgets/panel.h"

#include <string.h>

enum {
    SIDE_WIDTH = 36,
    SIDE_NEEDS_WIDTH = 76,
    FIRST_HEIGHT = 7,
    RULER_WIDTH = 3,
    LOOSE_TABLES_WIDTH = 52, /* four across */
    WHOLE = -1,
};

typedef struct {
    Screen screen;
    List kinds;
    int heights[2]; /* of the stars, and of the times tables */
    int step;       /* or WHOLE */
    bool pans;      /* the arrows move the view */
    bool overflows;
    bool follows; /* the view is to show the step */
    List down;
    List across;
} Loops;

static Pattern pattern_of(const Loops *self) {
    PatternKind kind = (PatternKind)self->kinds.selected;
    return (Pattern){kind, self->heights[kind == PATTERN_TIMES_TABLES]};
}

static Menu menu_of(void) {
    Menu menu = {0};
    for (PatternKind kind = 0; kind < PATTERN_KIND_COUNT; kind++) {
        menu_add(&menu, (char)('1' + kind), (int)kind, pattern_name(kind), NULL);
    }
    return menu;
}

static void caption(const Screen *screen, Captions *captions) {
    const Loops *self = (const Loops *)screen;
    Pattern pattern = pattern_of(self);
    captions->title = phrase("%s", tr("Loop patterns"));
    if (self->step != WHOLE) {
        captions->aside = phrase("%d / %d", self->step + 1, pattern_step_count(pattern));
        captions->status = pattern_step_words(pattern, pattern_step(pattern, self->step));
        captions->status_style = STYLE_STRONG;
    } else if (self->overflows && !self->pans) {
        captions->status = phrase("%s", tr("There is more. Tab scrolls."));
    }
}

static void bind(const Screen *screen, Bindings *bindings) {
    const Loops *self = (const Loops *)screen;
    if (self->pans) {
        bind_group(bindings, KEYS_ARROWS, tr("scroll"));
    } else {
        bind_group(bindings, KEYS_HORIZONTAL, tr("height"));
    }
    bind_group(bindings, KEYS_SPACE, tr("step"));
    if (!self->pans) {
        bind_group(bindings, KEYS_VERTICAL, tr("pattern"));
    }
    if (self->step != WHOLE) {
        bind_group(bindings, KEYS_ENTER, tr("finish row"));
        bind_group(bindings, KEYS_ERASE, tr("step back"));
    }
    if (self->overflows || self->pans) {
        bind_group(bindings, KEYS_TAB, self->pans ? tr("pattern") : tr("scroll"));
        bind_group(bindings, KEYS_PAGES, tr("page"));
        bind_help_only(bindings);
    }
    Menu menu = menu_of();
    menu_bind_items(&menu, bindings);
    bind_group(bindings, KEYS_BACK, self->step != WHOLE ? tr("show all") : screen_way_out(screen));
}

static void take_step(Loops *self, Request request) {
    Pattern pattern = pattern_of(self);
    int count = pattern_step_count(pattern);
    self->step += request == REQUEST_TOGGLE || request == REQUEST_CONFIRM ? 1 : -1;
    while (request == REQUEST_CONFIRM && self->step + 1 < count &&
           pattern_step(pattern, self->step + 1).row == pattern_step(pattern, self->step).row) {
        self->step++;
    }
    self->step = self->step < count ? self->step : WHOLE;
    self->follows = true;
}

static void handle_arrow(Loops *self, Input input) {
    int change = input_rightward(input);
    if (self->pans) {
        self->across.top += 2 * change;
        list_scroll(&self->down, input);
        return;
    }
    int *height = &self->heights[self->kinds.selected == PATTERN_TIMES_TABLES];
    *height = clamp_int(*height + change, PATTERN_MIN_HEIGHT, PATTERN_MAX_HEIGHT);
    list_select(&self->kinds, PATTERN_KIND_COUNT, input);
    self->step = WHOLE;
}

static void handle(Screen *screen, Input input) {
    Loops *self = (Loops *)screen;
    switch (input.request) {
    case REQUEST_BACK:
        if (self->step == WHOLE) {
            screen_close(screen);
        }
        self->step = WHOLE;
        break;
    case REQUEST_PICK:
        self->kinds.selected = input.value;
        self->step = WHOLE;
        break;
    case REQUEST_NEXT:
    case REQUEST_PREVIOUS:
        self->pans = !self->pans;
        break;
    case REQUEST_UP:
    case REQUEST_DOWN:
    case REQUEST_LEFT:
    case REQUEST_RIGHT:
        handle_arrow(self, input);
        break;
    default:
        if (!list_scroll(&self->down, input)) {
            take_step(self, input.request);
        }
    }
}

/* Stars stand two cells apart where there is room, which makes the picture square. */
static int star_pitch(Pattern pattern, int room) {
    return 2 * pattern_width(pattern) + RULER_WIDTH <= room ? 2 : 1;
}

static Phrase product_text(Pattern pattern, PatternStep step, int room) {
    return pattern_product_text(pattern, step, room < LOOSE_TABLES_WIDTH);
}

/* Where a star or a product stands in the whole picture. */
static Rect place_of(Pattern pattern, PatternStep step, int room) {
    if (pattern.kind != PATTERN_TIMES_TABLES) {
        return (Rect){(step.column - 1) * star_pitch(pattern, room), step.row - 1, 1, 1};
    }
    int width = text_width(product_text(pattern, step, room).text);
    int gap = room < LOOSE_TABLES_WIDTH ? 2 : 4;
    int across = max_int(1, (room + gap) / (width + gap));
    int table = step.row - pattern_first_row(pattern);
    return (Rect){table % across * (width + gap),
                  table / across * (TIMES_TABLE_ROWS + 1) + step.column - 1, width, 1};
}

static Rect extent_of(Pattern pattern, int room) {
    Rect whole = {0};
    for (int row = pattern_first_row(pattern); row <= pattern.height; row++) {
        PatternRow drawn = pattern_row(pattern, row);
        Rect last = place_of(pattern, (PatternStep){row, drawn.spaces + drawn.stars}, room);
        whole.width = max_int(whole.width, last.x + last.width);
        whole.height = last.y + 1;
    }
    return whole;
}

static void draw_items(const Loops *self, Pane sheet, int room) {
    Pattern pattern = pattern_of(self);
    for (int i = 0; i < pattern_step_count(pattern); i++) {
        PatternStep step = pattern_step(pattern, i);
        Rect place = place_of(pattern, step, room);
        bool is_table = pattern.kind == PATTERN_TIMES_TABLES;
        Style drawn = is_table ? STYLE_PLAIN : STYLE_STRIKE;
        if (self->step != WHOLE && i > self->step) {
            pane_text(sheet, place.x, place.y, STYLE_FAINT, "·");
        } else {
            pane_text(sheet, place.x, place.y, i == self->step ? STYLE_CURSOR : drawn,
                      is_table ? product_text(pattern, step, room).text : "*");
        }
    }
}

static void draw_rulers(const Loops *self, Pane top, Pane left, int room) {
    Pattern pattern = pattern_of(self);
    PatternStep now = self->step != WHOLE ? pattern_step(pattern, self->step) : (PatternStep){0};
    for (int row = 1; row <= pattern.height; row++) {
        pane_text(left, 0, row - 1 - self->down.top, row == now.row ? STYLE_ACCENT : STYLE_MUTED,
                  phrase("%2d%s", row, row == now.row ? "▸" : "").text);
    }
    for (int column = 1; column <= pattern_width(pattern); column++) {
        pane_text(top, (column - 1) * star_pitch(pattern, room) - self->across.top, 0,
                  column == now.column ? STYLE_CURSOR : STYLE_MUTED,
                  phrase("%d", column % 10).text);
    }
}

static void draw_picture(Loops *self, Pane pane) {
    Pattern pattern = pattern_of(self);
    Pane inside = panel_draw(pane, pattern_name(pattern.kind), self->pans);
    panel_draw_aside(
        pane_part(pane, 0, pane.height - 1, pane.width, 1),
        phrase("%s n = ◂ %d ▸", pattern_height_label(pattern.kind), pattern.height).text);
    int ruler = pattern.kind != PATTERN_TIMES_TABLES;
    int room = inside.width - 1;
    Rect whole = extent_of(pattern, room);
    Pane view = pane_centre(inside, whole.width + ruler * RULER_WIDTH + 1, whole.height + ruler);
    Pane left = pane_cut_left(&view, ruler * RULER_WIDTH);
    Pane top = pane_cut_top(&view, ruler);
    pane_cut_top(&left, ruler);
    pane_cut_right(&view, 1);
    if (self->follows && self->step != WHOLE) {
        Rect now = place_of(pattern, pattern_step(pattern, self->step), room);
        self->down.top = clamp_int(self->down.top, now.y + 1 - view.height, now.y);
        self->across.top = clamp_int(self->across.top, now.x + now.width - view.width, now.x);
    }
    self->follows = false;
    list_limit_scroll(&self->down, whole.height, view.height);
    list_limit_scroll(&self->across, whole.width, view.width);
    self->overflows = whole.height > view.height || whole.width > view.width;
    pane_cut_top(&inside, ruler);
    list_draw_bar(&self->down, whole.height, &inside);
    draw_rulers(self, pane_cut_left(&top, view.width), left, room);
    draw_items(self, pane_part(view, -self->across.top, -self->down.top, whole.width, whole.height),
               room);
}

static void draw_code(const Loops *self, const char *line, int drawing_line, Pane pane) {
    pane = panel_draw(pane, tr("The loops in C"), false);
    for (int y = 0; *line != '\0'; y++) {
        size_t length = strcspn(line, "\n");
        bool is_running = y == drawing_line && self->step != WHOLE;
        pane_text(pane, 0, y, is_running ? STYLE_ACCENT : STYLE_PLAIN,
                  phrase("%.*s", (int)length, line).text);
        pane_text(pane, 0, y, STYLE_ACCENT, is_running ? "▸" : "");
        line += length + 1;
    }
}

/* The listing is shown whole or not at all. The menu scrolls, so it can spare it a row or two. */
static void draw_side(Loops *self, Pane side) {
    enum { BORDERS = 2, SPARE_ROWS = 2 };
    Buffer code = {0};
    int drawing_line = pattern_add_code(&code, pattern_of(self));
    int rows_left = side.height - BORDERS;
    for (size_t i = 0; i < code.length; i++) {
        rows_left -= code.data[i] == '\n';
    }
    Menu menu = menu_of();
    int height = menu.count + BORDERS;
    bool shows_code = rows_left >= height - SPARE_ROWS;
    Pane patterns = pane_cut_top(&side, shows_code ? min_int(height, rows_left) : height);
    menu_draw(&menu, &self->kinds, panel_draw(patterns, tr("Patterns"), !self->pans));
    if (shows_code) {
        draw_code(self, code.data, drawing_line, side);
    }
    buffer_free(&code);
}

static void draw(Screen *screen, Pane body) {
    Loops *self = (Loops *)screen;
    bool needs_the_room = self->pans && pattern_width(pattern_of(self)) + 2 * RULER_WIDTH + 2 >
                                            body.width - SIDE_WIDTH;
    if (body.width >= SIDE_NEEDS_WIDTH && !needs_the_room) {
        draw_side(self, pane_cut_left(&body, SIDE_WIDTH));
    }
    draw_picture(self, body);
}

static void explain(const Screen *screen, Buffer *text) {
    buffer_add(text, tr("The outer loop counts the rows, and the inner loops draw each row's "
                        "spaces and stars. Press Space to run them one star at a time and watch "
                        "the counters."));
    buffer_linef(text, "\n\n# %s", tr("The loops in C"));
    pattern_add_code(text, pattern_of((const Loops *)screen));
    text->data[--text->length] = '\0'; /* the help leaves its own gap */
}

void loops_screen_open(Ui *ui) {
    static const ScreenType type = {caption, bind, handle, draw, .explain = explain};
    Loops *self = screen_open(ui, &type, sizeof *self);
    self->kinds.selected = PATTERN_PYRAMID;
    self->heights[0] = FIRST_HEIGHT;
    self->heights[1] = TIMES_TABLE_ROWS;
    self->step = WHOLE;
}

void loops_draw_poster(Pane pane) {
    Pattern diamond = {PATTERN_DIAMOND, 7};
    pane = pane_centre(pane, 2 * pattern_width(diamond) - 1, diamond.height);
    for (int i = 0; i < pattern_step_count(diamond); i++) {
        PatternStep star = pattern_step(diamond, i);
        pane_text(pane, 2 * (star.column - 1), star.row - 1, STYLE_STRIKE, "*");
    }
}
