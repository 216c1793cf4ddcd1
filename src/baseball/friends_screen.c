/* The title's Friends. */
#include "baseball/challenge/launch.h"
#include "feature.h"
#include "friends_menu.h"
#include "screens.h"

#include "yagu/frame/room/words.h"
#include "yagu/ui/screen/codes.h"
#include "yagu/ui/screen/room/screens.h"
#include "yagu/ui/screen/widgets/menu.h"

enum { PANEL_WIDTH = 44 };

typedef struct {
    Screen screen;
    bool can_continue;
    StoredRoom waiting;
    List list;
} Friends;

static Menu menu_of(const Friends *self) {
    Menu menu = {0};
    for (int i = !self->can_continue; i < (int)COUNT_OF(friends_items); i++) {
        menu_add(&menu, friends_items[i].key, i, tr(friends_items[i].label), NULL);
    }
    return menu;
}

static void reveal(Screen *screen) {
    Friends *self = (Friends *)screen;
    bool could_continue = self->can_continue;
    self->can_continue = room_find_waiting(screen->app, ROOMS_ANY, &self->waiting);
    self->list.selected = self->can_continue == could_continue ? self->list.selected : 0;
}

static void caption(const Screen *screen, Captions *captions) {
    const Friends *self = (const Friends *)screen;
    const FriendsItem *item = &friends_items[menu_of(self).items[self->list.selected].value];
    captions->title = phrase("%s · %s", tr(baseball_game.words->title), tr("Friends"));
    captions->status =
        item->deed == FRIENDS_CONTINUE
            ? phrase("%s: %s", tr("Continue"), stored_room_description(&self->waiting).text)
            : phrase("%s", tr(item->note));
}

static void bind(const Screen *screen, Bindings *bindings) {
    Menu menu = menu_of((const Friends *)screen);
    menu_bind(&menu, bindings);
    bind_group(bindings, KEYS_DIGITS, NULL); /* for a paste */
    bind_group(bindings, KEYS_BACK, tr("back"));
}

static void handle(Screen *screen, Input input) {
    Friends *self = (Friends *)screen;
    Menu menu = menu_of(self);
    int item = 0;
    if (input.request == REQUEST_BACK ||
        (input.request == REQUEST_PASTE && friends_take_paste(screen->ui, input.text))) {
        screen_close(screen);
    } else if (!menu_handle(&menu, &self->list, input, &item)) {
        return;
    } else if (friends_items[item].deed == FRIENDS_CONTINUE) {
        room_screen_resume(screen->ui, &self->waiting);
    } else if (friends_items[item].deed == FRIENDS_CHALLENGE) {
        challenge_screen_open(screen->ui);
    } else if (friends_items[item].deed == FRIENDS_CODE) {
        code_entry_screen_open(screen->ui);
    } else if (friends_items[item].deed == FRIENDS_JOIN) {
        join_screen_open(screen->ui, "");
    } else {
        host_screen_open(screen->ui, friends_items[item].mode);
    }
}

static void draw(Screen *screen, Pane body) {
    Friends *self = (Friends *)screen;
    Menu menu = menu_of(self);
    menu_draw_panel(&menu, &self->list, tr("Friends"), PANEL_WIDTH, body);
}

static void explain(const Screen *screen, Buffer *text) {
    (void)screen;
    buffer_add(text, tr("One of you hosts, and sends the others the line that appears. There is no "
                        "account and no server: you must be on the same network or VPN, or use an "
                        "ssh tunnel (see yagu host --help)."));
}

void friends_screen_open(Ui *ui) {
    static const ScreenType type = {caption,           bind, handle, draw, .reveal = reveal,
                                    .explain = explain};
    screen_open(ui, &type, sizeof(Friends));
}
