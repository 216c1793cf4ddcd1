/* Taking a code, typed or pasted, and opening what it holds. */
#include "yagu/ui/screen/codes.h"
#include "yagu/ui/screen/room/screens.h"
#include "yagu/ui/screen/widgets/panel.h"
#include "yagu/ui/screen/widgets/text_field.h"

enum { PANEL_WIDTH = 64, PANEL_HEIGHT = 3 };

typedef struct {
    Screen screen;
    TextField field;
} CodeEntry;

static void caption(const Screen *screen, Captions *captions) {
    (void)screen;
    captions->title = phrase("%s", tr("Enter a code"));
    captions->status = phrase("%s", tr("Type or paste the code, or the whole line."));
}

static void bind(const Screen *screen, Bindings *bindings) {
    (void)screen;
    bind_group(bindings, KEYS_ENTER, tr("open"));
    text_field_bind(bindings);
}

static void handle(Screen *screen, Input input) {
    CodeEntry *self = (CodeEntry *)screen;
    if (input.request != REQUEST_CONFIRM) {
        const char *refusal = text_field_handle(&self->field, input);
        ui_say(screen->ui, STYLE_BAD, refusal != NULL ? refusal : "");
    } else if (friends_take_paste(screen->ui, self->field.text)) {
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
