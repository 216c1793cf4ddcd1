/* The question whether to step out of a room, or leave it for good. */
#include "extras.h"

#include "yagu/frame/room/words.h"
#include "yagu/ui/screen/widgets/dialog.h"

enum { STAY, STEP_OUT, LEAVE };

typedef struct {
    Screen screen;
    Room *room;
    List list;
} Leaving;

static Menu answers(void) {
    Menu menu = {0};
    menu_add(&menu, 'n', STAY, tr("Stay"), NULL);
    menu_add(&menu, 's', STEP_OUT, tr("Step out"), NULL);
    menu_add(&menu, 'l', LEAVE, tr("Leave for good"), NULL);
    return menu;
}

static void caption(const Screen *screen, Captions *captions) {
    screen->beneath->type->caption(screen->beneath, captions);
}

static void bind(const Screen *screen, Bindings *bindings) {
    (void)screen;
    Menu menu = answers();
    menu_bind(&menu, bindings);
    bind_group(bindings, KEYS_BACK, tr("cancel"));
}

static void handle(Screen *screen, Input input) {
    Leaving *self = (Leaving *)screen;
    Menu menu = answers();
    int choice = STAY;
    if (menu_handle(&menu, &self->list, input, &choice) || input.request == REQUEST_BACK) {
        screen_close(screen);
    }
    if (choice == STEP_OUT || (choice == LEAVE && room_do(self->room, ROOM_LEAVE))) {
        screen_close(screen->beneath);
    }
}

static void draw(Screen *screen, Pane body) {
    Leaving *self = (Leaving *)screen;
    Menu menu = answers();
    dialog_draw(body, tr("Leave the room?"), room_leaving_words(self->room), &menu, &self->list);
}

void room_ask_to_leave(Room *room, Screen *screen) {
    static const ScreenType type = {caption, bind, handle, draw, .floats = true};
    bool has_guests = false;
    for (int place = 1; place < ROOM_CAPACITY; place++) {
        has_guests = has_guests || room->members[place].attendance != ATTENDANCE_NONE;
    }
    bool adds_up = room_has_referee(room) || setup_has(&room->rules, "best-of");
    bool has_a_stake =
        room->starts_at != 0 || (adds_up && room->session->match != NULL && !room_is_over(room));
    if (room_phase(room) == ROOM_PLAYING || (has_a_stake && room_phase(room) != ROOM_CLOSED) ||
        (room_is_referee(room) && has_guests)) {
        ((Leaving *)screen_open(screen->ui, &type, sizeof(Leaving)))->room = room;
    } else {
        room_do(room, ROOM_LEAVE);
    }
}
