/* One lesson: its introduction, and then its questions. */
#include "baseball/quiz/screen.h"
#include "baseball/learn/screens.h"
#include "baseball/words/baseball.h"
#include "course.h"

#include "yagu/ui/screen/widgets/document.h"
#include "yagu/ui/screen/widgets/panel.h"

enum { PAGE_WIDTH = 80, PAGE_HEIGHT = 26, QUESTION_NEEDS_ROWS = 13, BORDERS = 2, FAR_DOWN = 1000 };
enum { FIELD_HEIGHT = 3, FIELD_NEEDS_ROWS = 16, DILEMMA_NEEDS_ROWS = 20 };

typedef struct {
    QuizScreen quiz;
    Course course;
    List scroll;
} LessonScreen;

static bool is_asking(const LessonScreen *self) {
    return course_quiz.stage(&self->course) == QUIZ_ASKING;
}

static void caption(const Screen *screen, Captions *captions) {
    const LessonScreen *self = (const LessonScreen *)screen;
    captions->title = course_title(&self->course);
    captions->aside = shape_words(self->course.shape);
    if (course_is_finished(&self->course)) {
        captions->status = phrase("%s", course_farewell(&self->course));
        captions->status_style = STYLE_GOOD;
    } else if (is_asking(self)) {
        captions->status = phrase("%s", self->quiz.shape != NULL
                                            ? tr("Type a guess. A wrong answer costs nothing.")
                                            : tr("Press a digit. A wrong answer costs nothing."));
    } else if (!self->course.has_begun) {
        captions->status = phrase("%s", tr("Press Enter for the first question."));
    }
}

static void bind(const Screen *screen, Bindings *bindings) {
    const LessonScreen *self = (const LessonScreen *)screen;
    if (is_asking(self) && self->quiz.shape != NULL) {
        bind_group(bindings, KEYS_ENTER, tr_in("key", "answer"));
        bind_pick(bindings, 'h', 0, tr("show me"));
        bind_group(bindings, KEYS_ERASE, tr("erase"));
        bind_group(bindings, KEYS_DIGITS, tr("type a digit"));
        bind_help_only(bindings);
        bind_group(bindings, KEYS_HORIZONTAL, tr("move within the guess"));
        bind_help_only(bindings);
    } else if (is_asking(self)) {
        bind_group(bindings, KEYS_DIGITS, tr_in("key", "answer"));
        bind_pick(bindings, 'h', 0, tr("show me"));
    } else {
        bind_group(bindings, KEYS_ENTER, self->course.has_begun ? tr("next") : tr("start"));
    }
    bind_group(bindings, KEYS_VERTICAL, tr("scroll"));
}

static void show_reply(Screen *screen) {
    LessonScreen *self = (LessonScreen *)screen;
    if (course_quiz.stage(&self->course) == QUIZ_BETWEEN) {
        ui_say(screen->ui, STYLE_GOOD, tr("Right. Enter goes on."));
    }
    self->scroll.top = FAR_DOWN;
}

static void show_question(Screen *screen) {
    ((LessonScreen *)screen)->scroll.top = 0;
}

static bool take_aside(Screen *screen, Input input) {
    LessonScreen *self = (LessonScreen *)screen;
    if (input.request == REQUEST_PICK) {
        course_show(&self->course);
        self->scroll.top = FAR_DOWN;
        return true;
    }
    return list_scroll(&self->scroll, input);
}

static void draw_question(LessonScreen *self, Pane pane) {
    const Course *course = &self->course;
    const char *gap = pane.height >= QUESTION_NEEDS_ROWS ? "\n" : "";
    Buffer text = {0};
    course_add_premises(&text, course);
    buffer_addf(&text, "%s# %s\n%s", gap, course_question(course).text,
                course->reply != REPLY_NONE ? gap : "");
    course_add_reply(&text, course);
    Pane inside = panel_draw(pane, course_position(course).text, true);
    if (is_asking(self) && self->quiz.shape != NULL) {
        guess_field_draw(
            &self->quiz.field, course->shape, &(Tints){0}, true,
            pane_cut_bottom(&inside, inside.height >= FIELD_NEEDS_ROWS ? FIELD_HEIGHT : 1));
    }
    document_draw(buffer_text(&text), &self->scroll, inside);
    buffer_free(&text);
}

/* The introduction stays in sight where there is room. */
static void draw(Screen *screen, Pane body) {
    LessonScreen *self = (LessonScreen *)screen;
    Pane page = pane_centre(body, PAGE_WIDTH, PAGE_HEIGHT);
    Buffer text = {0};
    course_add_introduction(&text, &self->course);
    int height = document_height(buffer_text(&text), pane_inset(page, BORDERS, 0)) + BORDERS;
    page = self->course.has_begun ? page : pane_centre(page, page.width, height);
    int needed = self->quiz.shape != NULL ? DILEMMA_NEEDS_ROWS : QUESTION_NEEDS_ROWS;
    if (!self->course.has_begun || page.height - height >= needed) {
        document_draw(buffer_text(&text), self->course.has_begun ? &(List){0} : &self->scroll,
                      panel_draw(pane_cut_top(&page, height), lesson_title(self->course.lesson),
                                 !self->course.has_begun));
    }
    if (self->course.has_begun) {
        draw_question(self, page);
    }
    buffer_free(&text);
}

static void explain(const Screen *screen, Buffer *text) {
    course_add_introduction(text, &((const LessonScreen *)screen)->course);
}

static Course *open_screen(Ui *ui, Lesson lesson) {
    static const ScreenType type = {caption, bind, quiz_screen_handle, draw, .explain = explain};
    static const QuizView view = {&course_quiz, take_aside, show_reply, show_question};
    LessonScreen *self = screen_open(ui, &type, sizeof *self);
    self->quiz.view = &view;
    self->quiz.state = &self->course;
    self->quiz.shape = lesson_is_on_choosing(lesson) ? &self->course.shape : NULL;
    return &self->course;
}

void lesson_screen_open(Ui *ui, Lesson lesson, Shape shape) {
    course_begin(open_screen(ui, lesson), ui_app(ui), lesson, shape);
}

void book_quiz_screen_open(Ui *ui, const Book *book) {
    course_begin_book_quiz(open_screen(ui, LESSON_BOOK), ui_app(ui), book);
}
