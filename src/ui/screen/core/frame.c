/* What surrounds every screen: the heading, the message line and the key bar. */
#include "canvas.h"
#include "ui.h"

#include <string.h>

enum { KEY_GAP = 2, TIGHT_BAR_WIDTH = 48, MAX_MESSAGE_ROWS = 4 };

/* A title too long for the bar loses its first part, which is the one the player knows best. */
static const char *shorten_title(const char *title, int width) {
    static const char separator[] = " · ";
    const char *rest = strstr(title, separator);
    return rest != NULL && text_width(title) > width ? rest + strlen(separator) : title;
}

static void draw_heading(const Ui *ui, Pane pane, const Captions *captions) {
    pane_fill(pane, STYLE_SELECTED, " ");
    pane = pane_inset(pane, 1, 0);
    bool unsaved = store_fault(ui->app->store) != STORE_FINE;
    const char *aside = unsaved ? tr("NOT SAVING") : captions->aside.text;
    int aside_width = text_width(aside) + KEY_GAP;
    const char *title = shorten_title(captions->title.text, pane.width);
    if (unsaved || text_width(title) + aside_width <= pane.width) {
        pane_line(pane_cut_right(&pane, aside_width), 0, ALIGN_RIGHT, STYLE_SELECTED, aside);
    }
    pane_line(pane, 0, ALIGN_LEFT, STYLE_SELECTED, title);
}

/* The ways out and to the help are the last to be dropped, and stand at the end of the bar. */
static bool is_essential(const Binding *binding) {
    return binding->group == KEYS_HELP || binding->group == KEYS_BACK ||
           binding->group == KEYS_CLOSE;
}

static int call_gap(Pane bar) {
    return bar.width < TIGHT_BAR_WIDTH ? 1 : KEY_GAP;
}

static int call_width(Pane bar, const Bindings *bindings, const Binding *binding) {
    if (binding->label == NULL || binding->help_only) {
        return 0;
    }
    return text_width(binding_key_name(bindings, binding).text) + 1 + text_width(binding->label) +
           call_gap(bar);
}

static int draw_calls(Pane pane, int x, int limit, const Bindings *bindings, bool essential) {
    for (size_t i = 0; i < bindings->count; i++) {
        const Binding *binding = &bindings->items[i];
        int width = call_width(pane, bindings, binding);
        if (is_essential(binding) == essential && width > 0 && x + width <= limit) {
            int gap = pane_text(pane, x, 0, STYLE_ACCENT, binding_key_name(bindings, binding).text);
            pane_text(pane, gap + 1, 0, STYLE_PLAIN, binding->label);
            x += width;
        }
    }
    return x;
}

static void draw_key_bar(Pane pane, const Bindings *bindings) {
    int limit = pane.width + call_gap(pane); /* the last needs no gap after it */
    int reserved = 0;
    for (size_t i = 0; i < bindings->count; i++) {
        reserved +=
            is_essential(&bindings->items[i]) ? call_width(pane, bindings, &bindings->items[i]) : 0;
    }
    draw_calls(pane, draw_calls(pane, 1, limit - reserved, bindings, false), limit, bindings, true);
}

/* As many of the leading sentences as fit, and always the first. */
static Phrase shorten_message(const char *message, int width, int rows) {
    Phrase kept = phrase("%s", message);
    for (size_t end = strlen(kept.text); end > 1 && paragraph_height(kept.text, width) > rows;
         end--) {
        if (kept.text[end - 2] == '.' && kept.text[end - 1] == ' ') {
            kept.text[end - 1] = '\0';
        }
    }
    return kept;
}

static void draw_message(const Ui *ui, Pane *body, const Captions *captions) {
    bool has_message = ui->message.text[0] != '\0';
    Phrase message = has_message ? ui->message : captions->status;
    Style style = has_message ? ui->message_style : captions->status_style;
    int width = body->width - 2;
    /* A mere tip gives up sentences before it takes a second row. */
    message = shorten_message(message.text, width, style == STYLE_MUTED ? 1 : MAX_MESSAGE_ROWS);
    int rows = clamp_int(paragraph_height(message.text, width), 1, MAX_MESSAGE_ROWS);
    pane_paragraph(pane_inset(pane_cut_bottom(body, rows), 1, 0), 0, ALIGN_LEFT, style,
                   message.text);
}

static void draw_screen(Screen *screen, Pane body) {
    if (screen->type->floats && screen->beneath != NULL) {
        draw_screen(screen->beneath, body);
    }
    screen->type->draw(screen, body);
}

static void draw_too_small(Pane pane) {
    Phrase text = phrase(tr("Too small: %dx%d. yagu needs %dx%d."), pane.width, pane.height,
                         MIN_COLUMNS, MIN_ROWS);
    Pane middle = pane_centre(pane, pane.width, paragraph_height(text.text, pane.width));
    pane_paragraph(middle, 0, ALIGN_CENTRE, STYLE_WARNING, text.text);
}

void ui_draw(Ui *ui) {
    Canvas canvas;
    Pane pane = canvas_begin(&canvas, &ui->app->settings);
    ui->bounds = (Rect){0, 0, pane.width, pane.height};
    if (pane.width < MIN_COLUMNS || pane.height < MIN_ROWS) {
        draw_too_small(pane);
    } else {
        Captions captions = {.status_style = STYLE_MUTED};
        ui->top->type->caption(ui->top, &captions);
        draw_heading(ui, pane_cut_top(&pane, 1), &captions);
        Pane key_bar = pane_cut_bottom(&pane, 1);
        draw_message(ui, &pane, &captions);
        draw_screen(ui->top, pane);
        /* Last, since only drawing tells whether a list has anything to scroll to. */
        Bindings bindings = screen_bindings(ui->top);
        draw_key_bar(key_bar, &bindings);
    }
    canvas_end(&canvas);
}
