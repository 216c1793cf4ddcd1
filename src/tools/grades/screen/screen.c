#include "screen.h"

#include "tools/feature.h"

#include "yagu/ui/screen/widgets/dialog.h"

typedef enum {
    PICK_ADD,
    PICK_ASK_TO_DELETE,
    PICK_DELETE,
    PICK_UNDO,
    PICK_REDO,
    PICK_SORT,
    PICK_SEARCH,
    PICK_CHARTS,
    PICK_SUBJECTS,
    PICK_RANKING,
    PICK_IMPORT,
    PICK_EXPORT,
} GradesPick;

static void update(Screen *screen) {
    Grades *self = (Grades *)screen;
    self->key = grades_selected(self) != NULL ? grades_selected(self)->key : 0;
    if (self->mode == MODE_BROWSE && gradebook_refresh(&self->book)) {
        grades_take_change(self);
    }
}

static void caption(const Screen *screen, Captions *captions) {
    const Grades *self = (const Grades *)screen;
    size_t count = self->book.report.count;
    captions->title = phrase("%s", tr("Grade report"));
    captions->aside = phrase(tr_n("%zu student", "%zu students", (long)count), count);
    if (self->search.text[0] != '\0') {
        captions->status =
            phrase(tr("Students with \"%s\": %zu"), self->search.text, self->listing.count);
        captions->status_style = STYLE_WARNING;
    } else if (self->mode == MODE_BROWSE && count > 0) {
        captions->status = phrase(
            "%s", tr("Type a score, or press Enter. Every edit is saved. + changes the subjects."));
    }
}

static void offer(Bindings *bindings, bool is_possible, char key, GradesPick value,
                  const char *label) {
    if (is_possible) {
        bind_pick(bindings, key, (int)value, label);
    }
}

static void bind_browsing(const Grades *self, Bindings *bindings) {
    const Report *report = &self->book.report;
    bool has_student = self->listing.count > 0;
    bind_pick(bindings, 'a', PICK_ADD, tr("add"));
    offer(bindings, self->book.can_undo, 'u', PICK_UNDO, tr("undo"));
    offer(bindings, self->book.can_redo, 'y', PICK_REDO, tr("redo"));
    bind_pick(bindings, 'i', PICK_IMPORT, tr("import"));
    bind_pick(bindings, 'e', PICK_EXPORT, tr("export"));
    offer(bindings, has_student, 's', PICK_SORT, tr("sort"));
    offer(bindings, report->count > 0, '/', PICK_SEARCH, tr("find"));
    offer(bindings, has_student, 'd', PICK_ASK_TO_DELETE, tr("delete"));
    offer(bindings, report->count > 0, 'c', PICK_CHARTS, tr("charts"));
    /* Not letters, which a name typed on the table by mistake would press. */
    bind_pick(bindings, '+', PICK_SUBJECTS, tr("subjects"));
    bind_pick(bindings, '#', PICK_RANKING,
              report->basis == RANK_BY_TOTAL ? tr("rank by average") : tr("rank by total"));
    if (has_student) {
        bind_group(bindings, KEYS_ENTER, tr("edit"));
        bind_group(bindings, KEYS_ARROWS, tr("move"));
        bind_group(bindings, KEYS_PAGES, tr("page"));
        bind_group(bindings, KEYS_TAB, NULL);
        bind_group(bindings, KEYS_DIGITS, NULL);
    }
    bind_group(bindings, KEYS_BACK,
               self->search.text[0] != '\0' ? tr("show all") : screen_way_out(&self->screen));
}

static void bind(const Screen *screen, Bindings *bindings) {
    const Grades *self = (const Grades *)screen;
    if (self->mode == MODE_BROWSE) {
        bind_browsing(self, bindings);
    } else if (self->mode != MODE_NOTICE) {
        grades_bind_prompt(self, bindings);
    } else {
        offer(bindings, self->imported, 'u', PICK_UNDO, tr("undo"));
        bind_scrolling(bindings);
    }
}

