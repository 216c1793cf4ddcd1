#include "extras.h"

#include "yagu/frame/room/words.h"
#include "yagu/ui/screen/widgets/dialog.h"

enum { PICK_ASK_TO_CALL_TIME = ROOM_PICKS, PICK_CALL_TIME, PICK_CLAIM, PICK_COPY };

bool room_is_gathering(const Room *room) {
    return room->session->match == NULL ||
           (room_phase(room) == ROOM_WAITING && room_has_referee(room));
}

void room_extras_update(RoomExtras *extras, Screen *screen) {
    const Room *room = extras->room;
    if (room_phase(room) == ROOM_CLOSED && !room->is_in) { /* back to the form */
        ui_say(screen->ui, STYLE_BAD, room_closing_words(room).text);
        screen_close(screen);
    }
    if (room->is_in && extras->form != NULL) {
        screen_close(extras->form);
        extras->form = NULL;
    }
}

void room_extras_bind(const RoomExtras *extras, Bindings *bindings) {
    const Room *room = extras->room;
    if (room_allows(room, ROOM_CLAIM)) {
        bind_pick(bindings, 'w', PICK_CLAIM, tr("walkover"));
    }
    if (room_allows(room, ROOM_CALL_TIME)) {
        bind_pick(bindings, 'e', PICK_ASK_TO_CALL_TIME, tr(room->mode->referee->end_key));
    }
    if (room_allows(room, ROOM_START)) {
        bind_group(bindings, KEYS_ENTER, tr("start"));
    }
    if (room_is_gathering(room)) {
        if (room_is_host(room)) {
            bind_pick(bindings, 'c', PICK_COPY, tr("copy"));
        }
        bind_group(bindings, KEYS_VERTICAL, NULL);
        bind_group(bindings, KEYS_PAGES, NULL);
    }
}

bool room_extras_handle(RoomExtras *extras, Screen *screen, Input input) {
    Room *room = extras->room;
    int pick = input.request == REQUEST_PICK ? input.value : 0;
    if (pick == PICK_ASK_TO_CALL_TIME) {
        const Referee *referee = room->mode->referee;
        dialog_confirm(screen->ui, referee->end_title, referee->end_question, PICK_CALL_TIME);
    } else if (pick == PICK_CALL_TIME || pick == PICK_CLAIM) {
        room_do(room, pick == PICK_CLAIM ? ROOM_CLAIM : ROOM_CALL_TIME);
    } else if (pick == PICK_COPY) {
        ui_copy(screen->ui, phrase("%s\n", room_invitation_lines(room).text).text);
    } else if (!room_is_gathering(room)) {
        return false;
    } else if (input.request == REQUEST_BACK) {
        room_ask_to_leave(room, screen);
    } else if (!list_scroll(&extras->members, input)) {
        room_do(room, ROOM_START);
    }
    return true;
}
