#include "tools/grades.h"

#include "screens/screens.h"
#include "widgets/dialog.h"

#include <ctype.h>
#include <unistd.h>

static StudentId selected_id(const Grades *self) {
    return grades_selected(self) != NULL ? grades_selected(self)->id : 0;
}

/* The cursor stays with the student `follow`, if that one is listed. */
static void relist(Grades *self, StudentId follow) {
    const Report *report = &self->book.report;
    listing_free(&self->listing);
    self->listing = listing_make(report, self->search.text, self->order);
    self->rows.selected = clamp_int(self->rows.selected, 0, (int)self->listing.count - 1);
    for (size_t row = 0; row < self->listing.count; row++) {
        if (report->students[self->listing.rows[row]].id == follow) {
            self->rows.selected = (int)row;
        }
    }
}

static void take_change(Grades *self, StudentId follow) {
    const Report *report = &self->book.report;
    if (self->subject_count != report->subject_count) {
        self->subject_count = report->subject_count;
        self->order = (SortOrder){.key = SORT_BY_ADDED};
        self->sorted_column = GRADE_COLUMN_NUMBER;
        self->column = GRADE_COLUMN_NAME;
    }
    for (int column = 0; column < grade_column_count(report); column++) {
        self->widths[column] = grade_column_width(report, column);
    }
    for (int subject = 0; subject < report->subject_count; subject++) {
        self->summaries[subject] = report_summarise(report, subject);
    }
    relist(self, follow);
}

/* Even a refused change may have brought in another copy's work. */
static bool conclude(Grades *self, bool succeeded, StudentId follow) {
    take_change(self, follow);
    ui_say(self->screen.ui, succeeded ? STYLE_GOOD : STYLE_BAD, buffer_text(&self->book.message));
    self->mode = succeeded ? MODE_BROWSE : self->mode;
    return succeeded;
}

static void update(Screen *screen) {
    Grades *self = (Grades *)screen;
    StudentId follow = selected_id(self);
    if (self->mode == MODE_BROWSE && gradebook_refresh(&self->book)) {
        take_change(self, follow);
    }
}

static void caption(const Screen *screen, Captions *captions) {
    const Grades *self = (const Grades *)screen;
    size_t count = self->book.report.count;
    captions->title = phrase("%s", tr("Grade report"));
    captions->aside = phrase(tr_n("%zu student", "%zu students", (long)count), count);
    if (self->search.text[0] != '\0') {
        captions->status =
            phrase(tr("Names with \"%s\": %zu"), self->search.text, self->listing.count);
        captions->status_style = STYLE_WARNING;
    } else if (self->mode == MODE_BROWSE && count > 0) {
        captions->status = phrase("%s", tr("Type a score, or press Enter. Every edit is saved."));
    }
}

static void bind_browsing(const Grades *self, Bindings *bindings) {
    bool has_student = self->listing.count > 0;
    bind_pick(bindings, 'a', PICK_ADD, tr("add"));
    if (self->book.deleted_count > 0) {
        bind_pick(bindings, 'u', PICK_UNDO, tr("undo"));
    }
    if (has_student) {
        bind_pick(bindings, 'd', PICK_ASK_TO_DELETE, tr("delete"));
        bind_pick(bindings, 's', PICK_SORT, tr("sort"));
    }
    if (self->book.report.count > 0) {
        bind_pick(bindings, '/', PICK_SEARCH, tr("find"));
    }
    bind_pick(bindings, 'i', PICK_IMPORT, tr("import"));
    if (self->book.report.count > 0) {
        bind_pick(bindings, 'e', PICK_EXPORT, tr("export"));
        bind_pick(bindings, 'c', PICK_CHARTS, tr("charts"));
    }
    if (has_student) {
        bind_group(bindings, KEYS_ENTER, tr("edit"));
        bind_group(bindings, KEYS_ARROWS, tr("move"));
        bind_group(bindings, KEYS_PAGES, tr("page"));
        bind_group(bindings, KEYS_TAB, NULL);
        bind_group(bindings, KEYS_DIGITS, NULL);
    }
    bind_group(bindings, KEYS_BACK, self->search.text[0] != '\0' ? tr("show all") : tr("back"));
}

