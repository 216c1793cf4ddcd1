/* Taking a code, typed or pasted, and opening what it holds. */
#include "learn/learn.h"
#include "puzzles/puzzles.h"
#include "screens/codes.h"
#include "screens/screens.h"
#include "widgets/panel.h"
#include "widgets/text_field.h"

#include "yagu/app/codes.h"

enum { PANEL_WIDTH = 64, PANEL_HEIGHT = 3 };

typedef struct {
    Screen screen;
    TextField field;
} CodeEntry;

void errand_screen_open(Ui *ui, const Launch *launch) {
    if (launch->errand == ERRAND_REPLAY) {
        replay_screen_open(ui, launch->finished, play_screen_open);
    } else if (launch->errand == ERRAND_PUZZLES) {
        puzzle_screen_open(ui, &launch->puzzles);
    } else if (launch->errand == ERRAND_LEARN) {
        learn_screen_open(ui, launch->puzzles.shape);
    } else if (launch->errand == ERRAND_DRILLS) {
        drills_screen_open(ui);
    } else if (launch->errand == ERRAND_PROGRESS) {
        progress_screen_open(ui);
    } else if (launch->errand == ERRAND_PLAY) {
        play_screen_open(ui, app_session(ui_app(ui), launch->entry.game));
    } else {
        challenge_screen_open(ui);
    }
}

bool code_screen_open(Ui *ui, const char *text) {
    Launch launch;
    ChatCodeStatus status = codes_open(ui_app(ui), text, &launch);
    if (status == CHAT_CODE_OK) {
        errand_screen_open(ui, &launch);
    } else {
        ui_say(ui, STYLE_BAD, codes_refusal_words(status));
    }
    match_free(launch.finished);
    return status == CHAT_CODE_OK;
}

static void caption(const Screen *screen, Captions *captions) {
    (void)screen;
    captions->title = phrase("%s", tr("Enter a code"));
    captions->status = phrase("%s", tr("Type or paste the code, or the whole line."));
}

static void bind(const Screen *screen, Bindings *bindings) {
    (void)screen;
    bind_group(bindings, KEYS_ENTER, tr("open"));
    text_field_bind(bindings);
    bind_group(bindings, KEYS_BACK, tr("back"));
}

static void handle(Screen *screen, Input input) {
    CodeEntry *self = (CodeEntry *)screen;
    if (input.request == REQUEST_BACK) {
        screen_close(screen);
    } else if (input.request != REQUEST_CONFIRM) {
        const char *refusal = text_field_handle(&self->field, input);
        ui_say(screen->ui, STYLE_BAD, refusal != NULL ? refusal : "");
    } else if (code_screen_open(screen->ui, self->field.text)) {
        screen_close(screen);
        screen_close(screen->beneath);
    }
}

static void draw(Screen *screen, Pane body) {
    text_field_draw(&((CodeEntry *)screen)->field,
                    panel_draw(pane_centre(body, PANEL_WIDTH, PANEL_HEIGHT), tr("Code"), true));
}

void code_entry_screen_open(Ui *ui) {
    static const ScreenType type = {caption, bind, handle, .draw = draw};
    screen_open(ui, &type, sizeof(CodeEntry));
}
