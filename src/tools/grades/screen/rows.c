#include "screen.h"

const Student *grades_selected(const Grades *self) {
    bool is_listed = (size_t)self->rows.selected < self->listing.count;
    return is_listed ? &self->book.report.students[self->listing.rows[self->rows.selected]] : NULL;
}

void grades_relist(Grades *self) {
    const Report *report = &self->book.report;
    listing_free(&self->listing);
    self->listing = listing_make(report, self->search.text, self->book.order);
    self->rows.selected = clamp_int(self->rows.selected, 0, (int)self->listing.count - 1);
    self->has_incomplete = false;
    for (size_t row = 0; row < self->listing.count; row++) {
        const Student *student = &report->students[self->listing.rows[row]];
        self->rows.selected = student->key == self->key ? (int)row : self->rows.selected;
        self->has_incomplete |= student->is_incomplete;
    }
    SortOrder order = self->book.order;
    int column = grade_column_of(report, order.key) + order.subject;
    bool is_shown = order.is_sorted ? order.key != GRADE_ID || report->has_ids
                                    : !grade_column_order(report, 0).is_sorted;
    self->sorted_column = is_shown ? column : -1;
}

void grades_take_change(Grades *self) {
    const Report *report = &self->book.report;
    if (self->column_count != grade_column_count(report)) {
        self->column_count = grade_column_count(report);
        self->column = grade_column_of(report, GRADE_NAME);
    }
    for (int column = 0; column < self->column_count; column++) {
        self->widths[column] = grade_column_width(report, column);
    }
    grades_relist(self);
}

/* Even a refused change may have brought in another copy's work. */
bool grades_conclude(Grades *self, bool succeeded) {
    self->key = self->book.touched != 0 ? self->book.touched : self->key;
    self->book.touched = 0;
    grades_take_change(self);
    ui_say(self->screen.ui, succeeded ? STYLE_GOOD : STYLE_BAD, buffer_text(&self->book.message));
    self->mode = succeeded ? MODE_BROWSE : self->mode;
    return succeeded;
}

void grades_tell_of_import(Grades *self, bool imported) {
    self->imported = imported;
    self->search.text[0] = '\0';
    self->mode = MODE_NOTICE;
    self->notice = (List){0};
    grades_take_change(self);
}

void grades_search(Grades *self, const char *text) {
    self->search = phrase("%s", text);
    grades_relist(self);
}

void grades_move(Grades *self, Input input) {
    int change = input_rightward(input) + input_onward(input);
    self->column = clamp_int(self->column + change, 0, self->column_count - 1);
    list_select(&self->rows, (int)self->listing.count, input);
}
