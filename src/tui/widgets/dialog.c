#include "widgets/dialog.h"

#include "widgets/panel.h"

enum { DIALOG_WIDTH = 54, ROOMY_HEIGHT = 14 };

void dialog_draw(Pane body, const char *title, const char *question, const Menu *menu, List *list) {
    int margin = body.height >= ROOMY_HEIGHT;
    int width = min_int(DIALOG_WIDTH, body.width - 4);
    int rows = paragraph_height(question, width);
    Pane inside = panel_draw_floating(body, width, rows + 1 + menu->count + 2 * margin, title);
    inside = pane_inset(inside, 0, margin);
    menu_draw(menu, list, pane_centre(pane_cut_bottom(&inside, menu->count), 24, menu->count));
    pane_paragraph(inside, 0, ALIGN_CENTRE, STYLE_STRONG, question);
}

typedef struct {
    Screen screen;
    const char *title;
    const char *question;
    int value;
    List list;
} Confirmation;

static Menu answers(void) {
    Menu menu = {0};
    menu_add(&menu, 'y', true, tr("Yes"), NULL);
    menu_add(&menu, 'n', false, tr("No"), NULL);
    return menu;
}

static void bind(const Screen *screen, Bindings *bindings) {
    (void)screen;
    Menu menu = answers();
    menu_bind(&menu, bindings);
    bind_group(bindings, KEYS_BACK, tr("cancel"));
}

static void handle(Screen *screen, Input input) {
    Confirmation *self = (Confirmation *)screen;
    Menu menu = answers();
    int agreed = false;
    if (menu_handle(&menu, &self->list, input, &agreed) || input.request == REQUEST_BACK) {
        screen_close(screen);
    }
    if (agreed) {
        screen->beneath->type->handle(screen->beneath, (Input){REQUEST_PICK, self->value});
    }
}

static void draw(Screen *screen, Pane body) {
    Confirmation *self = (Confirmation *)screen;
    Menu menu = answers();
    dialog_draw(body, tr(self->title), tr(self->question), &menu, &self->list);
}

void dialog_confirm(Ui *ui, const char *title, const char *question, int value) {
    static const ScreenType type = {screen_borrow_caption, bind, handle, draw, .floats = true};
    Confirmation *self = screen_open(ui, &type, sizeof *self);
    self->title = title;
    self->question = question;
    self->value = value;
    self->list.selected = 1; /* a stray Enter must not agree to anything */
}
