#include "yagu/ui/screen/core/pane.h"

#include "canvas.h"

#include "yagu/base/ascii.h"

#include <curses.h>
#include <limits.h>
#include <wchar.h>

enum { REPLACEMENT_CHARACTER = 0xFFFD };

static Rect intersect(Rect a, Rect b) {
    int x = max_int(a.x, b.x);
    int y = max_int(a.y, b.y);
    return (Rect){x, y, max_int(0, min_int(a.x + a.width, b.x + b.width) - x),
                  max_int(0, min_int(a.y + a.height, b.y + b.height) - y)};
}

Pane pane_part(Pane pane, int x, int y, int width, int height) {
    pane.x += x;
    pane.y += y;
    pane.width = max_int(0, width);
    pane.height = max_int(0, height);
    pane.clip = intersect(pane.clip, (Rect){pane.x, pane.y, pane.width, pane.height});
    return pane;
}

Pane pane_inset(Pane pane, int columns, int rows) {
    return pane_part(pane, columns, rows, pane.width - 2 * columns, pane.height - 2 * rows);
}

Pane pane_centre(Pane pane, int width, int height) {
    width = min_int(width, pane.width);
    height = min_int(height, pane.height);
    return pane_part(pane, (pane.width - width) / 2, (pane.height - height) / 2, width, height);
}

Pane pane_cut_top(Pane *pane, int height) {
    Pane strip = pane_part(*pane, 0, 0, pane->width, min_int(height, pane->height));
    *pane = pane_part(*pane, 0, strip.height, pane->width, pane->height - strip.height);
    return strip;
}

Pane pane_cut_bottom(Pane *pane, int height) {
    Pane strip = *pane;
    *pane = pane_cut_top(&strip, pane->height - max_int(0, height));
    return strip;
}

Pane pane_cut_left(Pane *pane, int width) {
    Pane strip = pane_part(*pane, 0, 0, min_int(width, pane->width), pane->height);
    *pane = pane_part(*pane, strip.width, 0, pane->width - strip.width, pane->height);
    return strip;
}

Pane pane_cut_right(Pane *pane, int width) {
    Pane strip = *pane;
    *pane = pane_cut_left(&strip, pane->width - max_int(0, width));
    return strip;
}

static bool is_shown(Pane pane, int x, int y, int width) {
    x += pane.x - pane.clip.x;
    y += pane.y - pane.clip.y;
    return y >= 0 && y < pane.clip.height && x >= 0 && x + width <= pane.clip.width;
}

/* The code points of one character, as curses wants them for a cell. */
typedef struct {
    wchar_t code_points[CCHARW_MAX + 1];
    int width;
} Cell;

static wchar_t drawable(CodePoint code_point, bool ascii) {
    if (text_is_space(code_point) && code_point != 0x3000) { /* that one is two cells wide */
        return ' ';
    }
    if (!text_is_visible(code_point) || wcwidth((wchar_t)code_point) < 0) {
        code_point = text_code_point_width(code_point) == 0 ? 0 : REPLACEMENT_CHARACTER;
    }
    return (wchar_t)(ascii ? ascii_stand_in(code_point) : code_point);
}

/* Takes one code point that has a width, and the combining marks after it. */
static Cell take_cell(const char **text, bool ascii) {
    CodePoint first = text_decode(text);
    Cell cell = {{drawable(first, ascii)}, text_code_point_width(first)};
    for (size_t count = 1; (unsigned char)**text >= 0x80;) {
        const char *after = *text;
        CodePoint mark = text_decode(&after);
        if (text_code_point_width(mark) != 0) {
            break;
        }
        if (count < CCHARW_MAX - 1 && text_is_visible(mark)) {
            cell.code_points[count++] = (wchar_t)mark;
        }
        *text = after;
    }
    return cell;
}

/* Half of a wide character cannot be shown, so one that is about to be halved is blanked. */
static void clear_straddler(WINDOW *window, int x, int y) {
    cchar_t here;
    if (x > 0 && mvwin_wch(window, y, x, &here) == OK && wcwidth(here.chars[0]) == 2) {
        int start = x;
        for (cchar_t left; start > 0 && mvwin_wch(window, y, start - 1, &left) == OK &&
                           wcwidth(left.chars[0]) == 2;) {
            start--;
        }
        if ((x - start) % 2 == 1) {
            mvwhline(window, y, x - 1, ' ', 2);
        }
    }
}

static void put_cell(Pane pane, int x, int y, Look look, const Cell *cell) {
    cchar_t drawn[2] = {0};
    setcchar(&drawn[0], cell->code_points, look.attributes, look.pair, NULL);
    /* This call, unlike addch, never wraps or scrolls at the window's last cell. */
    mvwadd_wchnstr(pane.window, pane.y + y, pane.x + x, drawn, 1);
}