static void bind(const Screen *screen, Bindings *bindings) {
    const Grades *self = (const Grades *)screen;
    if (self->mode == MODE_BROWSE) {
        bind_browsing(self, bindings);
        return;
    }
    if (self->mode == MODE_IMPORT_CHOICE) {
        Menu menu = grades_import_menu();
        menu_bind(&menu, bindings);
    } else if (self->mode == MODE_CHARTS || self->mode == MODE_NOTICE) {
        bind_group(bindings, KEYS_VERTICAL, tr("scroll"));
        bind_group(bindings, KEYS_PAGES, NULL);
        bind_group(bindings, KEYS_ENTER, NULL);
    } else {
        bind_group(bindings, KEYS_ENTER, tr_in("text field", "done"));
        if (self->mode == MODE_EDIT) {
            bind_group(bindings, KEYS_VERTICAL, tr("save and move"));
            bind_group(bindings, KEYS_TAB, NULL);
        }
        text_field_bind(bindings);
    }
    bind_group(bindings, KEYS_BACK, self->mode >= MODE_EDIT ? tr("cancel") : tr("back"));
}

static void ask(Grades *self, GradesMode mode, const char *suggestion) {
    bool has_own_text = mode == MODE_EDIT || mode == MODE_SEARCH;
    if (mode != self->cancelled || has_own_text) { /* or it is offered again: Esc loses nothing */
        text_field_set(&self->field, suggestion);
    }
    self->field.replaces = self->field.text[0] != '\0';
    self->mode = mode;
    self->cancelled = MODE_BROWSE;
}

static void pick(Grades *self, GradesPick choice) {
    switch (choice) {
    case PICK_ADD:
        ask(self, MODE_ADD, "");
        break;
    case PICK_ASK_TO_DELETE:
        dialog_confirm_with_arrows(self->screen.ui, grades_selected(self)->name,
                                   TR_LATER("Delete this student?"), PICK_DELETE);
        break;
    case PICK_DELETE:
        conclude(self, gradebook_delete(&self->book, selected_id(self)), 0);
        break;
    case PICK_UNDO: {
        bool is_back = gradebook_undo(&self->book);
        conclude(self, is_back, self->book.touched);
        break;
    }
    case PICK_SORT:
        self->order = grade_column_resort(&self->book.report, self->column, self->order);
        self->sorted_column = self->column;
        self->rows.selected = 0;
        relist(self, 0);
        break;
    case PICK_SEARCH:
        ask(self, MODE_SEARCH, self->search.text);
        break;
    case PICK_CHARTS:
        self->mode = MODE_CHARTS;
        break;
    default:
        ask(self, choice == PICK_IMPORT ? MODE_IMPORT : MODE_EXPORT,
            choice == PICK_IMPORT ? "" : "grades.csv");
    }
}

static void move(Grades *self, Input input) {
    int change = (input.request == REQUEST_RIGHT || input.request == REQUEST_NEXT) -
                 (input.request == REQUEST_LEFT || input.request == REQUEST_PREVIOUS);
    self->column = clamp_int(self->column + change, 0, grade_column_count(&self->book.report) - 1);
    list_select(&self->rows, (int)self->listing.count, input);
}

static void edit_text(Grades *self, Input input) {
    const char *complaint = text_field_handle(&self->field, input);
    if (complaint != NULL) {
        ui_say(self->screen.ui, STYLE_BAD, complaint);
    }
}

/* The rest of it would run as commands, or its Tab and digits would overwrite a score. */
static void refuse_text(const Grades *self) {
    ui_ignore_typing(self->screen.ui);
    ui_say(self->screen.ui, STYLE_WARNING, tr("To type text, first press Enter on a name."));
}

