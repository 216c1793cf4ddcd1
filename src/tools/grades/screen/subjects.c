/* Adding, changing and removing the report's subjects. */
#include "screen.h"

#include "yagu/ui/screen/widgets/dialog.h"
#include "yagu/ui/screen/widgets/panel.h"
#include "yagu/ui/screen/widgets/table.h"

enum { WIDTH = 44, MAXIMUM_WIDTH = 12, PROMPT_HEIGHT = 3 };

typedef enum { PICK_ADD, PICK_ASK_TO_REMOVE, PICK_REMOVE, PICK_UNDO } SubjectsPick;
typedef enum { TYPING_NOTHING, TYPING_NEW, TYPING_CHANGE } Typing;

typedef struct {
    Screen screen;
    Grades *grades;
    List list;
    Typing typing;
    TextField field;
} Subjects;

static const Report *report_of(const Subjects *self) {
    return &self->grades->book.report;
}

static const Subject *selected(const Subjects *self) {
    return &report_of(self)->subjects[self->list.selected];
}

static void caption(const Screen *screen, Captions *captions) {
    screen_borrow_caption(screen, captions);
    if (((const Subjects *)screen)->typing != TYPING_NOTHING) {
        captions->status = phrase(
            "%s", tr("For a subject out of 30, type Quiz=30. To give it a weight, Quiz=30:20%."));
    }
}

static void bind(const Screen *screen, Bindings *bindings) {
    const Subjects *self = (const Subjects *)screen;
    if (self->typing != TYPING_NOTHING) {
        grades_bind_prompt(self->grades, bindings);
        return;
    }
    bind_pick(bindings, 'a', PICK_ADD, tr("add"));
    bind_group(bindings, KEYS_ENTER, tr("edit"));
    bind_pick(bindings, 'd', PICK_ASK_TO_REMOVE, tr("delete"));
    if (self->grades->book.can_undo) {
        bind_pick(bindings, 'u', PICK_UNDO, tr("undo"));
    }
    bind_group(bindings, KEYS_VERTICAL, tr("move"));
    bind_group(bindings, KEYS_PAGES, NULL);
    bind_group(bindings, KEYS_BACK, tr("back"));
}

static void conclude(Subjects *self, bool succeeded) {
    int last = report_of(self)->subject_count - 1;
    bool has_added = succeeded && self->typing == TYPING_NEW;
    self->list.selected = has_added ? last : min_int(self->list.selected, last);
    self->typing = grades_conclude(self->grades, succeeded) ? TYPING_NOTHING : self->typing;
}

static void type_in(Subjects *self, Input input) {
    Gradebook *book = &self->grades->book;
    const char *refusal = input.request == REQUEST_CONFIRM ? text_field_refusal(&self->field)
                                                           : text_field_handle(&self->field, input);
    if (refusal != NULL) {
        ui_say(self->screen.ui, STYLE_BAD, refusal);
    } else if (input.request == REQUEST_BACK) {
        self->typing = TYPING_NOTHING;
    } else if (input.request == REQUEST_CONFIRM) {
        conclude(self, self->typing == TYPING_NEW
                           ? gradebook_add_subject(book, self->field.text)
                           : gradebook_edit_subject(book, selected(self)->name, self->field.text));
    }
}

static void pick(Subjects *self, SubjectsPick choice) {
    Gradebook *book = &self->grades->book;
    if (choice == PICK_ADD) {
        self->typing = TYPING_NEW;
        text_field_set(&self->field, "");
    } else if (choice == PICK_ASK_TO_REMOVE) {
        dialog_confirm_with_arrows(self->screen.ui, grade_subject_label(selected(self)->name),
                                   TR_LATER("Delete this subject and its scores?"), PICK_REMOVE);
    } else {
        conclude(self, choice == PICK_REMOVE ? gradebook_remove_subject(book, selected(self)->name)
                                             : gradebook_step(book, STEP_BACK));
    }
}

static void handle(Screen *screen, Input input) {
    Subjects *self = (Subjects *)screen;
    if (self->typing != TYPING_NOTHING) {
        type_in(self, input);
    } else if (input.request == REQUEST_PICK) {
        pick(self, (SubjectsPick)input.value);
    } else if (input.request == REQUEST_CONFIRM) {
        self->typing = TYPING_CHANGE;
        text_field_set(&self->field, phrase("%s=%s", grade_subject_label(selected(self)->name),
                                            grade_scale_text(selected(self)->scale).text)
                                         .text);
        self->field.replaces = true;
    } else if (!list_select(&self->list, report_of(self)->subject_count, input)) {
        screen_close(screen);
    }
}

static Phrase cell_text(const void *context, int row, int column, Style *style) {
    *style = column == 0 ? STYLE_PLAIN : STYLE_MUTED;
    const Subject *subject = &report_of(context)->subjects[row];
    return phrase("%s", column == 0 ? grade_subject_label(subject->name)
                                    : grade_scale_words(subject->scale).text);
}

static void draw(Screen *screen, Pane body) {
    Subjects *self = (Subjects *)screen;
    int count = report_of(self)->subject_count;
    int prompt = self->typing != TYPING_NOTHING ? PROMPT_HEIGHT : 0;
    Pane inside = panel_draw_floating(body, WIDTH, 1 + count + prompt, tr("Subjects"));
    if (prompt > 0) {
        Pane box = pane_cut_bottom(&inside, prompt);
        text_field_draw(&self->field, panel_draw(box, tr("Name, or name=maximum"), true));
    }
    const Column columns[] = {{tr("Name"), 0, ALIGN_LEFT},
                              {tr_in("class list", "Maximum"), MAXIMUM_WIDTH, ALIGN_RIGHT}};
    table_draw(&(Table){columns, COUNT_OF(columns), count, cell_text, self, true}, &self->list,
               inside);
}

void grades_subjects_open(Grades *grades) {
    static const ScreenType type = {caption, bind, handle, draw, .floats = true};
    Subjects *self = screen_open(grades->screen.ui, &type, sizeof *self);
    self->grades = grades;
    self->list.selected = max_int(0, grade_column_subject(&grades->book.report, grades->column));
}
