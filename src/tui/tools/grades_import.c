/* How each column of a class list is read, to look over and change before anything lands. */
#include "tools/grades.h"

#include "widgets/dialog.h"
#include "widgets/document.h"
#include "widgets/panel.h"
#include "widgets/table.h"

#include "yagu/words/class_list.h"

enum { PAGE_WIDTH = 100, ROLE_WIDTH = 24, SAMPLE_WIDTH = 18, SAMPLE_NEEDS_WIDTH = 60 };

typedef struct {
    Screen screen;
    Grades *grades;
    Import *import;
    List columns;
    TextField maximum; /* as far as it has been typed, for the selected column */
    Buffer preview;
    Language preview_language;
    List preview_rows;
    bool can_land;
    bool asks_how;
    List ways;
} Importing;

static void refresh_preview(Importing *self) {
    buffer_clear(&self->preview);
    self->can_land = import_preview(self->import, &self->preview);
    self->preview_language = i18n_language();
}

static void update(Screen *screen) {
    Importing *self = (Importing *)screen;
    if (!self->import->is_read || self->preview_language != i18n_language()) {
        refresh_preview(self);
    }
}

static bool has_students(const Importing *self) {
    return self->grades->book.report.count > 0;
}

static Menu ways_to_land(void) {
    Menu menu = {0};
    menu_add(&menu, 'm', IMPORT_MERGE, tr("Merge the scores"), NULL);
    menu_add(&menu, 'a', IMPORT_ADD, tr("Add to them"), NULL);
    menu_add(&menu, 'r', IMPORT_REPLACE, tr("Replace them"), NULL);
    return menu;
}

static void caption(const Screen *screen, Captions *captions) {
    const Importing *self = (const Importing *)screen;
    captions->title = phrase("%s · %s", tr("Grade report"), tr("Import"));
    captions->aside = self->import->file_name;
    if (!self->asks_how) {
        captions->status =
            phrase("%s", tr("←→ changes how a column is read. Digits set its maximum."));
    }
}

static void bind(const Screen *screen, Bindings *bindings) {
    const Importing *self = (const Importing *)screen;
    Menu menu = ways_to_land();
    if (self->asks_how) {
        menu_bind(&menu, bindings);
    } else {
        bind_group(bindings, KEYS_ENTER, tr("import"));
        bind_group(bindings, KEYS_VERTICAL, tr("column"));
        bind_group(bindings, KEYS_HORIZONTAL, tr("read as"));
        bind_group(bindings, KEYS_PAGES, self->can_land ? NULL : tr("problems"));
        if (has_students(self)) {
            menu_bind_items(&menu, bindings);
        }
        bind_group(bindings, KEYS_DIGITS, NULL);
        bind_group(bindings, KEYS_ERASE, NULL);
    }
    bind_group(bindings, KEYS_BACK, tr("cancel"));
}

static void land(Importing *self, ImportMode mode) {
    if (!self->can_land) {
        ui_say(self->screen.ui, STYLE_BAD,
               tr("Mend the file, or change how its columns are read."));
        return;
    }
    grades_tell_of_import(self->grades, import_land(self->import, mode));
    screen_close(&self->screen);
}

/* It passes over a role that another column has, or going round would take the name away. */
static void turn_role(Importing *self, int step) {
    const ClassList *list = &self->import->list;
    int role = (int)list->columns[self->columns.selected].role;
    for (bool is_taken = true; is_taken;) {
        role = wrap_int(role + step, COLUMN_UNNAMED);
        is_taken = false;
        for (size_t i = 0; i < list->count && role > COLUMN_SKIPPED; i++) {
            is_taken |= list->columns[i].role == (ColumnRole)role;
        }
    }
    import_set_role(self->import, (size_t)self->columns.selected, (ColumnRole)role);
}

static void type_maximum(Importing *self, Input input) {
    bool is_digit = (input.value >= '0' && input.value <= '9') || input.value == '.';
    if (input.request == REQUEST_TYPE && !is_digit) {
        ui_ignore_typing(self->screen.ui);
        return;
    }
    text_field_handle(&self->maximum, input);
    const char *typed = self->maximum.text;
    if (*typed != '\0' &&
        !import_set_maximum(self->import, (size_t)self->columns.selected, typed)) {
        ui_say(self->screen.ui, STYLE_BAD, buffer_text(&self->grades->book.message));
    }
}

