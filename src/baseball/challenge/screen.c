/* Making a challenge: its rules, then a secret that is typed hidden. */
#include "baseball/feature.h"
#include "challenge.h"
#include "launch.h"

#include "yagu/ui/screen/codes.h"
#include "yagu/ui/screen/widgets/form.h"
#include "yagu/ui/screen/widgets/option_row.h"
#include "yagu/ui/screen/widgets/panel.h"

#include <string.h>

enum { PANEL_WIDTH = 56, PANEL_FRAME = 3 };

typedef struct {
    Screen screen;
    Form form;
    char secret[CODE_MAX_DIGITS + 1];
} Making;

static void select_secret(Making *self) {
    form_select(&self->form, form_field_count(&self->form));
}

static void refuse_input(const Making *self, Refusal refusal) {
    ui_say(self->screen.ui, STYLE_BAD, words_refusal(baseball_game.words, refusal).text);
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
    const char *note = form_note(&((const Making *)screen)->form);
    captions->title = phrase("%s", tr("Challenge"));
    captions->status = phrase(
        "%s", note != NULL ? note : tr("Type a secret, or leave it empty for a random one."));
}

static void bind(const Screen *screen, Bindings *bindings) {
    const Making *self = (const Making *)screen;
    bind_group(bindings, KEYS_ENTER, self->form.focus != NULL ? tr("next") : tr("make the code"));
    if (self->form.focus == NULL) {
        bind_group(bindings, KEYS_DIGITS, tr("type"));
        bind_group(bindings, KEYS_ERASE, NULL);
    }
    form_bind(&self->form, bindings);
}

static void handle(Screen *screen, Input input) {
    Making *self = (Making *)screen;
    Request request = input.request;
    bool is_on_secret = self->form.focus == NULL;
    if (request == REQUEST_CONFIRM && is_on_secret) {
        make(self);
    } else if (request == REQUEST_CONFIRM) {
        select_secret(self);
    } else if (is_on_secret && !form_moves_on(input)) {
        edit_secret(self, input);
    } else {
        form_handle(&self->form, screen->ui, input);
    }
}

static void draw_secret(const Screen *screen, int index, bool is_selected, Pane row) {
    (void)index;
    Pane line = option_row_draw(row, tr("Secret"), NULL, is_selected);
    int length = (int)strlen(((const Making *)screen)->secret);
    for (int i = 0; i < length; i++) {
        pane_text(line, i, 0, STYLE_STRONG, "●");
    }
    pane_text(line, 0, 0, STYLE_MUTED, length == 0 ? tr("(random)") : "");
}

static void draw(Screen *screen, Pane body) {
    Form *form = &((Making *)screen)->form;
    Pane panel = pane_centre(body, PANEL_WIDTH, form_row_count(form) + PANEL_FRAME);
    form_draw(form, screen, draw_secret, panel_draw(panel, tr("Send a challenge"), true));
}

void challenge_screen_open(Ui *ui) {
    static const ScreenType type = {caption, bind, handle, .draw = draw};
    Setup rules = app_session(ui_app(ui), &baseball_game)->setup;
    Fields fields = challenge_fields();
    if (field_choice(fields_find(fields, "mode"), setup_get(&rules, "mode")) == NULL) {
        setup_put(&rules, "mode", "classic");
    }
    Making *self = screen_open(ui, &type, sizeof *self);
    form_open(&self->form, fields, &rules);
    self->form.own_rows = 1;
    select_secret(self);
}