static void begin_edit(Grades *self, Input input) {
    int subject = grade_column_subject(&self->book.report, self->column);
    const Student *student = grades_selected(self);
    if (subject >= 0) {
        ask(self, MODE_EDIT, score_text(student->scores[subject]).text);
        edit_text(self, input);
    } else if (self->column != GRADE_COLUMN_NAME) {
        ui_say(self->screen.ui, STYLE_WARNING, tr("This column is worked out, not typed."));
    } else if (input.request == REQUEST_CONFIRM) {
        ask(self, MODE_EDIT, student->name);
    } else {
        refuse_text(self);
    }
}

static void search_for(Grades *self, const char *text) {
    StudentId follow = selected_id(self);
    self->search = phrase("%s", text);
    relist(self, follow);
}

static void browse(Grades *self, Input input) {
    bool is_digit = input.request == REQUEST_TYPE && input.value >= '0' && input.value <= '9';
    if (input.request == REQUEST_PICK) {
        pick(self, (GradesPick)input.value);
    } else if (input.request == REQUEST_CONFIRM || input.request == REQUEST_PASTE || is_digit) {
        begin_edit(self, input);
    } else if (input.request == REQUEST_TYPE) {
        refuse_text(self);
    } else if (input.request != REQUEST_BACK) {
        move(self, input);
    } else if (self->search.text[0] != '\0') {
        search_for(self, "");
    } else {
        screen_close(&self->screen);
    }
}

/* Enter goes on through a student's scores, so a class can be typed in without the arrows. */
static void finish_edit(Grades *self, Input input) {
    StudentId id = selected_id(self);
    int subject = grade_column_subject(&self->book.report, self->column);
    bool is_saved = subject >= 0 ? gradebook_set_score(&self->book, id, subject, self->field.text)
                                 : gradebook_rename(&self->book, id, self->field.text);
    self->field.replaces = true;
    if (!conclude(self, is_saved, id)) {
        self->mode = selected_id(self) == id ? MODE_EDIT : MODE_BROWSE;
    } else if (input.request != REQUEST_CONFIRM) {
        move(self, input);
    } else if (subject + 1 < self->book.report.subject_count) {
        self->column++;
    } else if (self->order.key <= SORT_BY_NAME &&
               self->rows.selected + 1 < (int)self->listing.count) {
        self->rows.selected++;
        self->column = GRADE_COLUMN_FIRST_SUBJECT;
    }
}

static void use_file(Grades *self, GradesPick choice) {
    Buffer path = gradebook_typed_path(self->field.text);
    if (choice == PICK_EXPORT && access(buffer_text(&path), F_OK) == 0) {
        dialog_confirm(self->screen.ui, TR_LATER("Export"),
                       TR_LATER("That file exists. Write over it?"), PICK_OVERWRITE);
    } else if (self->mode == MODE_EXPORT) {
        StudentId follow = selected_id(self);
        conclude(self, gradebook_export(&self->book, buffer_text(&path)), follow);
    } else {
        self->imported =
            gradebook_import(&self->book, buffer_text(&path), choice == PICK_IMPORT_REPLACING);
        self->search.text[0] = '\0';
        self->mode = MODE_NOTICE;
        self->dialog = (List){0};
        take_change(self, 0);
    }
    buffer_free(&path);
}

static void add_student(Grades *self) {
    bool is_added = gradebook_add(&self->book, self->field.text);
    self->search.text[0] = '\0';
    if (conclude(self, is_added, self->book.touched)) {
        self->column = GRADE_COLUMN_FIRST_SUBJECT;
    }
}

/* "absent" typed on a score is the key a and the name "bsent". A name that was meant begins with
 * one capital, or is not in Latin letters at all. */
static bool may_be_rest_of_word(const Grades *self) {
    const unsigned char *name = (const unsigned char *)self->field.text;
    bool is_latin = name[0] < 0x80 && isalpha(name[0]);
    return grade_column_subject(&self->book.report, self->column) >= 0 && is_latin &&
           (islower(name[0]) || (name[1] < 0x80 && isupper(name[1])));
}

