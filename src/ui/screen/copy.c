/* Text to pass on. */
#include "yagu/frame/share.h"
#include "yagu/ui/screen/codes.h"
#include "yagu/ui/screen/widgets/document.h"

enum { NOTE_WIDTH = 64 };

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
    bind_group(bindings, KEYS_BACK, screen_way_out(screen));
}

static void handle(Screen *screen, Input input) {
    Copy *self = (Copy *)screen;
    if (input.request == REQUEST_PICK) {
        ui_copy(screen->ui, buffer_text(&self->lines));
    } else if (!list_scroll(&self->list, input)) {
        screen_close(screen);
    }
}

/* With no border beside them, so that the mouse can select the lines alone. */
static void draw(Screen *screen, Pane body) {
    Copy *self = (Copy *)screen;
    const char *lines = buffer_text(&self->lines);
    const char *note = self->note != NULL ? tr(self->note) : "";
    int note_width = min_int(NOTE_WIDTH, body.width - 2);
    int note_height = self->note != NULL ? paragraph_height(note, note_width) + 1 : 0;
    Pane page = pane_centre(body, body.width, note_height + document_height(lines, body));
    pane_paragraph(pane_centre(pane_cut_top(&page, note_height), note_width, note_height), 0,
                   ALIGN_CENTRE, STYLE_MUTED, note);
    bool fits = document_height(lines, page) <= page.height;
    document_draw(lines, &self->list,
                  fits ? pane_centre(page, paragraph_width(lines), page.height) : page);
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

void copy_screen_share(Ui *ui, const char *title, const char *lines) {
    copy_screen_open(ui, title, NULL, lines);
    ui_copy(ui, lines);
}

void share_screen_open(Ui *ui, const Match *finished) {
    Buffer lines = share_text(ui_app(ui), finished);
    copy_screen_share(ui, TR_LATER("Share"), buffer_text(&lines));
    buffer_free(&lines);
}
