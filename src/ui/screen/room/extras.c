#include "extras.h"

#include "yagu/frame/room/order.h"
#include "yagu/frame/room/words.h"
#include "yagu/ui/screen/widgets/confetti.h"
#include "yagu/ui/screen/widgets/dialog.h"

enum {
    PICK_ASK_TO_CALL_TIME = ROOM_PICKS,
    PICK_CALL_TIME,
    PICK_CLAIM,
    PICK_COPY,
    PICK_MEMBERS,
    PICK_HALL,
    PICK_LESSON
};
enum { PAGE_MS = 6000, CHOSEN_PAGE_MS = 20000, PODIUM_AFTER_MS = 5000 };

bool room_is_gathering(const Room *room) {
    return room->session->match == NULL || room_is_watching(room) ||
           (room_phase(room) == ROOM_WAITING && room_has_referee(room));
}

static bool shows_hall(const RoomExtras *extras) {
    const Room *room = extras->room;
    return room->session->match != NULL && (room_is_gathering(room) || extras->wants_hall);
}

bool room_extras_interrupt(const RoomExtras *extras) {
    return extras->room->starts_at != 0 && extras->room->starts_at != extras->start_seen;
}

/* The last round's own result is left up for a moment first. */
static void await_podium(RoomExtras *extras, Ui *ui) {
    if (!room_has_referee(extras->room) || !room_is_over(extras->room) || extras->shows_podium) {
        return;
    }
    extras->podium_at = extras->podium_at != 0 ? extras->podium_at : ui_now(ui) + PODIUM_AFTER_MS;
    if (ui_now(ui) < extras->podium_at) {
        ui_wake_at(ui, extras->podium_at);
    } else {
        extras->shows_podium = extras->wants_hall = true;
        ui_animate(ui, CONFETTI_MS);
    }
}

static void turn_pages(RoomExtras *extras, Ui *ui) {
    if (!shows_hall(extras)) {
        extras->next_page_at = extras->page = 0;
        return;
    }
    if (ui_now(ui) >= extras->next_page_at) {
        extras->page += extras->next_page_at != 0;
        extras->next_page_at = ui_now(ui) + PAGE_MS;
    }
    ui_wake_at(ui, extras->next_page_at);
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
    extras->start_seen = room->starts_at;
    if (room_phase(room) == ROOM_PLAYING) {
        extras->wants_hall = extras->shows_podium = false;
        buffer_free(&extras->lesson);
    }
    await_podium(extras, screen->ui);
    turn_pages(extras, screen->ui);
}

static void bind_referee(const RoomExtras *extras, Bindings *bindings) {
    const Room *room = extras->room;
    if (room_allows(room, ROOM_CALL_TIME)) {
        bind_pick(bindings, 'e', PICK_ASK_TO_CALL_TIME, tr(room->mode->referee->end_key));
    }
    if (room_allows(room, ROOM_START) || room_allows(room, ROOM_HURRY)) {
        bind_group(bindings, KEYS_ENTER, tr("start"));
    }
    if (room_allows(room, ROOM_TURN_DOOR)) {
        bind_pick(bindings, 'm', PICK_MEMBERS, tr("members"));
    }
    if (room_can_look_back(room)) {
        bind_pick(bindings, 't', PICK_LESSON,
                  extras->lesson.length > 0 ? tr("board") : tr("top mistake"));
    }
}

void room_extras_bind(const RoomExtras *extras, Bindings *bindings) {
    const Room *room = extras->room;
    if (room_allows(room, ROOM_CLAIM)) {
        bind_pick(bindings, 'k', PICK_CLAIM, tr("walkover"));
    }
    if (room->standings.count > 0 && room_phase(room) != ROOM_PLAYING && !room_is_gathering(room)) {
        bind_pick(bindings, 's', PICK_HALL, extras->wants_hall ? tr("your game") : tr("standings"));
    }
    bind_referee(extras, bindings);
    if (room_is_gathering(room)) {
        if (room_is_host(room)) {
            bind_pick(bindings, 'c', PICK_COPY, tr("copy"));
        }
        bind_group(bindings, KEYS_VERTICAL, NULL);
        bind_group(bindings, KEYS_PAGES, shows_hall(extras) ? tr("page") : NULL);
        bind_help_only(bindings);
    }
}

static void turn_lesson(RoomExtras *extras) {
    const Match *match = extras->room->session->match;
    if (extras->lesson.length > 0) {
        buffer_free(&extras->lesson);
    } else {
        match->game->hooks->referee->add_lesson(match, &extras->lesson);
        extras->wants_hall = true;
    }
}

static void handle_pick(RoomExtras *extras, Ui *ui, int pick) {
    Room *room = extras->room;
    if (pick == PICK_ASK_TO_CALL_TIME) {
        dialog_confirm(ui, room->mode->referee->end_title,
                       room->session->game->words->live->end_question, PICK_CALL_TIME);
    } else if (pick == PICK_COPY) {
        ui_copy(ui, phrase("%s\n", room_invitation_lines(room, PHRASE_SIZE).text).text);
    } else if (pick == PICK_MEMBERS) {
        members_screen_open(ui, room);
    } else if (pick == PICK_LESSON) {
        turn_lesson(extras);
    } else if (pick == PICK_HALL) {
        extras->wants_hall = !extras->wants_hall;
        extras->podium_at = ui_now(ui);
    } else {
        room_do(room, pick == PICK_CLAIM ? ROOM_CLAIM : ROOM_CALL_TIME);
    }
}

bool room_extras_handle(RoomExtras *extras, Screen *screen, Input input) {
    Room *room = extras->room;
    List moved = {.top = 1, .page = 1};
    if (input.request == REQUEST_PICK && input.value >= ROOM_PICKS) {
        handle_pick(extras, screen->ui, input.value);
    } else if (input.request == REQUEST_BACK && extras->lesson.length > 0) {
        turn_lesson(extras);
    } else if (shows_hall(extras) && list_scroll(&moved, input)) {
        extras->page += moved.top > 1 ? 1 : -1;
        extras->next_page_at = ui_now(screen->ui) + CHOSEN_PAGE_MS;
    } else if (!room_is_gathering(room)) {
        return false;
    } else if (input.request == REQUEST_BACK) {
        room_ask_to_leave(room, screen);
    } else if (!list_scroll(&extras->members, input) && !room_do(room, ROOM_START)) {
        room_do(room, ROOM_HURRY);
    }
    return true;
}

bool room_extras_draw(RoomExtras *extras, const ViewContext *context, Pane body) {
    const Room *room = extras->room;
    if (context->own == NULL) {
        waiting_room_draw(room, &extras->members, body);
    } else if (shows_hall(extras)) {
        hall_draw(extras, context, body);
    } else {
        return false;
    }
    if (room_countdown(room) > 0) {
        countdown_draw(room, body);
    }
    return true;
}
