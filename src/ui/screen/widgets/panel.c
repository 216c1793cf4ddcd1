#include "yagu/ui/screen/widgets/panel.h"

#include "ui/screen/core/canvas.h"

static Pane draw_titled(Pane window, Border border, const char *title, bool focused) {
    Pane inside = pane_border(window, border, focused ? STYLE_ACCENT : STYLE_FAINT);
    if (title[0] != '\0') {
        pane_line(pane_inset(window, 2, 0), 0, ALIGN_LEFT, focused ? STYLE_ACCENT : STYLE_STRONG,
                  phrase(" %s ", title).text);
    }
    return pane_inset(inside, 1, 0);
}

Pane panel_draw(Pane pane, const char *title, bool focused) {
    return draw_titled(canvas_window(pane), BORDER_ROUND, title, focused);
}

void panel_draw_aside(Pane pane, const char *text) {
    pane_line(pane_inset(pane, 2, 0), 0, ALIGN_RIGHT, STYLE_MUTED, phrase(" %s ", text).text);
}

Pane panel_draw_floating(Pane pane, int width, int height, const char *title) {
    Pane window = canvas_overlay(pane_centre(pane, width + 4, height + 2));
    return draw_titled(window, BORDER_DOUBLE, title, true);
}

int panel_turn_page(Pane pane, int count, int height, int page) {
    int pages = height > 0 ? (count + height - 1) / height : 0;
    if (pages <= 1) {
        return 0;
    }
    panel_draw_aside(pane, phrase("%d/%d", wrap_int(page, pages) + 1, pages).text);
    return wrap_int(page, pages) * height;
}
