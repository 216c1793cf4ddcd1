#include "core/ui.h"

#include "core/terminal.h"
#include "screens/screens.h"

#include "yagu/base/memory.h"
#include "yagu/base/system.h"

#include <stdlib.h>
#include <unistd.h>

enum { KEY_RUN_GAP_MS = 700, DRUMMING_RUN = 3 };

void ui_open(Ui *ui, App *app) {
    *ui = (Ui){.app = app};
    /* Without a pipe, background work shows at the next key instead of at once. */
    system_pipe(ui->wake_pipe);
}

static void remove_closed(Ui *ui) {
    for (Screen **link = &ui->top; *link != NULL;) {
        Screen *screen = *link;
        if (!screen->closed) {
            link = &screen->beneath;
            continue;
        }
        *link = screen->beneath;
        if (screen->type->release != NULL) {
            screen->type->release(screen);
        }
        free(screen);
    }
}

void ui_close(Ui *ui) {
    for (Screen *screen = ui->top; screen != NULL; screen = screen->beneath) {
        screen_close(screen);
    }
    remove_closed(ui);
    app_stop_thinking(ui->app); /* before the pipe that it would write to is closed */
    close(ui->wake_pipe[0]);
    close(ui->wake_pipe[1]);
}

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

Bindings screen_bindings(const Screen *screen) {
    Bindings bindings = {0};
    screen->type->bind(screen, &bindings);
    if (!help_screen_is(screen)) {
        bind_group(&bindings, KEYS_HELP, tr("help"));
    }
    bind_group(&bindings, KEYS_LANGUAGE, tr("Korean / English"));
    bind_help_only(&bindings);
    bind_group(&bindings, KEYS_REDRAW, NULL);
    return bindings;
}

void ui_update(Ui *ui) {
    remove_closed(ui);
    /* Revealing or updating a screen may close it or open another, which then gets its turn. */
    for (Screen *screen = ui->top; screen != NULL; screen = ui->top) {
        if (!screen->revealed && screen->type->reveal != NULL) {
            screen->type->reveal(screen);
        }
        screen->revealed = screen == ui->top;
        if (!screen->closed && screen->type->update != NULL) {
            screen->type->update(screen);
        }
        if (screen == ui->top && !screen->closed) {
            break;
        }
        remove_closed(ui);
    }
    if (!ui_is_animating(ui)) {
        ui->animation_end = 0; /* its last frame is about to be drawn: nothing is left to skip */
    }
    if (app_take_new_trouble(ui->app)) {
        ui_say(ui, STYLE_WARNING, app_trouble(ui->app).text);
    }
}

static Input read_key(const Ui *ui, Key key) {
    Bindings bindings = screen_bindings(ui->top);
    return bindings_match(&bindings, key);
}

/* Leaving or asking for help only pauses a game. Any other key runs it on to where that key can
 * be used. */
static void skip_animation(Ui *ui, Key key) {
    Request request = read_key(ui, key).request;
    ui->animation_end = 0;
    if (request != REQUEST_BACK && request != REQUEST_HELP && request != REQUEST_LANGUAGE) {
        ui->skipping = true;
        ui_update(ui);
        ui->skipping = false;
    }
}

static void count_run(Ui *ui, Key key) {
    bool goes_on = key.code == ui->last_key && ui->now - ui->last_key_time < KEY_RUN_GAP_MS;
    ui->key_run = goes_on ? min_int(ui->key_run + 1, DRUMMING_RUN) : 1;
    ui->last_key = key.code;
    ui->last_key_time = ui->now;
}

bool ui_is_drumming(const Ui *ui) {
    return ui->key_run >= DRUMMING_RUN;
}

void ui_press(Ui *ui, Key key) {
    count_run(ui, key);
    if (ui->top != NULL && ui->animation_end != 0) {
        skip_animation(ui, key);
    }
    if (ui->top == NULL) {
        return;
    }
    if (!key.pasted) { /* the first complaint about a paste outlasts the rest of it */
        ui->message.text[0] = '\0';
    }
    Input input = read_key(ui, key);
    if (input.request == REQUEST_HELP) {
        help_screen_open(ui);
    } else if (input.request == REQUEST_LANGUAGE) {
        settings_turn(&ui->app->settings, ui->app->store, SETTING_LANGUAGE, 1);
    } else if (input.request == REQUEST_REDRAW) {
        terminal_repaint();
    } else if (input.request != REQUEST_NONE) {
        ui->top->type->handle(ui->top, input);
    }
    ui_update(ui);
}

App *ui_app(const Ui *ui) {
    return ui->app;
}

bool ui_is_roomy(const Ui *ui) {
    return ui->rows >= ROOMY_ROWS;
}

void ui_say(Ui *ui, Style style, const char *text) {
    ui->message = phrase("%s", text);
    ui->message_style = style;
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
