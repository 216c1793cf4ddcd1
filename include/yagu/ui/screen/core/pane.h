/* A rectangle to draw in. Coordinates count cells from its top left corner, and everything is
 * clipped to it, so a layout with no room draws less rather than going wrong. Text is cleaned,
 * and under the ASCII setting its symbols are swapped, as it is drawn. */
#pragma once

#include "yagu/base/text.h"
#include "yagu/ui/screen/core/theme.h"

typedef struct {
    int x;
    int y;
    int width;
    int height;
} Rect;

typedef struct Canvas Canvas;
typedef struct _win_st Window; // NOLINT(bugprone-reserved-identifier): curses' WINDOW

typedef struct {
    int width;
    int height;
    /* The rest is for pane.c and canvas.c. */
    Canvas *canvas;
    Window *window;
    int x; /* within the window, as is `clip` */
    int y;
    Rect clip;
} Pane;

/* Dividing */

Pane pane_part(Pane pane, int x, int y, int width, int height);
Pane pane_inset(Pane pane, int columns, int rows);
/* Never larger than `pane`. */
Pane pane_centre(Pane pane, int width, int height);
/* Each takes a strip off one side of `*pane` and returns it. */
Pane pane_cut_top(Pane *pane, int height);
Pane pane_cut_bottom(Pane *pane, int height);
Pane pane_cut_left(Pane *pane, int width);
Pane pane_cut_right(Pane *pane, int width);

/* Drawing */

/* Returns the x after the text. */
int pane_text(Pane pane, int x, int y, Style style, const char *text);
int pane_text_look(Pane pane, int x, int y, Look look, const char *text);
/* One aligned line, ending in "…" if it does not fit. */
void pane_line(Pane pane, int y, Align align, Style style, const char *text);
/* Wrapped text. Returns the y after it. */
int pane_paragraph(Pane pane, int y, Align align, Style style, const char *text);
int paragraph_height(const char *text, int width);
/* Of its widest line. */
int paragraph_width(const char *text);
void pane_fill(Pane pane, Style style, const char *symbol);

typedef enum { BORDER_ROUND, BORDER_HEAVY, BORDER_DOUBLE } Border;

/* Draws a border and returns the inside. */
Pane pane_border(Pane pane, Border border, Style style);

bool pane_is_ascii(Pane pane);
bool pane_is_blank(Pane pane, int x, int y);
/* Shows the terminal's own cursor there, which is where an input method composes. */
void pane_place_cursor(Pane pane, int x, int y);
/* If `is_selected`, the hidden cursor rests at the pane's first cell, for braille displays and
 * screen readers to follow. A text field's cursor comes first. */
void pane_mark_selection(Pane pane, bool is_selected);