static void pick(Grades *self, GradesPick choice) {
    Gradebook *book = &self->book;
    switch (choice) {
    case PICK_ADD:
        grades_ask(self, MODE_ADD, "");
        break;
    case PICK_ASK_TO_DELETE:
        dialog_confirm_with_arrows(self->screen.ui, grades_selected(self)->name,
                                   TR_LATER("Delete this student?"), PICK_DELETE);
        break;
    case PICK_DELETE:
        grades_conclude(self, gradebook_delete(book, grades_selected(self)->key));
        break;
    case PICK_UNDO:
    case PICK_REDO:
        grades_conclude(self, gradebook_step(book, choice == PICK_UNDO ? STEP_BACK : STEP_FORWARD));
        break;
    case PICK_SORT:
        book->order = grade_column_resort(&book->report, self->column, book->order);
        self->rows.selected = 0;
        self->key = 0;
        grades_relist(self);
        break;
    case PICK_SEARCH:
        grades_ask(self, MODE_SEARCH, self->search.text);
        break;
    case PICK_CHARTS:
        grades_charts_open(self);
        break;
    case PICK_SUBJECTS:
        grades_subjects_open(self);
        break;
    case PICK_RANKING: {
        RankBasis other = book->report.basis == RANK_BY_TOTAL ? RANK_BY_AVERAGE : RANK_BY_TOTAL;
        grades_conclude(self, gradebook_rank_by(book, other));
        break;
    }
    case PICK_IMPORT:
        grades_ask(self, MODE_IMPORT, "");
        break;
    case PICK_EXPORT:
        grades_ask(self, MODE_EXPORT, "grades.csv");
        break;
    }
}

/* The rest of it would run as commands, or its Tab and digits would overwrite a score. */
static void refuse_text(const Grades *self) {
    ui_ignore_typing(self->screen.ui);
    ui_say(self->screen.ui, STYLE_WARNING, tr("To type text, first press Enter on a name."));
}

static void begin_edit(Grades *self, Input input) {
    const Report *report = &self->book.report;
    GradeKind kind = grade_column_kind(report, self->column);
    if (kind > GRADE_SUBJECT) {
        ui_say(self->screen.ui, STYLE_WARNING, tr("This column is worked out, not typed."));
    } else if (kind != GRADE_SUBJECT && input.request != REQUEST_CONFIRM) {
        refuse_text(self);
    } else {
        size_t student = self->listing.rows[self->rows.selected];
        grades_ask(self, MODE_EDIT, grade_value(report, student, self->column).text);
        if (input.request != REQUEST_CONFIRM) {
            grades_handle_prompt(self, input);
        }
    }
}

static void browse(Grades *self, Input input) {
    bool is_digit = input.request == REQUEST_TYPE && input.value >= '0' && input.value <= '9';
    if (input.request == REQUEST_CONFIRM || input.request == REQUEST_PASTE || is_digit) {
        begin_edit(self, input);
    } else if (input.request == REQUEST_TYPE) {
        refuse_text(self);
    } else if (input.request != REQUEST_BACK) {
        grades_move(self, input);
    } else if (self->search.text[0] != '\0') {
        grades_search(self, "");
    } else {
        screen_close(&self->screen);
    }
}

static void handle(Screen *screen, Input input) {
    Grades *self = (Grades *)screen;
    if (self->mode >= MODE_EDIT) {
        grades_handle_prompt(self, input);
    } else if (input.request == REQUEST_PICK) {
        pick(self, (GradesPick)input.value);
    } else if (self->mode == MODE_BROWSE) {
        browse(self, input);
    } else if (!list_scroll(&self->notice, input)) {
        /* After a refused import the path is still there, to try again once the file is mended. */
        self->cancelled = self->imported ? MODE_BROWSE : MODE_IMPORT;
        self->mode = self->imported || input.request == REQUEST_BACK ? MODE_BROWSE : MODE_IMPORT;
    }
}

static const char legend[] =
    TR_LATER("A score runs from 0 to its subject's maximum; type bonus marks as 100+3. An "
             "empty one is missing: it is left out of the average, and * marks the student. "
             "The average is the percentage of what was possible. The letter is A from 90, B "
             "from 80, C from 70, D from 60, and otherwise F.\n\n"
             "Sorting goes by the cursor's column, and an export keeps that order. To "
             "import, save your spreadsheet as CSV, with a header row such as "
             "Name,Korean,English,Math.");

static void release(Screen *screen) {
    listing_free(&((Grades *)screen)->listing);
    gradebook_close(&((Grades *)screen)->book);
}

void grades_screen_open(Ui *ui) {
    static const ScreenType type = {
        caption, bind, handle, grades_draw, .update = update, .legend = legend, .release = release};
    Grades *self = screen_open(ui, &type, sizeof *self);
    grades_conclude(self, gradebook_open(&self->book, ui_app(ui)));
}
