/* What screens may ask of the stack that they stand on. */
#include "clipboard.h"
#include "ui.h"

#include "yagu/base/memory.h"

#include <string.h>

void *screen_open(Ui *ui, const ScreenType *type, size_t size) {
    Screen *screen = memory_new(1, size);
    *screen = (Screen){.type = type, .ui = ui, .app = ui->app, .beneath = ui->top};
    if (ui->top != NULL) {
        ui->top->revealed = false;
    }
    ui->top = screen;
    ui->animation_end = 0;
    return screen;
}

void screen_close(Screen *screen) {
    screen->closed = true;
    screen->ui->animation_end = 0;
}

void screen_borrow_caption(const Screen *screen, Captions *captions) {
    screen->beneath->type->caption(screen->beneath, captions);
    captions->status.text[0] = '\0';
}

const char *screen_way_out(const Screen *screen) {
    return screen->beneath != NULL ? tr("back") : tr("quit");
}

Bindings screen_bindings(const Screen *screen) {
    Bindings bindings = {0};
    screen->type->bind(screen, &bindings);
    if (!bindings_have(&bindings, KEYS_BACK)) {
        bind_group(&bindings, KEYS_CLOSE, screen_way_out(screen));
    }
    if (!screen->type->is_help) {
        bind_group(&bindings, KEYS_HELP, tr("help"));
    }
    bind_group(&bindings, KEYS_LANGUAGE, tr("Korean / English"));
    bind_help_only(&bindings);
    bind_group(&bindings, KEYS_REDRAW, NULL);
    return bindings;
}

bool ui_holds(const Ui *ui, const ScreenType *type) {
    const Screen *screen = ui->top;
    while (screen != NULL && screen->type != type) {
        screen = screen->beneath;
    }
    return screen != NULL;
}

bool ui_is_empty(const Ui *ui) {
    return ui->top == NULL;
}

App *ui_app(const Ui *ui) {
    return ui->app;
}

Rect ui_bounds(const Ui *ui) {
    return ui->bounds;
}

bool ui_is_roomy(const Ui *ui) {
    return ui->bounds.height >= ROOMY_ROWS;
}

bool ui_is_drumming(const Ui *ui) {
    return ui->key_run >= DRUMMING_RUN;
}

bool ui_is_amid_text(const Ui *ui) {
    return ui->is_amid_text;
}

void ui_ignore_typing(Ui *ui) {
    ui->ignores_typing = true;
}

void ui_guard_result(Ui *ui) {
    ui->guards_result = ui->last_key == PRESS_ENTER;
}

Milliseconds ui_now(const Ui *ui) {
    return ui->now;
}

void ui_wake_at(Ui *ui, Milliseconds when) {
    ui->alarm = ui->alarm == 0 || when < ui->alarm ? when : ui->alarm;
}

void ui_say(Ui *ui, Style style, const char *text) {
    ui->message = phrase("%s", text);
    ui->message_style = style;
}

void ui_print_on_exit(Ui *ui, const char *lines) {
    if (strstr(buffer_text(&ui->parting), lines) == NULL) {
        buffer_join(&ui->parting, "\n", lines);
        buffer_add(&ui->parting, lines[strlen(lines) - 1] == '\n' ? "" : "\n");
    }
}

void ui_copy(Ui *ui, const char *lines) {
    bool is_in_tmux = clipboard_put(lines);
    ui_print_on_exit(ui, lines);
    ui_say(ui, is_in_tmux ? STYLE_GOOD : STYLE_PLAIN,
           is_in_tmux ? tr("Copied in tmux. If it does not paste elsewhere, select it above.")
                      : tr("Asked the terminal to copy. If it does not paste, select it above."));
}

int ui_wake_fd(const Ui *ui) {
    return ui->wake_pipe[1];
}

void ui_animate(Ui *ui, int milliseconds) {
    if (ui->app->settings.values[SETTING_ANIMATION] && !ui->skipping && milliseconds > 0) {
        ui->animation_start = ui->now;
        ui->animation_end = ui->now + milliseconds;
    }
}

bool ui_is_animating(const Ui *ui) {
    return ui->now < ui->animation_end;
}

bool ui_is_skipping(const Ui *ui) {
    return ui->skipping;
}

double ui_progress(const Ui *ui) {
    if (!ui_is_animating(ui)) {
        return 1;
    }
    return (double)(ui->now - ui->animation_start) /
           (double)(ui->animation_end - ui->animation_start);
}
