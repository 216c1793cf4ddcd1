#include "yagu/tui/tui.h"

#include "core/terminal.h"
#include "core/ui.h"
#include "screens/screens.h"

#include <curses.h>

enum {
    FRAME_MS = 33,
    /* A paste arrives in one go; after this much silence its end marker must have been lost. */
    PASTE_SILENCE_MS = 1000,
};

/* Takes everything that is waiting, so that a burst of keys costs one frame. */
static void take_keys(Ui *ui, KeyDecoder *decoder, Milliseconds *last_input) {
    for (int code = 0; code != ERR && ui->top != NULL;) {
        code = terminal_read();
        if (code != ERR) {
            decoder->pasting = decoder->pasting && ui->now - *last_input < PASTE_SILENCE_MS;
            *last_input = ui->now;
        }
        DecodedKeys keys = key_decode(decoder, code);
        for (size_t i = 0; i < keys.count; i++) {
            ui_press(ui, keys.items[i]);
        }
    }
}

static void run_loop(Ui *ui) {
    KeyDecoder decoder = {0};
    Milliseconds last_input = 0;
    for (ui_update(ui); ui->top != NULL; ui_update(ui)) {
        ui_draw(ui);
        terminal_show_frame();
        if (!terminal_wait(ui->wake_pipe[0], ui_is_animating(ui) ? FRAME_MS : WAIT_FOREVER)) {
            return;
        }
        ui->now = monotonic_now();
        take_keys(ui, &decoder, &last_input);
    }
}

bool tui_run(App *app, const Launch *launch) {
    if (!terminal_open()) {
        return false;
    }
    Ui ui;
    ui_open(&ui, app);
    ui.now = monotonic_now();
    screens_launch(&ui, launch);
    run_loop(&ui);
    ui_close(&ui);
    theme_reset();
    terminal_close();
    return true;
}
