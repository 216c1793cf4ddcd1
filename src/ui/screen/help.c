#include "yagu/ui/screen/screens.h"
#include "yagu/ui/screen/widgets/document.h"
#include "yagu/ui/screen/widgets/panel.h"

enum { PAGE_WIDTH = 84, KEY_WIDTH = 9 };

typedef struct {
    Screen screen;
    List list;
} Help;

static void add_keys(const Screen *subject, Buffer *text) {
    Bindings bindings = screen_bindings(subject);
    buffer_linef(text, "# %s", tr("Keys"));
    for (size_t i = 0; i < bindings.count; i++) {
        const Binding *binding = &bindings.items[i];
        if (binding->label != NULL) {
            buffer_add(text, "  ");
            text_add_padded(text, binding_key_name(&bindings, binding).text, KEY_WIDTH, ALIGN_LEFT);
            buffer_linef(text, "  %s", binding->label);
        }
    }
}

static void caption(const Screen *screen, Captions *captions) {
    Captions subject = {0};
    screen->beneath->type->caption(screen->beneath, &subject);
    captions->title = phrase("%s · %s", tr("Help"), subject.title.text);
}

static void bind(const Screen *screen, Bindings *bindings) {
    (void)screen;
    bind_scrolling(bindings);
    bind_pick(bindings, '?', 0, NULL);
}

static void handle(Screen *screen, Input input) {
    if (!list_scroll(&((Help *)screen)->list, input)) {
        screen_close(screen);
    }
}

static void draw(Screen *screen, Pane body) {
    const Screen *subject = screen->beneath;
    Buffer text = {0};
    if (subject->type->explain != NULL) {
        subject->type->explain(subject, &text);
    } else if (subject->type->legend != NULL) {
        buffer_add(&text, tr(subject->type->legend));
    }
    buffer_add(&text, text.length > 0 ? "\n\n" : "");
    add_keys(subject, &text);
    Pane page = pane_centre(body, PAGE_WIDTH, body.height);
    page = pane_centre(page, page.width, document_height(text.data, pane_inset(page, 2, 0)) + 2);
    document_draw(text.data, &((Help *)screen)->list, panel_draw(page, tr("Help"), false));
    buffer_free(&text);
}

void help_screen_open(Ui *ui) {
    static const ScreenType type = {caption, bind, handle, draw, .is_help = true};
    screen_open(ui, &type, sizeof(Help));
}
