/* Making a challenge: its rules, then a secret that is typed hidden. */
#include "screens/codes.h"
#include "widgets/form.h"
#include "widgets/list.h"
#include "widgets/option_row.h"
#include "widgets/panel.h"

#include "yagu/app/baseball/challenge.h"

#include <string.h>

enum { PANEL_WIDTH = 56, PANEL_FRAME = 2 };

typedef struct {
    Screen screen;
    Form form;
    List rows; /* the form's, then the secret's */
    char secret[CODE_MAX_DIGITS + 1];
} Making;

static int row_count(const Making *self) {
    return form_row_count(&self->form) + 1;
}

static void select_row(Making *self, int row) {
    self->rows.selected = wrap_int(row, row_count(self));
    form_focus(&self->form, form_field(&self->form, self->rows.selected));
}

static void refuse_input(const Making *self, Refusal refusal) {
    ui_say(self->screen.ui, STYLE_BAD, words_refusal(registry_baseball()->words, refusal).text);
}

static void make(Making *self) {
    Ui *ui = self->screen.ui;
    Challenge challenge;
    Refusal refusal =
        challenge_make(&self->form.values, self->secret, &self->screen.app->seeds, &challenge);
    if (refused(refusal)) {
        refuse_input(self, refusal);
        return;
    }
    screen_close(&self->screen);
    copy_screen_open(ui, TR_LATER("Challenge"), challenge_caution, challenge_line(&challenge).text);
}

/* Whether it suits the rules is left for the end, since they may yet change. */
static void edit_secret(Making *self, Input input) {
    size_t length = strlen(self->secret);
    Challenge pasted;
    if (input.request == REQUEST_PASTE) {
        Refusal refusal = challenge_make(&self->form.values, input.text, &(Random){0}, &pasted);
        if (refused(refusal)) {
            refuse_input(self, refusal);
        } else if (text_fold(input.text).text[0] != '\0') {
            memcpy(self->secret, code_text(pasted.secret).text, sizeof self->secret);
        }
    } else if (input.request != REQUEST_TYPE) {
        self->secret[input.request == REQUEST_ERASE && length > 0 ? length - 1 : 0] = '\0';
    } else if (input.value < '0' || input.value > '9') {
        refuse_input(self, refuse_value(REASON_NOT_A_DIGIT, input.value));
    } else if (length == CODE_MAX_DIGITS) {
        refuse_input(self, refuse(REASON_TOO_MANY_DIGITS));
    } else {
        self->secret[length] = (char)input.value;
        self->secret[length + 1] = '\0';
    }
}

static void caption(const Screen *screen, Captions *captions) {
    const Field *field = ((const Making *)screen)->form.focus;
    captions->title = phrase("%s", tr("Challenge"));
    captions->status =
        phrase("%s", field == NULL ? tr("Type a secret, or leave it empty for a random one.")
                     : field->note != NULL ? tr(field->note)
                                           : "");
}

static void bind(const Screen *screen, Bindings *bindings) {
    const Making *self = (const Making *)screen;
    bind_group(bindings, KEYS_ENTER, self->form.focus != NULL ? tr("next") : tr("make the code"));
    form_bind(&self->form, bindings);
    if (self->form.focus == NULL) {
        bind_group(bindings, KEYS_DIGITS, tr("type"));
        bind_group(bindings, KEYS_ERASE, NULL);
    }
    bind_group(bindings, KEYS_VERTICAL, tr("move"));
    bind_group(bindings, KEYS_TAB, NULL);
    bind_group(bindings, KEYS_BACK, screen->beneath != NULL ? tr("back") : tr("quit"));
}

static void handle(Screen *screen, Input input) {
    Making *self = (Making *)screen;
    Request request = input.request;
    bool is_on_secret = self->form.focus == NULL;
    if (request == REQUEST_BACK) {
        screen_close(screen);
    } else if (request == REQUEST_CONFIRM && is_on_secret) {
        make(self);
    } else if (request == REQUEST_CONFIRM) {
        select_row(self, row_count(self) - 1);
    } else if (request == REQUEST_UP || request == REQUEST_PREVIOUS) {
        select_row(self, self->rows.selected - 1);
    } else if (request == REQUEST_DOWN || request == REQUEST_NEXT) {
        select_row(self, self->rows.selected + 1);
    } else if (is_on_secret) {
        edit_secret(self, input);
    } else {
        const char *refusal = form_handle(&self->form, input);
        ui_say(screen->ui, STYLE_BAD, refusal != NULL ? words_invalid(refusal).text : "");
    }
}

static void draw_secret(const Making *self, Pane row) {
    Pane line = option_row_draw(row, tr("Secret"), NULL, self->form.focus == NULL);
    int length = (int)strlen(self->secret);
    for (int i = 0; i < length; i++) {
        pane_text(line, i, 0, STYLE_STRONG, "●");
    }
    pane_text(line, 0, 0, STYLE_MUTED, length == 0 ? tr("(random)") : "");
}

static void draw(Screen *screen, Pane body) {
    Making *self = (Making *)screen;
    int count = row_count(self);
    Pane pane = panel_draw(pane_centre(body, PANEL_WIDTH, count + PANEL_FRAME),
                           tr("Send a challenge"), true);
    list_reveal(&self->rows, count, pane.height);
    list_draw_bar(&self->rows, count, &pane);
    for (int row = self->rows.top; row < count - 1; row++) {
        form_draw_row(&self->form, form_field(&self->form, row), pane_cut_top(&pane, 1));
    }
    draw_secret(self, pane_cut_top(&pane, 1));
}

void challenge_screen_open(Ui *ui) {
    static const ScreenType type = {caption, bind, handle, .draw = draw};
    Setup rules = app_session(ui_app(ui), registry_baseball())->setup;
    Fields fields = challenge_fields();
    if (field_choice(fields_find(fields, "mode"), setup_get(&rules, "mode")) == NULL) {
        setup_put(&rules, "mode", "classic");
    }
    Making *self = screen_open(ui, &type, sizeof *self);
    form_open(&self->form, fields, &rules);
    select_row(self, row_count(self) - 1);
}
