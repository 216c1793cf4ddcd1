#include "screen.h"

#include "yagu/ui/screen/widgets/dialog.h"

#include <ctype.h>

void grades_ask(Grades *self, GradesMode mode, const char *suggestion) {
    bool has_own_text = mode == MODE_EDIT || mode == MODE_SEARCH;
    if (mode != self->cancelled || has_own_text) { /* or it is offered again: Esc loses nothing */
        text_field_set(&self->field, suggestion);
    }
    self->field.replaces = self->field.text[0] != '\0';
    self->mode = mode;
    self->cancelled = MODE_BROWSE;
}

void grades_bind_prompt(const Grades *self, Bindings *bindings) {
    bind_group(bindings, KEYS_ENTER, tr_in("text field", "done"));
    if (self->mode == MODE_EDIT) {
        bind_group(bindings, KEYS_VERTICAL, tr("save and move"));
        bind_group(bindings, KEYS_TAB, NULL);
    }
    text_field_bind(bindings);
    bind_group(bindings, KEYS_BACK, tr("cancel"));
}

static bool save_cell(Grades *self, StudentKey key) {
    Gradebook *book = &self->book;
    switch (grade_column_kind(&book->report, self->column)) {
    case GRADE_NUMBER:
        return gradebook_set_number(book, key, self->field.text);
    case GRADE_ID:
        return gradebook_set_id(book, key, self->field.text);
    case GRADE_NAME:
        return gradebook_rename(book, key, self->field.text);
    default:
        return gradebook_set_score(book, key, grade_column_subject(&book->report, self->column),
                                   self->field.text);
    }
}

/* Enter goes on through a student's scores, so a class can be typed in without the arrows. */
static void finish_edit(Grades *self, Input input) {
    const Report *report = &self->book.report;
    StudentKey key = grades_selected(self)->key;
    int column = self->column;
    self->field.replaces = true;
    if (!grades_conclude(self, save_cell(self, key))) {
        bool is_same_cell = grades_selected(self) != NULL && grades_selected(self)->key == key &&
                            self->column == column;
        self->mode = is_same_cell ? MODE_EDIT : MODE_BROWSE;
    } else if (input.request != REQUEST_CONFIRM) {
        grades_move(self, input);
    } else if (self->column + 1 < grade_column_of(report, GRADE_TOTAL)) {
        self->column++;
    } else if (self->book.order.key <= GRADE_NAME &&
               self->rows.selected + 1 < (int)self->listing.count) {
        self->rows.selected++;
        self->column = grade_column_of(report, GRADE_SUBJECT);
    }
}

static void add_student(Grades *self) {
    bool is_added = gradebook_add(&self->book, self->field.text);
    self->search.text[0] = '\0';
    if (grades_conclude(self, is_added)) {
        self->column = grade_column_of(&self->book.report, GRADE_SUBJECT);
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

static void use_file(Grades *self, bool is_confirmed) {
    Path path = gradebook_typed_path(self->field.text);
    if (self->mode == MODE_IMPORT) {
        Import *import = import_open(&self->book, path.text, NULL);
        if (import != NULL) {
            self->mode = MODE_BROWSE;
            self->cancelled = MODE_IMPORT;
            grades_import_open(self, import);
        } else {
            grades_tell_of_import(self, false);
        }
    } else if (!is_confirmed && gradebook_would_overwrite(path.text)) {
        dialog_confirm(self->screen.ui, TR_LATER("Export"),
                       TR_LATER("That file exists. Write over it?"), 0);
    } else {
        grades_conclude(self, gradebook_export(&self->book, path.text));
    }
}

static void submit(Grades *self, bool is_confirmed) {
    if (self->mode == MODE_SEARCH || self->field.text[0] == '\0') {
        self->mode = MODE_BROWSE;
    } else if (self->mode != MODE_ADD) {
        use_file(self, is_confirmed);
    } else if (!is_confirmed && may_be_rest_of_word(self)) {
        dialog_confirm_with_arrows(self->screen.ui, self->field.text,
                                   TR_LATER("Add a student of this name? For a missing score, "
                                            "leave the cell empty."),
                                   0);
    } else {
        add_student(self);
    }
}

static void cancel(Grades *self) {
    if (self->mode == MODE_SEARCH) {
        grades_search(self, "");
    }
    self->cancelled = self->field.text[0] != '\0' ? self->mode : MODE_BROWSE;
    self->mode = MODE_BROWSE;
}

void grades_handle_prompt(Grades *self, Input input) {
    Request request = input.request;
    bool leaves_cell =
        request == REQUEST_CONFIRM || input_upward(input) != 0 || input_onward(input) != 0;
    const char *refusal = leaves_cell ? text_field_refusal(&self->field) : NULL;
    if (request == REQUEST_BACK) {
        cancel(self);
    } else if (refusal == NULL && self->mode == MODE_EDIT && leaves_cell) {
        finish_edit(self, input);
    } else if (refusal == NULL && (request == REQUEST_CONFIRM || request == REQUEST_PICK)) {
        submit(self, request == REQUEST_PICK);
    } else if (refusal == NULL) {
        refusal = text_field_handle(&self->field, input);
        if (self->mode == MODE_SEARCH) {
            grades_search(self, self->field.text);
        }
    }
    if (refusal != NULL) {
        ui_say(self->screen.ui, STYLE_BAD, refusal);
    }
}
