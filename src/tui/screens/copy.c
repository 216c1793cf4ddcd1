/* Text to pass on. */
#include "screens/codes.h"
#include "widgets/document.h"

#include "yagu/app/share.h"

typedef struct {
    Screen screen;
    const char *title;
    const char *note;
    Buffer lines;
    List list;
} Copy;

static void caption(const Screen *screen, Captions *captions) {
    captions->title = phrase("%s", tr(((const Copy *)screen)->title));
}

static void bind(const Screen *screen, Bindings *bindings) {
    bind_pick(bindings, 'c', 0, tr("copy"));
    bind_group(bindings, KEYS_VERTICAL, NULL);
    bind_group(bindings, KEYS_PAGES, NULL);
    bind_group(bindings, KEYS_ENTER, NULL);
    bind_group(bindings, KEYS_BACK, screen->beneath != NULL ? tr("back") : tr("quit"));
}

static void handle(Screen *screen, Input input) {
    Copy *self = (Copy *)screen;
    if (input.request == REQUEST_PICK) {
        ui_copy(screen->ui, buffer_text(&self->lines));
    } else if (!list_scroll(&self->list, input)) {
        screen_close(screen);
    }
}

static void draw(Screen *screen, Pane body) {
    Copy *self = (Copy *)screen;
    pane_cut_top(&body, ui_is_roomy(screen->ui));
    if (self->note != NULL) {
        const char *note = tr(self->note);
        pane_paragraph(pane_cut_top(&body, paragraph_height(note, body.width) + 1), 0, ALIGN_LEFT,
                       STYLE_MUTED, note);
    }
    document_draw(buffer_text(&self->lines), &self->list, body);
}

static void release(Screen *screen) {
    buffer_free(&((Copy *)screen)->lines);
}

void copy_screen_open(Ui *ui, const char *title, const char *note, const char *lines) {
    static const ScreenType type = {caption, bind, handle, draw, .release = release};
    Copy *self = screen_open(ui, &type, sizeof *self);
    self->title = title;
    self->note = note;
    buffer_add(&self->lines, lines);
    ui_print_on_exit(ui, lines);
}

void share_screen_open(Ui *ui, const Match *finished) {
    Buffer lines = share_text(ui_app(ui), finished);
    copy_screen_open(ui, TR_LATER("Share"), NULL, buffer_text(&lines));
    ui_copy(ui, buffer_text(&lines));
    buffer_free(&lines);
}
