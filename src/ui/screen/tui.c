#include "tui.h"

#include "ui/screen/core/decoder.h"
#include "ui/screen/core/terminal.h"
#include "ui/screen/core/ui.h"

#include "yagu/frame/room/room.h"

enum { MICROSECONDS_PER_MS = 1000, FRAME_MS = 33, READ_SIZE = 4096, LOCK_PATIENCE_MS = 250 };

static void press(void *ui, Key key) {
    ui_press(ui, key);
}

static Milliseconds key_deadline(const Ui *ui, const KeyDecoder *decoder) {
    return decoder_deadline(decoder, ui_is_in_text(ui));
}

/* Takes everything that is waiting, so that a burst of keys costs one frame. */
static void take_keys(Ui *ui, KeyDecoder *decoder) {
    char bytes[READ_SIZE];
    for (size_t count; ui->top != NULL && (count = terminal_read(bytes, sizeof bytes)) > 0;) {
        decoder_feed(decoder, bytes, count, ui->now);
    }
    Milliseconds deadline = key_deadline(ui, decoder);
    if (deadline != 0 && ui->now >= deadline) {
        decoder_settle(decoder);
    }
}

/* Returns when to try again, or 0 when everything is saved. */
static Milliseconds retry_saving(Ui *ui, Milliseconds due) {
    if (app_is_saved(ui->app)) {
        store_recheck_lock(ui->app->store);
        return 0;
    }
    if (due == 0 || ui->now < due) {
        return due != 0 ? due : ui->now + SAVE_RETRY_MS;
    }
    app_save(ui->app);
    if (!app_is_saved(ui->app)) {
        return ui->now + SAVE_RETRY_MS;
    }
    ui_say(ui, STYLE_GOOD, tr("Everything is saved now."));
    return 0;
}

static int time_to_sleep(const Ui *ui, const KeyDecoder *decoder, Milliseconds save_due,
                         Milliseconds room_due) {
    Milliseconds midnight =
        monotonic_now() + (ui->midnight - ui->app->clock()) / MICROSECONDS_PER_MS + 1;
    const Milliseconds deadlines[] = {ui_is_animating(ui) ? monotonic_now() + FRAME_MS : 0,
                                      ui->alarm,
                                      key_deadline(ui, decoder),
                                      save_due,
                                      room_due,
                                      midnight};
    int shortest = WAIT_FOREVER;
    for (size_t i = 0; i < COUNT_OF(deadlines); i++) {
        if (deadlines[i] != 0) {
            int left = max_int(0, (int)(deadlines[i] - monotonic_now()));
            shortest = shortest == WAIT_FOREVER ? left : min_int(shortest, left);
        }
    }
    return shortest;
}

static void run_loop(Ui *ui) {
    KeyDecoder decoder = {.sink = press, .context = ui};
    Milliseconds save_due = 0;
    for (ui_update(ui); ui->top != NULL; ui_update(ui)) {
        save_due = retry_saving(ui, save_due);
        ui_draw(ui);
        terminal_show_frame();
        Watch room = {0};
        if (ui->app->room != NULL) {
            room_watch(ui->app->room, &room);
        }
        if (!terminal_wait(ui->wake_pipe[0], &room,
                           time_to_sleep(ui, &decoder, save_due, room.deadline))) {
            break;
        }
        ui->now = monotonic_now();
        take_keys(ui, &decoder); /* first, since they were typed at the frame that is showing */
        if (ui->app->room != NULL) {
            room_serve(ui->app->room, ui->now);
        }
    }
    decoder_free(&decoder);
}

TuiOutcome tui_run(App *app, const Launch *launch) {
    TuiOutcome outcome = terminal_open();
    if (outcome != TUI_RAN) {
        return outcome;
    }
    if (app->follows_background) {
        terminal_ask_background();
    }
    store_set_patience(app->store, LOCK_PATIENCE_MS);
    Ui ui;
    ui_open(&ui, app);
    ui.now = monotonic_now();
    ui_say(&ui, STYLE_WARNING, app->language_notice.text);
    launch->activity->open(&ui, launch);
    run_loop(&ui);
    Buffer parting = ui.parting;
    ui.parting = (Buffer){0};
    ui_close(&ui);
    theme_reset();
    terminal_close(buffer_text(&parting));
    buffer_free(&parting);
    return TUI_RAN;
}