int pane_text_look(Pane pane, int x, int y, Look look, const char *text) {
    while (*text != '\0') {
        Cell cell = take_cell(&text, pane.canvas->ascii);
        if (cell.width > 0 && is_shown(pane, x, y, cell.width)) {
            clear_straddler(pane.window, pane.x + x, pane.y + y);
            clear_straddler(pane.window, pane.x + x + cell.width, pane.y + y);
            put_cell(pane, x, y, look, &cell);
        }
        x += cell.width;
    }
    return x;
}

int pane_text(Pane pane, int x, int y, Style style, const char *text) {
    return pane_text_look(pane, x, y, theme_style(style), text);
}

void pane_line(Pane pane, int y, Align align, Style style, const char *text) {
    int spare = pane.width - text_width(text);
    if (spare >= 0) {
        pane_text(pane,
                  align == ALIGN_LEFT    ? 0
                  : align == ALIGN_RIGHT ? spare
                                         : spare / 2,
                  y, style, text);
        return;
    }
    Phrase start = phrase("%.*s", (int)text_fit(text, pane.width - 1), text);
    pane_text(pane, pane_text(pane, 0, y, style, start.text), y, style, "…");
}

int paragraph_width(const char *text) {
    int widest = 0;
    while (*text != '\0') {
        const char *line = text;
        int length = (int)text_wrap_line(&text, INT_MAX);
        widest = max_int(widest, text_width(phrase("%.*s", length, line).text));
    }
    return widest;
}

int pane_paragraph(Pane pane, int y, Align align, Style style, const char *text) {
    for (; *text != '\0'; y++) {
        const char *line = text;
        int length = (int)text_wrap_line(&text, pane.width);
        pane_line(pane, y, align, style, phrase("%.*s", length, line).text);
    }
    return y;
}

int paragraph_height(const char *text, int width) {
    int height = 0;
    for (; *text != '\0'; height++) {
        text_wrap_line(&text, width);
    }
    return height;
}

void pane_fill(Pane pane, Style style, const char *symbol) {
    Cell cell = take_cell(&symbol, pane.canvas->ascii);
    Look look = theme_style(style);
    cchar_t drawn;
    setcchar(&drawn, cell.code_points, look.attributes, look.pair, NULL);
    Rect area = pane.clip;
    for (int y = area.y; y < area.y + area.height && area.width > 0; y++) {
        clear_straddler(pane.window, area.x, y);
        clear_straddler(pane.window, area.x + area.width, y);
        mvwhline_set(pane.window, y, area.x, &drawn, area.width);
    }
}

Pane pane_border(Pane pane, Border border, Style style) {
    static const char *const pieces[][6] = {
        [BORDER_ROUND] = {"─", "│", "╭", "╮", "╰", "╯"},
        [BORDER_HEAVY] = {"━", "┃", "┏", "┓", "┗", "┛"},
        [BORDER_DOUBLE] = {"═", "║", "╔", "╗", "╚", "╝"},
    };
    const char *const *piece = pieces[border];
    for (int far = 0; far <= 1; far++) {
        int x = far * (pane.width - 1);
        int y = far * (pane.height - 1);
        pane_fill(pane_part(pane, 1, y, pane.width - 2, 1), style, piece[0]);
        pane_fill(pane_part(pane, x, 1, 1, pane.height - 2), style, piece[1]);
        pane_text(pane, x, 0, style, piece[2 + far]);
        pane_text(pane, x, pane.height - 1, style, piece[4 + far]);
    }
    return pane_inset(pane, 1, 1);
}

bool pane_is_ascii(Pane pane) {
    return pane.canvas->ascii;
}

/* A space with colours of its own is part of a picture or of some text. */
bool pane_is_blank(Pane pane, int x, int y) {
    cchar_t cell;
    wchar_t characters[CCHARW_MAX + 1];
    attr_t attributes = 0;
    short pair = 0;
    return is_shown(pane, x, y, 1) && mvwin_wch(pane.window, pane.y + y, pane.x + x, &cell) == OK &&
           getcchar(&cell, characters, &attributes, &pair, NULL) == OK && characters[0] == ' ' &&
           pair == 0;
}

static void put_cursor(Pane pane, int x, int y, CursorUse use) {
    if (is_shown(pane, x, y, 1) && use >= pane.canvas->cursor) {
        pane.canvas->cursor = use;
        pane.canvas->cursor_x = getbegx(pane.window) + pane.x + x;
        pane.canvas->cursor_y = getbegy(pane.window) + pane.y + y;
    }
}

void pane_place_cursor(Pane pane, int x, int y) {
    put_cursor(pane, x, y, CURSOR_SHOWN);
}

void pane_mark_selection(Pane pane, bool is_selected) {
    if (is_selected) {
        put_cursor(pane, 0, 0, CURSOR_RESTING);
    }
}
