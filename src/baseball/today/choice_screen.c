#include "baseball/coach/panels.h"
#include "baseball/quiz/screen.h"
#include "baseball/view/history.h"
#include "choice.h"
#include "screen_parts.h"

#include "yagu/ui/screen/widgets/confetti.h"
#include "yagu/ui/screen/widgets/panel.h"

enum { PAGE_WIDTH = 128, PAGE_HEIGHT = 32, PANELS_NEED_HEIGHT = 18, CLUES_WIDTH = 44 };
enum { LARGE_NEEDS_WIDTH = 120, LARGE_NEEDS_HEIGHT = 30 };

typedef struct {
    QuizScreen quiz;
    Shape shape;
    DayChoice choice;
} ChoiceScreen;

static void caption(const Screen *screen, Captions *captions) {
    const DayChoice *choice = &((const ChoiceScreen *)screen)->choice;
    captions->title = phrase("%s · %s", tr_in("title", "Choice"), day_title(choice->day).text);
    captions->status = choice_words(choice);
    captions->status_style =
        choice->result.is_done ? points_style(choice->result.figure) : STYLE_STRONG;
}

static void bind(const Screen *screen, Bindings *bindings) {
    const ChoiceScreen *self = (const ChoiceScreen *)screen;
    if (self->choice.result.is_done) {
        bind_group(bindings, KEYS_ENTER, tr_in("title", self->quiz.onward.label));
        bind_pick(bindings, 'y', 0, tr("why"));
    } else {
        quiz_screen_bind_asking(&self->quiz, tr("pitch"), bindings);
    }
}

static bool take_aside(Screen *screen, Input input) {
    const DayChoice *choice = &((ChoiceScreen *)screen)->choice;
    if (input.request == REQUEST_PICK) {
        why_screen_open(screen->ui, &choice->splits);
    }
    return input.request == REQUEST_PICK;
}

static void show_reply(Screen *screen) {
    bool is_best = ((ChoiceScreen *)screen)->choice.result.figure == ITEM_POINTS;
    ui_animate(screen->ui, is_best ? CONFETTI_MS : 0);
}

/* In even rows, and in big digits where there is room. */
static void draw_fitting(const DayChoice *choice, Pane pane) {
    enum { COLUMNS = 4, BIG_WIDTH = 15, BIG_HEIGHT = 4 };
    int count = (int)choice->fitting_count;
    int rows = min_int((count + COLUMNS - 1) / COLUMNS, max_int(1, pane.height));
    int columns = (count + rows - 1) / rows;
    Size cell = {pane.width / columns, pane.height / rows};
    for (int i = 0; i < count; i++) {
        Pane part = pane_part(pane, i % columns * cell.width, i / columns * cell.height, cell.width,
                              cell.height);
        CodeText code = code_text(choice->fitting[i]);
        if (cell.width >= BIG_WIDTH && cell.height >= BIG_HEIGHT) {
            big_digits_draw(code.text, 1, STYLE_ACCENT, part);
        } else {
            pane_line(part, part.height / 2, ALIGN_CENTRE, STYLE_ACCENT, code.text);
        }
    }
}

static void draw(Screen *screen, Pane body) {
    ChoiceScreen *self = (ChoiceScreen *)screen;
    const DayChoice *choice = &self->choice;
    Pane page = pane_centre(body, PAGE_WIDTH, PAGE_HEIGHT);
    bool has_panels = page.height >= PANELS_NEED_HEIGHT && page.width > CLUES_WIDTH * 3 / 2;
    bool is_large = page.width >= LARGE_NEEDS_WIDTH && page.height >= LARGE_NEEDS_HEIGHT;
    Pane side = pane_cut_left(&page, is_large ? CLUES_WIDTH : 0);
    Pane top = pane_cut_top(&page, has_panels ? (page.height - 3) / 2 : 2 * CHOICE_CLUES);
    Pane clues = has_panels ? panel_draw(is_large ? side : pane_cut_left(&top, CLUES_WIDTH),
                                         tr("Clues"), false)
                            : pane_cut_top(&top, CHOICE_CLUES);
    History history = {self->shape, choice->clues, CHOICE_CLUES, .last_progress = 1};
    history_draw(&history, &(List){0}, clues);
    Phrase count = coach_count_words(choice->fitting_count);
    draw_fitting(choice, has_panels ? panel_draw(top, count.text, false) : top);
    if (choice->result.is_done) {
        split_panel_draw(&choice->splits, tr("Coach"), page);
    } else {
        guess_field_draw(&self->quiz.field, self->shape, &history.tints, true,
                         has_panels ? panel_draw(page, tr("Your guess"), true) : page);
    }
    if (ui_is_animating(screen->ui)) {
        confetti_draw(body, ui_progress(screen->ui));
    }
}

void choice_screen_open(Ui *ui, Day day, Onward onward) {
    static const ScreenType type = {caption, bind, quiz_screen_handle, draw,
                                    .legend = today_legend};
    static const QuizView view = {&choice_quiz, take_aside, .show_reply = show_reply};
    ChoiceScreen *self = screen_open(ui, &type, sizeof *self);
    self->shape = SHAPE_CLASSIC;
    choice_open(&self->choice, ui_app(ui), day);
    self->quiz.view = &view;
    self->quiz.state = &self->choice;
    self->quiz.shape = &self->shape;
    self->quiz.onward = onward;
}
