#include "ui.h"

#include "terminal.h"

#include "yagu/base/system.h"
#include "yagu/frame/calendar.h"
#include "yagu/ui/screen/screens.h"

#include <stdlib.h>
#include <unistd.h>

enum {
    KEY_RUN_GAP_MS = 700,
    FIRST_REPEAT_MS = 1500, /* a key that is held starts to repeat within this */
    NEXT_REPEAT_MS = 150,   /* and then comes faster than a finger would */
};

void ui_open(Ui *ui, App *app) {
    *ui = (Ui){.app = app};
    seen_set_on_screen(true);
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
    buffer_free(&ui->parting);
    seen_set_on_screen(false);
}

/* What a screen read when it was revealed, such as today's ticks, holds for that day only. */
static void follow_the_day(Ui *ui) {
    Microseconds now = ui->app->clock();
    if (now >= ui->midnight && ui->top != NULL) {
        ui->midnight = calendar_midnight(now, 1);
        ui->top->revealed = false;
    }
}

static void let_interrupt(Ui *ui) {
    for (const Screen *screen = ui->top; screen != NULL; screen = screen->beneath) {
        bool interrupts = screen->type->interrupts != NULL && screen->type->interrupts(screen);
        for (Screen *above = ui->top; interrupts && above != screen; above = above->beneath) {
            screen_close(above);
        }
    }
}

static void update_screens(Ui *ui) {
    ui->alarm = ui->enter_due;
    let_interrupt(ui);
    remove_closed(ui);
    follow_the_day(ui);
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
    if (request != REQUEST_BACK && request != REQUEST_CLOSE && request != REQUEST_HELP &&
        request != REQUEST_LANGUAGE) {
        ui->skipping = true;
        update_screens(ui);
        ui->skipping = false;
    }
}

bool ui_is_in_text(const Ui *ui) {
    Bindings bindings = ui->top != NULL ? screen_bindings(ui->top) : (Bindings){0};
    return bindings_have(&bindings, KEYS_TEXT);
}

static bool is_letter(CodePoint code) {
    CodePoint command = key_as_command(code);
    return key_is_character(code) && (command > '~' || (command >= 'a' && command <= 'z'));
}

/* Keys that text is made of, whether it is typed or pasted without markers. A question mark only
 * ever opens the help. */
static bool is_typing(CodePoint code) {
    return (key_is_character(code) && code != '?') || code == PRESS_GARBLED || code == PRESS_TAB ||
           code == PRESS_ENTER;
}

static void follow_rhythm(Ui *ui, Key key) {
    bool is_soon = ui->now - ui->last_key_time < KEY_RUN_GAP_MS;
    ui->key_run = is_soon && key.code == ui->last_key ? min_int(ui->key_run + 1, DRUMMING_RUN) : 1;
    ui->ignores_typing = ui->ignores_typing && is_soon && is_typing(key.code);
    ui->is_amid_text = ui->is_amid_text && is_soon && is_letter(key.code);
    ui->guards_result = ui->guards_result && key.code == PRESS_ENTER &&
                        ui->now - ui->last_key_time < FIRST_REPEAT_MS;
    ui->last_key = key.code;
    ui->last_key_time = ui->now;
}

/* False for anything but news from the terminal. */
static bool take_news(Ui *ui, Key key) {
    int *theme = &ui->app->settings.values[SETTING_THEME];
    if (key.code == PRESS_LIGHT_BACKGROUND) {
        *theme = *theme == THEME_DARK ? THEME_LIGHT : *theme;
    } else if (key.code == PRESS_PASTE_TOO_LONG) {
        ui_say(ui, STYLE_BAD, tr("Nothing was pasted: the text is over 1 MiB."));
    } else if (key.code == PRESS_PASTE_BROKEN) {
        ui_say(ui, STYLE_BAD, tr("Nothing was pasted: the end of the text never came."));
        ui->last_key_time = ui->now;
        ui_ignore_typing(ui); /* in case the rest comes after all */
    } else {
        return false;
    }
    return true;
}

/* A q that follows the key which went back to the last screen was meant for the one before. */
static bool is_one_q_too_many(const Ui *ui, Key key, Input input) {
    return ui->has_come_back && ui->top->beneath == NULL && key_as_command(key.code) == 'q' &&
           input.request != REQUEST_TYPE;
}

static void deliver(Ui *ui, Key key) {
    ui->message.text[0] = '\0';
    Input input = read_key(ui, key);
    bool is_stray = input.request == REQUEST_NONE || input.request == REQUEST_TYPE;
    ui->is_amid_text = ui->is_amid_text || (is_stray && is_letter(key.code));
    if (is_one_q_too_many(ui, key, input)) {
        ui_say(ui, STYLE_PLAIN,
               input.request == REQUEST_PICK ? tr("Press 2 to quit.") : tr("Press Esc to leave."));
        return;
    }
    ui->has_come_back = ui->top->beneath != NULL &&
                        (input.request == REQUEST_BACK || input.request == REQUEST_CLOSE);
    if (input.request == REQUEST_CLOSE) {
        screen_close(ui->top);
    } else if (input.request == REQUEST_HELP) {
        help_screen_open(ui);
    } else if (input.request == REQUEST_LANGUAGE) {
        settings_turn(&ui->app->settings, ui->app->store, SETTING_LANGUAGE, 1);
    } else if (input.request == REQUEST_REDRAW) {
        terminal_repaint();
    } else if (input.request != REQUEST_NONE) {
        ui->top->type->handle(ui->top, input);
    }
    update_screens(ui);
}

/* The first repeat of a held Enter looks like a new press, so it waits to see if more follow. */
static void hold_enter_back(Ui *ui) {
    ui->ignores_typing = ui->enter_due != 0;
    ui->enter_due = ui->ignores_typing ? 0 : ui->now + NEXT_REPEAT_MS;
}

static void release_enter(Ui *ui) {
    bool was_held_back = ui->enter_due != 0;
    ui->enter_due = 0;
    if (was_held_back && ui->top != NULL) {
        ui->guards_result = false;
        deliver(ui, (Key){.code = PRESS_ENTER});
    }
}

void ui_update(Ui *ui) {
    if (ui->now >= ui->enter_due) {
        release_enter(ui);
    }
    update_screens(ui);
}

void ui_press(Ui *ui, Key key) {
    if (take_news(ui, key)) {
        return;
    }
    if (key.code != PRESS_ENTER) {
        release_enter(ui);
    }
    follow_rhythm(ui, key);
    bool result_was_shown = ui->guards_result;
    if (ui->top != NULL && ui->animation_end != 0 && !ui->ignores_typing) {
        skip_animation(ui, key);
    }
    if (ui->top == NULL || ui->ignores_typing) {
        return;
    }
    if (!ui->guards_result) {
        deliver(ui, key);
    } else if (result_was_shown) {
        hold_enter_back(ui);
    }
}