static void look_over(Importing *self, Input input) {
    Request request = input.request;
    if (request == REQUEST_TYPE || request == REQUEST_PASTE || request == REQUEST_ERASE) {
        type_maximum(self, input);
        return;
    }
    text_field_set(&self->maximum, "");
    if (request == REQUEST_BACK) {
        screen_close(&self->screen);
    } else if (request == REQUEST_CONFIRM && self->can_land && has_students(self)) {
        self->asks_how = true;
        self->ways = (List){.selected = self->import->doubles == 0};
    } else if (request == REQUEST_CONFIRM || request == REQUEST_PICK) {
        land(self, request == REQUEST_PICK ? (ImportMode)input.value : IMPORT_ADD);
    } else if (input_rightward(input) != 0) {
        turn_role(self, input_rightward(input));
    } else if (input_upward(input) != 0) {
        list_select(&self->columns, (int)self->import->list.count, input);
    } else {
        list_scroll(&self->preview_rows, input);
    }
}

static void handle(Screen *screen, Input input) {
    Importing *self = (Importing *)screen;
    Menu menu = ways_to_land();
    int mode = IMPORT_ADD;
    if (!self->asks_how) {
        look_over(self, input);
    } else if (menu_handle(&menu, &self->ways, input, &mode)) {
        land(self, (ImportMode)mode);
    } else if (input.request == REQUEST_BACK) {
        self->asks_how = false;
    }
}

static Phrase cell_text(const void *context, int row, int place, Style *style) {
    const Importing *self = context;
    const ListColumn *column = &self->import->list.columns[row];
    bool is_read = column->role != COLUMN_SKIPPED && column->role != COLUMN_UNNAMED;
    *style = !is_read || place == 2 ? STYLE_MUTED : place == 1 ? STYLE_ACCENT : STYLE_PLAIN;
    if (place == 1) {
        return phrase(row == self->columns.selected ? "◂ %s ▸" : "  %s",
                      class_list_role_words(column).text);
    }
    return phrase("%s", place == 0               ? column->heading
                        : column->sample != NULL ? column->sample
                                                 : "");
}

static void draw(Screen *screen, Pane body) {
    Importing *self = (Importing *)screen;
    const char *preview = buffer_text(&self->preview);
    int count = (int)self->import->list.count;
    body = pane_centre(body, PAGE_WIDTH, body.height);
    Pane rest = body;
    int wanted = document_height(preview, pane_inset(body, 2, 0)) + 2;
    int height = min_int(wanted, max_int(body.height * 2 / 5, body.height - count - 3));
    const char *title = self->can_land ? tr("What will be imported") : tr("Problems");
    document_draw(preview, &self->preview_rows,
                  panel_draw(pane_cut_bottom(&rest, height), title, false));
    const Column columns[] = {{tr("Heading"), 0, ALIGN_LEFT},
                              {tr("Read as"), ROLE_WIDTH, ALIGN_LEFT},
                              {tr("First value"), SAMPLE_WIDTH, ALIGN_LEFT}};
    Table table = {columns, body.width >= SAMPLE_NEEDS_WIDTH ? 3 : 2, count, cell_text, self, true};
    table_draw(&table, &self->columns, panel_draw(rest, tr("Columns"), !self->asks_how));
    if (self->asks_how) {
        Menu menu = ways_to_land();
        size_t doubles = self->import->doubles;
        Phrase question =
            doubles == 0 ? phrase("%s", tr("The report already has students."))
                         : phrase(tr_n("%zu of these students seems to be in the report already.",
                                       "%zu of these students seem to be in the report already.",
                                       (long)doubles),
                                  doubles);
        dialog_draw(body, tr("Import"), question.text, &menu, &self->ways);
    }
}

static void release(Screen *screen) {
    import_close(((Importing *)screen)->import);
    buffer_free(&((Importing *)screen)->preview);
}

void grades_import_open(Grades *grades, Import *import) {
    static const ScreenType type = {caption,           bind, handle, draw, .update = update,
                                    .release = release};
    Importing *self = screen_open(grades->screen.ui, &type, sizeof *self);
    self->grades = grades;
    self->import = import;
}
