#include "yagu/ui/menu_page.h"

#include "yagu/ui/screen/view.h"
#include "yagu/ui/screen/widgets/menu_columns.h"
#include "yagu/ui/screen/widgets/panel.h"
#include "yagu/ui/screen/widgets/picture.h"

#include <string.h>

enum { PAGE_WIDTH = 150, PAGE_HEIGHT = 41, LIST_WIDTH = 52, SIDE_NEEDS_WIDTH = 72 };
enum { TEXT_WIDTH = 72, PICK_LEAVE = -1 };

typedef struct {
    Screen screen;
    ScreenType type; /* the one below, with what is the page's own */
    const MenuPage *page;
    Offers offers;
    Language language; /* of the offers */
    List list;
    max_align_t subject[];
} Page;

static void reveal(Screen *screen) {
    Page *self = (Page *)screen;
    int count = self->offers.count;
    int suggested = self->offers.suggested;
    self->offers = (Offers){0};
    self->page->list(screen->app, self->subject, &self->offers);
    self->language = i18n_language();
    if (self->offers.count != count || self->offers.suggested != suggested) {
        self->list.selected = self->offers.suggested;
    }
}

static void update(Screen *screen) {
    if (((Page *)screen)->language != i18n_language()) {
        reveal(screen);
    }
}

static MenuColumns menu_of(const Page *self) {
    MenuColumns column = {0};
    const char *group = "";
    for (int i = 0; i < self->offers.count; i++) {
        const Offer *offer = &self->offers.items[i];
        if (offer->entry.group != NULL && strcmp(offer->entry.group, group) != 0) {
            group = offer->entry.group;
            columns_begin_group(&column, tr(group));
        }
        menu_add(&column.menu, offer->entry.key, offer->value, tr(offer->entry.label),
                 offer->detail.text);
    }
    columns_begin_second(&column);
    return column;
}

static bool has_side(const Screen *screen) {
    return ui_bounds(screen->ui).width >= SIDE_NEEDS_WIDTH;
}

static void caption(const Screen *screen, Captions *captions) {
    const Page *self = (const Page *)screen;
    captions->title = phrase("%s", tr(self->page->title));
    captions->aside = self->offers.aside;
    if (!has_side(screen)) {
        captions->status = phrase("%s", tr(self->offers.items[self->list.selected].entry.note));
    }
}

static void bind(const Screen *screen, Bindings *bindings) {
    const Page *self = (const Page *)screen;
    if (self->page->turn != NULL) { /* the keys of a form */
        bind_group(bindings, KEYS_HORIZONTAL, tr("change"));
        bind_group(bindings, KEYS_VERTICAL, tr("move"));
        bind_group(bindings, KEYS_SPACE, NULL);
        bind_group(bindings, KEYS_ENTER, tr_in("text field", "done"));
        return;
    }
    MenuColumns column = menu_of(self);
    menu_bind(&column.menu, bindings);
    bind_pick(bindings, '0', PICK_LEAVE, NULL); /* as in line mode */
    if (self->page->take_paste != NULL) {
        bind_group(bindings, KEYS_DIGITS, NULL);
    }
}

static bool leaves(const Page *self, Input input) {
    return (input.request == REQUEST_PICK && input.value == PICK_LEAVE) ||
           (input.request == REQUEST_CONFIRM && self->page->turn != NULL) ||
           (input.request == REQUEST_PASTE && self->page->take_paste(self->screen.ui, input.text));
}

static void handle(Screen *screen, Input input) {
    Page *self = (Page *)screen;
    MenuColumns column = menu_of(self);
    int value = self->offers.items[self->list.selected].value;
    self->list.page = self->offers.count;
    if (leaves(self, input)) {
        screen_close(screen);
    } else if (menu_handle(&column.menu, &self->list, input, &value)) {
        self->page->open(screen, self->subject, value);
    } else if (input.request == REQUEST_TOGGLE || input_rightward(input) != 0) {
        self->page->turn(screen->app, value, input.request == REQUEST_LEFT ? -1 : 1);
        reveal(screen);
    }
}

/* The words come first, and the picture is as large as the room that they leave. */
static void draw_side(const Page *self, Pane pane) {
    const Offer *offer = &self->offers.items[self->list.selected];
    const char *note = tr(offer->entry.note);
    const char *standing =
        offer->standing.text[0] != '\0' ? offer->standing.text : offer->detail.text;
    pane = panel_draw(pane, tr(offer->entry.label), false);
    pane = pane_centre(pane, TEXT_WIDTH, pane.height);
    int rows = paragraph_height(note, pane.width) + 1 + paragraph_height(standing, pane.width);
    const char *picture =
        offer->entry.picture != NULL ? picture_in(self->page->pictures, offer->entry.picture) : "";
    int scale = picture_fitting_scale(picture, pane, pane.height - rows - 1);
    int art = offer->draw_poster == NULL         ? picture_size(picture, scale).height
              : pane.height - rows > POSTER_ROWS ? POSTER_ROWS
                                                 : 0;
    /* The picture stays put while the selection moves, as long as the words let it. */
    pane_cut_top(&pane, min_int((pane.height - art) / 3, (pane.height - art - rows - 1) / 2));
    Pane top = pane_cut_top(&pane, art);
    if (offer->draw_poster != NULL) {
        offer->draw_poster(pane_centre(top, POSTER_COLUMNS, art));
    } else {
        picture_draw(picture, scale, top);
    }
    int y = pane_paragraph(pane, art > 0, ALIGN_CENTRE, STYLE_PLAIN, note);
    pane_paragraph(pane, y + 1, ALIGN_CENTRE, STYLE_ACCENT, standing);
}

static void draw(Screen *screen, Pane body) {
    Page *self = (Page *)screen;
    Pane pane = pane_centre(body, PAGE_WIDTH, PAGE_HEIGHT);
    if (has_side(screen)) {
        draw_side(self, pane_cut_right(&pane, max_int(pane.width / 2, pane.width - LIST_WIDTH)));
    }
    pane = panel_draw(pane, "", true);
    MenuColumns column = menu_of(self);
    if (pane.height < self->offers.count) {
        menu_draw(&column.menu, &self->list, pane);
    } else {
        columns_draw(&column, &self->list, pane);
    }
}

void menu_page_open(Ui *ui, const MenuPage *page, const void *subject, size_t subject_size) {
    Page *self = screen_open(ui, NULL, sizeof *self + subject_size);
    self->type = (ScreenType){caption,
                              bind,
                              handle,
                              draw,
                              update,
                              reveal,
                              .legend = page->legend,
                              .is_hub = page->is_hub};
    self->screen.type = &self->type;
    self->page = page;
    if (subject != NULL) {
        memcpy(self->subject, subject, subject_size);
    }
}