static void submit(Grades *self) {
    if (self->mode == MODE_SEARCH || self->field.text[0] == '\0') {
        self->mode = MODE_BROWSE;
    } else if (self->mode == MODE_ADD && may_be_rest_of_word(self)) {
        dialog_confirm_with_arrows(self->screen.ui, self->field.text,
                                   TR_LATER("Add a student of this name? For a missing score, "
                                            "leave the cell empty."),
                                   PICK_ADD_CONFIRMED);
    } else if (self->mode == MODE_ADD) {
        add_student(self);
    } else if (self->mode == MODE_IMPORT && self->book.report.count > 0) {
        self->mode = MODE_IMPORT_CHOICE;
        self->dialog = (List){0};
    } else {
        use_file(self, self->mode == MODE_IMPORT ? PICK_IMPORT_ADDING : PICK_EXPORT);
    }
}

static void type_in(Grades *self, Input input) {
    Request request = input.request;
    bool leaves_cell = request == REQUEST_CONFIRM || request == REQUEST_UP ||
                       request == REQUEST_DOWN || request == REQUEST_NEXT ||
                       request == REQUEST_PREVIOUS;
    if (leaves_cell && text_field_refusal(&self->field) != NULL) {
        ui_say(self->screen.ui, STYLE_BAD, text_field_refusal(&self->field));
    } else if (self->mode == MODE_EDIT && leaves_cell) {
        finish_edit(self, input);
    } else if (request == REQUEST_CONFIRM) {
        submit(self);
    } else if (request == REQUEST_PICK && input.value == PICK_ADD_CONFIRMED) {
        add_student(self);
    } else if (request == REQUEST_PICK) {
        use_file(self, PICK_OVERWRITE);
    } else {
        edit_text(self, input);
        if (self->mode == MODE_SEARCH) {
            search_for(self, self->field.text);
        }
    }
}

static void handle(Screen *screen, Input input) {
    Grades *self = (Grades *)screen;
    Menu menu = grades_import_menu();
    int choice = 0;
    if (self->mode == MODE_BROWSE) {
        browse(self, input);
    } else if (input.request == REQUEST_BACK) {
        if (self->mode == MODE_SEARCH) {
            search_for(self, "");
        }
        self->cancelled = self->field.text[0] != '\0' ? self->mode : MODE_BROWSE;
        self->mode = MODE_BROWSE;
    } else if (self->mode >= MODE_EDIT) {
        type_in(self, input);
    } else if (self->mode == MODE_IMPORT_CHOICE) {
        if (menu_handle(&menu, &self->dialog, input, &choice)) {
            use_file(self, (GradesPick)choice);
        }
    } else if (!list_scroll(self->mode == MODE_CHARTS ? &self->charts : &self->dialog, input)) {
        /* After a refused import the path is still there, to try again once the file is mended. */
        self->mode = self->mode == MODE_NOTICE && !self->imported ? MODE_IMPORT : MODE_BROWSE;
    }
}

static void explain(const Screen *screen, Buffer *text) {
    (void)screen;
    buffer_add(text, tr("Scores run from 0 to 100. An empty one is missing: it shows as - and is "
                        "left out of averages. The letter is A from an average of 90, B from 80, C "
                        "from 70, D from 60, and otherwise F. Equal totals share a rank.\n\n"
                        "Sorting goes by the cursor's column; sort again to reverse it. To import, "
                        "save your spreadsheet as CSV, with a header row such as "
                        "Name,Korean,English,Math."));
}

static void release(Screen *screen) {
    listing_free(&((Grades *)screen)->listing);
    gradebook_close(&((Grades *)screen)->book);
}

void grades_screen_open(Ui *ui) {
    static const ScreenType type = {
        caption,           bind, handle, grades_draw, .update = update, .explain = explain,
        .release = release};
    Grades *self = screen_open(ui, &type, sizeof *self);
    conclude(self, gradebook_open(&self->book, ui_app(ui)), 0);
}
