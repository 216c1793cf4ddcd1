/* The opening book, a page at a time. */
#include "baseball/coach/coach.h"
#include "baseball/learn/screens.h"
#include "baseball/words/baseball.h"
#include "words.h"

#include "yagu/ui/screen/widgets/document.h"
#include "yagu/ui/screen/widgets/panel.h"

#include <stdlib.h>

enum { PAGE_WIDTH = 90, PAGE_HEIGHT = 26 };

typedef struct {
    Screen screen;
    Book book;
    int index;
    BookPage page;
    Job *search; /* for `page` */
    List scroll;
} BookScreen;

static void find_page(void *context, const atomic_bool *cancel) {
    BookScreen *self = context;
    self->page = book_page(&self->book, self->index, cancel);
}

static void release(Screen *screen) {
    job_end(&((BookScreen *)screen)->search);
    free(((BookScreen *)screen)->page.entries);
}

static void update(Screen *screen) {
    job_collect(&((BookScreen *)screen)->search);
}

static void turn_to(BookScreen *self, int index) {
    release(&self->screen);
    self->page = (BookPage){0};
    self->index = wrap_int(index, self->book.page_count);
    self->scroll = (List){0};
    self->search =
        job_start_if(coach_is_slow(self->book.shape), find_page, self, ui_wake_fd(self->screen.ui));
    update(&self->screen);
}

static void caption(const Screen *screen, Captions *captions) {
    const BookScreen *self = (const BookScreen *)screen;
    captions->title = phrase("%s · %d/%d", tr("Openings"), self->index + 1, self->book.page_count);
    captions->aside = shape_words(self->book.shape);
    captions->status = phrase("%s", tr("Second guesses, with the guesses to go on average."));
}

static void bind(const Screen *screen, Bindings *bindings) {
    (void)screen;
    bind_group(bindings, KEYS_HORIZONTAL, tr("page"));
    bind_group(bindings, KEYS_ENTER, tr("quiz"));
    bind_group(bindings, KEYS_VERTICAL, tr("scroll"));
    bind_group(bindings, KEYS_PAGES, NULL);
}

static void handle(Screen *screen, Input input) {
    BookScreen *self = (BookScreen *)screen;
    if (input.request == REQUEST_CONFIRM) {
        book_quiz_screen_open(screen->ui, &self->book);
    } else if (input.request == REQUEST_LEFT || input.request == REQUEST_RIGHT) {
        turn_to(self, self->index + input_rightward(input));
    } else {
        list_scroll(&self->scroll, input);
    }
}

static void draw(Screen *screen, Pane body) {
    BookScreen *self = (BookScreen *)screen;
    Buffer text = {0};
    if (self->search != NULL) {
        buffer_add(&text, tr("Searching…"));
    } else {
        book_add_page(&text, &self->book, self->index, &self->page);
    }
    document_draw(buffer_text(&text), &self->scroll,
                  panel_draw(pane_centre(body, PAGE_WIDTH, PAGE_HEIGHT),
                             book_page_title(&self->book, self->index).text, true));
    buffer_free(&text);
}

void openings_screen_open(Ui *ui, Shape shape, bool hard) {
    static const ScreenType type = {
        caption, bind, handle, draw, update, .legend = book_legend, .release = release};
    Book book;
    if (!book_open(&book, shape, hard)) {
        ui_say(ui, STYLE_BAD, tr("There is not enough memory for the search."));
        return;
    }
    BookScreen *self = screen_open(ui, &type, sizeof *self);
    self->book = book;
    turn_to(self, 0);
}
